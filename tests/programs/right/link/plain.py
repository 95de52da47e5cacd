# Direct simulation with input().
wins = 0
for _ in range(int(input())):
    n = int(input())
    g = [input().split() for _ in range(n)]
    left, wrong = n * n, 0
    for _ in range(int(input())):
        a, b, c, d = (int(v) - 1 for v in input().split())
        if left == 0 or wrong == 3:
            continue
        if max(a, b, c, d) < n and (a, b) != (c, d) and g[a][b] == g[c][d] != '*':
            g[a][b] = g[c][d] = '*'
            left -= 2
        else:
            wrong += 1
    if left == 0:
        print('Congratulations')
        wins += 1
    elif wrong == 3:
        print('Game Over')
print(wins)
