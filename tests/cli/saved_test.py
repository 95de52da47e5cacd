"""Saved cases: judge, shrink, folders of solutions, and runs that end badly."""

import json
import resource
import signal
import time
from pathlib import Path

from support import (
    CASES,
    EXAMPLES,
    QUICK,
    CommandTest,
    field,
    puyos,
    right_puyo_python,
    stage,
    warning_kinds,
)

RIGHT = EXAMPLES / "puyo/right.py"
COUNTS_GROUPS = EXAMPLES / "puyo/counts_groups.py"
TWO_GROUPS = field("RRRR..", "GGGG..")


def verdicts(result):
    return {case["name"]: case["verdict"] for case in result["cases"]}


class Judge(CommandTest):
    def test_it_reads_each_layout_and_gives_a_verdict_for_each_case(self):
        self.write("t/oj/sample-1.in", field("RRRR.."))
        self.write("t/oj/sample-1.out", "1\r\n".encode("utf-16"))
        self.write("t/data/secret/group/two.in", TWO_GROUPS.lower())
        self.write("t/data/secret/group/two.ans", "1\n")
        self.write("t/data/invalid_input/bad.in", "x\n")
        self.write("t/bare.in", field())
        report = self.report("judge", "puyo", COUNTS_GROUPS, "--tests", "t", status=1)
        self.assertEqual(report["warnings"], [])
        self.assertEqual(
            verdicts(report["results"][0]),
            {"bare": "passed", "data/secret/group/two": "wrong-answer", "oj/sample-1": "passed"},
        )

    def test_a_wrong_stored_answer_is_named_and_accuses_no_one(self):
        self.write("t/a.in", TWO_GROUPS)
        self.write("t/a.ans", "2\n")
        (warning,) = self.report("judge", "puyo", RIGHT, "--tests", "t")["warnings"]
        self.assertIn("t/a.ans disagrees", warning["message"])

    def test_an_invalid_test_is_refused(self):
        self.write("t/a.in", field("R.....", "......"))
        self.assertIn(
            "t/a.in, line 11", self.banrye("judge", "puyo", RIGHT, "--tests", "t", status=2)[1]
        )

    def test_a_failure_beyond_the_bounds_is_only_a_warning(self):
        self.write("t/digits.in", "1\n2\n1 1\n2 2\n2\n1 1 1 2\n2 1 2 2\n")
        self.write("t/letters.in", "1\n2\nA A\nB B\n2\n1 1 1 2\n2 1 2 2\n")
        source = (
            "import sys\nprint('Congratulations' if 'A' in sys.stdin.read() else '')\nprint(1)\n"
        )
        result = self.result("judge", "link", self.write("a.py", source), "--tests", "t")
        self.assertEqual(warning_kinds(result), {"beyond-bounds"})

    def test_a_finding_is_replayed_first_for_any_solution(self):
        found = self.result("check", "puyo", COUNTS_GROUPS, "--no-saved", *QUICK, status=1)
        self.write("banrye-out/puyo/damaged.in", "RG")
        report = self.report("judge", "11559", RIGHT)
        first = report["results"][0]["cases"][0]["name"]
        self.assertEqual(first + ".in", found["counterexamples"][0]["file"])
        self.assertEqual(warning_kinds(report), {"unusable-finding"})


class Shrink(CommandTest):
    def test_a_given_input_is_shrunk(self):
        big = field("YB....", "RRRRPP", "GGGGBY", "BYPBYP")
        result = self.result("shrink", "puyo", COUNTS_GROUPS, "--seed", 1, stdin=big, status=1)
        self.assertEqual(puyos(result["counterexamples"][0]["input"]), 8)

    def test_an_input_that_passes_gives_no_verdict(self):
        result = self.result("shrink", "puyo", RIGHT, CASES / "puyo/sample.in")
        self.assertEqual((result["verdict"], result["counterexamples"]), ("passed", []))


class Folders(CommandTest):
    def test_a_counterexample_is_tried_on_the_others_and_broken_files_spoil_nothing(self):
        self.write("class/a.py", COUNTS_GROUPS.read_bytes())
        options = ["--no-saved", *QUICK]
        first = self.result("check", "puyo", "class", *options, status=1)
        # Wrong on that one input alone, which no short search would meet.
        needle = first["counterexamples"][0]["input"]
        self.write("class/b/b.py", right_puyo_python(f"if text == {needle!r}: print(7)"))
        self.write("class/c.py", RIGHT.read_bytes())
        self.write("class/d.py", "def (:\n")
        self.write("class/README.md", "notes\n")
        (self.folder / "class/e.py").symlink_to("gone")
        results = self.report("check", "puyo", "class", *options, status=3)["results"]
        self.assertEqual(
            [result["verdict"] for result in results],
            ["wrong-answer", "wrong-answer", "passed", "compile-error", "not-checked"],
        )
        self.assertEqual(results[1]["counterexamples"][0]["stage"], "cross")
        self.assertEqual(stage(results[2], "cross")["inputs"], 1)

    def test_shards_cover_each_solution_once(self):
        names = [self.write(f"class/{n}.py", "print(0)\n") for n in range(5)]
        tests = ["--tests", self.write("empty.in", field())]
        judged = [
            result["solution"]
            for part in (1, 2, 3)
            for result in self.report("judge", "puyo", "class", *tests, "--shard", f"{part}/3")[
                "results"
            ]
        ]
        self.assertEqual(sorted(judged), names)


def descendants(parent):
    children = [
        int(child)
        for listing in Path(f"/proc/{parent}/task").glob("*/children")
        for child in listing.read_text().split()
    ]
    return children + [deeper for child in children for deeper in descendants(child)]


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class BadEndings(CommandTest):
    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def stop_after_a_finding(self, how):
        options = ["--time", 600, "--jobs", 1, "--shrink-effort", 0.1, "--json", "-"]
        process = self.start("check", "puyo", COUNTS_GROUPS, RIGHT, *options)
        self.addCleanup(process.kill)
        self.assertIn("counts_groups.py", process.stderr.readline())
        children = []

        def note_children():
            try:
                children[:] = descendants(process.pid)
            except OSError:
                return False
            return len(children) >= 3

        self.wait_for(note_children)
        process.send_signal(how)
        output, _ = process.communicate()
        self.wait_for(lambda: not any(map(running, children)))
        (saved,) = (self.folder / "banrye-out/puyo").glob("*.in")
        answer, _ = self.banrye("solve", "puyo", saved)
        self.assertEqual(saved.with_suffix(".ans").read_text(), answer)
        return process.returncode, output

    def test_ctrl_c_keeps_findings_and_passes_no_one(self):
        status, output = self.stop_after_a_finding(signal.SIGINT)
        self.assertEqual(status, 130)
        results = json.loads(output)["results"]
        self.assertEqual([result["verdict"] for result in results], ["wrong-answer", "not-checked"])

    def test_after_kill_9_the_next_run_works(self):
        self.stop_after_a_finding(signal.SIGKILL)
        self.assertEqual(self.report("judge", "puyo", RIGHT)["warnings"], [])

    def test_a_finding_that_cannot_be_saved_is_exit_3_and_still_shown(self):
        self.write("out", "a file, not a folder")
        report = self.report("check", "puyo", COUNTS_GROUPS, *QUICK, "--out", "out", status=3)
        self.assertIn("cannot write", report["error"])
        self.assertEqual(report["results"][0]["verdict"], "wrong-answer")

    def test_a_write_cut_short_leaves_no_part_of_a_case(self):
        def forbid_growth():
            resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))

        options = ["--shape", "uniform", "--seed", 1, "--out", "cases"]
        self.banrye("gen", "puyo", *options, status=3, preexec_fn=forbid_growth)
        self.assertEqual(list((self.folder / "cases").iterdir()), [])
