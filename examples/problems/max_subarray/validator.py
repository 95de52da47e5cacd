"""Exits 0 only for a legal input. Be strict: shrinking goes wherever this allows."""

import sys

first, second, rest = sys.stdin.read().split("\n")
assert rest == "", "the input must end with a newline"
n = int(first)
numbers = [int(word) for word in second.split(" ")]
assert 1 <= n <= 100, "n must be from 1 to 100"
assert len(numbers) == n, "line 2 must hold n numbers"
assert all(-1000 <= number <= 1000 for number in numbers), "a number is out of range"
