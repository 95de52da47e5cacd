"""Presses Tab in real shells, and holds what is offered to what --help lists."""

import os
import re
import select
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "packaging/completion"
BANRYE = Path(os.environ["BANRYE"])
PATIENCE_SECONDS = 60

# What is typed before Tab, and the last word after it.
TABS = {
    "banrye va": "validate",
    "banrye check --time 3 pu": "puyo",
    "banrye check puyo --no-sav": "--no-saved",
    "banrye solve 11559 --engine ref": "reference",
    "banrye suite link --format=ka": "--format=kattis",
    "banrye check puyo my": "my solution.cpp",
    "banrye check puyo --json=my": "--json=my solution.cpp",
}


def banrye(*words):
    return subprocess.check_output([BANRYE, *words], text=True)


def offered(*words):
    return {line.split("\t")[0] for line in banrye("__complete", *words).splitlines()}


class CandidatesTest(unittest.TestCase):
    def test_every_command_and_flag_of_help_is_offered(self):
        commands = offered("")
        self.assertEqual(commands, set(re.findall(r"(?m)^  banrye (\w+)", banrye("--help"))))
        self.assertIn("check", commands)
        for words in [[], *([command] for command in commands)]:
            listed = re.findall(r"(?m)^  (?:-\w,)?(--[\w-]+)", banrye(*words, "--help"))
            self.assertEqual(offered(*words, "-"), set(listed), words)

    def test_values_follow_the_problem(self):
        for problem in offered("gen", ""):
            shapes = re.findall(r"(?m)^\s*(\S+)  ", banrye("gen", problem, "--list-shapes"))
            self.assertEqual(offered("gen", problem, "--shape", ""), set(shapes))
        self.assertIn("pypy", offered("check", "--language", "p"))

    def test_paths_are_left_to_the_shell(self):
        for words in (["check", "puyo"], ["check", "--out"], ["new"], ["gen", "a/", "--shape"]):
            self.assertEqual(offered(*words, ""), set(), words)


class ShellTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "my solution.cpp").touch()
        path = f"{BANRYE.parent}:{os.environ['PATH']}"
        environment = {"PATH": path, "HOME": folder.name, "TERM": "dumb", "LANG": "C.UTF-8"}
        self.options = {"cwd": self.folder, "env": environment}

    def assert_tabs_complete(self, shell, setup):
        terminal, their_side = os.openpty()
        self.addCleanup(os.close, terminal)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), their_side)
        process = subprocess.Popen(shell, start_new_session=True, **streams, **self.options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        os.close(their_side)

        def screen_until(pattern):
            screen = b""
            while not (found := re.search(pattern, screen.decode(errors="replace"))):
                self.assertTrue(select.select([terminal], [], [], PATIENCE_SECONDS)[0], screen)
                screen += os.read(terminal, 4096)
            return found

        show_last = """last() { printf '<%s>\\n' "${@: -1}"; }; PS1=$((6 * 7)):"""
        os.write(terminal, f"{setup}; {show_last}\n".encode())
        screen_until("42:")
        for typed, completed in TABS.items():
            # Ctrl-A goes to the start of the line, where `last` makes the command an argument.
            os.write(terminal, f"{typed}\t\x01last \n".encode())
            self.assertEqual(screen_until(r"(?s)<([^<>\r]*)>\r\n.*42:")[1], completed, typed)

    def test_bash(self):
        self.assert_tabs_complete(["bash", "--norc", "-i"], f"source '{SCRIPTS}/banrye.bash'")

    @unittest.skipUnless(shutil.which("zsh"), "zsh is not installed")
    def test_zsh(self):
        shutil.copy(SCRIPTS / "banrye.zsh", self.folder / "_banrye")
        setup = "bindkey -e; fpath+=$PWD; autoload compinit; compinit -u -D"
        self.assert_tabs_complete(["zsh", "-f", "-i"], setup)

    @unittest.skipUnless(shutil.which("fish"), "fish is not installed")
    def test_fish(self):
        for typed, completed in TABS.items():
            script = f"source '{SCRIPTS}/banrye.fish'; complete --do-complete '{typed}'"
            lines = subprocess.check_output(["fish", "-N", "-c", script], text=True, **self.options)
            self.assertEqual([line.split("\t")[0] for line in lines.splitlines()], [completed])
