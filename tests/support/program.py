"""Running the real program, which the environment variable TESSERA names."""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TESSERA = str(Path(os.environ.get("TESSERA", ROOT / "build/release/tessera")).resolve())
PROGRAMS = ROOT / "tests/judge/programs"
FAULTS = ROOT / "tests/judge/faults"
# Six boards of 12100, as a problem of one's own. They show how a program is built and run as well
# as a whole check does, in a fraction of its time.
FEW_BOARDS = f"--ref={PROGRAMS / 'slide.c'}", f"--cases={ROOT / 'tests/judge/boards'}"
SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n"
PUZZLE = "0010\n0110\n1101\n0100\n\n1011\n1001\n0000\n1110\n"


def made_input(*arguments):
    command = [sys.executable, ROOT / "bench/make_inputs.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


class ProgramTest(unittest.TestCase):
    """Each test has its own current folder, and its own folder for temporary files."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name, "work")
        self.temporary = Path(folder.name, "temporary")
        self.folder.mkdir()
        self.temporary.mkdir()
        self.environment = {**os.environ, "LC_ALL": "C.UTF-8", "TMPDIR": str(self.temporary)}
        self.environment["XDG_CACHE_HOME"] = str(Path(TESSERA).parent / "test-cache")
        for name in ("COLUMNS", "NO_COLOR", "LANGUAGE"):
            self.environment.pop(name, None)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def start(self, *arguments, env=None, edits=False, **options):
        # The search for an edit takes seconds, and what it reaches depends on the machine.
        if arguments[:1] == ("check",) and not edits:
            arguments = ("check", "--no-edits", *arguments[1:])
        return self.launch([TESSERA, *arguments], env, **options)

    def launch(self, command, env=None, **options):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=self.folder,
            env={**self.environment, **(env or {})},
            encoding="utf-8",
            **{**streams, **options},
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def tessera(self, *arguments, text=None, code=0, **options):
        """Returns standard output and standard error."""
        process = self.start(*arguments, **options)
        output, errors = process.communicate(text, timeout=200)
        if code is not None:
            self.assertEqual(process.returncode, code, f"{output}{errors}")
        return output, errors

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def assert_refuses(self, cause, *arguments, **options):
        output, errors = self.tessera(*arguments, code=2, **options)
        self.assertFalse(output)
        self.assertIn(cause, errors)
        self.assertEqual(errors.count("\n"), 1, errors)

    def check(self, verdict, *arguments, **options):
        """Returns the report, with its evidence as one string."""
        code = 0 if verdict == "AC" else 1
        output, _ = self.tessera("check", *arguments, "--json", code=code, **options)
        report = json.loads(output)
        self.assertEqual(report["verdict"], verdict, report)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return {**report, "evidence": "\n".join(report["evidence"])}
