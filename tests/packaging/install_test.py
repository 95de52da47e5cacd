"""The installed tree and the Debian package, used from outside the checkout."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ["BUILD"])
CMAKE = os.environ["CMAKE"]


class InstallTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def output(self, *command, status=0, **options):
        ended = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(ended.returncode, status, ended.stdout + ended.stderr)
        return ended.stdout

    def test_another_project_builds_against_a_prefix_that_was_moved(self):
        self.output(CMAKE, "--install", BUILD, "--prefix", "first")
        prefix = (self.folder / "first").rename(self.folder / "moved here")
        settings = [f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_CXX_COMPILER=g++"]
        self.output(CMAKE, "-GNinja", "-S", HERE / "consumer", "-B", "build", *settings)
        self.output(CMAKE, "--build", "build")
        field = (ROOT / "corpus/regression/puyo/eighteen-steps.in").read_text()
        self.assertEqual(self.output("build/consumer", input=field), "18 18 18\n")

        headers = prefix / "include/banrye"
        includes = "".join(f'#include "{header}"\n' for header in headers.rglob("*.hpp"))
        needed = self.output("g++", "-std=c++20", "-M", "-I", headers, "-xc++", "-", input=includes)
        self.assertNotRegex(needed, "/(hwy|fmt)/")

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "dpkg-dev is not installed")
    def test_the_program_in_the_package_refutes_an_example(self):
        self.output(os.environ["CPACK"], "--config", BUILD / "CPackConfig.cmake")
        (package,) = self.folder.glob("banrye_*.deb")
        depends = self.output("dpkg-deb", "--field", package, "Depends").split(",")
        self.assertLessEqual({"bubblewrap", "g++", "libc6"}, {each.split()[0] for each in depends})

        self.output("dpkg-deb", "--extract", package, "root")
        self.assertTrue(
            (self.folder / "root/usr/share/bash-completion/completions/banrye").exists()
        )
        program = self.folder / "root/usr/bin/banrye"
        self.assertEqual(program.read_bytes().count(os.fsencode(BUILD)), 0, "a path into the build")
        example = "root/usr/share/doc/banrye/examples/link/same_cell.cpp"
        report = self.output(program, "judge", "link", example, "--json", "-", status=1)
        self.assertEqual(json.loads(report)["results"][0]["verdict"], "wrong-answer")
