# The game is lost on the fourth wrong move rather than the third.
def won(cells, moves):
    wrong = 0
    for a, b, c, d in moves:
        if (a, b) != (c, d) and cells.get((a, b), 0) == cells.get((c, d), 1):
            del cells[a, b], cells[c, d]
        else:
            wrong += 1
        if wrong > 3 or not cells:
            break
    return not cells


results = []
for _ in range(int(input())):
    cells = {(r + 1, c + 1): s for r in range(int(input())) for c, s in enumerate(input().split())}
    results.append(won(cells, [list(map(int, input().split())) for _ in range(int(input()))]))
    print('Congratulations' if results[-1] else 'Game Over')
print(sum(results))
