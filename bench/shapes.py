"""Fit grids with awkward shapes. Each board has its table's pieces as holes."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import INPUTS

Rows = Iterator[str]


def spiral(side: int) -> Rows:
    for row in range(side):
        ring = min(row, side - 1 - row)
        edge = ("10" * side)[:ring]
        cells = edge + "10"[ring % 2] * (side - 2 * ring) + edge[::-1]
        if 0 < row < side // 2:  # Cuts each ring and joins it to the next.
            cells = cells[: row - 1] + "10"[int(cells[row - 1])] + cells[row:]
        yield cells


def distinct(side: int) -> Rows:
    """Squares of 63x63, each a comb with its own random bumps."""
    rng = random.Random(side)
    frame = int(("1" * 63 + "0") * (side // 64), 2)
    spine = int(("1" + "0" * 63) * (side // 64), 2)
    for row in range(side):
        bumps = rng.getrandbits(side) & frame | spine
        yield f"{0 if row % 64 == 63 else frame if row % 2 == 0 else bumps:0{side}b}"


SHAPES: dict[str, Callable[[int], Rows]] = {
    "one piece": lambda side: ("1" * side for _ in range(side)),
    "spiral": spiral,
    "comb": lambda side: (("10" if row else "11") * (side // 2) for row in range(side)),
    "checkerboard": lambda side: (("10", "01")[row % 2] * (side // 2) for row in range(side)),
    "distinct large": distinct,
}


def write_shape(name: str, side: int) -> tuple[Path, int]:
    """Returns the file and its answer. The file is replaced by the next call."""
    INPUTS.mkdir(parents=True, exist_ok=True)
    path = INPUTS / "shape.txt"
    inverse = str.maketrans("01", "10")
    cells = 0
    with path.open("w") as file:
        file.writelines(row.translate(inverse) + "\n" for row in SHAPES[name](side))
        for row in SHAPES[name](side):
            file.write("\n" + row)
            cells += row.count("1")
    return path, cells
