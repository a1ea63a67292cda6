# It chooses all five directions first, and then plays them with a slide, a merge and a slide.
def slide():
    for row in board:
        row.sort(key=lambda tile: tile == 0)


def merge():
    for row in board:
        for c in range(n - 1):
            if row[c] == row[c + 1]:
                row[c], row[c + 1] = 2 * row[c], 0


def turn():
    board[:] = [list(row) for row in zip(*board[::-1])]


def choose(turns):
    if len(turns) < 5:
        return max([choose(turns + [count]) for count in range(4)])
    board[:] = [row[:] for row in start]
    for count in turns:
        for _ in range(count):
            turn()
        slide()
        merge()
        slide()
    return max(map(max, board))


n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
board = [row[:] for row in start]
print(choose([]))
