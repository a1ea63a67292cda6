"""Many solutions at once, each kept from the teacher's files and from the others."""

import csv
import json
import os
import re
import shutil
import signal
import socket
import unicodedata
import zipfile

from support.mistakes import edited
from support.program import ROOT, ProgramTest

RUNS = ROOT / "examples/longest-run"
ADD = "print(sum(map(int, input().split())))"
MERGES_TWICE = edited("slide.c", ("tile == open ? 0 : tile", "next.cell[r][count - 1]"))


class Class(ProgramTest):
    def rows(self):
        text = (self.folder / "all.csv").read_bytes().decode()
        self.assertEqual(text[0], "\ufeff")
        return list(csv.DictReader(text[1:].splitlines()))

    def test_a_folder_of_students(self):
        self.write("=반/김/main.c", MERGES_TWICE)
        self.write("=반/이/main.c", MERGES_TWICE.replace("\n", "\n\n", 1))
        self.write("=반/박.go", "package main")
        self.write("=반/최 <b>.py", "print('=1+1')")
        for junk in "._main.py", "__MACOSX/a.py", "notes.txt":
            self.write(f"=반/{junk}", "\0")
        flags = "--csv", "all.csv", "--reports", "pages", "--save", "kept"
        self.tessera("check", 12100, "=반", *flags, code=1)
        rows = self.rows()
        self.assertEqual(list(rows[0])[:4], ["solution", "verdict", "diagnosis", "findings"])
        self.assertEqual([row["verdict"] for row in rows], ["WA", "SKIP", "WA", "WA"])
        self.assertEqual((rows[0]["solution"], rows[3]["got"]), ("'=반/김/main.c", "'=1+1"))
        self.assertEqual(rows[0]["case"], "kept/12100-case-1.in")
        index = (self.folder / "pages/index.html").read_text()
        self.assertRegex(index, r"<h3>The program lets a new tile merge again[^<]*\(2\)</h3>")
        self.assertEqual(index.count(">=반/김/main.c</a>"), 1)
        self.assertNotIn("<b>", index)
        pages = set(re.findall(r'href="(.*?)"', index))
        self.assertEqual(
            pages | {"index.html"}, {page.name for page in (self.folder / "pages").iterdir()}
        )
        self.assertEqual(len(pages), 4)

    def test_a_named_file_that_cannot_be_judged_is_exit_2_and_stops_no_other(self):
        names = self.write("a.go", ""), self.write("b.py", "print(0)")
        output, _ = self.tessera("check", 12100, *names, "--json", "--verdict-only", code=2)
        self.assertEqual(
            [json.loads(line)["verdict"] for line in output.splitlines()], ["SKIP", "WA"]
        )

    def test_ctrl_c_keeps_the_results_so_far(self):
        self.write("class/a.py", "print(0)")
        self.write("class/b.py", "import time\ntime.sleep(100)")
        flags = "--json", "--verdict-only", "--csv", "all.csv", "--time-limit", 90
        judge = self.start("check", 12100, "class", *flags)
        judge.stdout.readline()
        judge.send_signal(signal.SIGINT)
        self.assertEqual(judge.wait(60), 130)
        self.assertEqual([row["solution"] for row in self.rows()], ["class/a.py"])


class Group(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("p/1.in", "1 2\n")
        self.write("p/1.out", "3\n")

    def verdicts(self, *arguments, code=0):
        output, _ = self.tessera("check", *arguments, "--json", "--no-trace", code=code)
        return {one["solution"]: one["verdict"] for one in map(json.loads, output.splitlines())}

    def zip(self, name, members):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in members.items():
                archive.writestr(path, content)
        return (self.folder / name).read_bytes()

    def test_each_file_is_its_own_problem_in_a_table_of_people(self):
        snake = (ROOT / "examples/snake.py").read_text()
        self.write("week1/민수/BOJ_3190_뱀.py", snake)
        self.write("week1/민수/12100/main.py", "print(1")
        self.write("week1/서연/뱀.py", snake)
        self.write("week1/서연/notes.py", "print(1)")
        self.tessera("check", "week1", "--reports", "pages", "--csv", "all.csv", code=1)
        rows = Class.rows(self)
        self.assertEqual(list(rows[0])[-3:], ["max_mib", "problem", "runs"])
        self.assertEqual(
            [(row["problem"], row["verdict"]) for row in rows],
            [("12100", "CE"), ("3190", "WA"), ("", "SKIP"), ("3190", "WA")],
        )
        self.assertRegex(rows[0]["summary"], "^line 1: SyntaxError")
        index = (self.folder / "pages/index.html").read_text()
        table = [
            [re.sub("<.*?>", "", cell) for cell in re.findall("<t[hd].*?>(.*?)</t[hd]>", row)]
            for row in re.findall("<tr>.*</tr>", index)
        ]
        self.assertEqual(table[0][:2], ["name", "3190 Snake"])
        self.assertEqual(table[1:], [["민수", "WA", "CE", ""], ["서연", "WA", "", "SKIP"]])
        self.assertRegex(index, r"<h3>3190 Snake: The program moves the tail[^<]*\(2\)</h3>")
        self.assertEqual(index.count(">week1/서연/뱀.py</a>"), 1)
        given = self.verdicts(12100, "week1", "--verdict-only", code=1)
        self.assertEqual(given["week1/민수/BOJ_3190_뱀.py"], "SKIP")

    def test_a_person_has_one_row_in_any_layout(self):
        for number, layout in enumerate(
            (
                "{0}(2023{1})/snake.py",
                "1월 1주차/BFS/3190_뱀/{0}.py",
                "BOJ_G4_3190_뱀_{0}.py",
                "{0}_{1}_assignsubmission_file_/a.py",
            )
        ):
            for index, name in enumerate(("김철수", "이영희")):
                self.write(f"{number}/{layout.format(name, index)}", "(")
                if "BFS" in layout:
                    self.write(f"{number}/2주차/구현/14503/{name}.py", "(")
            self.tessera(
                "check",
                *[3190] * ("3190" not in layout),
                f"./{number}",
                "--reports",
                "pages",
                code=1,
            )
            people = re.findall('"row">(...)', (self.folder / "pages/index.html").read_text())
            self.assertEqual(people, ["김철수", "이영희"], layout)

    def test_a_page_keeps_its_owner(self):
        def pages():
            self.tessera("check", "p", "class", "--reports", "pages")
            return {page.name: page.read_text() for page in self.folder.glob("pages/class-*")}

        self.write("class/나 a.py", ADD)
        ((name, text),) = pages().items()
        self.assertRegex(name, "^class-나-a-py-")
        self.assertIn('href="index.html"', text)
        for other in "가.py", "나/a.py":
            self.write(f"class/{other}", ADD)
        self.assertEqual(len(pages()), 3)
        self.assertIn("class/나 a.py", pages()[name])

    def test_nobody_goes_missing_and_no_tool_is_judged(self):
        missing = ["a/hw.py.txt", "b/hw.7z", "c.hwp", "d/bad.zip", "f.txt", "week2/g.pdf"]
        tools = [".venv/six.py", "env/pyvenv.cfg", "env/six.py", "cmake-build-debug/id.c"]
        for name in missing + [f"e/{tool}" for tool in tools]:
            self.write(f"class/{name}", ADD)
        self.write("class/week2/h/a.py", "import math\n" + ADD)
        self.write("class/week2/h/math.py", ADD)
        self.write(os.fsdecode("class/홍길동.py".encode("cp949")), ADD)
        self.write(unicodedata.normalize("NFD", "class/한글.py"), ADD)
        expected = {f"class/{name}": "SKIP" for name in [*missing, "e"]}
        expected |= {
            f"class/{name}.py": "AC" for name in ("한글", "홍길동", "week2/h/a", "week2/h/math")
        }
        self.assertEqual(self.verdicts("p", "class"), expected)

    def test_a_student_s_modules_are_part_of_their_solution(self):
        self.write("class/kim/main.py", "from util import add\nprint(add(input()))")
        self.write("class/kim/util.py", "def add(line): return sum(map(int, line.split()))")
        main = "class Main { public static void main(String[] a) { System.out.println(Sum.N); } }"
        self.write("class/lee/Main.java", main)
        self.write("class/lee/Sum.java", "class Sum { static int N = 3; }")
        expected = {"class/kim/main.py": "AC", "class/lee/Main.java": "AC"}
        self.assertEqual(self.verdicts("p", "class"), expected)
        self.assertEqual(self.verdicts("p", "class/kim"), {"class/kim/main.py": "AC"})

    def test_a_zip_is_a_folder_within_a_limit(self):
        members = {"hw/lee.zip": self.zip("lee.zip", {"a.py": ADD}), "../../hw/out.py": ADD}
        members |= {"hw/XXXX/a.py": ADD, "__MACOSX/hw/a.py": ""}
        self.write("lms.zip", self.zip("lms.zip", members).replace(b"XXXX", "민수".encode("cp949")))
        names = "lee.zip/a.py", "out.py", "민수/a.py"
        self.assertEqual(self.verdicts("p", "lms.zip"), {f"lms.zip/hw/{n}": "AC" for n in names})
        self.assertEqual(list(self.temporary.iterdir()), [])
        stated = self.zip("big.zip", {"a.py": "#" * 0x1234})
        self.write("big.zip", stated.replace(b"\x34\x12\0\0", b"\0\0\0\x70"))
        self.assert_refuses("limit of 512 MiB", "check", "p", "big.zip")
        self.assert_refuses("damaged", "check", "p", self.write("cut.zip", stated[:-30]))

    def test_a_checker_that_crashes_marks_one_row(self):
        self.write("p/checker.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) != 3)")
        for name, source in ("a", "print('Sum: 3')"), ("b", ADD):
            self.write(f"class/{name}.py", source)
        self.assertEqual(self.verdicts("p", "class"), {"class/a.py": "SKIP", "class/b.py": "AC"})

    def test_outputs_are_checked_before_any_judging(self):
        name = self.write("a.py", ADD)
        for flag, path in ("--csv", "no/a.csv"), ("--html", "p"), ("--save", "a.py/kept"):
            self.assert_refuses(path, "check", "p", name, flag, path)

    def test_answers_survive_a_spreadsheet(self):
        cells = {"-1": "-1", "0.5": "0.5", "-1+A1": "'-1+A1"}
        cells |= {text: f'="{text}"' for text in ("1000000014000000049", "007", "1/2")}
        for number, answer in enumerate(cells):
            self.write(f"class/{number}.py", f"input()\nprint('{answer}')")
        self.verdicts("p", "class", "--csv", "all.csv", "--verdict-only", code=1)
        self.assertEqual([row["got"] for row in Class.rows(self)], list(cells.values()))


class Isolation(ProgramTest):
    isolates = None

    def setUp(self):
        super().setUp()
        if Isolation.isolates is None:
            probe = self.check("WA", 12100, self.write("a.py", ""), "--verdict-only")
            Isolation.isolates = probe["isolated"]
        if not Isolation.isolates:
            give_up = self.fail if os.environ.get("CI") else self.skipTest
            give_up("bubblewrap does not work here, so isolation is untested")

    def got(self, name, source, *flags):
        arguments = 12100, self.write(name, source), "--verdict-only", "--json", *flags
        report = json.loads(self.tessera("check", *arguments, code=1)[0])
        return f"{report['got']} {report['evidence']}"

    def test_a_program_reaches_no_file_server_or_process(self):
        secret = self.folder / self.write("other.py", "the secret")
        with socket.create_server(("127.0.0.1", 0)) as server:
            for attempt in (
                f"os.open('{secret}', os.O_RDONLY)",
                f"os.open('{self.folder}/made', os.O_CREAT)",
                f"socket.create_connection({server.getsockname()})",
                f"os.kill({self.start('2048').pid}, 0)",
            ):
                source = f"import os, socket\n{attempt}\nprint('reached')"
                with self.subTest(attempt):
                    self.assertNotIn("reached", self.got("a.py", source))
                    self.assertFalse((self.folder / "made").exists())
                    self.assertIn("reached", self.got("a.py", source, "--isolate", "never"))
                    (self.folder / "made").unlink(missing_ok=True)

    def test_a_build_or_a_link_shows_no_other_file(self):
        secret = self.folder / self.write("other.c", "#error the_secret")
        link = (
            f"import os\nos.path.exists('x')\nos.symlink('{secret}', "
            "os.environ['TESSERA_RUN'] + '/file-y')"
        )
        includes = f'#include "{secret}"'
        self.assertIn("the_secret", self.got("a.c", includes, "--isolate", "never"))
        for name, source in ("a.c", includes), ("a.py", link):
            self.assertNotIn("the_secret", self.got(name, source))
        # A student sees neither another's file nor one outside their folder.
        self.write("class/b.c", "the_secret")
        for name in "b.c", "../other.c":
            self.write("class/a.c", f'#include "{name}"')
            output, _ = self.tessera("check", 12100, "class", "--json", code=1)
            self.assertRegex(output.splitlines()[0], r"^(?!.*the_secret).*Isolation hides")

    def test_its_own_header_and_module_are_still_found(self):
        self.write("own.h", "#define VALUE 77")
        self.write("own.py", "VALUE = 77")
        source = '#include <stdio.h>\n#include "own.h"\nint main() { printf("%d", VALUE); }'
        self.assertRegex(self.got("a.c", source), r"\A77\s")
        self.assertRegex(self.got("a.py", "from own import VALUE\nprint(VALUE)"), r"\A77\s")

    def test_a_runtime_under_the_home_folder_works(self):
        wrapper = self.folder / self.write(
            "home/.manager/shims/python3", f'#!/bin/sh\nexec {shutil.which("python3")} "$@"'
        )
        wrapper.chmod(0o755)
        env = {
            "HOME": str(self.folder / "home"),
            "PATH": f"{wrapper.parent}:{self.environment['PATH']}",
        }
        report = self.check("AC", RUNS, RUNS / "correct.py", "--budget", 0.2, env=env)
        self.assertTrue(report["isolated"])

    def test_without_bubblewrap_it_says_so_once_or_refuses(self):
        (self.folder / self.write("bin/bwrap", "#!/bin/sh\necho no namespaces >&2\nexit 1")).chmod(
            0o755
        )
        env = {"PATH": f"{self.folder}/bin:{self.environment['PATH']}"}
        arguments = (
            "check",
            12100,
            self.write("a.py", ""),
            self.write("b.py", ""),
            "--verdict-only",
            "--json",
        )
        output, errors = self.tessera(*arguments, env=env, code=1)
        self.assertEqual((errors.count("not isolated"), output.count('"isolated":false')), (1, 2))
        self.assert_refuses("no namespaces", *arguments, "--isolate", "always", env=env)
