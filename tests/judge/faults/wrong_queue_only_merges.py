from collections import deque
n = int(input())
def push(board, way):
    after = [row[:] for row in board]
    for k in range(n):
        cells = [(k, i) if way < 2 else (i, k) for i in range(n)][:: -1 if way % 2 else 1]
        cells = [(r, c) for r, c in cells if after[r][c]]
        for (r, c), (y, x) in zip(cells, cells[1:]):
            if after[r][c] == after[y][x]:
                after[r][c], after[y][x] = 2 * after[r][c], 0
    return after
queue = deque([([list(map(int, input().split())) for _ in range(n)], 0)])
best = 0
while queue:
    board, depth = queue.popleft()
    best = max(best, *map(max, board))
    for way in range(4 if depth < 5 else 0):
        queue.append((push(board, way), depth + 1))
print(best)
