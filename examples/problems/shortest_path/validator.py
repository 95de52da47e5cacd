import sys

*lines, rest = sys.stdin.read().split("\n")
assert rest == "", "the input must end with a newline"
(n, m), *roads = [[int(word) for word in line.split(" ")] for line in lines]
assert 2 <= n <= 30 and 0 <= m <= 100, "n or m is out of range"
assert len(roads) == m, "there must be m roads"
for u, v, w in roads:
    assert 1 <= u <= n and 1 <= v <= n and u != v, "a road must join two different towns"
    assert 1 <= w <= 100, "a length is out of range"
assert len({frozenset(road[:2]) for road in roads}) == m, "two roads join the same towns"
