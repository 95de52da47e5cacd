input()
numbers = list(map(int, input().split()))
best = here = numbers[0]
for number in numbers[1:]:
    here = max(number, here + number)
    best = max(best, here)
print(best)
