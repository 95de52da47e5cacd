"""Tries every pair."""

from itertools import combinations

n, target = map(int, input().split())
numbers = list(map(int, input().split()))
pairs = ((i + 1, j + 1) for i, j in combinations(range(n), 2) if numbers[i] + numbers[j] == target)
print(*next(pairs, [-1]))
