# Once a single colour is left, four or more puyos of it are assumed to be joined.
from collections import Counter


def solve(cols):
    tally = Counter(''.join(cols))
    if len(tally) <= 1:
        return int(sum(tally.values()) >= 4)

    def size(x, y, k, seen):
        if not (0 <= x < 6 and 0 <= y < len(cols[x])) or cols[x][y] != k or (x, y) in seen:
            return 0
        seen.add((x, y))
        return 1 + sum(size(x + i, y + j, k, seen) for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1)))

    rest = [''.join(k for y, k in enumerate(col) if size(x, y, k, set()) < 4) for x, col in enumerate(cols)]
    return 0 if rest == cols else 1 + solve(rest)


print(solve([''.join(col)[::-1].rstrip('.') for col in zip(*open(0).read().split())]))
