"""Called with `input output answer`. Exits 0 to accept, 1 to reject, 3 if it cannot tell."""

from __future__ import annotations

import sys
from typing import NoReturn


def words_in(path: str) -> list[str]:
    with open(path, errors="replace") as file:
        return file.read().split()


def end(status: int, message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)


n, target, *numbers = map(int, words_in(sys.argv[1]))
output, answer = words_in(sys.argv[2]), words_in(sys.argv[3])
if output == ["-1"]:
    if answer == ["-1"]:
        end(0, "there is no pair")
    end(1, "it found no pair, but there is one")

# The output may be anything at all, so nothing in it is taken on trust.
by_position = {str(i + 1): number for i, number in enumerate(numbers)}
if len(output) != 2 or not all(word in by_position for word in output):
    end(1, "expected two positions from 1 to n, or -1")
if output[0] == output[1]:
    end(1, "the two positions are the same")
if by_position[output[0]] + by_position[output[1]] != target:
    end(1, "the two numbers do not add up to the target")
if answer == ["-1"]:
    end(3, "the reference missed this pair")
