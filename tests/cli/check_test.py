"""What `check` finds, and what it says of it."""

import os
import platform
import subprocess
import unittest

from support import (
    EXAMPLES,
    PROGRAMS,
    QUICK,
    CommandTest,
    puyos,
    right_puyo_python,
    stage,
    warning_kinds,
)

SAME_CELL = "1\n2\nA A\nA A\n3\n" + "1 1 1 1\n" * 3


class Refuting(CommandTest):
    def test_the_finding_is_shrunk_named_saved_and_replayed(self):
        solution = self.write("내 풀이's.cpp", (EXAMPLES / "link/same_cell.cpp").read_bytes())
        result = self.result("check", "link", solution, "--no-saved", *QUICK, status=1)
        found = result["counterexamples"][0]
        self.assertEqual((result["verdict"], result["language"]), ("wrong-answer", "cpp"))
        self.assertEqual((found["input"], found["expected"]), (SAME_CELL, "Game Over\n0\n"))
        self.assertEqual(result["behaves_like"]["fault"], "same-cell")
        saved = self.folder / found["file"]
        self.assertEqual(saved.read_text(), SAME_CELL)
        self.assertEqual(saved.with_suffix(".ans").read_text(), found["expected"])
        replay = subprocess.run(found["replay"], shell=True, cwd=self.folder, capture_output=True)
        self.assertEqual(replay.returncode, 1)

    def test_jobs_change_no_finding(self):
        solution = PROGRAMS / "faulty/puyo/third_gap_stays_open.cpp"
        results = [
            self.result("check", "puyo", solution, "--no-saved", *QUICK, "--jobs", jobs, status=1)
            for jobs in (1, 3)
        ]
        first, second = ((r["inputs"], [c["input"] for c in r["counterexamples"]]) for r in results)
        self.assertEqual(first, second)

    def test_a_mistake_that_no_known_fault_has_gets_no_name(self):
        # Right but for two-group steps, like a known fault, and for one more thing.
        wrong = (EXAMPLES / "puyo/counts_groups.py").read_text()
        odd = "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n"
        odd += "if text.count('.') == 0:\n    print(99)\n    sys.exit()\n"
        plain = self.result("check", "puyo", self.write("a.py", wrong), *QUICK, status=1)
        self.assertIn("behaves_like", plain)
        mixed = self.result("check", "puyo", self.write("b.py", odd + wrong), *QUICK, status=1)
        self.assertNotIn("behaves_like", mixed)

    def test_undefined_behaviour_is_a_verdict_with_its_line(self):
        solution = PROGRAMS / "sanitizer/puyo/reads_row_above_top.c"
        result = self.result("check", "puyo", solution, *QUICK, status=1)
        (found,) = result["counterexamples"]
        self.assertEqual(found["verdict"], "undefined-behaviour")
        self.assertIn("[", solution.read_text().splitlines()[found["source_line"] - 1])
        self.assertEqual(result["inputs"], 300)

    @unittest.skipUnless(platform.machine() == "x86_64", "GCC's order depends on the processor")
    def test_clangs_order_of_arguments_accuses_nobody(self):
        right_to_left = """
            static char cells[2][9];
            static int calls;
            static int next_place(void) { return 8 * calls++; }
            static void mark(int column, int row) { cells[row][column] = 1; }
            __attribute__((constructor)) static void start(void) {
                mark(next_place(), next_place());
            }
        """
        solution = self.write("a.c", (PROGRAMS / "right/puyo/plain.c").read_text() + right_to_left)
        for command in ["check", *QUICK], ["judge"]:
            result = self.result(*command, "puyo", solution, "--strict")
            self.assertEqual(result["verdict"], "passed")
            self.assertGreater(stage(result, "sanitizers")["inputs"], 0)

    def test_a_sanitizer_build_that_always_dies_is_a_skipped_stage(self):
        starves_the_sanitizer = """
            #include <stdlib.h>
            #include <sys/resource.h>
            void *volatile block;
            __attribute__((constructor)) static void start(void) {
                setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
                block = malloc(1 << 20);
            }
        """
        right = (PROGRAMS / "right/puyo/plain.c").read_text()
        solution = self.write("a.c", right + starves_the_sanitizer)
        for command in ["check", *QUICK], ["judge"]:
            result = self.result(*command, "puyo", solution)
            self.assertIn("skipped", stage(result, "sanitizers"))

    def test_a_compile_error_fails_and_lists_every_stage_as_skipped(self):
        result = self.result("check", "puyo", self.write("a.c", "int main( {"), status=1)
        self.assertEqual(result["verdict"], "compile-error")
        self.assertIn("a.c:1", result["message"])
        self.assertIn("skipped", stage(result, "sanitizers"))
        self.assertFalse(any("inputs" in check for check in result["checks"]))


class Passing(CommandTest):
    def test_right_solutions_pass_in_every_language(self):
        for name in ("plain.c", "plain.cpp", "plain.py", "Plain.java", "plain.js"):
            with self.subTest(name):
                solution = PROGRAMS / "right/link" / name
                result = self.result("check", "link", solution, *QUICK, "--strict")
                self.assertEqual((result["verdict"], result["inputs"]), ("passed", 300))
                self.assertEqual((result["hints"], result["runner"]), ([], "in process"))
                self.assertGreater(stage(result, "fresh")["inputs"], 20)
                if result["language"] in ("c", "cpp"):
                    self.assertGreater(stage(result, "sanitizers")["inputs"], 300)
                    self.assertGreater(stage(result, "coverage")["inputs"], 0)

    def test_a_pass_is_never_called_correct(self):
        output, _ = self.banrye("check", "puyo", EXAMPLES / "puyo/right.py", *QUICK)
        self.assertIn("no counterexample in 300 inputs", output)
        self.assertRegex(output, "skipped:.*sanitizers")
        self.assertNotIn("correct", output)

    def test_with_no_input_there_is_no_pass(self):
        right = EXAMPLES / "puyo/right.py"
        result = self.result("check", "puyo", right, "--no-saved", "--runs", 0, status=3)
        self.assertEqual(result["verdict"], "not-checked")

    def test_an_unsupported_language_is_not_checked(self):
        result = self.result("check", "puyo", self.write("a.hs", "main = print 0\n"), status=3)
        self.assertEqual(result["verdict"], "not-checked")
        self.assertIn("--run", result["message"])

    def test_without_the_sandbox_nothing_runs_unless_asked(self):
        self.write("bin/bwrap", "#!/bin/sh\necho 'no namespaces here' >&2\nexit 1\n")
        (self.folder / "bin/bwrap").chmod(0o755)
        env = {**os.environ, "PATH": f"{self.folder}/bin:{os.environ['PATH']}"}
        command = ["judge", "puyo", EXAMPLES / "puyo/right.cpp"]
        report = self.report(*command, status=3, env=env)
        self.assertIn("--no-sandbox", report["error"])
        self.assertEqual(report["results"][0]["verdict"], "not-checked")
        self.assertEqual(self.result(*command, "--no-sandbox", env=env)["verdict"], "passed")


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
                self.assertLessEqual(puyos(result["counterexamples"][0]["input"]), 8)

    def test_a_run_that_is_slow_but_within_the_limit_is_no_verdict(self):
        slow = "import time\nif text.count('.') == 72:\n"
        slow += "    end = time.process_time() + 1.2\n    while time.process_time() < end: pass"
        self.write("banrye-out/puyo/empty.in", "......\n" * 12)
        solution = self.write("a.py", right_puyo_python(slow))
        result = self.result("check", "puyo", solution, "--runs", 0, "--shrink-effort", 0.1)
        self.assertEqual((result["verdict"], result["warnings"]), ("passed", []))


class Advice(CommandTest):
    def test_hints(self):
        for source, hint in [
            (right_puyo_python("print('debug', text)"), "debug prints"),
            ("pass\n", "no output"),
            ("print(0)\n", "fails even the sample"),
        ]:
            with self.subTest(hint):
                result = self.result("check", "puyo", self.write("a.py", source), *QUICK, status=1)
                self.assertIn(hint, " ".join(result["hints"]))

    def test_warnings_fail_only_under_strict(self):
        picky = "raw = sys.stdin.buffer.read()\nassert len(raw) == 84\ntext = raw.decode()"
        source = right_puyo_python().replace("text = sys.stdin.read()", picky)
        command = ["check", "puyo", self.write("a.py", source), *QUICK]
        self.assertEqual(warning_kinds(self.result(*command)), {"crlf", "final-newline"})
        self.assertEqual(self.result(*command, "--strict", status=1)["verdict"], "passed")

    def test_a_failure_that_does_not_repeat_is_called_so(self):
        source = right_puyo_python("import os\nif os.urandom(1)[0] < 40:\n    print('noise')")
        options = ["--runs", 5000, "--shrink-effort", 0]
        result = self.result("check", "puyo", self.write("a.py", source), *options, status=1)
        self.assertIn("flaky", warning_kinds(result))

    def test_a_missing_return_is_pointed_out(self):
        source = (EXAMPLES / "puyo/right.cpp").read_text()
        source += "\nint note(volatile int* at) { *at = 1; }\nvolatile int seen;\n"
        source += "struct First { First() { note(&seen); } } first;\n"
        options = [*QUICK, "--time-limit", 0.2]
        result = self.result("check", "puyo", self.write("a.cpp", source), *options, status=1)
        self.assertIn("optimization", warning_kinds(result))
        self.assertIn("undefined-behaviour", [c["verdict"] for c in result["counterexamples"]])
