import sys

*lines, rest = sys.stdin.read().split("\n")
assert rest == "", "the input must end with a newline"
(n, target), numbers = [[int(word) for word in line.split(" ")] for line in lines]
assert 2 <= n <= 50 and 2 <= target <= 200, "n or the target is out of range"
assert len(numbers) == n, "line 2 must hold n numbers"
assert all(1 <= number <= 100 for number in numbers), "a number is out of range"
