"""Limits give verdicts, and slowness within them does not."""

import subprocess

from support import (
    PROGRAMS,
    QUICK,
    CommandTest,
    puyos,
    right_puyo_python,
)

HEADERS = "#include <assert.h>\n#include <stdlib.h>\n"


class Limits(CommandTest):
    def executable_that_does(self, action):
        """Right, unless the field has a yellow puyo. A native program restarts at once."""
        start = "    for (;;) {"
        guarded = f"if (memchr(a, 'Y', sizeof a)) {{ {action} }}\n{start}"
        source = HEADERS + (PROGRAMS / "right/puyo/plain.c").read_text().replace(start, guarded)
        subprocess.run(["gcc", "-w", self.write("a.c", source)], cwd=self.folder, check=True)
        return "a.out"

    def test_each_runaway_gets_its_own_verdict_and_is_shrunk(self):
        for verdict, action, options in [
            ("time-limit", "for (;;) {}", ["--time-limit", 0.3]),
            (
                "memory-limit",
                "for (;;) memset(malloc(1 << 20), 1, 1 << 20);",
                ["--memory-limit", 32],
            ),
            ("output-limit", 'for (;;) fprintf(stderr, "%999d", 1);', ["--output-limit", 1]),
            ("runtime-error", "assert(0);", []),
        ]:
            with self.subTest(verdict):
                command = ["check", "puyo", self.executable_that_does(action), "--no-saved", *QUICK]
                result = self.result(*command, *options, "--shrink-effort", 1, status=1)
                self.assertEqual(result["verdict"], verdict)
                # How far a runaway shrinks depends on the clock.
                found = result["counterexamples"][0]
                self.assertLess(puyos(found["input"]), int(found["original_size"].split()[0]))

    def test_a_run_that_is_slow_but_within_the_limit_is_no_verdict(self):
        slow = "import time\nif text.count('.') == 72:\n"
        slow += "    end = time.process_time() + 1.2\n    while time.process_time() < end: pass"
        self.write("banrye-out/puyo/empty.in", "......\n" * 12)
        solution = self.write("a.py", right_puyo_python(slow))
        result = self.result("check", "puyo", solution, "--runs", 0, "--shrink-effort", 0.1)
        self.assertEqual((result["verdict"], result["warnings"]), ("passed", []))
