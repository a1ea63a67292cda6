"""Each `console` block in the docs is what its command prints. `./dev docs` rewrites them."""

import os
import re
import shlex
import subprocess
import sys

from support.program import ROOT, ProgramTest

EXAMPLE = re.compile(r"^```console\n\$ (?:\./dev run|tessera) (.*)\n([^`]*)```$", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")
PAGES = *ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


class Docs(ProgramTest):
    def test_links_lead_somewhere(self):
        for page in PAGES:
            for name, anchor in LINK.findall(page.read_text()):
                with self.subTest(f"{page.name}: {name}#{anchor}"):
                    target = page.parent / (name or page.name)
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_tutorial_mends_its_program(self):
        diff = re.search(r"```diff\n([^`]*)```", (ROOT / "docs/tutorial.md").read_text())[1]
        before, after = (re.sub(rf"(?m)^[{other}].*\n|^.", "", diff) for other in "+-")
        mended = (ROOT / "examples/wrong.py").read_text().replace(before, after)
        program = self.write("mine.py", mended)
        board = "3\n8 4 8\n0 2 8\n2 0 0\n"
        answer = subprocess.check_output(
            [sys.executable, program], input=board, cwd=self.folder, text=True
        )
        self.assertEqual(answer, "16\n")

    def refreshed(self, example):
        output, _ = self.tessera(*shlex.split(example[1]), code=None)
        return example[0][: example.start(2) - example.start()] + output + "```"

    def test_examples_are_true(self):
        (self.folder / "examples").symlink_to(ROOT / "examples")
        for path in PAGES:
            with self.subTest(path.name):
                text = path.read_text()
                true_text, count = EXAMPLE.subn(self.refreshed, text)
                self.assertEqual(count, text.count("```console"))
                self.assertTrue(count or path.parent != ROOT, "a README must show a report")
                if os.environ.get("TESSERA_REWRITE_DOCS"):
                    path.write_text(true_text)
                else:
                    self.assertMultiLineEqual(text, true_text)
