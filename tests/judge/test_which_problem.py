"""A check starts from what the learner has: a file's name, samples, a checkout or a package."""

import json
import shutil

from support.program import ProgramTest

ADD = "print(sum(map(int, input().split())))"
WRONG = "input()\nprint(0)"


class Paths(ProgramTest):
    def problem_of(self, name, source="(", *flags, **options):
        arguments = "check", self.write(name, source), "--json", *flags
        output, errors = self.tessera(*arguments, code=1, **options)
        problem = json.loads(output)["problem"]
        self.assertIn(f"solution to {problem}", errors)
        return problem

    def test_a_path_or_an_address_tells_the_problem(self):
        for name, problem in (
            ("BOJ_3190_뱀.py", "3190"),
            ("백준/Gold/14503. 로봇 청소기/로봇 청소기.py", "14503"),
            ("2024/240312_12100_2048(Easy).py", "12100"),
            ("boj3190/20231234.py", "3190"),
            ("bj_kim/1104_PGS_60059.py", "60059"),
            ("2048(Easy).py", "12100"),
            ("프로그래머스/자물쇠와_열쇠.py", "60059"),
        ):
            with self.subTest(name):
                self.assertEqual(self.problem_of(name), problem)
        address = "# https://school.programmers.co.kr/learn/courses/30/lessons/84021?language=c\n("
        self.assertEqual(self.problem_of("a.py", address), "84021")

    def test_a_doubt_is_asked_about(self):
        for name, source, cause in (
            ("main.py", "", "Name the problem"),
            ("BOJ_2024_study/jh_1004/a.py", "", "Name the problem"),
            ("백준/Gold/4991. 로봇 청소기/로봇 청소기.py", "", '"boj:4991" is no'),
            ("2048.py", "", "Name the problem"),
            ("3190_14503.py", "", "3190 or 14503"),
            ("14503/3190.py", "", "3190 or 14503"),
            ("3190.py", "# boj.kr/14503", "14503 or 3190"),
            ("SWEA/2206.py", "", "SWEA"),
            ("BOJ_17679.py", "", "git clone"),
            ("3190/1000.py", "", "1000 or 3190"),
        ):
            with self.subTest(name):
                self.assert_refuses(cause, "check", self.write(name, source))
        self.assert_refuses("solution file is missing", "check", 12100)

    def test_a_collection_has_the_other_numbers(self):
        for number in 1000, 3190:
            self.write(f"ac/testcase/boj/{number}/correct.py", ADD)
            self.write(f"ac/testcase/boj/{number}/sample.in", "1 2")
        self.write("ac/testcase/boj/1000/metadata.yaml", "timeLimitMs: 0")
        right = self.write("1000/main.py", ADD)
        report = self.check("AC", 1000, right, "--problems", "ac")
        self.assertIn("of 8000 allowed", report["evidence"])
        self.assertEqual(self.check("AC", right, env={"TESSERA_PROBLEMS": "ac"})["problem"], "1000")
        self.check("RE", 3190, self.write("a.py", "1 / 0"), "--problems", "ac", "--verdict-only")
        self.assert_refuses("has no folder", "check", "programmers:1000", right, "--problems", "ac")


class Samples(ProgramTest):
    def samples(self, *pairs):
        shutil.rmtree(self.folder / "t", ignore_errors=True)
        for number, (given, answer) in enumerate(pairs):
            self.write(f"t/{number}.in", given)
            self.write(f"t/{number}.out", answer)
        return "--cases", "t"

    def test_samples_alone_are_thin_evidence(self):
        flags = self.samples(("1 2\n", "3\n"))
        self.assertIn(
            "only 1 stored", self.check("AC", *flags, self.write("a.py", ADD))["evidence"]
        )
        self.write("t/generator.py", "print(1, 1)")
        self.write("t/testcase_1.txt", "2 2")
        self.assertEqual(self.check("WA", "t", self.write("b.py", WRONG))["expected"], "3")
        self.write("t/9.in", "5 5")
        self.assert_refuses("9.in has no answer", "check", *flags, "a.py")

    def test_a_reference_joins_a_folder_and_students_stay_students(self):
        self.write("p/generator.py", "import sys\nprint(sys.argv[1], 1)")
        flags = "--ref", self.write("blog.py", ADD), "--verdict-only"
        self.assertEqual(self.check("WA", "p", *flags, self.write("a.py", WRONG))["problem"], "p")
        self.write("class/b.py", WRONG)
        self.write("class/mine.in", "1 1")
        output, _ = self.tessera(
            "check", *flags, "--gen", "p/generator.py", "class", "a.py", "--json", code=1
        )
        self.assertEqual(len(output.splitlines()), 2)

    def test_a_sample_needs_no_outer_list(self):
        two = self.write("two.py", "def solution(a, s): return sum(a) + len(s)")
        texts = '[1, 2], "a, b"', '[1, 3]\t"a b"\r\n', '입력값 〉 [7], ""', '[[6],"a"]'
        self.check("AC", "--call", *self.samples(*((text, "7") for text in texts)), two)
        one = self.write("one.js", "const solution = list => list.length;")
        for texts in ("[4, 3]", "[10]", "[]"), ("[[4, 3]]", "[[10]]", "[[]]"):
            self.check("AC", "--call", *self.samples(*zip(texts, "210")), one)
        self.write("class/a.py", "def solution(a, b): return 2")
        for name in "bc":
            self.write(f"class/{name}.py", "def solution(a, memo=None): return len(a)")
        flags = self.samples(("[4, 3]", "기댓값 〉 2"))
        output, _ = self.tessera("check", "--call", *flags, "class", "--json", code=1)
        self.assertEqual(output.count('"verdict":"AC"'), 2)
        self.write("t/0.in", "['a', True]")
        self.assert_refuses("json.dumps", "check", "--call", "--cases", "t", two)

    def test_a_function_in_c_takes_and_returns_what_programmers_gives(self):
        source = """#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
char** solution(long long n, const char* words[], size_t words_len, int** a, size_t a_rows,
                size_t a_cols, int b[][2], size_t b_len, bool flag, double real) {
  char** all = malloc(100 * sizeof *all);
  all[0] = (char*)words[words_len - 1];
  sprintf(all[1] = malloc(99), "%lld %d %d %d %.1f",
          n, a[a_rows - 1][a_cols - 1], b[1][0], flag, real);
  return all;
}"""
        given = '5000000000, ["", "한\\"\\n"], [[1, 2, 3]], [[4, 5], [6, 7]], true, 0.5'
        flags = self.samples((given, '["한\\"\\n", "5000000000 3 6 1 0.5"]'))
        self.check("AC", "--call", *flags, self.write("a.c", source))
        report = self.check(
            "WA", "--call", *flags, self.write("a.c", source.replace("b[1]", "b[0]"))
        )
        self.assertIn(
            "(int*[]){(int[]){1,2,3}}, 1, 3, (int[][2]){{4,5},{6,7}}, 2, true", report["call"]
        )
        self.assert_refuses("no length", "check", "--call", *flags, "--ref", "a.c", "a.c")


class Setters(ProgramTest):
    def setUp(self):
        super().setUp()
        self.flags = "--ref", self.write("ref.py", ADD), "--verdict-only"

    def test_a_generator_has_arguments_and_a_few_bad_seeds(self):
        source = "import sys\nassert sys.argv[2] != '1'\nprint(sys.argv[1], sys.argv[2])"
        self.write("my gen.py", source)
        flags = *self.flags, "--gen", "my gen.py 5", "--validator", self.write("v.py", "exit(42)")
        report = self.check("WA", *flags, self.write("a.py", WRONG))
        self.assertEqual(report["input"], "5 2\n")
        self.assertIn("1 bad seed was passed over", report["evidence"])

    def test_a_checker_may_refuse_by_assert(self):
        self.write("t/1.in", "1 2")
        source = "import sys\nassert open(sys.argv[2]).read() == '3', 'not three'"
        flags = *self.flags, "--cases", "t", "--checker", self.write("c.py", source)
        self.check("WA", *flags, self.write("a.py", WRONG))

    def test_a_kattis_package(self):
        self.write("k/data/secret/group/1.in", "1 2\n")
        self.write("k/data/secret/group/1.ans", "YES 0.5\n")
        self.write("k/data/invalid_input/1.in", "x")
        self.write("k/submissions/accepted/a.py", "input()\nprint('YES 0.5')")
        near = self.write("near.py", "input()\nprint('yes 0.501')")
        for verdict, settings in ("WA", "name: K"), ("AC", "validator_flags: float_tolerance 1e-2"):
            self.write("k/problem.yaml", settings)
            self.assertNotIn("illegal", self.check(verdict, "k", near)["evidence"])
        source = "import sys\nexit(42 if sys.argv[4] in input() else 43)"
        self.write("k/output_validators/v/v.py", source)
        for verdict, flag in ("AC", "0.5"), ("WA", "YES"):
            self.write("k/problem.yaml", f"validation: custom\nvalidator_flags: '{flag}'")
            self.check(verdict, "k", near)
        self.write("k/problem.yaml", "validation: custom interactive")
        self.assert_refuses("interactive", "check", "k", near)

    def test_rust_is_a_reference_and_a_solution(self):
        self.write("p/1.in", "1 2\n")
        source = """fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let all: Vec<i64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
    println!("{}", all[0] + all[1]);
}"""
        self.write("p/correct.rs", source)
        report = self.check("RE", "p", self.write("a.rs", source.replace("[1]", "[2]")))
        self.assertEqual((report["expected"], report["findings"][0]["line"]), ("3", 4))
        self.assertIn("index out of bounds", report["evidence"])

    def test_pypy_is_chosen_by_a_flag_or_the_first_line(self):
        self.write("t/1.in", "")
        self.write("t/1.out", "chosen")
        python = shutil.which("python3")
        (self.folder / self.write("bin/pypy3", f'#!/bin/sh\nexec {python} "$@"')).chmod(0o755)
        env = {"PATH": f"{self.folder}/bin:{self.environment['PATH']}"}
        for source, flags in ("#!/usr/bin/env pypy3\n", []), ("", ["--pypy"]):
            report = self.check("WA", "--cases", "t", self.write("a.py", source), *flags, env=env)
            self.assertIn("| pypy3 a.py", report["command"])
        self.assert_refuses("pypy3", "check", "t", "a.py", "--pypy", env={"PATH": "/none"})
