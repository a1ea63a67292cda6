"""Includes run one way, and the judge's core knows no puzzle, language or operating system."""

import re
import unittest

from support.program import ROOT

LAYERS = (
    "base grid read slide fit draw judge/core judge/problems judge/source judge/report "
    "judge/exec judge/languages judge/store cli"
).split()
PORTABLE = "judge/core", "judge/problems", "judge/report", "judge/source"


def sources(layer):
    paths = sorted((ROOT / "src" / layer).rglob("*.[ch]pp"))
    assert paths, layer
    return [(path.name, path.read_text()) for path in paths]


class Layers(unittest.TestCase):
    def test_no_layer_includes_a_later_one(self):
        for index, layer in enumerate(LAYERS[:-1]):
            for name, text in sources(layer):
                with self.subTest(f"{layer}/{name}"):
                    self.assertNotRegex(text, f'#include "({"|".join(LAYERS[index + 1:])})/')

    def test_the_portable_layers_need_no_operating_system(self):
        for name, text in (source for layer in PORTABLE for source in sources(layer)):
            with self.subTest(name):
                self.assertNotRegex(
                    text, r"(?m)^#include <(.*\.h|filesystem|fstream|csignal|thread)>"
                )

    def test_the_core_and_the_reports_name_no_puzzle_or_language(self):
        names = r"(?i)\b(2048|12100|12094|84021|slide|fit|python|java|javascript|kotlin)\b"
        for name, text in sources("judge/core") + sources("judge/report"):
            with self.subTest(name):
                self.assertEqual(re.findall(names, text), [])
