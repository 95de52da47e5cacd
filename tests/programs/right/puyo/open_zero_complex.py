# Reads with open(0), keeps the field in a dict keyed by complex numbers, and ends with exit().
cols = [''.join(c).strip('.')[::-1] for c in zip(*open(0).read().split())]
for steps in range(19):
    at = {x + y * 1j: k for x, col in enumerate(cols) for y, k in enumerate(col)}
    gone = set()
    for start in at:
        group = [start]
        for p in group:
            group += [p + d for d in (1, -1, 1j, -1j) if at.get(p + d) == at[start] and p + d not in group]
            if len(group) >= 4:
                gone.add(start)
                break
    if not gone:
        print(steps)
        exit()
    cols = [[k for y, k in enumerate(col) if x + y * 1j not in gone] for x, col in enumerate(cols)]
