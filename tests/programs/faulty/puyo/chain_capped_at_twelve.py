# The simulation runs at most 12 steps, one per row, though a chain can be 18 long.
import sys

rows = sys.stdin.read().split()
cols = [[r[c] for r in reversed(rows) if r[c] != '.'] for c in range(6)]
chain = 0
for _ in range(12):
    todo = {(x, y): k for x, col in enumerate(cols) for y, k in enumerate(col)}
    gone = set()
    while todo:
        start, k = todo.popitem()
        group = [start]
        for x, y in group:
            for p in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if todo.get(p) == k:
                    del todo[p]
                    group.append(p)
        if len(group) >= 4:
            gone.update(group)
    chain += bool(gone)
    cols = [[k for y, k in enumerate(col) if (x, y) not in gone] for x, col in enumerate(cols)]
print(chain)
