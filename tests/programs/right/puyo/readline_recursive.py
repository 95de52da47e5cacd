# Recursive search, sys.stdin.readline and a main guard.
import sys

sys.setrecursionlimit(10 ** 6)
input = sys.stdin.readline


def paint(field, r, c, old, new):
    if not (0 <= r < 12 and 0 <= c < 6) or field[c][r] != old:
        return 0
    field[c][r] = new
    return 1 + sum(paint(field, r + y, c + x, old, new) for y, x in ((1, 0), (-1, 0), (0, 1), (0, -1)))


def chain(field):
    for c, col in enumerate(field):
        for r, k in enumerate(col):
            if k not in '.#':
                paint(field, r, c, '?', '#' if paint(field, r, c, k, '?') >= 4 else k)
    if not any('#' in col for col in field):
        return 0
    return 1 + chain([['.'] * col.count('#') + [k for k in col if k != '#'] for col in field])


if __name__ == '__main__':
    rows = [input().rstrip() for _ in range(12)]
    sys.stdout.write(f'{chain([list(col) for col in zip(*rows)])}\n')
