# Puyo Puyo: remove every group of four or more, let the rest fall, and count the steps.
field = [list(input().strip()) for _ in range(12)]


def group_at(r: int, c: int) -> list[tuple[int, int]]:
    group = [(r, c)]
    for y, x in group:
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= v < 12 and 0 <= u < 6 and field[v][u] == field[r][c] and (v, u) not in group:
                group.append((v, u))
    return group


def remove_groups() -> int:
    groups = 0
    for r in range(12):
        for c in range(6):
            if field[r][c] != "." and len(group := group_at(r, c)) >= 4:
                for y, x in group:
                    field[y][x] = "."
                groups += 1
    return groups


def fall() -> None:
    for c in range(6):
        column = "".join(row[c] for row in field).replace(".", "").rjust(12, ".")
        for r in range(12):
            field[r][c] = column[r]


steps = 0
while groups := remove_groups():
    fall()
    steps += 1
print(steps)
