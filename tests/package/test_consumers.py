import subprocess
from pathlib import Path

from support.program import ROOT, TESSERA, ProgramTest


class Installed(ProgramTest):
    def run_here(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def test_find_package(self):
        prefix = self.folder / "prefix"
        self.run_here("cmake", "--install", Path(TESSERA).parent, "--prefix", prefix)
        self.assertIn("tessera", self.run_here(prefix / "bin/tessera", "--version"))
        manual = (prefix / "share/man/man1/tessera.1").read_text()
        self.assertIn(".TP\n\\fB\\-\\-watch\\fR\n", manual)
        for words, choices in (
            ("che", "check"),
            ("check --wa", "--watch"),
            ("check --format g", "gnu"),
            ("solve 319", "3190"),
        ):
            script = (
                f". {prefix}/share/bash-completion/completions/tessera;"
                f" COMP_WORDS=(tessera {words});"
                f" COMP_CWORD={len(words.split())}; _tessera {prefix}/bin/tessera;"
                " echo ${COMPREPLY[*]}"
            )
            self.assertEqual(self.run_here("bash", "-c", script), choices + "\n")
        self.run_here(
            "cmake", "-S", ROOT / "tests/package", "-B", ".", f"-DCMAKE_PREFIX_PATH={prefix}"
        )
        self.run_here("cmake", "--build", ".")
        self.assertIn("16 in 1 move", self.run_here("./consumer"))
