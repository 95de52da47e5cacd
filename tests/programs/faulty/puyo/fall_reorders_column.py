# Each hole is filled with the topmost puyo of its column, which reorders the column.
board = [list(input()) for _ in range(12)]


def dfs(r, c, colour, cells):
    if 0 <= r < 12 and 0 <= c < 6 and board[r][c] == colour and (r, c) not in cells:
        cells.append((r, c))
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            dfs(r + dr, c + dc, colour, cells)
    return cells


def pop():
    hit = False
    for r in range(12):
        for c in range(6):
            if board[r][c] != '.':
                cells = dfs(r, c, board[r][c], [])
                if len(cells) >= 4:
                    hit = True
                    for y, x in cells:
                        board[y][x] = '.'
    return hit


answer = 0
while pop():
    answer += 1
    for c in range(6):
        for r in range(11, 0, -1):
            if board[r][c] == '.':
                for k in range(r):
                    if board[k][c] != '.':
                        board[r][c], board[k][c] = board[k][c], '.'
                        break
print(answer)
