"""Every command speaks Korean when asked to, with no English left over."""

import re
import shlex

from support.mistakes import FIT, edited
from support.program import PUZZLE, SAMPLE, TESSERA, ProgramTest

HANGUL = "[가-힣]"
# Two English words in a row; names, flags and units stand alone.
ENGLISH = r"(?<![-\w])(?!tessera|git|clone|solution|void|int)[a-z]{2,} [a-z]{2,}\b"


class Korean(ProgramTest):
    def assert_korean(self, *arguments, text="", code=0):
        both = "".join(self.tessera(*arguments, "--lang", "ko", text=text, code=code))
        self.assertRegex(both, HANGUL)
        code_dropped = re.sub(r"tessera \w+ .*|\d+ \| .*", "", both)
        self.assertNotRegex(code_dropped, ENGLISH)
        return both

    def test_help(self):
        for command in [], ["2048"], ["move"], ["fit"], ["check"], ["tests"]:
            with self.subTest(command):
                self.assert_korean(*command, "--help")

    def test_errors(self):
        for arguments, text in (
            (["2048"], "2 3\n2 2"),
            (["2048", "missing"], ""),
            (["2048", "--moves", "x"], ""),
            (["2048", "--what"], ""),
            (["2048", "--moves", "1", "--moves", "2"], ""),
            (["move", "X"], ""),
            (["move"], ""),
            (["fit"], "01\n11\n"),
            (["check", "1", "a.py"], ""),
            (["check", "12100", self.write("a.txt", "")], ""),
            (["tests", "12100", "--audit", "."], ""),
            (["nothing"], ""),
        ):
            with self.subTest(arguments):
                self.assert_korean(*arguments, text=text, code=2)
        self.assert_korean("2048", text=SAMPLE + "=> 4")

    def test_pictures(self):
        shown = self.assert_korean("2048", "--show", text=SAMPLE)
        self.assertIn("1번 이동하면 가장 큰 블록은 16", shown)
        self.assertIn("1. 왼쪽", self.assert_korean("move", "L", "--show", text=SAMPLE))
        self.assert_korean("fit", "--show", "--svg", "a.svg", "--html", "a.html", text=PUZZLE)
        self.assertIn("남은 조각", (self.folder / "a.svg").read_text())
        self.assertIn('<html lang="ko">', (self.folder / "a.html").read_text())

    def test_reports(self):
        report = self.assert_korean("check", 12100, "--cmd", "true", code=1)
        self.assertRegex(report, r"(?s)틀렸습니다.*입력\n1\n2\n\n정답: 2\n출력: \(없음\)")
        self.write("right.sh", f"{shlex.quote(TESSERA)} 2048")
        self.assertIn("항상 맞는다는", self.assert_korean("check", 12100, "--cmd", ". ./right.sh"))
        name = self.write("a.py", edited("fit.py", *FIT["allows-flip"]))
        self.assertIn("조각은 회전만", self.assert_korean("check", 84021, name, code=1))
        self.write("set/a.in", SAMPLE)
        self.assertIn("잡지 못하는 실수", self.assert_korean("tests", 12100, "--audit", "set", code=1))

    def test_the_default_follows_gettext(self):
        for korean, variables in (
            (True, "LANG=ko_KR.UTF-8"),
            (True, "LANG=en_US LC_MESSAGES=ko_KR"),
            (False, "LANG=ko_KR LC_MESSAGES=ko_KR LC_ALL=en_US"),
            (True, "LC_ALL=en_US.UTF-8 LANGUAGE=fr:ko:en"),
            (False, "LC_ALL=ko_KR.UTF-8 LANGUAGE=en_GB:ko"),
            (False, "LC_ALL=C LANGUAGE=ko"),
            (False, "LANG=kok_IN"),
        ):
            env = dict.fromkeys(("LANG", "LC_ALL", "LC_MESSAGES", "LANGUAGE"), "")
            env.update(pair.split("=") for pair in variables.split())
            with self.subTest(variables):
                _, errors = self.tessera("2048", text="3 3", code=2, env=env)
                self.assertEqual(bool(re.search(HANGUL, errors)), korean)
        env = {"LC_ALL": "ko_KR.UTF-8"}
        self.assert_refuses("power of two", "--lang=en", "2048", text="2 3", env=env)
        self.assert_refuses("en or ko", "fit", "--lang", "fr")
