"""A report names the fault and its place, and nothing that is not so."""

import json
import subprocess

from mutation.mutants import SUBJECTS, mutants_of
from support.mistakes import FIT, edited
from support.program import FAULTS, ProgramTest


def with_one_move_function(source):
    """Turns the four functions of slide_global.cpp into branches of one."""
    source = source.replace("void left", "void move(int way) {\nvoid left")
    for way, name in enumerate(("left", "right", "up", "down")):
        source = source.replace(f"void {name}() {{", f"if (way == {way}) {{")
        source = source.replace(f"    if (direction == {way}) {name}();\n", "")
    source = source.replace("void search", "}\nvoid search")
    source = source.replace("search(depth + 1)", "move(direction);\nsearch(depth + 1)")
    return source


class FindingsTest(ProgramTest):
    def findings(self, problem, path, *flags, verdict="WA"):
        self.report = self.check(verdict, problem, path, *flags)
        return [(one["kind"], one["function"]) for one in self.report["findings"]]

    def assert_finds(self, problem, name, edit, *expected):
        with self.subTest(name=name, edit=edit):
            found = self.findings(problem, self.write(name, edited(name, edit)))
            self.assertEqual(found, list(expected))


class Slide(FindingsTest):
    def test_the_samples(self):
        for name, kind, function in (
            ("wrong_discards_move.py", "stale-board", "search"),
            ("wrong_last_leaf.py", "best-not-scored", "search"),
            ("wrong_max_of_max.py", "best-not-scored", "search"),
            ("wrong_last_row.py", "best-not-scored", "search"),
            ("wrong_one_step.c", "move-not-tried", "search"),
            ("wrong_short_range.py", "wrong-move", "push"),
        ):
            with self.subTest(name):
                self.assertEqual(self.findings(12100, FAULTS / name), [(kind, function)])
                self.assertIsNone(self.report["diagnosis"])

    def test_two_answers_to_one_input(self):
        # The program is random, so it may happen to give one answer to every repeat.
        checks = (self.findings(12100, FAULTS / "wrong_unsteady.py") for _ in range(3))
        self.assertIn([("unsteady", None)], checks)
        self.assertIsNone(self.report["diagnosis"])

    def test_a_wrong_move_wherever_the_board_lives(self):
        for name, edit, function in (
            (
                "slide_global.cpp",
                ("board[r][c] = line[n - r];", "board[r][c] |= line[n - r];"),
                "down",
            ),
            (
                "slide_queue.cpp",
                ("row[at] != tile) ++at;\n      }", "false) ++at;\n      }"),
                "push",
            ),
            ("slide_functions.js", ("2, 2 * tiles[i])", "2, 2 * tiles[i--])"), "push"),
            ("Entering.java", ("tile != 0 && tiles[at] != tile)", "false)"), "move"),
            ("Slide.java", ("if (!tiles.isEmpty() &&", "while (!tiles.isEmpty() &&"), "search"),
        ):
            self.assert_finds(12100, name, edit, ("wrong-move", function))
        self.assert_finds(12094, "hard.c", ("if (merges) at += step;", ""), ("wrong-move", "move"))
        finding = self.report["findings"][0]
        self.assertEqual(finding["lines"], [8, 27])
        self.assertNotEqual(finding["yours"], finding["right"])

    def test_the_nearest_move_lies_along_the_lines_that_tiles_kept_to(self):
        source = """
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
"""
        self.assertEqual(
            self.findings(12100, self.write("a.py", source))[0], ("wrong-move", "nudge")
        )
        finding = self.report["findings"][0]
        for lines in list, lambda board: zip(*board):
            before, yours, right = (
                [*map(sum, lines(finding[key]))] for key in ("before", "yours", "right")
            )
            self.assertTrue(yours != before or right == before, finding)

    def test_a_program_that_never_turns_its_board_is_not_said_to(self):
        for cell in "[r][1]", "[r][n]", "[c][r]":
            edit = "board[r][c] = line[n - r];", f"board{cell} = line[n - r];"
            source = edited("slide_global.cpp", edit)
            for text, function in (source, "down"), (with_one_move_function(source), "move"):
                with self.subTest(cell=cell, function=function):
                    found = self.findings(12100, self.write("a.cpp", text))
                    self.assertEqual(found, [("wrong-move", function)])
                    self.assertNotIn("turned", self.report["findings"][0]["text"])

    def test_a_queue_search_whose_move_only_merges(self):
        source = """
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
"""
        self.assertEqual(self.findings(12100, self.write("a.py", source)), [("wrong-move", "push")])

    def test_a_long_function_is_shown_at_the_wrong_direction(self):
        source = edited("slide_global.cpp", ("= line[n - r];", "|= line[n - r];"))
        source = with_one_move_function(source)
        output, _ = self.tessera("check", 12100, self.write("a.cpp", source), code=1)
        self.assertRegex(output, r"\| void move.*\n +\.\.\.\n +\d+ \| if \(way == 3\)")
        self.assertIn("|= line[n - r];", output)

    def test_a_search_that_plays_its_moves_in_the_leaves(self):
        source = """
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
"""
        only_slides = (
            "pushed(row[::-1])[::-1] for row in zip",
            "sorted(row, key=bool) for row in zip",
        )
        found = self.findings(12100, self.write("a.py", source.replace(*only_slides)))
        self.assertEqual(found, [("wrong-move", "down")])
        never_reset = source.replace("[row[:] for row in start]", "start")
        found = self.findings(12100, self.write("a.py", never_reset))
        self.assertNotIn("wrong-move", [kind for kind, _ in found])

    def test_a_board_that_is_not_restored(self):
        for name, edit in (
            ("slide_global.cpp", ("board, backup[depth]", "board, backup[4]")),
            ("slide_deepcopy.py", ("deepcopy(board)", "board[:]")),
            ("Entering.java", ("board[r].clone()", "board[r]")),
        ):
            self.assert_finds(12100, name, edit, ("stale-board", "search"))

    def test_the_depth(self):
        for depth in "4", "6":
            edit = ("depth == 5", f"depth == {depth}")
            self.assert_finds(12100, "slide_global.cpp", edit, ("wrong-depth", "search"))

    def test_a_mutant_is_blamed_only_on_its_function_or_one_that_calls_it(self):
        subject = next(one for one in SUBJECTS if one.name == "slide_global.cpp")
        placed = 0
        for mutant in mutants_of(subject, 16, 3):
            path = self.write(subject.name, mutant.source)
            report = json.loads(self.tessera("check", 12100, path, "--json", code=None)[0])
            for finding in report["findings"]:
                first, last = finding["lines"] or (mutant.line, mutant.line)
                in_helper = 10 <= mutant.line <= 22 and finding["function"] != "main"
                # A line that never moves looks like a move that is not tried, and a bad index
                # may first do harm elsewhere.
                excused = in_helper or finding["kind"] in ("crash", "move-not-tried")
                self.assertTrue(first <= mutant.line <= last or excused, (str(mutant), finding))
                placed += first <= mutant.line <= last
        self.assertGreaterEqual(placed, 6)


class Fit(FindingsTest):
    def test_the_samples(self):
        found = self.findings(84021, FAULTS / "wrong_two_bugs.py")
        self.assertEqual(found, [("mirror-accepted", None), ("piece-used-twice", "solution")])
        failed = [one["text"] for one in self.report["questions"] if one["right"] < one["asked"]]
        self.assertEqual(failed, ["Refuses its mirror image", "Uses a piece once"])
        for name, function in ("wrong_rotate.py", "rotate"), ("wrong_last_column.py", "shapes"):
            self.assertEqual(self.findings(84021, FAULTS / name)[0], ("wrong-shape", function))

    def test_each_question(self):
        for mistake, kind in (
            ("box-includes-neighbour", "neighbour-disturbs"),
            ("missing-rotation", "turn-missed"),
            ("hole-reused", "hole-used-twice"),
            ("size-only", "other-shape-accepted"),
            ("counts-pieces", "wrong-count"),
        ):
            with self.subTest(mistake):
                found = self.findings(84021, self.write("a.py", edited("fit.py", *FIT[mistake])))
                self.assertEqual([one for one, _ in found if one != "wrong-shape"], [kind])

    def test_the_function_behind_an_answer(self):
        for edit, kind in (("range(4)", "range(2)"), "turn-missed"), (
            FIT["size-only"][0],
            "other-shape-accepted",
        ):
            self.assert_finds(84021, "fit.py", edit, (kind, "fits"))
        self.assert_finds(84021, "fit.py", FIT["order-sensitive"][0], ("turn-missed", "normal"))

    def test_the_function_that_compares(self):
        same = "def solution", "def same(a, b):\n    return a == b\n\n\ndef solution"
        calls = "if piece == hole:", "if same(piece, hole):"
        for edit, kind, function in (
            (("range(4)", "range(3)"), "turn-missed", "fits"),
            (("return a == b", "return a == b and len(a) != 5"), "never-matches", "same"),
            (("normal([(c, -r) for", "sorted([(c, -r) for"), "turn-missed", "fits"),
        ):
            with self.subTest(edit):
                source = edited("fit.py", same, calls).replace(*edit)
                found = self.findings(84021, self.write("a.py", source))
                self.assertEqual(found, [(kind, function)])

    def test_a_fault_that_only_the_counterexample_shows(self):
        gives_up = (
            "                break",
            "                break\n"
            + " " * 12
            + "if len(piece) == 6 == len(hole):\n"
            + " " * 16
            + "break",
        )
        too_long = (
            "if len(piece) != len(hole):",
            "if len(piece) != len(hole) or hole[-1] == (0, 5):",
        )
        for edit, kind in (gives_up, "neighbour-disturbs"), (too_long, "never-matches"):
            with self.subTest(kind):
                found = self.findings(84021, self.write("a.py", edited("fit.py", edit)))
                self.assertEqual([one for one, _ in found], [kind])

    def test_a_loop_that_makes_every_turn_is_not_said_to_stop_early(self):
        never_compares_a_turn = "if piece == hole:", "if piece == hole and _ == 0:"
        self.findings(84021, self.write("a.py", edited("fit.py", never_compares_a_turn)))
        self.assertEqual(self.report["findings"][0]["kind"], "turn-missed")
        self.assertNotIn("never made", self.report["findings"][0]["text"])

    def test_a_missing_break_is_no_removal_while_iterating(self):
        self.assert_finds(
            84021, "fit.py", ("\n                break", ""), ("hole-used-twice", "solution")
        )
        self.assertIsNone(self.report["diagnosis"])

    def test_the_call_repeats_the_failure(self):
        source = edited("fit.py", *FIT["allows-flip"])
        self.findings(84021, self.write("a.py", source), "--save", "kept")
        call = self.report["call"]
        self.assertEqual(str(eval(call, (scope := {}, exec(source, scope))[0])), self.report["got"])
        self.assertEqual((self.folder / "kept/84021-case-1.repeat").read_text(), call + "\n")

    def test_the_call_compiles_in_c(self):
        source = edited("fit.c", ("turn < 4", "turn < 1"))
        self.findings(84021, self.write("a.c", source), "--verdict-only")
        self.write("b.c", f"{source}\nint main(void) {{ return {self.report['call']}; }}")
        run = subprocess.run("gcc b.c && ./a.out", shell=True, cwd=self.folder)
        self.assertEqual(str(run.returncode), self.report["got"])


class AnyProgram(FindingsTest):
    def test_the_line_of_a_debug_print(self):
        for name, anchor, debug in (
            ("slide.py", "best = 0", "print('start'); "),
            ("slide_global.cpp", "search(0);", 'std::printf("n=%d\\n", n); '),
            ("slide_queue.cpp", "int best = 0;", 'std::cout << "n=" << n << "\\n"; '),
            ("Slide.java", "int[][] board = new", "System.out.println(-n); "),
            ("slide.js", "let boards", "console.log(cells); "),
        ):
            with self.subTest(name):
                source = edited(name, (anchor, debug + anchor))
                found = self.findings(12100, self.write(name, source))
                line = source.count("\n", 0, source.index(debug)) + 1
                self.assertEqual([kind for kind, _ in found], ["extra-output"])
                self.assertEqual(self.report["findings"][0]["lines"], [line, line])

    def test_the_sanitizers_run_unasked(self):
        edit = ("search(&board, kMoves);", "search(&board, kMoves);\n  best += !!board.cell[0][n];")
        source = edited("slide.c", edit).replace(
            "!!board.cell[0][n]", "n == 20 && board.cell[0][n]"
        )
        self.assertIn(("crash", "main"), self.findings(12100, self.write("a.c", source)))
        self.assertIn("index 20 out of bounds", self.report["evidence"])
        self.assertIn("does not stop there", self.report["evidence"])

    def test_a_program_that_crashes_is_not_said_to_go_on(self):
        source = "int* volatile cell;\nint main(void) {\n  return *cell;\n}"
        self.findings(12100, self.write("a.c", source), verdict="RE")
        self.assertIn("under the sanitizers", self.report["evidence"])
        self.assertNotIn("does not stop there", self.report["evidence"])

    def test_no_trace_and_a_missing_tool_change_only_the_findings(self):
        path = FAULTS / "wrong_one_step.c"
        traced = self.check("WA", 12100, path)
        self.assertEqual(self.findings(12100, path, "--no-trace"), [])
        self.assertEqual(self.report["input"], traced["input"])
        (self.folder / "bin").mkdir()
        for tool in "gcc", "as", "ld":
            (self.folder / "bin" / tool).symlink_to(f"/usr/bin/{tool}")
        report = self.check("WA", 12100, path, env={"PATH": str(self.folder / "bin")})
        self.assertIn("apt-get install binutils", report["evidence"])

    def test_the_last_line_repeats_the_failure(self):
        for name in "wrong_short_range.py", "wrong_one_step.c":
            path = self.write(f"내 'odd' $풀이/{name}", (FAULTS / name).read_text())
            output, _ = self.tessera("check", 12100, path, "--html", "a.html", code=1)
            command = output.splitlines()[-1]
            got = subprocess.check_output(command, shell=True, cwd=self.folder, text=True)
            self.assertIn(f"\nGot: {got}", output)
            self.assertRegex(output, r"\n +\d+ \| (def push|int search)")
            self.assertIn("yours, step 1", (self.folder / "a.html").read_text())
