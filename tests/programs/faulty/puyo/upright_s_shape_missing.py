# Groups are found by a table of the 19 tetrominoes, and the upright S is missing from it.
SHAPES = '''####  #/#/#/#  ##/##  ###/.#.  .#./###  #./##/#.  .#/##/.#  .##/##.  ##./.##  .#/##/#.
#./#./##  .#/.#/##  ##/#./#.  ##/.#/.#  ###/#..  ###/..#  #../###  ..#/###'''.split()
shapes = [[(r, c) for r, row in enumerate(s.split('/')) for c, x in enumerate(row) if x == '#'] for s in SHAPES]
rows = [input() for _ in range(12)]
answer = 0
while True:
    at = {(r, c): rows[r][c] for r in range(12) for c in range(6) if rows[r][c] != '.'}
    gone = set()
    for shape in shapes:
        for r, c in at:
            cells = [(r + y - shape[0][0], c + x - shape[0][1]) for y, x in shape]
            if all(at.get(p) == at[r, c] for p in cells):
                gone.update(cells)
    if not gone:
        break
    answer += 1
    cols = [''.join(at.get((r, c), '') for r in range(12) if (r, c) not in gone).rjust(12, '.') for c in range(6)]
    rows = list(zip(*cols))
print(answer)
