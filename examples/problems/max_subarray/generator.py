"""Prints one input for the seed in the first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
n = random.choice([100, random.randint(1, 100)])
# Varying the range finds far more than one wide range does.
low, high = sorted(random.choices([-1000, -10, -1, 0, 1, 10, 1000], k=2))
print(n)
print(*random.choices(range(low, high + 1), k=n))
