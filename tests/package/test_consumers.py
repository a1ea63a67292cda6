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
        self.run_here(
            "cmake", "-S", ROOT / "tests/package", "-B", ".", f"-DCMAKE_PREFIX_PATH={prefix}"
        )
        self.run_here("cmake", "--build", ".")
        self.assertIn("16 in 1 move", self.run_here("./consumer"))
