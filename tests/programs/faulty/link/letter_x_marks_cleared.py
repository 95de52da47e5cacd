# Cleared cells are marked with the letter x, so a real x can never be matched.
words = iter(open(0).read().split())
number = lambda: int(next(words))
wins = 0
for _ in range(number()):
    n = number()
    cells = [next(words) for _ in range(n * n)]
    right = wrong = 0
    for _ in range(number()):
        p, q = [(number() - 1) * n + number() - 1 for _ in range(2)]
        if wrong < 3 and p != q and cells[p] == cells[q] != 'x':
            cells[p] = cells[q] = 'x'
            right += 2
        else:
            wrong += 1
    wins += right == n * n
    print('Congratulations' if right == n * n else 'Game Over')
print(wins)
