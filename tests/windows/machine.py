"""Running tessera.exe: on Windows itself, or under Wine with the runtimes that ./dev installs."""

import json
import os
from pathlib import Path

from support.program import ROOT, ProgramTest

BUILD = Path(os.environ.get("TESSERA_WINDOWS", ROOT / "build/windows")).resolve()
UNDER_WINE = os.name != "nt"
LAUNCHER = ["wine"] * UNDER_WINE
RUNTIMES = Path(os.environ.get("TESSERA_RUNTIMES", ROOT / "build/runtimes"), "windows")
FOLDERS = "python", "nodejs", "m2w64-gcc/Library/mingw-w64/bin"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\") if UNDER_WINE else str(path)


class WindowsTest(ProgramTest):
    def setUp(self):
        super().setUp()
        if UNDER_WINE:  # The JDK is left off the PATH, to be found as many users' is.
            self.environment["WINEPATH"] = ";".join(windows_path(RUNTIMES / f) for f in FOLDERS)
            self.environment["JAVA_HOME"] = windows_path(RUNTIMES / "openjdk/Library/lib/jvm")
        else:
            self.environment["TMP"] = str(self.temporary)

    def start_exe(self, *arguments, env=None, program="tessera.exe", **options):
        return self.launch([*LAUNCHER, BUILD / program, *arguments], env, **options)

    def exe(self, *arguments, text=None, code=0, **options):
        process = self.start_exe(*arguments, **options)
        output, errors = process.communicate(text, timeout=900)
        if code is not None:
            self.assertEqual(process.returncode, code, output + errors)
        return output, errors

    def judge(self, *arguments, edits=False, **options):
        flags = ["--json", "--lang", "en", *["--no-edits"] * (not edits)]
        output, errors = self.exe("check", *arguments, *flags, code=None, **options)
        self.assertTrue(output, errors)
        report = json.loads(output)
        return {**report, "evidence": "\n".join(report["evidence"])}

    def on_sample(self, name, source, *flags, given="1 2\n", answer="3\n", **options):
        self.write("t/1.in", given)
        self.write("t/1.out", answer)
        return self.judge("--cases", "t", self.write(name, source), *flags, **options)
