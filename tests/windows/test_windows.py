"""tessera.exe gives what the Linux program gives."""

import json
import os
import re
import select
import signal
import subprocess
import unittest
import zipfile

from support.program import PROGRAMS, PUZZLE, ROOT, SAMPLE
from windows.machine import RUNTIMES, UNDER_WINE, WindowsTest
from windows.samples import MAIN, ON_LINUX, essence, lay_out, samples, write_down_linux

ADD = "print(sum(map(int, input().split())))"


def is_running(marker):
    command = ["pgrep", "-f", marker]
    if not UNDER_WINE:
        query = (
            f"(gcim Win32_Process | ? CommandLine -match '{marker[:-1]}[{marker[-1]}]') -ne $null"
        )
        command = ["powershell", "-Command", f"exit [int]!({query})"]
    return subprocess.run(command, capture_output=True).returncode == 0


class Short(WindowsTest):
    def test_the_solvers(self):
        self.assertRegex(self.exe("--version")[0], "AVX|SSSE3")
        self.assertEqual(self.exe("2048", self.write("한글 폴더/판.txt", SAMPLE))[0], "16\n")
        self.assertEqual(self.exe("fit", text=PUZZLE.replace("\n", "\r\n"))[0], "5\n")
        self.assertIn("Answer", self.exe("problems", 3190, "--lang", "en")[0])

    def test_a_wrong_program_is_explained_in_korean(self):
        name = self.write("민수/BOJ_12100_풀이.py", (ROOT / "examples/wrong.py").read_text())
        output, errors = self.exe("check", name, "--lang", "ko", "--no-edits", code=1)
        self.assertIn("push_left 함수가 이 보드를 잘못 움직입니다", output)
        self.assertEqual(errors.count("격리할 수 없습니다"), 1)
        self.assertIn("cannot", self.exe("check", name, "--isolate=always", "--lang=en", code=2)[1])

    def test_limits_hold_and_no_process_is_left(self):
        child = "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', '{}'])\n"
        for verdict, source in (
            ("TLE", "while True: pass"),
            ("TLE", "import time\ntime.sleep(1000)"),
            ("MLE", "import time\nx = b'x' * (300 << 20)\ntime.sleep(1000)"),
            ("AC", child.format("import time; time.sleep(1000) # left_behind") + ADD),
        ):
            with self.subTest(source):
                flags = "--time-limit", 1 if verdict == "TLE" else 60, "--memory", 200, "--no-trace"
                self.assertEqual(self.on_sample("a.py", source, *flags)["verdict"], verdict)
        self.assertFalse(is_running("left_behind"))


class Solvers(WindowsTest):
    def test_the_library_s_own_tests(self):
        self.exe("--gtest_brief=1", program="tests/library_test.exe")


class SameAsLinux(WindowsTest):
    def test_the_sample_programs(self):
        if UNDER_WINE:
            write_down_linux()
        known = json.loads(ON_LINUX.read_text())
        lay_out(self.folder)
        for name, _, arguments in samples():
            with self.subTest(name):
                report = self.judge(*arguments, name, edits=True)
                self.assertEqual(essence(name, report), known[name], report["evidence"])


class Host(WindowsTest):
    def test_a_jvm_starts_only_a_few_times(self):
        # Only a JVM that is started for one test runs it on its first thread.
        probe = "System.out.println(Thread.currentThread().getId() == 1 && n > 20 ? -1 : n);"
        source = MAIN.format("", "int n = new java.util.Scanner(System.in).nextInt();" + probe)
        for number in range(100):
            self.write(f"p/{number:03}.in", f"{number}\n")
            self.write(f"p/{number:03}.out", f"{number}\n")
        report = self.judge("p", self.write("Main.java", source), "--jobs", 1, "--verdict-only")
        self.assertEqual((report["verdict"], report["runs"]), ("AC", 100))

    def test_programs_get_the_judge_s_stack(self):
        for name, source in (
            (
                "a.c",
                "int f(int n) { volatile char a[99] = {0}; return n ? f(n - 1) + a[n % 9] : 3; }"
                '\nint main() { printf("%d\\n", f(500000)); }',
            ),
            ("a.js", "const f = n => (n ? f(n - 1) + 0 : 3); console.log(f(300000));"),
            (
                "a.py",
                "from ctypes import *\nlow, high = c_size_t(), c_size_t()\n"
                "windll.kernel32.GetCurrentThreadStackLimits(byref(low), byref(high))\n"
                "print(3 if high.value - low.value > 250 << 20 else 0)",
            ),
        ):
            with self.subTest(name):
                report = self.on_sample(name, source, "--time-limit", 60)
                self.assertEqual(report["verdict"], "AC", report["evidence"])

    def test_python_s_threads_are_waited_for(self):
        self.write("own.py", "runs = []")
        source = (
            "import builtins, own, threading\n"
            "def main():\n"
            "    left = len(own.runs) + hasattr(builtins, 'x')\n"
            "    print(int(open(0).read()) + left)\n"
            "    own.runs.append(1); builtins.x = 1\n"
            "threading.stack_size(1 << 28)\n"
            "threading.Thread(target=main).start()"
        )
        for number in range(20):
            self.write(f"p/{number}.in", f"{number}\n")
            self.write(f"p/{number}.out", f"{number}\n")
        self.assertEqual(self.judge("p", self.write("a.py", source))["verdict"], "AC")

    def test_a_crash_is_told_in_words(self):
        for words, body in (
            ("stack overflow", "volatile char a[99] = {0}; return main() + a[1];"),
            ("line 3.*segmentation fault", "*(volatile int*)0 = 1;"),
            ("by zero", "volatile int zero = 0; return 7 / zero;"),
            ("aborted", "abort();"),
        ):
            source = f"#include <stdlib.h>\nint main() {{\n{body}\n}}"
            report = self.on_sample("a.c", source, "--time-limit", 60)
            self.assertRegex(f"{report['verdict']} {report['evidence']}", f"(?s)^RE.*{words}")
        endless = "#include <stdio.h>\nchar a[1 << 20];\n"
        endless += "int main() { for (;;) fwrite(a, 1, 1 << 20, stdout); }"
        self.assertEqual(self.on_sample("a.c", endless, "--time-limit", 60)["verdict"], "OLE")

    def test_local_files_korean_text_and_long(self):
        source = (
            '#include <cstdio>\nint main() { long a, b; freopen("C:/in.txt", "r", stdin);'
            ' scanf_s("%ld %ld", &a, &b); printf("%lld\\n", 0LL + a + b); }'
        )
        report = self.on_sample("숙제/a.cpp", source, "--compare", "exact")
        self.assertRegex(report["verdict"] + report["evidence"], "(?s)^AC.*local input.*32 bits")
        echo = "System.out.println(new java.util.Scanner(System.in).next() + '글');"
        either = "process.platform === 'linux' ? '/dev/stdin' : 'in.txt'"
        for name, source in (
            ("a.py", "print(input() + '글')".encode("cp949")),
            ("Main.java", MAIN.format("", echo)),
            ("a.js", f"console.log(require('fs').readFileSync({either}, 'utf8').trim() + '글')"),
        ):
            report = self.on_sample(f"숙제/{name}", source, given="한\n", answer="한글\n")
            self.assertEqual(report["verdict"], "AC", report)
            self.assertNotIn("local input", report["evidence"])

    def test_the_command_repeats_the_failure_in_powershell(self):
        given = '한 "a" $b `c\n\t2\n'
        report = self.on_sample("it's.py", "print(ascii(open(0).read().strip()))", given=given)
        shell = RUNTIMES / "powershell/bin/pwsh" if UNDER_WINE else "powershell"
        command = report["command"].replace(
            "| python ", "| python3 " if UNDER_WINE else "| python "
        )
        done = subprocess.run([shell, "-Command", command], cwd=self.folder, capture_output=True)
        self.assertEqual(done.stdout.decode().strip(), report["got"], done.stderr)

    def test_a_class_a_problem_s_folder_and_a_command(self):
        self.write("p/correct.py", ADD)
        self.write("p/generator.py", "import sys\nprint(sys.argv[1], 1)")
        self.write("p/metadata.yaml", "timeLimitMs: 5000")
        with zipfile.ZipFile(self.folder / "반.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("민수/a.py", "from own import add\nprint(add(input()))")
            archive.writestr("민수/own.py", "def add(line): return sum(map(int, line.split()))")
            archive.writestr("서연/a.py", "print(input())")
        flags = "--budget", 1, "--verdict-only", "--csv", "결과.csv", "--reports", "쪽", "--save", "s"
        self.exe("check", "p", "반.zip", *flags, code=1)
        rows = (self.folder / "결과.csv").read_text("utf-8")
        self.assertRegex(rows, '"반.zip/민수/a.py","AC".*\n"반.zip/서연/a.py","WA"')
        self.assertEqual(len(list(self.folder.glob("쪽/*.html"))), 3)
        self.write("my.py", ADD)
        self.assertEqual(self.judge("s", "--cmd", 'python "my.py"')["verdict"], "AC")
        self.assertIn("--cmd", self.exe("check", "s", "--cmd", "nowhere", code=2)[1])
        self.exe("tests", 3190, "--out", "모음")
        self.exe("tests", 3190, "--audit", "모음")

    @unittest.skipUnless(UNDER_WINE, "Windows' own runtimes cannot be hidden")
    def test_a_missing_runtime_is_named_and_the_store_s_stub_is_none(self):
        self.write("WindowsApps/python.exe", "")
        env = {"WINEPATH": f"Z:{self.folder}/WindowsApps", "JAVA_HOME": ""}
        for name, package in ("a.py", "Python.Python"), ("a.java", "Temurin"):
            _, errors = self.exe("check", 12100, self.write(name, ""), env=env, code=2)
            self.assertRegex(errors, f"winget install .*{package}")
        self.assertIn("GCC 7", self.exe("check", 84021, PROGRAMS / "fit.cpp", code=2)[1])

    def test_watch_and_ctrl_c(self):
        self.on_sample("a.py", ADD)
        group = {} if UNDER_WINE else {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        judge = self.start_exe("check", "t", "a.py", "--watch", "--json", "--no-edits", **group)
        self.assertEqual(json.loads(judge.stdout.readline())["verdict"], "AC")
        self.write("new", "print(input())")
        os.replace(self.folder / "new", self.folder / "a.py")
        self.assertEqual(json.loads(judge.stdout.readline())["verdict"], "WA")
        judge.send_signal(signal.SIGINT if UNDER_WINE else signal.CTRL_BREAK_EVENT)
        self.assertEqual(judge.wait(60), 130)

    @unittest.skipUnless(UNDER_WINE, "only Wine makes a console of a pseudo-terminal")
    def test_a_dropped_file_gets_a_window_that_stays(self):
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        subprocess.run(["stty", "raw", "-echo"], stdin=theirs, check=True)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        window = self.start_exe(self.write("풀이.py", "("), start_new_session=True, **streams)
        os.close(theirs)
        shown = b""
        for awaited, typed in ("풀이.py", ""), ("again", "3190\r"), ("SyntaxError", "q\r"):
            while awaited.encode() not in re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]", b"", shown):
                self.assertTrue(select.select([ours], [], [], 120)[0], shown)
                shown += os.read(ours, 4096)
            self.assertIsNone(window.poll())
            os.write(ours, typed.encode())
        self.assertEqual(window.wait(60), 1)
