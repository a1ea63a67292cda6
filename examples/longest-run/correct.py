input()
numbers = list(map(int, input().split()))
best = run = 1
for before, number in zip(numbers, numbers[1:]):
    run = run + 1 if number > before else 1
    best = max(best, run)
print(best)
