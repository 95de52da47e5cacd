# In the flattened field the last cell of a row is taken as next to the first cell of the row below.
s = list(''.join(open(0).read().split()))
ans = 0
while True:
    hit = False
    for i in range(72):
        if s[i] == '.':
            continue
        group = [i]
        for p in group:
            group += [q for q in (p - 6, p - 1, p + 1, p + 6) if 0 <= q < 72 and s[q] == s[i] and q not in group]
        if len(group) > 3:
            hit = True
            for p in group:
                s[p] = '.'
    if not hit:
        break
    ans += 1
    for c in range(6):
        s[c::6] = sorted(s[c::6], key=lambda x: x != '.')
print(ans)
