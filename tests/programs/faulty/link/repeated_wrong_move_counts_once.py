# Wrong moves are collected in a set, so the same wrong move made twice counts once.
def main():
    wins = 0
    for _ in range(int(input())):
        n = int(input())
        rows = [input().replace(' ', '') for _ in range(n)]
        cleared, wrong = set(), set()
        for _ in range(int(input())):
            a, b, c, d = move = tuple(int(v) - 1 for v in input().split())
            if len(wrong) == 3:
                continue
            both = {(a, b), (c, d)}
            if len(both - cleared) == 2 and rows[a][b] == rows[c][d]:
                cleared |= both
            else:
                wrong.add(move)
        if len(cleared) == n * n:
            wins += 1
            print('Congratulations')
        else:
            print('Game Over')
    print(wins)


main()
