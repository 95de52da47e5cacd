# A loss leaves the loop without reading the remaining moves, so the next game crashes on them.
import sys

read = sys.stdin.readline
total = 0
for game in range(int(read())):
    n = int(read())
    grid = [[None] + read().split() for _ in range(n)]
    pairs, lives = n * n // 2, 3
    for _ in range(int(read())):
        x1, y1, x2, y2 = map(int, read().split())
        if not pairs:
            continue
        first, second = grid[x1 - 1], grid[x2 - 1]
        if first[y1] and first[y1] == second[y2] and (x1, y1) != (x2, y2):
            first[y1] = second[y2] = None
            pairs -= 1
        else:
            lives -= 1
            if not lives:
                break
    print('Game Over' if pairs else 'Congratulations')
    total += not pairs
print(total)
