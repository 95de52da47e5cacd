"""The two programs that the project grew from, where BANRYE_BLOG_DIR has them."""

import os
import unittest
from pathlib import Path

from support import QUICK, CommandTest, warning_kinds

BLOG = os.environ.get("BANRYE_BLOG_DIR")


@unittest.skipUnless(BLOG, "BANRYE_BLOG_DIR is not set")
class Originals(CommandTest):
    def test_link_is_refuted_in_three_moves(self):
        solution = Path(BLOG) / "link.cpp"
        result = self.result("check", "link", solution, "--no-saved", *QUICK, status=1)
        self.assertEqual(result["counterexamples"][0]["size"], "one 2×2 game of 3 moves")
        self.assertIn("unspecified-input", warning_kinds(result))

    def test_puyo_passes(self):
        result = self.result("check", "puyo", Path(BLOG) / "puyo.cpp", *QUICK)
        self.assertEqual(result["verdict"], "passed")
