input()
numbers = list(map(int, input().split()))
best = run = 1
for before, number in zip(numbers, numbers[1:]):
    if number > before:
        run += 1
    else:
        best = max(best, run)
        run = 1
print(best)
