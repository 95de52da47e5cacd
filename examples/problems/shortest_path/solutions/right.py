import heapq

n, m = map(int, input().split())
roads: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    roads[u].append((v, w))
    roads[v].append((u, w))
settled = {}
queue = [(0, 1)]
while queue:
    distance, town = heapq.heappop(queue)
    if town not in settled:
        settled[town] = distance
        for neighbour, length in roads[town]:
            heapq.heappush(queue, (distance + length, neighbour))
print(settled.get(n, -1))
