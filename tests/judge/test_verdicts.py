"""Each failure gets its true verdict, and a fault of the machine gets none."""

import resource
import signal

from support.mistakes import edited
from support.program import FAULTS, FEW_BOARDS, PROGRAMS, ProgramTest

ENDLESS_C = "int f(int n) {\n  volatile int a[99] = {n};\n  return f(n + 1) + a[n % 9]; }\n"


def capped(limit, value):
    return lambda: resource.setrlimit(limit, (value, value))


class Verdicts(ProgramTest):
    def test_an_answer_is_compared_as_text(self):
        source = edited("slide.c", ('printf("%d\\n", best)', 'printf("%03d\\n", best)'))
        report = self.check("WA", 12100, self.write("a.c", source))
        self.assertEqual(report["got"], "002")
        self.assertIn("leading zero", report["evidence"])
        for name, edit in (
            ("fit.py", ("return filled", "return str(filled)")),
            ("fit.js", ("function solution(", "const solution = (...a) => [f(...a)];function f(")),
        ):
            self.check("WA", 84021, self.write(name, edited(name, edit)))

    def test_only_a_lack_of_memory_is_mle(self):
        java = "class A { public static void main(String[] a) { %s } }"
        for verdict, name, source in (
            ("RE", "a.py", (FAULTS / "wrong_memory_word.py").read_text()),
            ("RE", "a.js", "throw Error('JavaScript heap out of memory')"),
            ("RE", "a.java", java % 'throw new Error("java.lang.OutOfMemoryError");'),
            (
                "RE",
                "a.cpp",
                '#include <cstdio>\nint main() { return fputs("std::bad_alloc", stderr); }',
            ),
            ("MLE", "a.java", java % "long[] b = new long[1 << 30];"),
            ("MLE", "a.cpp", "char* p;\nint main() { p = new char[1L << 50]; }"),
        ):
            with self.subTest(source):
                self.check(verdict, 12100, self.write(name, source))
        self.check("RE", 12100, "--cmd", f"python3 {FAULTS / 'wrong_memory_word.py'}")
        self.check("MLE", 12100, "--cmd", "python3 -c 'bytearray(1 << 50)'")

    def test_a_crash_names_the_users_own_line(self):
        for name, source, function, line, error in (
            ("a.py", (FAULTS / "wrong_endless.py").read_text(), "search", 30, "RecursionError"),
            (
                "c.py",
                "import copy\ndef f(a):\n  b = copy.deepcopy(a)\n  f(b)\nf([[0]])",
                "f",
                4,
                "RecursionError",
            ),
            ("b.py", "def f():\n  return [[][i] for i in (1,)]\nf()", "f", 2, "IndexError"),
            ("a.js", "function f() {\n  return JSON.parse('{');\n}\nf();", "f", 2, "SyntaxError"),
            (
                "a.c",
                "int* p;\nint f() {\n  return *p; }\nint main() { return -f(); }",
                "f",
                3,
                "seg",
            ),
            (
                "a.cpp",
                "#include <vector>\nint f(int i) {\n  return std::vector<int>(1).at(i); }\n"
                "int main(int n, char**) { return f(n); }",
                "f",
                3,
                "out_of_range",
            ),
            (
                "a.java",
                'class A {\n static int f() {\n  return Integer.parseInt("x"); }\n'
                " public static void main(String[] a) { f(); } }",
                "f",
                3,
                "NumberFormatException",
            ),
            (
                "a.cs",
                'class A {\n static void Main() {\n  int.Parse("x"); } }',
                "Main",
                3,
                "Format",
            ),
            ("a.kt", 'fun f() =\n  "x".toInt()\nfun main() { f() }', "f", 2, "NumberFormat"),
        ):
            with self.subTest(name):
                report = self.check("RE", 12100, self.write(name, source))
                crash = report["findings"][0]
                self.assertEqual(
                    (crash["kind"], crash["function"], crash["lines"]),
                    ("crash", function, [line, line]),
                )
                self.assertRegex(
                    report["evidence"],
                    rf"(\AIt crashes [^:]*|were open: .*)line {line}, in {function}",
                )
                self.assertIn(error, report["evidence"])
                self.assertNotRegex(report["evidence"], r"copy\.py|tessera|java\.base")

    def test_advice_on_what_learners_paste(self):
        for verdict, name, source, advice in (
            ("CE", "a.cpp", "void main() {}", "int main"),
            ("RE", "a.c", '#include <stdio.h>\nvoid main() { printf("2"); }', "int main"),
            ("CE", "a.cpp", "int main() {\n\xa0\xa0return 0; }", "Line 2 has a no-break space"),
            ("CE", "a.py", "if 1:\n\xa0\xa0print(2)", "Line 2 has a no-break space"),
            ("CE", "a.java", "class A {\n\u3000int main; }", "Line 2 has a no-break space"),
            ("RE", "a.py", "import not_numpy", "Baekjoon lack"),
        ):
            with self.subTest(source):
                self.assertIn(
                    advice, self.check(verdict, 12100, self.write(name, source))["evidence"]
                )
        report = self.check("CE", 12100, self.write("a.cpp", "int main() { x; } // \xa0"))
        self.assertNotIn("no-break", report["evidence"])

    def test_a_timeout_has_a_short_report(self):
        stalls = ("filled = 0", "while len(table) == 50: pass\n    filled = 0")
        name = self.write("a.py", edited("fit.py", stalls))
        output, _ = self.tessera("check", 84021, name, "--time-limit", 1, code=1)
        self.assertRegex(output, r"(?s)TLE.*bytes in all.*answers were right on all \d+ earlier")
        self.assertLess(len(output), 1400)

    def test_ctrl_c_during_a_compile(self):
        self.write("bin/gcc", f"#!/bin/sh\necho >{self.folder}/started\nexec /bin/sleep 60\n")
        (self.folder / "bin/gcc").chmod(0o755)
        judge = self.start("check", 12100, PROGRAMS / "slide.c", env={"PATH": f"{self.folder}/bin"})
        self.wait_until((self.folder / "started").exists)
        judge.send_signal(signal.SIGINT)
        self.assertEqual((judge.communicate()[0], judge.returncode), ("", 130))


class FaultsOfTheMachine(ProgramTest):
    def test_a_low_limit_on_address_space(self):
        cap = capped(resource.RLIMIT_AS, 300 << 20)
        hungry = self.write("a.py", "bytearray(400 << 20)\n" + edited("slide.py"))
        for name in PROGRAMS / "Slide.java", PROGRAMS / "slide.js", hungry:
            with self.subTest(name):
                self.assert_refuses("ulimit -v is 307200", "check", 12100, name, preexec_fn=cap)
        self.check("CE", 12100, self.write("b.py", "("), preexec_fn=cap)

    def test_a_low_limit_on_the_stack(self):
        cap = capped(resource.RLIMIT_STACK, 8 << 20)
        deep = self.write("a.c", ENDLESS_C + "int main() { return f(0); }")
        self.assert_refuses("ulimit -s is 8192", "check", 12100, deep, preexec_fn=cap)
        self.check(
            "RE", 12100, self.write("b.c", "int* p; int main() { return *p; }"), preexec_fn=cap
        )
        self.check("RE", 12100, self.write("a.py", "[][0]"), preexec_fn=cap)

    def test_a_bad_folder_for_temporary_files(self):
        for folder in "/nowhere", self.write("a-file", ""):
            self.assert_refuses("TMPDIR", "check", 12100, "--cmd", "true", env={"TMPDIR": folder})

    def test_an_awkward_folder_for_temporary_files_is_fine(self):
        folder = (self.folder / self.write("임시 '\":,$x/keep", "")).parent
        for problem, name in ([84021], "fit.cpp"), (FEW_BOARDS, "Slide.java"), ([84021], "fit.js"):
            with self.subTest(name):
                self.check("AC", *problem, PROGRAMS / name, env={"TMPDIR": str(folder)})

    def test_a_command_that_is_not_found(self):
        for command in "missing", "missing | cat", "python3 missing.py", "node missing.js":
            with self.subTest(command):
                self.assert_refuses("could not start", "check", 12100, "--cmd", command)
        self.check("RE", 12100, "--cmd", "exit 127")

    def test_a_compiler_that_fails_its_self_test(self):
        self.write("a.c", "int missing(); int main() { return missing(); }")
        self.assertIn("undefined reference", self.check("CE", 12100, "a.c")["evidence"])
        self.write(
            "bin/gcc",
            '#!/bin/sh\ncase "$*" in *-shared*) exec /usr/bin/gcc "$@";; esac\n'
            "echo 'undefined reference to _start' >&2\nexit 1\n",
        )
        (self.folder / "bin/gcc").chmod(0o755)
        env = {"PATH": f"{self.folder}/bin:{self.environment['PATH']}"}
        self.assert_refuses("gcc does not work", "check", 12100, "a.c", env=env)

    def test_a_broken_compiler(self):
        self.write("bin/javac", "#!/bin/sh\necho 'Unrecognized VM option' >&2\nexit 1\n")
        (self.folder / "bin/javac").chmod(0o755)
        env = {"PATH": f"{self.folder}/bin:{self.environment['PATH']}"}
        self.assert_refuses("javac does not work", "check", 12100, PROGRAMS / "Slide.java", env=env)
