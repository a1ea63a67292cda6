"""A solution to 12100 with one mistake. Try: tessera check 12100 examples/wrong.py"""

Board = list[list[int]]


def push_left(row: list[int]) -> list[int]:
    tiles: list[int] = []
    for tile in filter(None, row):
        if tiles and tiles[-1] == tile:
            tiles[-1] *= 2
        else:
            tiles.append(tile)
    return tiles + [0] * (len(row) - len(tiles))


def best(board: Board, moves: int) -> int:
    if moves == 0:
        return max(max(row) for row in board)
    results = []
    for _ in range(4):
        results.append(best([push_left(row) for row in board], moves - 1))
        board = [list(row) for row in zip(*board[::-1])]
    return max(results)


size = int(input())
print(best([list(map(int, input().split())) for _ in range(size)], 5))
