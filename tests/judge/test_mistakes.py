import json

from support.mistakes import FIT, SLIDE, edited
from support.program import ProgramTest


class Mistakes(ProgramTest):
    def diagnose(self, problem, name, *edits):
        report = self.check("WA", problem, self.write(name, edited(name, *edits)))
        command = (
            ["fit"] if problem == 84021 else ["2048", "--moves", 5 if problem == 12100 else 10]
        )
        self.assertEqual(int(self.tessera(*command, text=report["input"])[0]), report["expected"])
        self.assertNotEqual(report["got"], str(report["expected"]))
        return report

    def test_every_2048_mistake_is_named(self):
        for mistake, edits in SLIDE.items():
            with self.subTest(mistake):
                report = self.diagnose(12100, "slide.py", *edits)
                self.assertEqual(report["diagnosis"], mistake)
                self.assertLessEqual(int(report["input"].split()[0]), 4)
                if mistake == "pending-forgotten":
                    self.assertIn("told apart from fixed-pairs", report["evidence"])

    def test_every_fit_mistake_is_named(self):
        for mistake, edits in FIT.items():
            with self.subTest(mistake):
                report = self.diagnose(84021, "fit.py", *edits)
                self.assertEqual(report["diagnosis"], mistake)
                self.assertLessEqual(len(json.loads(report["input"])[0]), 4)

    def test_ten_moves(self):
        report = self.diagnose(12094, "slide.c", ("kMoves = 5", "kMoves = 9"))
        self.assertEqual(report["diagnosis"], "too-few-moves")
        self.assertIn("It makes 9", report["evidence"])

    def test_two_mistakes_get_no_name(self):
        for problem, name, edits in (
            (12100, "slide.py", SLIDE["merges-twice"] + SLIDE["too-few-moves"]),
            (12100, "slide.py", SLIDE["missing-direction"] + SLIDE["wrong-end"]),
            (84021, "fit.py", FIT["allows-flip"] + FIT["piece-reused"]),
        ):
            with self.subTest(edits):
                self.assertIsNone(self.diagnose(problem, name, *edits)["diagnosis"])

    def test_a_mistake_in_no_model_gets_evidence(self):
        skips_last_column = (
            "for line in lines]",
            "if direction != 'D' or i < len(board) - 1 else list(line)"
            " for i, line in enumerate(lines)]",
        )
        report = self.diagnose(12100, "slide.py", skips_last_column)
        self.assertIsNone(report["diagnosis"])
        self.assertIn("the nearest is down.", report["evidence"])
        report = self.diagnose(
            84021, "fit.py", ("for c in range(size) if", "for c in range(size - 1) if")
        )
        self.assertIsNone(report["diagnosis"])

    def test_a_failure_only_at_full_size_is_shrunk(self):
        report = self.diagnose(
            12100, "slide.c", ('printf("%d\\n", best)', 'printf("%d\\n", n > 16 ? 1 : best)')
        )
        self.assertEqual((report["input"].split()[0], report["expected"]), ("17", 2))
