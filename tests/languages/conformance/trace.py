class Point:
    def __init__(self):
        self.cells = [5, 6]


grid = [[1, 2], [3, 4]]
growing = [7] * 100
count = 0
point = Point()


def add(row, amount):  # first
    row[0] += amount
    total = row[0] + row[1]
    return total  # last


def down(depth):
    left = depth - 1
    if left > 0:
        down(left)


def main():
    print("a")
    print(add(grid[0], 10))  # calls
    down(3)


main()
