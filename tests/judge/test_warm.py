"""A runtime is started once, and no test can tell."""

from support.mistakes import edited
from support.program import FEW_BOARDS, ProgramTest

PRINTS = {
    "slide.py": "print(best)",
    "slide.c": 'printf("%d\\n", best);',
    "Slide.java": "System.out.println(search(board, 5));",
    "slide.js": "console.log(Math",
}


class WarmRuntimes(ProgramTest):
    def check_with(self, verdict, name, code, *flags, problem=FEW_BOARDS):
        """Puts the code just before the program prints its answer."""
        source = edited(name, (PRINTS[name], code + PRINTS[name]))
        with self.subTest(code):
            return self.check(verdict, *problem, self.write(name, source), *flags)

    def test_one_process_serves_all_tests(self):
        log = self.folder / "parents"
        code = f"import os\nos.write(os.open('{log}', 1089), b'%d ' % os.getppid())\n"
        report = self.check_with("AC", "slide.py", code, "--jobs", 1, "--isolate", "never")
        parents = log.read_text().split()
        self.assertGreaterEqual(len(parents), report["runs"])
        self.assertEqual(len(set(parents)), 2)  # The first test also runs afresh.

    def test_no_state_passes_between_tests(self):
        for name, code in (
            ("slide.py", "import math, os\nassert not hasattr(math, 'x')\nmath.x = 1\n"),
            ("slide.py", "import os\nif n := best > 8: os.mkdir('made')\n"),
            (
                "slide.c",
                'static int runs; int mkdir(); if (runs++ || mkdir("made", 0700)) return 1;',
            ),
            ("slide.js", "if (globalThis.x || Array.x) throw 1; globalThis.x = Array.x = 1;"),
            ("Slide.java", "class A { static int runs; } if (A.runs++ > 0) return;"),
            ("Slide.java", 'if (System.setProperty("seen", "1") != null) return;'),
        ):
            self.check_with("AC", name, code)

    def test_programs_that_do_not_suit_one_still_pass(self):
        for name, code in (
            ("slide.js", "if (n > 2) require('os').cpus();"),
            ("slide.js", "if (n > 2 && typeof Buffer === 'undefined') console.log('noise');"),
            ("Slide.java", "input.close(); System.out.println(search(board, 5)); System.exit(0);"),
            ("slide.py", "import atexit\natexit.register(print, best)\nprint = id\n"),
        ):
            self.check_with("AC", name, code)

    def test_limits_hold_on_the_last_tests(self):
        for verdict, name, code in (
            ("TLE", "slide.c", "for (volatile int i = 0; n == 20;) i = 1;"),
            ("TLE", "slide.js", "while (n === 20);"),
            ("TLE", "Slide.java", "while (n == 20) {}"),
            ("MLE", "slide.py", "if best == 2048: kept = b'x' * (200 << 20)\n"),
            ("MLE", "Slide.java", "java.util.Arrays.fill(new long[n == 20 ? 1 << 25 : 0], 1);"),
            ("MLE", "slide.js", "new Uint8Array(n === 20 ? 2e8 : 0).fill(1);"),
            ("RE", "Slide.java", "if (n == 20) System.exit(3);"),
            ("RE", "slide.js", "if (n === 20) process.exitCode = 3;"),
        ):
            self.check_with(verdict, name, code, "--time-limit=1", "--memory=150", "--verdict-only")

    def test_the_number_of_jobs_changes_no_run(self):
        first, second = (
            self.check_with("AC", "slide.c", "", "--jobs", jobs, problem=[12100]) for jobs in (1, 2)
        )
        self.assertEqual(first["runs"], second["runs"])

    def test_what_only_a_fresh_process_shows_is_never_missed(self):
        for verdict, name, code in (
            ("WA", "slide.js", "if (n > 2) Promise.resolve().then(() => console.log('late'));"),
            ("WA", "slide.js", "try { if (n > 2) console.log(require('os').type()); } catch {}"),
            ("WA", "slide.js", "try { if (n > 2) setTimeout(console.log, 1, 'late'); } catch {}"),
            ("RE", "slide.js", "if (n > 2) require('fs').readFileSync(0).split('');"),
            (
                "WA",
                "Slide.java",
                "java.io.PrintWriter out = new java.io.PrintWriter("
                "new java.io.FileOutputStream(java.io.FileDescriptor.out));"
                "if (n > 2) try { out.print(search(board, 5)); System.exit(0); }"
                " finally { out.flush(); }",
            ),
            ("RE", "slide.js", "if (n > 2) process.stdout.write(n);"),
        ):
            self.check_with(verdict, name, code, "--verdict-only")

    def test_the_precompiled_header_is_cached_and_may_be_damaged(self):
        env = {"XDG_CACHE_HOME": str(self.folder / "cache")}
        name = self.write("a.cpp", edited("fit.cpp", ("turn < 4", "turn < 1")))
        for damage in False, False, True:
            if damage:
                (header,) = self.folder.glob("cache/tessera/*/header/bits/stdc++.h.gch")
                header.write_bytes(header.read_bytes()[:100000])
            report = self.check("WA", 84021, name, "--verdict-only", env=env)
            self.assertNotIn("C++", report["evidence"])
