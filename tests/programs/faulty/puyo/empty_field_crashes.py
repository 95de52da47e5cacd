# The highest occupied row is the minimum of a list that is empty for an empty field, which crashes.
from collections import deque

grid = [list(input().strip()) for _ in range(12)]
top = min(r for r in range(12) if grid[r] != ['.'] * 6)


def bfs(r, c):
    found, queue = {(r, c)}, deque([(r, c)])
    while queue:
        y, x = queue.popleft()
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if top <= v < 12 and 0 <= u < 6 and (v, u) not in found and grid[v][u] == grid[r][c]:
                found.add((v, u))
                queue.append((v, u))
    return found


count = 0
while gone := [(r, c) for r in range(top, 12) for c in range(6) if grid[r][c] != '.' and len(bfs(r, c)) >= 4]:
    count += 1
    for r, c in gone:
        for y in range(r, top, -1):
            grid[y][c] = grid[y - 1][c]
        grid[top][c] = '.'
print(count)
