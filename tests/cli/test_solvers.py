import json
import re

from support.program import PUZZLE, ROOT, SAMPLE, ProgramTest

INPUTS = ROOT / "tests/read/inputs"


class Answers(ProgramTest):
    def test_every_pasted_file(self):
        for line in (INPUTS / "expected.tsv").read_text().splitlines()[1:]:
            name, command, expected = line.split("\t")
            with self.subTest(name):
                if not expected.startswith("error: "):
                    output, errors = self.tessera(command, INPUTS / name)
                    self.assertEqual((output.split(), errors), (expected.split(), ""))
                    continue
                for part in [name, *expected.removeprefix("error: ").split(", ")]:
                    self.assert_refuses(part, command, INPUTS / name)

    def test_json_moves_replay(self):
        answer = json.loads(self.tessera("2048", "--json", "--shortest", text=SAMPLE)[0])
        self.assertEqual(list(answer), "largest moves exact upper_bound shortest nodes".split())
        self.assertEqual(
            [answer[key] for key in ("largest", "exact", "shortest")], [16, True, True]
        )
        self.assertIn("16", self.tessera("move", answer["moves"], "-", text=SAMPLE)[0].split())

    def test_moves(self):
        for moves, largest in (("0", "8"), ("2", "8"), ("03", "16"), ("unlimited", "16")):
            output, _ = self.tessera("2048", "--moves", moves, text="2 2 4 8")
            self.assertEqual(output, largest + "\n")
        self.assertEqual(self.tessera("2048", text="0 0\n0 0")[0], "0\n")
        self.assertEqual(self.tessera("move", "r", text="2 2 2 0\n\n4 4")[0], "0 0 2 4\n\n0 8\n")

    def test_fit_options_and_json(self):
        mirrored = "..#\n#..\n\n.##\n##.\n"
        for flags, filled in (([], 0), (["--flip"], 4), (["--flip", "--no-rotate"], 4)):
            self.assertEqual(self.tessera("fit", *flags, text=mirrored)[0], f"{filled}\n")
        files = self.write("보드 1.txt", "10\n10\n"), self.write("table", "1101")
        self.assertEqual(self.tessera("fit", *files, "--no-rotate")[0], "0\n")
        placement = {
            "piece": [[0, 0], [0, 1]],
            "hole": [[0, 1], [1, 1]],
            "turns": 1,
            "flipped": False,
        }
        self.assertEqual(
            json.loads(self.tessera("fit", *files, "--json")[0]),
            {"filled": 2, "placements": [placement], "empty_holes": 0, "spare_pieces": 1},
        )

    def test_a_square_split_by_blank_lines_is_noted(self):
        output, errors = self.tessera("2048", text="2 2\n\n4 4\n")
        self.assertEqual(output, "4\n8\n")
        self.assertIn("read as 2 boards", errors)

    def test_a_wrong_stated_answer_is_noted(self):
        output, errors = self.tessera("2048", "--moves", 0, text=f"{SAMPLE}=> 16\n{SAMPLE}=> 32")
        self.assertEqual(output, "8\n8\n")
        self.assertRegex(errors, r"\Atessera: .*line 6: the stated answer is 32.* is 16\n\Z")
        self.assertIn("stated answer is 4", self.tessera("fit", text=PUZZLE + "답: 4")[1])


class Usage(ProgramTest):
    def test_help_has_an_example_for_each_command(self):
        for command in ("2048", "move", "fit", "check", "tests"):
            self.assertIn(f"  tessera {command} ", self.tessera("--help")[0])
            own = self.tessera(command, "--help")[0]
            self.assertIn(f"Example:\n  tessera {command} ", own)
            self.assertGreater(len(re.findall("--", own)), 1)
        self.assertRegex(self.tessera("--version")[0], r"^tessera \d+\.\d+\.\d+ \(.+\)\n$")

    def test_bad_usage(self):
        for cause, *arguments in (
            ("name a command",),
            ("--nope", "2048", "--nope"),
            ("1000", "2048", "--moves", "1001"),
            ("1000", "2048", "--moves=-1"),
            ("--threads", "fit", "--threads", "0"),
            ("--time-limit", "2048", "--time-limit", "nan"),
            ("L, R, U and D", "move", "LX"),
            ("No such file", "2048", "missing\x1b.txt"),
            ("Is a directory", "fit", "."),
            ("standard input", "fit", "-", "-"),
        ):
            with self.subTest(arguments):
                self.assert_refuses(cause, *arguments, text=SAMPLE)

    def test_nothing_is_printed_before_a_bad_case(self):
        self.assert_refuses("line 6, column 1", "2048", text=SAMPLE + "1\n3\n")

    def test_output_that_cannot_be_written(self):
        with open("/dev/full", "w") as full:
            for arguments in (["2048"], ["move", "L"], ["--help"]):
                self.assert_refuses("cannot write", *arguments, text=SAMPLE, stdout=full)
