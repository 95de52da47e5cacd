"""Relaxes every road until nothing changes."""

n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]
distance = {1: 0}
changed = True
while changed:
    changed = False
    for u, v, w in roads:
        for here, there in ((u, v), (v, u)):
            if here in distance and distance[here] + w < distance.get(there, 10**9):
                distance[there] = distance[here] + w
                changed = True
print(distance.get(n, -1))
