def push(line):
    tiles = [tile for tile in line if tile]
    result = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        result.append(tile)
    return result + [0] * (len(line) - len(result))


def move(board, direction):
    lines = board if direction in "LR" else zip(*board)
    step = 1 if direction in "LU" else -1
    lines = [push(list(line)[::step])[::step] for line in lines]
    return lines if direction in "LR" else [list(row) for row in zip(*lines)]


def search(board, depth, last):
    global best
    best = max(best, max(map(max, board)))
    if depth == 5:
        return
    for direction in "UDLR":
        after = move(board, direction)
        search(after, depth + 1, direction)


best = 0
search([list(map(int, input().split())) for _ in range(int(input()))], 0, None)
print(best)
