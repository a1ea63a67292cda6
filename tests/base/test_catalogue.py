"""The message catalogue is whole, and is the only place that holds translations."""

import json
import re
import unittest

from support.program import ROOT

FIELD = re.compile(r"\{(\d)(\|[^|{}]*\|[^|{}]*)?\}")
HANGUL = re.compile("[가-힣]")
# The button that offers the other language names it in that language.
IN_THE_OTHER_LANGUAGE = {"other_language"}


def sources(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return {path.relative_to(ROOT).as_posix(): path.read_text() for path in paths}


ENTRIES = [
    entry
    for text in sources("src/base/messages/*.json").values()
    for entry in json.loads(text, object_pairs_hook=list)
]
# Each ready problem has ids of its own.
READY = {
    name.split("/")[-1].removesuffix(".json"): json.loads(text, object_pairs_hook=list)
    for name, text in sources("src/base/messages/ready/*.json").items()
}
WORDINGS = ENTRIES + [entry for entries in READY.values() for entry in entries]
CODE = sources("src/**/*.[ch]pp", "web/**/*.[ch]pp", "web/page.html", "web/src/**/*.js")

STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|//.*|/\*(?s:.*?)\*/""")
# The page's calls whose next argument is an id.
TAKES_AN_ID = re.compile(r'\b(?:say|showNotice|LinkError)\(|"noticeShown",')
# The places from which an id reaches one of those through a variable.
HOLDS_IDS = {
    "web/bridge.cpp": r'"placed", "taken",(.*?)\}',
    "web/src/examples.js": r"\bname:(.*?),",
    "web/src/views/check.js": r"function statusOf(.*?)\n\}",
    "web/src/words.js": r"const DIRECTIONS(.*?);",
}


def first_argument(code):
    depth = 0
    for at, letter in enumerate(code):
        depth += (letter == "(") - (letter == ")")
        if depth < 0 or (depth == 0 and letter == ","):
            return code[:at]


def strings_yielded(expression):
    """Its quoted words, but for those that are only compared."""
    return set(re.findall(r'"(\w+)"', re.sub(r'[=!]== "\w+"|"\w+" in ', "", expression)))


def ids_used(name, code):
    if name.endswith(".html"):
        return set(re.findall(r'data-(?:text|label)="([^"]*)"', code))
    code = STRING_OR_COMMENT.sub(r"\1", code)
    expressions = re.findall(HOLDS_IDS[name], code, re.DOTALL) if name in HOLDS_IDS else []
    if name.endswith(".js"):
        expressions += [first_argument(code[call.end() :]) for call in TAKES_AN_ID.finditer(code)]
    called = re.findall(r"\bmsg::(\w+)", STRING_OR_COMMENT.sub("", code))
    return set(called).union(*map(strings_yielded, expressions))


def arguments(pattern):
    return {int(field[1]) for field in FIELD.finditer(pattern)}


class Catalogue(unittest.TestCase):
    def test_ids_are_unique(self):
        ids = sorted(name for name, _ in ENTRIES)
        self.assertEqual(ids, sorted(set(ids)))
        self.assertGreater(len(ids), 300)

    def test_every_entry_has_both_languages(self):
        for name, wording in WORDINGS:
            with self.subTest(name):
                self.assertEqual([language for language, _ in wording], ["en", "ko"])
                (_, english), (_, korean) = wording
                if name in IN_THE_OTHER_LANGUAGE:
                    english, korean = korean, english
                self.assertNotRegex(english, HANGUL)
                # Korean says "function" where English writes "()".
                has_words = re.search(r"[A-Za-z]{2}|\(\)", english)
                self.assertEqual(bool(HANGUL.search(korean)), bool(has_words))

    def test_both_languages_take_the_same_arguments(self):
        for name, ((_, english), (_, korean)) in WORDINGS:
            with self.subTest(name):
                self.assertEqual(arguments(english), set(range(len(arguments(english)))))
                self.assertEqual(arguments(korean), arguments(english))
                self.assertNotRegex(FIELD.sub("", english + korean), r"\{\d")

    def test_every_entry_is_used(self):
        used = set().union(*(ids_used(name, code) for name, code in CODE.items()))
        self.assertEqual([name for name, _ in ENTRIES if name not in used], [])

    def test_a_ready_problem_uses_all_of_its_own_and_has_enough_situations(self):
        for problem, entries in READY.items():
            (code,) = sources(f"src/judge/problems/ready/*/{problem}.cpp").values()
            unused = {name for name, _ in entries} - set(re.findall(r"\w+", code))
            self.assertLessEqual(unused, {"title", "rules", "input", "legend"}, problem)
            self.assertIn(
                sum(name.startswith("when_") for name, _ in entries), range(8, 16), problem
            )

    def test_only_a_real_use_counts(self):
        script = """// say("remark")
            element("box").text = say(kind === "fit" ? "yes" : pick("no"), "argument");"""
        self.assertEqual(ids_used("a.js", script), {"yes", "no"})
        source = 'f(msg::real(), "word", "msg::quoted");  // msg::remark'
        self.assertEqual(ids_used("a.cpp", source), {"real"})

    def test_the_page_names_only_entries(self):
        named = ids_used("web/page.html", CODE["web/page.html"])
        self.assertGreater(len(named), 20)
        self.assertEqual(named - {name for name, _ in ENTRIES}, set())

    def test_what_the_page_may_say_names_no_flag(self):
        # Terms::with_flag adds a flag_ entry only on a command line.
        for name in "judge", "problems", "findings", "mistakes", "report", "browser", "page":
            entries = json.loads((ROOT / f"src/base/messages/{name}.json").read_text())
            named = {key for key, text in entries.items() if re.search(r"(^| )--[a-z]", text["en"])}
            allowed = {key for key in named if key.startswith("flag_")}
            self.assertLessEqual(named - allowed, {"unknown_problem", "steps_to_a_runtime"})

    def test_no_code_has_korean_of_its_own(self):
        # Labels and file names are read in Korean, and the page must speak without scripts.
        allowed = (
            "src/read/",
            "src/cli/clues.cpp",
            "src/judge/hosts/machine/shell_command.cpp",
            "web/page.html",
        )
        found = [name for name, text in CODE.items() if HANGUL.search(text)]
        self.assertEqual([name for name in found if not name.startswith(allowed)], [])
