"""A problem from a folder or from flags: its programs define it, and their faults are their own."""

from support.program import ROOT, ProgramTest

RUNS = ROOT / "examples/longest-run"
WORDS = ROOT / "examples/no-repeats"
HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n"
SUM = HEADERS + 'int main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }'
PAIRS = HEADERS + 'int main(int n, char** v) { printf("%d 7\\n", atoi(v[1]) % 50 + 10); }'
# Counts the rows with "##" in each grid, and fails on an illegal input.
GRIDS = r"""#include <stdio.h>
#include <string.h>
int main() {
  int grids, rows, columns;
  char row[99];
  if (scanf("%d", &grids) != 1 || grids < 1) return 1;
  while (grids--) {
    int found = 0;
    if (scanf("%d %d", &rows, &columns) != 2 || rows < 1 || columns < 1) return 1;
    while (rows--) {
      if (scanf("%98s", row) != 1 || strlen(row) != columns) return 1;
      found += strstr(row, "##") != NULL;
    }
    printf("%d\n", found);
  }
  return scanf("%98s", row) == 1;
}"""


class Folders(ProgramTest):
    def test_a_failure_is_shrunk_and_saved(self):
        report = self.check("WA", RUNS, RUNS / "rejected.py", "--save", "kept", "--budget", 60)
        self.assertEqual((report["input"], report["expected"]), ("2\n1 2\n", "2"))
        self.assertNotIn("Word 1", report["evidence"])
        self.assertEqual((self.folder / "kept/longest-run-case-1.out").read_text(), "2\n")
        again = "--ref", RUNS / "correct.py", "--cases", "kept"
        self.assertEqual(self.check("WA", *again, RUNS / "rejected.py")["runs"], 1)
        self.check("AC", RUNS, RUNS / "correct.py", "--budget", 0.5)

    def test_without_a_validator_only_generated_inputs_are_shown(self):
        flags = "--ref", self.write("sum.c", SUM), "--gen", self.write("pairs.c", PAIRS)
        report = self.check("WA", *flags, self.write("a.c", SUM.replace("a + b", "a - b")))
        self.assertRegex(report["input"], r"^\d\d 7\n$")

    def test_counts_are_mended_as_cases_rows_and_columns_go(self):
        self.write("grids/correct.c", GRIDS)
        self.write("grids/validator.c", GRIDS)
        self.write("grids/a.in", "3\n2 3\n.#.\n#.#\n3 4\n....\n.##.\n#..#\n1 2\n..\n")
        report = self.check("WA", "grids", self.write("a.c", GRIDS.replace('"##"', '"x"')))
        self.assertEqual(report["input"], "1\n1 2\n##\n")

    def test_tolerance_and_a_checker(self):
        flags = "--ref", self.write("sum.c", SUM), "--cases", "cases"
        self.write("cases/1.in", "1000 7\n")
        near = self.write("near.c", SUM.replace('%d\\n", a + b', '%f\\n", a + b + 0.5'))
        self.check("WA", *flags, near, "--tolerance", "1e-4")
        self.check("AC", *flags, near, "--tolerance", "1e-3")
        checker = "import sys\nyours, right = (float(open(name).read()) for name in sys.argv[2:])\n"
        for verdict, test in ("AC", "yours < right"), ("WA", "yours > right"):
            name = self.write("checker.py", f"{checker}sys.exit(int({test}))")
            self.check(verdict, *flags, near, "--checker", name)

    def test_a_fault_of_the_problem_is_named_and_is_no_verdict(self):
        right = self.write("sum.c", SUM)
        good = {"--ref": right, "--gen": self.write("pairs.c", PAIRS)}
        for flag, name, source, cause in (
            ("--ref", "bad.py", "1 / 0", "the reference bad.py"),
            ("--gen", "bad.py", "1 / 0", "the generator bad.py"),
            ("--validator", "bad.py", "exit(1)", "the validator bad.py"),
            ("--checker", "bad.py", "exit(3)", "the checker bad.py"),
            ("--checker", "bad.py", "1 / 0", "ZeroDivisionError"),
            ("--gen", "bad.c", "int main( {", "bad.c, which is part of the problem"),
            ("--gen", "bad.cpp", '#include "testlib.h"', "--include"),
        ):
            with self.subTest(cause):
                flags = [
                    word
                    for pair in {**good, flag: self.write(name, source)}.items()
                    for word in pair
                ]
                self.assert_refuses(cause, "check", *flags, right)
        self.write("cases/1.in", "1 2")
        self.write("cases/1.out", "4")
        self.assert_refuses("stored for", "check", "--ref", right, "--cases", "cases", right)

    def test_metadata(self):
        self.write("sum/correct.c", SUM)
        self.write("sum/1.in", "1 2\n")
        self.write("sum/metadata.yaml", "{timeLimitMs: 1500, codes: {correct.c: c99}}")
        self.assertIn("of 1500 allowed", self.check("AC", "sum", "sum/correct.c")["evidence"])
        for text in "title: a\ntimeLimitMs: soon", "title: a\ncall: perhaps":
            self.write("sum/metadata.yaml", text)
            self.assert_refuses("metadata.yaml: line 2", "check", "sum", "sum/correct.c")

    def test_a_generator_in_any_language_gets_its_seed(self):
        right = self.write("sum.c", SUM)
        wrong = self.write("a.c", SUM.replace("a + b", "a == 3 ? 0 : a + b"))
        for name, source in (
            (
                "G.java",
                "class G { public static void main(String[] a) { "
                'System.out.println(a[0] + " 7"); } }',
            ),
            (
                "g.cs",
                "class G { static void Main(string[] a) { "
                'System.Console.WriteLine(a[0] + " 7"); } }',
            ),
        ):
            flags = "--ref", right, "--gen", self.write(name, source), "--budget", 100
            self.assertEqual(self.check("WA", *flags, wrong, "--verdict-only")["input"], "3 7\n")


class Functions(ProgramTest):
    def test_json_is_pruned(self):
        report = self.check("WA", WORDS, WORDS / "rejected.py", "--budget", 60)
        self.assertRegex(report["call"], r'^solution\(\[("\w+"),"\w+",\1\]\)$')

    def test_every_type_reaches_every_language_and_comes_back(self):
        # Each solution subtracts where it should add. So it passes the shorter input, which runs
        # first, and one build shows both a right result and a wrong one.
        self.write("cases/1.in", '[5000000000, "한, [\\"\\n", true, [[]]]')
        self.write("cases/2.in", '[5000000000, "한, [\\"\\n", true, [[1.5], []]]')
        reference = "def solution(n, s, b, rows): return [[s, s * b], [str(n + len(rows[0]))]]"
        flags = "--call", "--ref", self.write("ref.py", reference), "--cases", "cases"
        for name, source in (
            (
                "a.js",
                "function solution(n, s, b, rows) { return [[s, b && s], [`${n "
                "- rows[0].length}`]]; }",
            ),
            (
                "a.cpp",
                "#include <string>\n#include <vector>\nusing namespace "
                "std;\nvector<vector<string>> "
                "solution(long long n, const string& s, bool b, vector<vector<double>> rows) "
                '{ return {{s, b ? s : ""}, {to_string(n - rows[0].size())}}; }',
            ),
            (
                "Solution.java",
                "class Solution { public String[][] solution(long n, String s, "
                "boolean b, double rows[][]) "
                '{ return new String[][] {{s, b ? s : ""}, {"" + (n - rows[0].length)}}; } }',
            ),
        ):
            with self.subTest(name):
                report = self.check("WA", *flags, self.write(name, source), "--no-trace")
                self.assertEqual(report["runs"], 2)
                self.assertIn('result[1][0] is "4999999999"', report["evidence"])
        call = 'solution(5000000000L, "한, [\\"\\n", true, new double[][]{{1.5},{}})'
        self.assertEqual(report["call"], "new Solution()." + call)
