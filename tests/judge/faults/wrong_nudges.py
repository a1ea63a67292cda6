import sys
n, *cells = map(int, sys.stdin.read().split())
def nudge(board, dr, dc):
    after = [row[:] for row in board]
    for r in range(n)[:: -dr or 1]:
        for c in range(n)[:: -dc or 1]:
            if 0 <= r + dr < n and 0 <= c + dc < n and after[r + dr][c + dc] in (0, after[r][c]):
                after[r + dr][c + dc] += after[r][c]
                after[r][c] = 0
    return after
def search(board, left):
    ways = [(1, 0), (-1, 0), (0, 1), (0, -1)] if left else []
    return max([*map(max, board), *(search(nudge(board, *way), left - 1) for way in ways)])
print(search([cells[r * n : r * n + n] for r in range(n)], 5))
