from itertools import product
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
def pushed(line):
    tiles, out = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        out.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return out + [0] * (n - len(out))
def left(): board[:] = [pushed(row) for row in board]
def right(): board[:] = [pushed(row[::-1])[::-1] for row in board]
def up(): board[:] = map(list, zip(*[pushed(row) for row in zip(*board)]))
def down(): board[:] = map(list, zip(*[pushed(row[::-1])[::-1] for row in zip(*board)]))
def play(moves):
    for move in moves:
        (left, right, up, down)[move]()
best = 0
for moves in product(range(4), repeat=5):
    board = [row[:] for row in start]
    play(moves)
    best = max(best, *map(max, board))
print(best)
