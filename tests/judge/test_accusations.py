"""Right programs that depend on how a judge builds and starts them."""

from support.mistakes import edited
from support.program import FAULTS, FEW_BOARDS, PROGRAMS, ProgramTest

LOCAL_FILE = "local input file"


class LocalFiles(ProgramTest):
    def test_a_test_for_a_local_file_finds_none(self):
        self.write("input.txt", "1\n4\n")
        for name in ("right_file_test.py", "right_file_test.c", "RightFileTest.java"):
            with self.subTest(name):
                self.assertNotIn(
                    LOCAL_FILE, self.check("AC", *FEW_BOARDS, FAULTS / name)["evidence"]
                )

    def test_a_file_that_is_really_there_is_hidden(self):
        path = str(self.folder / self.write("input.txt", "1\n4\n"))
        for name, anchor, test in (
            ("slide.py", "best = 0", f"import os\nif os.path.isfile({path!r}): print(0)\n"),
            ("slide.js", "const turn", f"if (require('fs').existsSync({path!r})) console.log(0);"),
            ("slide.c", "Board board;", f'int access(); if (access("{path}", 0) == 0) puts("0");'),
        ):
            with self.subTest(name):
                self.check(
                    "AC", *FEW_BOARDS, self.write(name, edited(name, (anchor, test + anchor)))
                )

    def test_a_file_is_supplied_to_a_program_that_needs_it(self):
        path = "import io, pathlib, sys\nsys.stdin = io.StringIO(pathlib.Path('a').read_text())\n"
        for name, edit in (
            ("slide.py", ("best = 0", path + "best = 0")),
            ("slide.js", ('"/dev/stdin"', '__dirname + "/예제.txt"')),
            ("Slide.cs", ("Console.OpenStandardInput()", '@"C:\\in.txt"')),
        ):
            with self.subTest(name):
                report = self.check("AC", *FEW_BOARDS, self.write(name, edited(name, edit)))
                self.assertIn(LOCAL_FILE, report["evidence"])

    def test_java_may_write_its_answer_to_a_file(self):
        opens = 'System.setOut(new java.io.PrintStream(new java.io.File("output.txt")));'
        source = edited("Slide.java", ("Scanner input", opens + "Scanner input"))
        evidence = self.check("AC", *FEW_BOARDS, self.write("a.java", source))["evidence"]
        self.assertIn("writes its answer to a local file", evidence)
        self.assertNotIn(LOCAL_FILE, evidence)

    def test_a_command_gets_input_txt_only_if_it_needs_it(self):
        for source in (FAULTS / "right_file_test.py").read_text(), edited(
            "slide.py", ("best = 0", "import sys\nsys.stdin = open('input.txt')\nbest = 0")
        ):
            stops = source.replace("print(best)", "print(best if best < 8 else 'stop')")
            report = self.check(
                "WA", 12100, "--cmd", f"python3 {self.write('a.py', stops)}", "--verdict-only"
            )
            self.assertEqual(report["got"], "stop")


class Dialects(ProgramTest):
    def test_java_as_its_judges_run_it(self):
        self.check("AC", *FEW_BOARDS, FAULTS / "RightProperty.java")
        self.check("AC", 84021, FAULTS / "RightInnerClass.java")

    def test_an_instance_main(self):
        edit = ("public static void main(String[] arguments)", "void main()")
        report = self.check("AC", *FEW_BOARDS, self.write("a.java", edited("Slide.java", edit)))
        self.assertIn("Java 25", report["evidence"])

    def test_other_standards_of_cpp(self):
        evidence = self.check("AC", *FEW_BOARDS, FAULTS / "right_cpp14.cpp")["evidence"]
        self.assertRegex(evidence, r"as C\+\+14.*\n.*right_cpp14.cpp:\d+:\d+: error: ")
        source = edited("slide.c", ("int main(void) {", "#include <bit>\nint main() {"))
        source = source.replace("return 0;", "return std::byteswap(0);")
        self.assertIn(
            "as C++23", self.check("AC", *FEW_BOARDS, self.write("a.cpp", source))["evidence"]
        )

    def test_cp949_identifiers(self):
        for name, copy, word in ("slide.c", "a.cpp", "best"), ("slide.js", "a.js", "tiles"):
            with self.subTest(name):
                source = edited(name).replace(word, "똠방최댓값").encode("cp949")
                self.check("AC", *FEW_BOARDS, self.write(copy, source))

    def test_c_csharp_and_kotlin(self):
        for problem, names in (FEW_BOARDS, "Slide.cs slide.kt"), ([84021], "fit.c Fit.cs fit.kt"):
            for name in names.split():
                with self.subTest(name):
                    self.check("AC", *problem, PROGRAMS / name)

    def test_trial_calls_are_skipped(self):
        javascript = (
            "const got = solution(\n  missing,\n  [[1]]\n)\nconsole.log(`got ${1}`, got)\n"
            "function test() { solution(missing) }\ntest()\n"
            "for (const one of missing)\n  console.log(solution(...one))\n"
        )
        python = (
            "got = solution(missing,\n  [[1]])\nprint(got)\ndef test(): solution(missing)\n"
            "test()\nfor one in missing:\n  assert solution(*one)\n"
        )
        for name in (
            FAULTS / "right_trial_call.js",
            self.write("a.js", edited("fit.js") + javascript),
            self.write("a.py", edited("fit.py") + python),
        ):
            with self.subTest(name):
                self.assertIn("were skipped", self.check("AC", 84021, name)["evidence"])


class Environment(ProgramTest):
    def test_only_a_command_keeps_the_users_environment(self):
        name = self.write("a.py", "import os\nprint(os.environ.get('SECRET', 'hidden'))")
        env = {"SECRET": "seen"}
        self.assertEqual(self.check("WA", 12100, name, env=env)["got"], "hidden")
        self.assertEqual(self.check("WA", 12100, "--cmd", "echo $SECRET", env=env)["got"], "seen")
