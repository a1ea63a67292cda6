import sys

count, numbers = (list(map(int, line.split())) for line in sys.stdin)
assert count == [len(numbers)] and 1 <= len(numbers) <= 1000
assert all(1 <= number <= 100 for number in numbers)
