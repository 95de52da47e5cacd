# Play goes on after the third wrong move, and a board cleared after it counts as a win.
wins = 0
for _ in range(int(input())):
    n = int(input())
    board = [input().split() for _ in range(n)]
    wrong = 0
    for _ in range(int(input())):
        a, b, c, d = (int(x) - 1 for x in input().split())
        if (a, b) != (c, d) and board[a][b] == board[c][d] != '*':
            board[a][b] = board[c][d] = '*'
        else:
            wrong += 1
    if all(x == '*' for row in board for x in row):
        print('Congratulations')
        wins += 1
    elif wrong >= 3:
        print('Game Over')
print(wins)
