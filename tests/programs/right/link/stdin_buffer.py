# Reads bytes from sys.stdin.buffer and writes the output in one piece.
import sys


def play(words):
    n = int(next(words))
    cells = {(r + 1, c + 1): next(words) for r in range(n) for c in range(n)}
    spots = [(int(next(words)), int(next(words))) for _ in range(2 * int(next(words)))]
    lives = 3
    for p, q in zip(spots[::2], spots[1::2]):
        if p != q and cells.get(p, 0) == cells.get(q, 1):
            del cells[p], cells[q]
        else:
            lives -= 1
        if not cells or not lives:
            break
    return 'Game Over' if cells else 'Congratulations'


words = iter(sys.stdin.buffer.read().split())
lines = [play(words) for _ in range(int(next(words)))]
sys.stdout.write('\n'.join(lines + [str(lines.count('Congratulations'))]))
sys.exit(0)
