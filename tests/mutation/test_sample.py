"""A small seeded sample of what `./dev mutate` measures, and slips that have no model."""

import json

from mutation.mutants import SUBJECTS, mutants_of
from mutation.stress import counterexample
from support.mistakes import edited
from support.program import FAULTS, ProgramTest

# No suite is longer. How many further tests follow it depends on the machine's speed.
SUITE_TESTS = 140
STRESS_INPUTS = 150


class Mutants(ProgramTest):
    def stress(self, problem, name, source):
        suffix = (self.folder / name).suffix
        return counterexample(problem, source, suffix, self.folder, inputs=STRESS_INPUTS)[0]

    def test_the_suite_catches_every_wrong_mutant(self):
        subjects = [one for one in SUBJECTS if one.name.endswith((".c", ".cpp"))]
        caught = 0
        for mutant in (one for subject in subjects for one in mutants_of(subject, 10, 7)):
            problem, name = mutant.subject.problem, self.write(mutant.subject.name, mutant.source)
            flags = "--jobs", 1, "--verdict-only", "--json"
            with self.subTest(str(mutant)):
                report = json.loads(self.tessera("check", problem, name, *flags, code=None)[0])
                if report["verdict"] == "AC":
                    self.assertIsNone(self.stress(problem, name, mutant.source))
                elif report["verdict"] != "CE":
                    self.assertLessEqual(report["runs"], SUITE_TESTS)
                    caught += 1
        self.assertGreater(caught, 20)

    def test_the_stress_run_can_find_a_failure(self):
        source = edited("slide.c", ("kMoves = 5", "kMoves = 4"))
        self.assertIsNotNone(self.stress(12100, "slide.c", source))

    def test_a_small_slip_is_shown_on_a_small_board(self):
        for name in "wrong_max_of_max.py", "wrong_last_row.py", "wrong_one_step.c":
            with self.subTest(name):
                report = self.check("WA", 12100, FAULTS / name, "--no-trace")
                self.assertLessEqual(int(report["input"].split()[0]), 4)

    def test_a_slow_language_meets_the_edges_of_the_largest_board(self):
        for skipped in "c == 19 and dr == 1", "r == 0 and dc == -1 and n == 20":
            edit = ("board[y][x] and 0", f"not ({skipped}) and board[y][x] and 0")
            name = self.write("a.py", edited("slide_deepcopy.py", edit))
            self.assertRegex(self.check("WA", 12100, name, "--verdict-only")["input"], r"\A20\n")
