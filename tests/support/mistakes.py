"""Stand-alone programs with mistakes, made by editing the right ones in tests/judge/programs."""

from support.program import PROGRAMS

MERGE = "if tiles and tiles[0] == tile:\n            tile += tiles.pop(0)\n"
TRY = "after = move(board, direction)\n"
SCORE = "best = max(best, max(map(max, board)))\n"
MATCH = "if piece == hole:"
REMOVE = "pieces.remove(piece)\n                break"


def then(anchor, line):
    return anchor, f"{anchor}        {line}\n"


SLIDE = {
    "board-not-restored": [(TRY, "after = board\n        board[:] = move(board, direction)\n")],
    "no-slide-before": [
        ("[tile for tile in line if tile]", "line[:]"),
        ("result.append(tile)", "result += [tile] * (tile > 0)"),
        ("if tiles and", "if tile and tiles and"),
    ],
    "no-slide-after": [(MERGE, MERGE + "            result.append(tile)\n            tile = 0\n")],
    "stale-tile": [("[0] * (len(line) - len(result))", "line[len(result):]")],
    "pending-forgotten": [
        then(MERGE, "elif tiles:\n            result.append(tile)\n            tile = tiles.pop(0)")
    ],
    "fixed-pairs": [
        ("[tile for tile in line if tile]", "line + [0] * (len(line) % 2)"),
        (
            MERGE + "        result.append(tile)",
            "other = tiles.pop(0)\n"
            "        result += filter(None, [2 * tile] if tile == other else [tile, other])",
        ),
    ],
    "too-few-moves": [("depth == 5", "depth == 4")],
    "too-many-moves": [("depth == 5", "depth > 5")],
    "max-only-on-merge": [
        (SCORE, "pass\n"),
        ("def push(line):", "def push(line):\n    global best"),
        (MERGE, MERGE + "            best = max(best, tile)\n"),
    ],
    "wrong-end": [("if tile]", "if tile][::-1]"), ("return result +", "return result[::-1] +")],
    "one-merge-per-line": [
        (MERGE, MERGE + "            result += [tile] + tiles\n            break\n")
    ],
    "merges-twice": [("if tiles and", "while tiles and")],
    "merge-through-tile": [
        (MERGE, "if tile in tiles:\n            tile += tiles.pop(tiles.index(tile))\n")
    ],
    "no-merge": [(MERGE, "pass\n")],
    "missing-direction": [('"UDLR"', '"UDL"')],
    "never-repeats-direction": [then(TRY, "if direction == last: continue")],
    "prunes-quiet-moves": [
        then(TRY, "if sum(after, []).count(0) == sum(board, []).count(0): continue")
    ],
    "only-full-depth": [
        (SCORE, "if depth == 5: " + SCORE),
        then(TRY, "if after == board: continue"),
    ],
    "visited-ignores-depth": [
        then(TRY, "if str(after) in seen: continue\n        seen.add(str(after))"),
        ("best = 0", "best, seen = 0, set()"),
    ],
}

FIT = {
    "box-includes-neighbour": [
        (
            "found.append(normal(cells))",
            "rows, columns = zip(*cells)\n"
            "            found.append(normal([(r, c) for r in range(min(rows), max(rows) + 1)"
            " for c in range(min(columns), max(columns) + 1) if grid[r][c] == value]))",
        )
    ],
    "visited-late": [
        ("unseen.remove(near)", "pass"),
        ("for r, c in cells:\n", "for r, c in cells:\n                unseen.discard((r, c))\n"),
    ],
    "order-sensitive": [("return sorted(", "return list(")],
    "removes-while-iterating": [(REMOVE, "holes.remove(hole)\n                " + REMOVE)],
    "allows-flip": [(MATCH, "if hole in (piece, normal([(c, r) for r, c in piece])):")],
    "missing-rotation": [("range(4)", "range(3)")],
    "not-renormalised": [("piece = normal(", "piece = sorted(")],
    "piece-reused": [(REMOVE, "break")],
    "hole-reused": [
        ("for piece in pieces:", "for piece in pieces[:]:"),
        (REMOVE, "pieces.remove(piece)"),
    ],
    "size-only": [(MATCH, "if True:")],
    "box-only": [(MATCH, "if list(map(max, zip(*piece))) == list(map(max, zip(*hole))):")],
    "diagonal-neighbours": [("(0, 1)]", "(0, 1), (1, 1), (1, -1), (-1, 1), (-1, -1)]")],
    "counts-pieces": [("filled += len(hole)", "filled += 1")],
}


def edited(name, *edits):
    source = (PROGRAMS / name).read_text()
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source
