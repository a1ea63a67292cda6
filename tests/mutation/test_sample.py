"""A small seeded sample of what `./dev mutate` measures, and slips that have no model."""

from mutation.measure import measure_all
from mutation.mutants import SUBJECTS
from support.mistakes import edited
from support.program import FAULTS, ProgramTest


class Mutants(ProgramTest):
    def test_every_wrong_mutant_is_caught(self):
        subjects = [one for one in SUBJECTS if one.name.endswith((".c", ".cpp"))]
        results = list(measure_all(10, 7, [1], 1, subjects))
        self.assertEqual([str(result.mutant) for result in results if result.missed_on], [])
        self.assertGreater(sum(result.wrong for result in results), 20)

    def test_a_small_slip_is_shown_on_a_small_board(self):
        for name in "wrong_max_of_max.py", "wrong_last_row.py", "wrong_one_step.c":
            with self.subTest(name):
                self.assertLessEqual(
                    int(self.check("WA", 12100, FAULTS / name)["input"].split()[0]), 4
                )

    def test_a_slow_language_meets_the_edges_of_the_largest_board(self):
        for skipped in "c == 19 and dr == 1", "r == 0 and dc == -1 and n == 20":
            edit = ("board[y][x] and 0", f"not ({skipped}) and board[y][x] and 0")
            name = self.write("a.py", edited("slide_deepcopy.py", edit))
            self.assertRegex(self.check("WA", 12100, name, "--verdict-only")["input"], r"\A20\n")
