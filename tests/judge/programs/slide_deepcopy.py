import sys
from copy import deepcopy


def tilt(board, dr, dc):
    merged = [[False] * n for _ in range(n)]
    for r in range(n)[:: -1 if dr > 0 else 1]:
        for c in range(n)[:: -1 if dc > 0 else 1]:
            y, x = r, c
            while board[y][x] and 0 <= y + dr < n and 0 <= x + dc < n:
                ahead = board[y + dr][x + dc]
                if ahead and (ahead != board[y][x] or merged[y + dr][x + dc]):
                    break
                board[y + dr][x + dc] += board[y][x]
                board[y][x] = 0
                y, x = y + dr, x + dc
                if ahead:
                    merged[y][x] = True
                    break
    return board


def search(board, left):
    if left == 0:
        return max(max(row) for row in board)
    steps = (0, 1), (1, 0), (0, -1), (-1, 0)
    return max(search(tilt(deepcopy(board), *step), left - 1) for step in steps)


n = int(sys.stdin.readline())
print(search([list(map(int, sys.stdin.readline().split())) for _ in range(n)], 5))
