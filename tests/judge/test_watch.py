"""Edit, check, edit: --watch, and lines that an editor links."""

import json
import signal

from support.program import ROOT, ProgramTest

RUNS = ROOT / "examples/longest-run"


class Watch(ProgramTest):
    def save(self, name, source):
        (self.folder / self.write("saving", source)).replace(self.folder / name)

    def test_each_save_is_checked_with_the_last_counterexample_first(self):
        wrong = (RUNS / "rejected.py").read_text()
        self.write("own.py", "")
        self.write("a.py", wrong + "\nimport own\n")
        judge = self.start("check", RUNS, "a.py", "--watch", "--json", "--no-trace", "--budget", 60)
        first = json.loads(judge.stdout.readline())
        self.save("own.py", "# Another comment.")
        again = json.loads(judge.stdout.readline())
        self.assertEqual(
            (again["verdict"], again["input"], again["runs"]), ("WA", first["input"], 1)
        )
        self.save("a.py", "(")
        self.assertEqual(json.loads(judge.stdout.readline())["verdict"], "CE")
        self.save("a.py", wrong)
        self.assertEqual(json.loads(judge.stdout.readline())["runs"], 1)
        judge.send_signal(signal.SIGINT)
        self.assertEqual(judge.wait(60), 130)
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_a_save_ends_a_check_and_only_changed_files_run_again(self):
        self.write("t/1.in", "1")
        self.write("t/1.out", "1")
        self.write("mine/a.py", "print(input())")
        self.write("mine/b.py", "import time\ntime.sleep(1000)")
        judge = self.start("check", "t", "mine", "--watch", "--json", "--time-limit", 1000)
        self.assertEqual(json.loads(judge.stdout.readline())["solution"], "mine/a.py")
        self.save("mine/b.py", "print(input())")
        report = json.loads(judge.stdout.readline())
        self.assertEqual((report["solution"], report["verdict"]), ("mine/b.py", "AC"))
        self.write("t/2.in", "2")
        self.write("t/2.out", "3")
        self.save("mine/b.py", "print(input()) ")
        self.assertEqual(json.loads(judge.stdout.readline())["verdict"], "WA")
        judge.send_signal(signal.SIGINT)
        self.assertEqual(judge.wait(60), 130)


class Gnu(ProgramTest):
    def test_a_line_for_each_finding_or_else_for_the_verdict(self):
        self.write("t/1.in", "1")
        self.write("t/1.out", "1")
        for name, source, line in (
            ("a.py", "input()\n1 / 0", r"a.py:2: error: .*ZeroDivisionError.*Input: 1"),
            ("b.py", "print(input() * 2)", r"b.py:1: error: WA .*expected: 1; got: 11"),
            ("c.c", "int main() {\n  return x;\n}", r"c.c:2: error: CE .*undeclared.*"),
            ("d.py", "print(input())", r"d.py:1: note: AC .*"),
        ):
            output, _ = self.tessera(
                "check", "t", self.write(name, source), "--format=gnu", code=None
            )
            self.assertRegex(output, rf"\A{line}.*\n\Z")
