# Breadth-first search with a deque, reading with input().
from collections import deque

a = [list(input().strip()) for _ in range(12)]
ans = 0
while True:
    seen = [[False] * 6 for _ in range(12)]
    hit = False
    for i in range(12):
        for j in range(6):
            if a[i][j] == '.' or seen[i][j]:
                continue
            seen[i][j] = True
            q, group = deque([(i, j)]), []
            while q:
                y, x = q.popleft()
                group.append((y, x))
                for v, u in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                    if 0 <= v < 12 and 0 <= u < 6 and not seen[v][u] and a[v][u] == a[i][j]:
                        seen[v][u] = True
                        q.append((v, u))
            if len(group) >= 4:
                hit = True
                for y, x in group:
                    a[y][x] = '.'
    if not hit:
        break
    ans += 1
    for j in range(6):
        rest = [row[j] for row in a if row[j] != '.']
        for i in range(11, -1, -1):
            a[i][j] = rest.pop() if rest else '.'
print(ans)
