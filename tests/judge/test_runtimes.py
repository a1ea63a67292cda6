"""Other versions of the runtimes. `./dev test-runtimes` installs them, under TESSERA_RUNTIMES."""

import os
from pathlib import Path

from support.mistakes import edited
from support.program import FAULTS, PROGRAMS, ProgramTest

READS_A_PATH = """import io, pathlib, sys
sys.stdin = io.StringIO(pathlib.Path("in.txt").read_text())
assert pathlib.Path("in.txt").open().read() == sys.stdin.getvalue()
"""


class Runtimes(ProgramTest):
    def using(self, name, folder="bin"):
        prefix = Path(os.environ["TESSERA_RUNTIMES"], name)
        self.assertTrue((prefix / folder).is_dir(), prefix)
        return {
            "PATH": f"{prefix / folder}:{self.environment['PATH']}",
            "CONDA_PREFIX": str(prefix),
        }

    def test_pathlib_on_older_pythons(self):
        name = self.write("a.py", READS_A_PATH + edited("slide.py"))
        (self.folder / "bin").mkdir()
        (self.folder / "bin/pypy3").symlink_to("/usr/bin/pypy3")
        for env in self.using("py38"), self.using("py310"), {"PATH": f"{self.folder}/bin"}:
            with self.subTest(env["PATH"]):
                self.assertIn(
                    "local input file", self.check("AC", 12100, name, env=env)["evidence"]
                )
                self.check("AC", 84021, PROGRAMS / "fit.py", env=env)

    def test_the_oldest_and_newest_jdk(self):
        for env in self.using("jdk8"), self.using("jdk25"):
            with self.subTest(env["CONDA_PREFIX"]):
                self.check("AC", 12100, FAULTS / "RightFileTest.java", env=env)
                self.check("AC", 84021, FAULTS / "RightInnerClass.java", env=env)

    def test_a_main_outside_any_class(self):
        source = edited(
            "Slide.java",
            ("package boj.gold;", ""),
            ("public class Slide {", ""),
            ("public static void main(String[] arguments)", "void main()"),
            ("System.out.println(search(board, 5));\n  }", "IO.println(search(board, 5));"),
        )
        name = self.write("a.java", source)
        self.check("AC", 12100, name, env=self.using("jdk25"))
        report = self.check("CE", 12100, name, env=self.using("jdk8"))
        self.assertIn("needs Java 25", report["evidence"])

    def test_kotlin_2(self):
        self.check("AC", 12100, PROGRAMS / "slide.kt", env=self.using("kotlin2"))
        self.check("AC", 84021, PROGRAMS / "fit.kt", env=self.using("kotlin2"))

    def test_dotnet(self):
        env = self.using("dotnet", "lib/dotnet")
        self.check("AC", 12100, PROGRAMS / "Slide.cs", env=env)
        self.check("AC", 84021, PROGRAMS / "Fit.cs", env=env)
        name = self.write("a.cs", 'Console.ReadLine();\nConsole.Write(int.Parse("x"));')
        self.assertEqual(self.check("RE", 12100, name, env=env)["findings"][0]["lines"], [2, 2])
