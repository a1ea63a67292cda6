STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def normal(cells):
    top = min(r for r, _ in cells)
    left = min(c for _, c in cells)
    return sorted((r - top, c - left) for r, c in cells)


def shapes(grid, value):
    size = len(grid)
    unseen = {(r, c) for r in range(size) for c in range(size) if grid[r][c] == value}
    found = []
    for start in sorted(unseen):
        if start in unseen:
            unseen.remove(start)
            cells = [start]
            for r, c in cells:
                for near in [(r + dr, c + dc) for dr, dc in STEPS]:
                    if near in unseen:
                        unseen.remove(near)
                        cells.append(near)
            found.append(normal(cells))
    return found


def fits(piece, hole):
    if len(piece) != len(hole):
        return False
    for _ in range(4):
        if piece == hole:
            return True
        piece = normal([(c, -r) for r, c in piece])
    return False


def solution(game_board, table):
    holes, pieces = shapes(game_board, 0), shapes(table, 1)
    filled = 0
    for hole in holes:
        for piece in pieces:
            if fits(piece, hole):
                filled += len(hole)
                pieces.remove(piece)
                break
    return filled
