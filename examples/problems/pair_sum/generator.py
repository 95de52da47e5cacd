import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 50)
largest = random.choice([5, 20, 100])
print(n, random.randint(2, 2 * largest))
print(*random.choices(range(1, largest + 1), k=n))
