# The column is shifted once per vanished cell in search order, by coordinates that earlier shifts made stale.
a = [list(input()) for _ in range(12)]
ans = 0
while True:
    seen, boom = set(), []
    for i in range(12):
        for j in range(6):
            if a[i][j] == '.' or (i, j) in seen:
                continue
            q = [(i, j)]
            seen.add((i, j))
            for y, x in q:
                for p in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                    if 0 <= p[0] < 12 and 0 <= p[1] < 6 and p not in seen and a[p[0]][p[1]] == a[i][j]:
                        seen.add(p)
                        q.append(p)
            if len(q) >= 4:
                boom += q
    if not boom:
        break
    for y, x in boom:
        for k in range(y, 0, -1):
            a[k][x] = a[k - 1][x]
        a[0][x] = '.'
    ans += 1
print(ans)
