n, target = map(int, input().split())
seen: dict[int, int] = {}
for position, number in enumerate(map(int, input().split()), 1):
    if target - number in seen:
        print(position, seen[target - number])
        break
    seen[number] = position
else:
    print(-1)
