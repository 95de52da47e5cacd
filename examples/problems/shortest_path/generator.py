import itertools
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(10, 30)
pairs = list(itertools.combinations(range(1, n + 1), 2))
roads = random.sample(pairs, random.randint(0, min(100, len(pairs))))
print(n, len(roads))
for road in roads:
    print(*random.sample(road, 2), random.randint(1, 100))
