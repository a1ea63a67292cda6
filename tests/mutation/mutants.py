"""Small edits to right programs. None moves a line, so a mutant's true place is known."""

import random
import re
from dataclasses import dataclass

from support.program import PROGRAMS

NUMBER = re.compile(r"(?<![\w.%])\d+(?![\w.])")
SWAPS = {
    "operator": [(" == ", " != "), (" != ", " == "), (" + ", " - "), (" - ", " + "), (" * ", " + "),
                 (" += ", " = "), (" && ", " || "), (" || ", " && "), (" and ", " or "),
                 (" or ", " and "), ("max(", "min("), ("min(", "max("), (" > ", " < ")],
    "bound": [(" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "),
              ("< n;", "< n - 1;"), ("<= n;", "<= n - 1;"), ("range(n)", "range(n - 1)"),
              ("range(n)", "range(1, n)"), ("range(size)", "range(size - 1)")],
}  # fmt: skip


@dataclass(frozen=True)
class Slip:
    """Text to put before an anchor. {d}, {s}, {k} and {v} are a direction, step, side and value."""

    kind: str
    anchor: str
    text: str


@dataclass(frozen=True)
class Subject:
    problem: int
    name: str
    slips: tuple[Slip, ...] = ()


@dataclass(frozen=True)
class Mutant:
    subject: Subject
    kind: str
    line: int
    source: str

    def __str__(self):
        text = self.source.splitlines()[self.line - 1].strip()
        return f"{self.subject.name}:{self.line} ({self.kind}): {text}"


def slips(kind, *pairs):
    return tuple(Slip(kind, anchor, text) for anchor, text in pairs)


SUBJECTS = (
    Subject(
        12100,
        "slide_global.cpp",
        slips(
            "step", ("if (direction == 0) left", "if (direction == {d} && depth == {s}) continue; ")
        )
        + slips(
            "line",
            ("int count = 0;\n    for (int r = n", "if (n >= {k} && c == n) continue; "),
            ("int count = 0;\n    for (int r = 1", "if (n >= {k} && c == 1) continue; "),
            ("int count = 0;\n    for (int c = n", "if (n >= {k} && r == n) continue; "),
        )
        + slips(
            "score",
            ("board[r][c] > best", "!(r == n && c == n && n > 1) && "),
            ("board[r][c] > best", "(r == 1 || r == n || c == 1 || c == n) && "),
            ("board[r][c] > best", "(c > 1 || n < {k}) && "),
        )
        + slips("value", ("i + 1 < count", "line[i] != {v} && ")),
    ),
    Subject(
        12100,
        "slide.c",
        slips("step", ("Board next;", "if (turn == {d} && left == 5 - {s}) continue; "))
        + slips("line", ("tile == 0", "(turn == {d} && c == n - 1 && n >= {k}) || "))
        + slips("value", ("tile != open", "tile == {v} || ")),
    ),
    Subject(
        12100,
        "slide.py",
        slips(
            "step",
            ("search(after", "(direction, depth) == ('UDLR'[{d}], {s}) or "),
            ("search(after", "(direction, last) == ('UDLR'[{d}], 'UDLR'[{s} % 4]) or "),
        )
        + slips("value", ("tiles[0] == tile", "tile != {v} and ")),
    ),
    Subject(
        12100,
        "slide_deepcopy.py",
        slips(
            "line",
            ("board[y][x] and 0", "not (n >= {k} and c == n - 1 and dr == 1) and "),
            ("board[y][x] and 0", "not (n >= {k} and r == 0 and dc == -1) and "),
        ),
    ),
    Subject(
        12100,
        "Slide.java",
        slips("step", ("int[][] next", "if (way == {d} && left == 5 - {s}) continue; "))
        + slips("line", ("tile > 0", "!(way == {d} && r == n - 1 && n >= {k}) && ")),
    ),
    Subject(12100, "slide.js", slips("value", ("tiles[i] === tiles", "tiles[i] !== {v} && "))),
    Subject(
        12094,
        "hard.c",
        slips(
            "step",
            ("const int largest = move", "if (direction == {d} && depth == 2 * {s}) continue; "),
            (
                "const int largest = move",
                "if (direction == {d} && depth == 2 * {s} + 1) continue; ",
            ),
        )
        + slips("line", ("tile == 0", "(direction == {d} && line == n - 1 && n >= {k}) || ")),
    ),
    Subject(84021, "fit.py"),
    Subject(84021, "fit.c"),
    Subject(84021, "fit.js"),
    Subject(84021, "Solution.java"),
)


def edits(subject, source, chance):
    """Each is a kind, the span of text to replace, and what replaces it."""
    for kind, pairs in SWAPS.items():
        for old, new in pairs:
            for found in re.finditer(re.escape(old), source):
                yield kind, found.span(), new
    for found in NUMBER.finditer(source):
        yield "constant", found.span(), str(int(found[0]) + chance.choice((-1, 1)))
    for found in re.finditer(
        r"(?m)^ +(?!for|if|while|def|return|else|int|const)(\w[^{}\n]*[^:{\n])$", source
    ):
        yield "dropped", found.span(1), "pass" if subject.name.endswith(".py") else ";"
    for slip in subject.slips * 4:
        at = source.index(slip.anchor)
        values = {"d": chance.randrange(4), "s": chance.randrange(5)}
        values |= {"k": chance.choice((2, 4, 5, 8, 12, 20)), "v": 2 << chance.randrange(12)}
        yield slip.kind, (at, at), slip.text.format(**values)


def mutants_of(subject, count, seed):
    """Slips make up to half of them, since they are the hardest to catch."""
    chance = random.Random(f"{seed} {subject.name}")
    source = (PROGRAMS / subject.name).read_text()
    made = {}
    for kind, (start, end), text in edits(subject, source, chance):
        line = source.count("\n", 0, start) + 1
        if not source.splitlines()[line - 1].lstrip().startswith(("//", "#")):
            edited = source[:start] + text + source[end:]
            made[edited] = Mutant(subject, kind, line, edited)
    shuffled = chance.sample(list(made.values()), len(made))
    slip_kinds = {slip.kind for slip in subject.slips}
    chosen = [mutant for mutant in shuffled if mutant.kind in slip_kinds][: count // 2]
    return (chosen + [mutant for mutant in shuffled if mutant.kind not in slip_kinds])[:count]
