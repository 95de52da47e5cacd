# Wrong: play goes on after an ending, so one game can print both endings.
wins = 0
for _ in range(int(input())):
    n = int(input())
    board = {(r + 1, c + 1): symbol for r in range(n) for c, symbol in enumerate(input().split())}
    wrong = 0
    for _ in range(int(input())):
        x1, y1, x2, y2 = map(int, input().split())
        first, second = (x1, y1), (x2, y2)
        if first != second and first in board and board[first] == board.get(second):
            del board[first], board[second]
            if not board:
                print("Congratulations")
                wins += 1
        else:
            wrong += 1
            if wrong == 3:
                print("Game Over")
print(wins)
