"""Records real programs for the tests that replay them (see recorded_program.hpp).

    cd tests && python3 -m judge.record ../build/release/tests/judge_test [REGEX]

Run it for a new program, and after a change to the inputs that the judge gives or to the trace
format. REGEX picks the programs to record afresh; by default, all of them.
"""

import lzma
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from mutation.mutants import SUBJECTS, mutants_of
from support.mistakes import FIT, SLIDE, edited
from support.program import FAULTS, PROGRAMS

RECORDINGS = Path(__file__).parent / "recordings"

SAME = (
    ("def solution", "def same(a, b):\n    return a == b\n\n\ndef solution"),
    ("if piece == hole:", "if same(piece, hole):"),
)
ORS_DOWN = "board[r][c] = line[n - r];", "board[r][c] |= line[n - r];"

# A recording's name, and its program in tests/judge/programs with the edits to make.
EDITED = {
    **{name: ("slide.py", *edits) for name, edits in SLIDE.items()},
    **{name: ("fit.py", *edits) for name, edits in FIT.items()},
    "nine-moves": ("slide.c", ("kMoves = 5", "kMoves = 9")),
    "merges-twice-too-few": ("slide.py", *SLIDE["merges-twice"], *SLIDE["too-few-moves"]),
    "three-ways-wrong-end": ("slide.py", *SLIDE["missing-direction"], *SLIDE["wrong-end"]),
    "flips-and-reuses": ("fit.py", *FIT["allows-flip"], *FIT["piece-reused"]),
    "down-skips-a-column": (
        "slide.py",
        (
            "for line in lines]",
            "if direction != 'D' or i < len(board) - 1 else list(line)"
            " for i, line in enumerate(lines)]",
        ),
    ),
    "fit-skips-a-column": ("fit.py", ("for c in range(size) if", "for c in range(size - 1) if")),
    "wrong-above-16": ("slide.c", ("best);", "n > 16 ? 1 : best);")),
    "debug-print": ("slide.py", ("best = 0", "print('start'); best = 0")),
    "move-in-a-global": ("slide_global.cpp", ORS_DOWN),
    "move-in-a-class": (
        "slide_queue.cpp",
        ("row[at] != tile) ++at;\n      }", "false) ++at;\n      }"),
    ),
    "move-of-a-line": ("slide_functions.js", ("2, 2 * tiles[i])", "2, 2 * tiles[i--])")),
    "move-on-entering": ("Entering.java", ("tile != 0 && tiles[at] != tile)", "false)")),
    "move-in-the-search": ("Slide.java", ("if (!tiles.isEmpty() &&", "while (!tiles.isEmpty() &&")),
    "move-of-ten": ("hard.c", ("if (merges) at += step;", "")),
    "shared-backup": ("slide_global.cpp", ("board, backup[depth]", "board, backup[4]")),
    "shallow-copy": ("slide_deepcopy.py", ("deepcopy(board)", "board[:]")),
    "rows-not-cloned": ("Entering.java", ("board[r].clone()", "board[r]")),
    "depth-4": ("slide_global.cpp", ("depth == 5", "depth == 4")),
    "depth-6": ("slide_global.cpp", ("depth == 5", "depth == 6")),
    "scorer-skips-a-row": (
        "slide.py",
        ("max(map(max, board))", "top(board)"),
        (
            "def search",
            "def top(board):\n    return max(map(max, board[:-1] or board))\n\n\ndef search",
        ),
    ),
    "compares-sizes-itself": ("fit.py", ("if fits(piece, hole):", "if len(piece) == len(hole):")),
    "two-turns": ("fit.py", ("range(4)", "range(2)")),
    "comparer-gets-three-turns": ("fit.py", *SAME, ("range(4)", "range(3)")),
    "comparer-refuses-five": ("fit.py", *SAME, ("a == b", "a == b and len(a) != 5")),
    "comparer-gets-untidy": ("fit.py", *SAME, ("normal([(c, -r) for", "sorted([(c, -r) for")),
    "gives-up-at-six": (
        "fit.py",
        (
            "   break",
            "   break\n            if len(piece) == 6 == len(hole):\n                break",
        ),
    ),
    "refuses-the-long-bar": ("fit.py", ("!= len(hole):", "!= len(hole) or hole[-1] == (0, 5):")),
    "compares-only-unturned": ("fit.py", ("if piece == hole:", "if piece == hole and _ == 0:")),
    "no-break": ("fit.py", ("\n                break", "")),
}
SAMPLES = """wrong_discards_move.py wrong_last_leaf.py wrong_max_of_max.py wrong_last_row.py
wrong_one_step.c wrong_short_range.py wrong_nudges.py wrong_queue_only_merges.py
wrong_two_bugs.py wrong_rotate.py wrong_last_column.py wrong_one_function.py""".split()
SAMPLES += [path.name for path in sorted(FAULTS.glob("traps_*"))]
RIGHT = """slide.py slide_deepcopy.py slide_sequences.py slide.c hard.c slide_global.cpp
slide_queue.cpp Slide.java Entering.java slide_functions.js
fit.py fit.c fit.cpp fit.js Solution.java""".split()


def with_one_move_function(source):
    """Turns the four functions of slide_global.cpp into branches of one."""
    source = source.replace("void left", "void move(int way) {\nvoid left")
    for way, name in enumerate(("left", "right", "up", "down")):
        source = source.replace(f"void {name}() {{", f"if (way == {way}) {{")
        source = source.replace(f"    if (direction == {way}) {name}();\n", "")
    source = source.replace("void search", "}\nvoid search")
    source = source.replace("search(depth + 1)", "move(direction);\nsearch(depth + 1)")
    return source


def programs():
    """Each is a recording's name, a file name, and a source."""
    for name, (file, *edits) in EDITED.items():
        yield name, file, edited(file, *edits)
    for folder, files in (FAULTS, SAMPLES), (PROGRAMS, RIGHT):
        for file in files:
            yield file, file, (folder / file).read_text()
    for name, cell in ("first-column", "[r][1]"), ("last-column", "[r][n]"), ("row", "[c][r]"):
        source = edited("slide_global.cpp", (ORS_DOWN[0], f"board{cell} = line[n - r];"))
        yield f"down-writes-{name}", "a.cpp", source
        yield f"branch-writes-{name}", "a.cpp", with_one_move_function(source)
    yield "long-move", "a.cpp", with_one_move_function(edited("slide_global.cpp", ORS_DOWN))
    leaves = (FAULTS / "right_plays_in_leaves.py").read_text()
    only_slides = "pushed(row[::-1])[::-1] for row in zip", "sorted(row, key=bool) for row in zip"
    yield "leaves-only-slide", "a.py", leaves.replace(*only_slides)
    yield "leaves-never-reset", "a.py", leaves.replace("[row[:] for row in start]", "start")
    subject = next(one for one in SUBJECTS if one.name == "slide_global.cpp")
    for number, mutant in enumerate(mutants_of(subject, 16, 3)):
        yield f"mutant-{number}", subject.name, mutant.source


def record(judge_test, wanted=""):
    with tempfile.TemporaryDirectory() as scratch:
        names = []
        for name, file, source in programs():
            names.append(name)
            folder, kept = Path(scratch, name), RECORDINGS / f"{name}.xz"
            folder.mkdir()
            (folder / "source").write_text(source)
            (folder / "name").write_text(file)
            afresh = re.search(wanted, name) or not kept.exists()
            (folder / "recording").write_bytes(
                b"" if afresh else lzma.decompress(kept.read_bytes())
            )
        # A replay is quicker than the program, so the judge gives it more inputs. The second pass
        # records those.
        for _ in range(2):
            command = [judge_test, "--gtest_filter=*Recorded*", "--gtest_brief=1"]
            code = subprocess.run(command, env={**os.environ, "TESSERA_RECORD": scratch}).returncode
        for name in names:
            text = Path(scratch, name, "recording").read_bytes()
            kept = RECORDINGS / f"{name}.xz"
            if not kept.exists() or lzma.decompress(kept.read_bytes()) != text:
                kept.write_bytes(lzma.compress(text))
    return code


if __name__ == "__main__":
    sys.exit(record(*sys.argv[1:]))
