#!/usr/bin/env python3
"""Times `banrye solve link` against the blog post's program, as whole processes in one run."""

import argparse
import random
import resource
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SIDE = 20


class Timing(NamedTuple):
    wall: float
    cpu: float


def won_game(rng: random.Random) -> str:
    cells = [(row, column) for row in range(SIDE) for column in range(SIDE)]
    rng.shuffle(cells)
    board = [[""] * SIDE for _ in range(SIDE)]
    moves = []
    for (x1, y1), (x2, y2) in zip(cells[::2], cells[1::2], strict=True):
        board[x1][y1] = board[x2][y2] = rng.choice(string.ascii_letters)
        moves.append(f"{x1 + 1} {y1 + 1} {x2 + 1} {y2 + 1}")
    return "\n".join([str(SIDE), *map(" ".join, board), str(len(moves)), *moves, ""])


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str], games: Path, answer: str) -> Timing:
    with games.open() as stdin, tempfile.TemporaryFile("w+") as stdout:
        start = Timing(time.perf_counter(), children_cpu())
        subprocess.run(command, stdin=stdin, stdout=stdout, check=True)
        timing = Timing(time.perf_counter() - start.wall, children_cpu() - start.cpu)
        stdout.seek(0)
        if stdout.read() != answer:
            sys.exit(f"{command[0]} gave a wrong answer")
    return timing


def best(timings: list[Timing]) -> Timing:
    return Timing(min(each.wall for each in timings), min(each.cpu for each in timings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("blog", type=Path, help="the folder with the original link.cpp")
    parser.add_argument("--banrye", default="build/program/bin/banrye", help="the program to time")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=7, help="the best of these counts")
    options = parser.parse_args()
    for needed in (options.blog / "link.cpp", Path(options.banrye)):
        if not needed.is_file():
            parser.error(f"there is no {needed}")

    rng = random.Random(1)
    answer = "Congratulations\n" * options.games + f"{options.games}\n"
    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder, "games.in")
        games.write_text(
            f"{options.games}\n" + "".join(won_game(rng) for _ in range(options.games))
        )
        original = f"{folder}/blog"
        subprocess.run(["g++", "-O2", "-w", "-o", original, options.blog / "link.cpp"], check=True)
        theirs, ours = [], []
        for _ in range(options.rounds):
            theirs.append(timed([original], games, answer))
            ours.append(timed([options.banrye, "solve", "link"], games, answer))
        print(f"{options.games} won games of {SIDE}x{SIDE}, {games.stat().st_size / 1e6:.1f} MB")

    slow, fast = best(theirs), best(ours)
    print(f"{'':8}{'wall ms':>10}{'CPU ms':>10}")
    for name, timing in (("blog", slow), ("banrye", fast)):
        print(f"{name:8}{timing.wall * 1e3:10.1f}{timing.cpu * 1e3:10.1f}")
    print(f"{'ratio':8}{slow.wall / fast.wall:10.1f}{slow.cpu / fast.cpu:10.1f}")


if __name__ == "__main__":
    main()
