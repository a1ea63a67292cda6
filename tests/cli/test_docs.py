"""Each `console` block in the docs is what its command prints. `./dev docs` rewrites them."""

import os
import re
import shlex

from support.program import ROOT, ProgramTest

EXAMPLE = re.compile(r"^```console\n\$ (?:\./dev run|tessera) (.*)\n([^`]*)```$", re.MULTILINE)


class Docs(ProgramTest):
    def refreshed(self, example):
        output, _ = self.tessera(*shlex.split(example[1]), code=None)
        return example[0][: example.start(2) - example.start()] + output + "```"

    def test_examples_are_true(self):
        (self.folder / "examples").symlink_to(ROOT / "examples")
        for path in *ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"):
            with self.subTest(path.name):
                text = path.read_text()
                true_text, count = EXAMPLE.subn(self.refreshed, text)
                self.assertEqual(count, text.count("```console"))
                self.assertTrue(count or path.parent != ROOT, "a README must show a report")
                if os.environ.get("TESSERA_REWRITE_DOCS"):
                    path.write_text(true_text)
                else:
                    self.assertMultiLineEqual(text, true_text)
