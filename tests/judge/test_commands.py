"""The flags of check and tests. The solutions here are Tessera's own solvers, which start fast."""

import json
import os
import shlex

from support.program import SAMPLE, TESSERA, ProgramTest

RIGHT = f"{shlex.quote(TESSERA)} 2048"
WRONG = RIGHT + " --moves 2"


class Check(ProgramTest):
    def test_a_seed_repeats_whatever_the_jobs(self):
        runs = [
            self.check("WA", 12100, "--cmd", WRONG, "--seed", 7, "--jobs", jobs) for jobs in (1, 3)
        ]
        for key in ("input", "got", "runs", "seed", "evidence"):
            self.assertEqual(runs[0][key], runs[1][key])
        self.assertEqual(runs[0]["diagnosis"], "too-few-moves")

    def test_saved_cases_run_first(self):
        report = self.check("WA", 12100, "--cmd", WRONG, "--save", "kept")
        self.assertEqual((self.folder / "kept/12100-case-1.in").read_text(), report["input"])
        self.assertEqual(
            int((self.folder / "kept/12100-case-1.out").read_text()), report["expected"]
        )
        self.write("kept/mine.in", "2\n512 2\n4 8\n")
        picky = self.write(
            "picky.sh",
            f'text=$(cat); case $text in *"512 2"*) exit 9;; esac; echo "$text" | {RIGHT}',
        )
        self.assertIn(
            "512 2", self.check("RE", 12100, "--cmd", f"sh {picky}", "--cases", "kept")["input"]
        )
        self.write("kept/bad.in", "1\n2048\n")
        self.assert_refuses("bad.in", "check", 12100, "--cmd", RIGHT, "--cases", "kept")

    def test_fit_commands_get_json(self):
        self.check("AC", 84021, "--cmd", f"grep '^\\[\\[\\[' | {shlex.quote(TESSERA)} fit")

    def test_the_text_report(self):
        english, _ = self.tessera("check", 12100, "--cmd", WRONG, code=1)
        self.assertRegex(
            english, r"(?s)Input\n\d\n.*Expected: \d+\nGot: \d+.*too few moves.*start +1\. "
        )

    def test_several_solutions_and_html(self):
        names = self.write("<b>.py", "print('<script>alert(1)</script>')"), self.write("c.py", "(")
        output, _ = self.tessera("check", 12100, *names, "--html", "report.html", code=1)
        self.assertRegex(output, r"solution +verdict.*\n<b>.py +WA .*\nc.py +CE .*\n\Z")
        html = (self.folder / "report.html").read_text()
        self.assertIn("&lt;script&gt;alert", html)
        self.assertIn("<svg", html)
        self.assertNotIn("<b>", html)
        lines = self.tessera("check", 12100, *names, "--json", "--verdict-only", code=1)[
            0
        ].splitlines()
        self.assertEqual([json.loads(line)["verdict"] for line in lines], ["WA", "CE"])

    def test_what_cannot_be_checked(self):
        name = self.write("a.java", "")
        self.assert_refuses(
            "apt-get install default-jdk", "check", 12100, name, env={"PATH": "/nowhere"}
        )
        self.assert_refuses("`tessera problems` lists", "check", 1000, name)
        self.assert_refuses("not both", "check", 12100, "a.py", "--cmd", "cat")
        self.assert_refuses("No such file", "check", 12100, "missing.py")
        self.assert_refuses("--cmd", "check", 84021, self.write("a.rb", ""))
        self.assert_refuses("could not start", "check", 12100, "--cmd", "./missing")
        self.assert_refuses("also an input", "check", 12100, name, "--html", name)


class Suites(ProgramTest):
    def test_a_written_suite_passes_its_audit_and_is_never_overwritten(self):
        for problem in ("12100", "84021"):
            self.tessera("tests", problem, "--out", problem)
            self.assertRegex(
                self.tessera("tests", problem, "--audit", problem)[0], r"\A\d+ tests, 0 faults"
            )
        kept, *others = sorted((self.folder / "12100").iterdir(), reverse=True)
        for path in others:
            path.unlink()
        self.assert_refuses("exists already", "tests", 12100, "--out", "12100")
        self.assertEqual(os.listdir(self.folder / "12100"), [kept.name])

    def test_audit_finds_each_kind_of_fault(self):
        for name, text, answer in (
            ("good", SAMPLE, "16"),
            ("wrong", SAMPLE, "32"),
            ("big", "1\n2048", "2048"),
            ("bare", "2 2\n2 2", "8"),
        ):
            self.write(f"set/{name}.in", text)
            self.write(f"set/{name}.ans", answer + "\r\n")
        output, _ = self.tessera("tests", 12100, "--audit", "set", code=1)
        for finding in (
            "wrong.in: wrong answer",
            "big.in: illegal",
            "bare.in: illegal",
            "missed merges-twice",
            "moving down as move number: 1, 2, 3, 4",
            "on 20x20 boards, moving up the tiles in: first column, last column",
            "merging two tiles of: 16, 32,",
        ):
            self.assertIn(finding, output)
        self.assertNotIn("good.in", output)

    def test_audit_follows_links_and_passes_over_invalid_inputs(self):
        self.write("package/data/invalid_input/big.in", "1\n2048")
        self.write("elsewhere/wrong.in", SAMPLE)
        self.write("elsewhere/wrong.ans", "32")
        (self.folder / "package/data/secret").symlink_to("../../elsewhere")
        (self.folder / "elsewhere/loop").symlink_to("../package")
        output, _ = self.tessera("tests", 12100, "--audit", "package", code=1)
        self.assertIn("package/data/secret/wrong.in: wrong answer", output)
        self.assertIn("1 test, 1 fault", output)
