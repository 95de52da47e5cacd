"""Limits give verdicts, and slowness within them does not."""

from support import (
    QUICK,
    CommandTest,
    puyos,
    right_puyo_python,
)


class Limits(CommandTest):
    def check_when_crowded(self, action, *options, status=1):
        source = right_puyo_python(f"if text.count('Y') >= 3:\n    {action}")
        solution = self.write("a.py", source)
        return self.result("check", "puyo", solution, "--no-saved", *QUICK, *options, status=status)

    def test_each_runaway_gets_its_own_verdict_and_is_shrunk(self):
        for verdict, action, options in [
            ("time-limit", "while True: pass", ["--time-limit", 0.5]),
            ("memory-limit", "hoard = b'x' * (96 << 20)", ["--memory-limit", 64]),
            (
                "output-limit",
                "while True: print('x' * 999, file=sys.stderr)",
                ["--output-limit", 1],
            ),
            ("runtime-error", "assert False", []),
        ]:
            with self.subTest(verdict):
                result = self.check_when_crowded(action, *options, "--shrink-effort", 0.5)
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
