"""Includes run one way, and the judge's core knows no puzzle, language or operating system."""

import re
import unittest

from support.program import ROOT

LIBRARY = "base grid read slide fit"
PROBLEM = f"{LIBRARY} draw judge/core judge/source judge/problems/grid judge/problems/kit"
# Each folder, and those that it may include beside itself.
MAY_INCLUDE = {
    "base": "",
    "grid": "base",
    "read": "base grid",
    "slide": "base grid",
    "fit": "base grid",
    "draw": LIBRARY,
    "judge/core": "base draw judge/source",
    "judge/report": "base grid draw judge/core judge/source",
    "judge/problems/kit": "base judge/core judge/source",
    "judge/problems/grid": PROBLEM,
    "judge/problems/slide": PROBLEM.replace(" fit", ""),
    "judge/problems/fit": PROBLEM.replace(" slide", ""),
    "judge/problems/folder": "base draw judge/core judge/hosts",
    "judge/problems/ready": "base read draw judge/core judge/problems/kit judge/problems/folder",
    "judge/problems/ready/boj": "judge/problems/ready",
    "judge/problems/ready/programmers": "judge/problems/ready",
    "judge/problems": "base judge/core judge/problems/slide judge/problems/fit"
    " judge/problems/ready",
    "judge/source": "base",
    "judge/hosts": "base judge/core",
    "judge/languages": "base judge/core judge/source judge/hosts judge/languages/native",
    "judge/languages/native": "base judge/source judge/languages",
    "judge/hosts/machine": "base judge/source judge/hosts judge/languages",
    "judge/hosts/posix": "base judge/hosts judge/hosts/machine judge/languages",
    "judge/hosts/windows": "base judge/hosts/machine",
    "cli/posix": "cli judge/core",
    "cli/windows": "cli judge/hosts/windows",
    "judge/store": "base judge/core judge/problems/folder judge/languages judge/hosts/machine",
    "cli": f"{LIBRARY} draw judge/core judge/report judge/problems judge/problems/folder"
    " judge/source judge/hosts/machine judge/store",
}
PUBLIC_OR_GENERATED = {"tessera", "messages", "messages/ready", "assets", "hwy"}
NEEDS_A_SYSTEM = "judge/hosts/", "judge/store"

SOURCES = [
    (path.parent.relative_to(ROOT / "src").as_posix(), path.name, path.read_text())
    for path in sorted((ROOT / "src").rglob("*"))
    if path.suffix in (".cpp", ".hpp", ".inc") and path.parent.name != "assets"
]


class Layers(unittest.TestCase):
    def test_every_folder_is_listed(self):
        self.assertEqual({folder for folder, _, _ in SOURCES}, set(MAY_INCLUDE))

    def test_each_folder_includes_only_what_it_may(self):
        for folder, name, text in SOURCES:
            with self.subTest(f"{folder}/{name}"):
                included = set(re.findall(r'#include "(.*)/', text)) - PUBLIC_OR_GENERATED
                self.assertEqual(included - {folder, *MAY_INCLUDE[folder].split()}, set())

    def test_the_solvers_do_not_meet_through_the_public_headers(self):
        for folder, name, text in SOURCES:
            if other := {"slide": "fit", "fit": "slide"}.get(folder):
                self.assertNotRegex(text, f'"tessera/({other}|tessera).hpp"', name)

    def test_what_the_page_shares_needs_no_operating_system(self):
        for folder, name, text in SOURCES:
            if folder.startswith("judge") and not folder.startswith(NEEDS_A_SYSTEM):
                system = r"(?m)^#include <(.*\.h|filesystem|fstream|csignal|thread)>"
                self.assertNotRegex(text, system, name)

    def test_one_file_asks_whether_this_is_windows(self):
        self.assertEqual([name for _, name, text in SOURCES if "_WIN32" in text], ["platform.hpp"])

    def test_the_core_and_the_reports_name_no_puzzle_or_language(self):
        names = r"(?i)\b(2048|12100|12094|84021|slide|fit|python|java|javascript|kotlin)\b"
        for folder, name, text in SOURCES:
            if folder in ("judge/core", "judge/report", "judge/hosts"):
                self.assertEqual(re.findall(names, text), [], name)
