"""Findings that only real compilers and runtimes can show. findings_test.cpp has the rest."""

import subprocess

from support.mistakes import FIT, edited
from support.program import FAULTS, ProgramTest

SOLVERS = {12100: ["2048", "--moves", 5], 12094: ["2048", "--moves", 10], 84021: ["fit"]}


class Findings(ProgramTest):
    def findings(self, problem, path, *flags, verdict="WA"):
        self.report = self.check(verdict, problem, path, *flags)
        answer, _ = self.tessera(*SOLVERS[problem], text=self.report["input"])
        self.assertEqual(int(answer), self.report["expected"])
        return [(one["kind"], one["function"]) for one in self.report["findings"]]

    def assert_finds_move_and_print(self, problem, name, slip, function, anchor, debug):
        """The slips match no model, since confirming a model takes many more runs."""
        source = edited(name, slip, (anchor, debug + anchor))
        found = self.findings(problem, self.write(name, source))
        self.assertEqual([kind for kind, _ in found], ["wrong-move", "extra-output"])
        self.assertEqual(found[0][1], function)
        line = source.count("\n", 0, source.index(debug)) + 1
        self.assertEqual(self.report["findings"][1]["lines"], [line, line])

    def test_python(self):
        slip = "tile += tiles.pop(0)", "tiles.pop(0)\n            tile *= 2 + 2 * (tile == 4)"
        self.assert_finds_move_and_print(
            12100, "slide.py", slip, "move", "best = 0", "print('a'); "
        )

    def test_c(self):
        slip = "if (merges) at += step;", "if (merges && line > 0) at += step;"
        debug = 'printf("n=%d\\n", n); '
        self.assert_finds_move_and_print(12094, "hard.c", slip, "move", "search(0)", debug)

    def test_cpp(self):
        slip = "row[at] += tile", "row[at] |= tile"
        debug = 'std::cout << "n=" << n << "\\n"; '
        self.assert_finds_move_and_print(
            12100, "slide_queue.cpp", slip, "push", "int best = 0;", debug
        )

    def test_java(self):
        slip = "next[r][c] += tiles.poll()", "next[r][c] += 3 * tiles.poll()"
        debug = "System.out.println(-n); "
        self.assert_finds_move_and_print(
            12100, "Slide.java", slip, "search", "int[][] board = new", debug
        )

    def test_javascript(self):
        slip = "2, 2 * tiles[i])", "2, (i ? 4 : 2) * tiles[i])"
        self.assert_finds_move_and_print(
            12100, "slide_functions.js", slip, "push", "const start", "console.log(cells); "
        )

    def test_no_step_is_blamed_where_none_is_at_fault(self):
        self.assertEqual(
            self.findings(12100, FAULTS / "wrong_input_never_read.cpp"), [("unread-input", None)]
        )
        found = self.findings(12100, FAULTS / "wrong_recursion_site.py", verdict="RE")
        self.assertEqual(found, [("crash", None)])

    def test_a_timeout_has_its_loop_and_its_profile(self):
        found = self.findings(12100, FAULTS / "wrong_cxx14_advice.cpp", verdict="TLE")
        self.assertEqual(found, [("stuck", "turnAndPush")])
        self.assertEqual(self.report["findings"][0]["line"], 20)
        self.assertEqual(self.report["profile"][0]["line"], 20)
        self.assertNotIn("choose C++14", self.report["evidence"])

    def test_a_right_program_is_profiled_on_request(self):
        source = "import copy\nprint(input())\ncopy.deepcopy([[i] for i in range(50000)])\n"
        self.write("right.py", "print(input())")
        self.write("cases/a.in", "1\n")
        flags = "--ref", "right.py", "--cases", "cases", self.write("a.py", source)
        self.assertNotIn("profile", self.check("AC", *flags))
        report = self.check("AC", *flags, "--profile")
        self.assertEqual(
            (report["profile"][0]["line"], report["profile"][0]["function"]), (3, None)
        )
        self.assertIn("[row[:] for row in grid]", report["evidence"])

    def test_a_warm_runtime_does_not_hide_randomness(self):
        # With 62 bits, two runs agree only if they start from one state of the generator.
        path = self.write("a.py", "import random\ninput()\nprint(random.getrandbits(62))")
        self.assertEqual(self.findings(12100, path), [("unsteady", None)])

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
