import os
import pty
import resource
from xml.etree import ElementTree

from support.program import PUZZLE, SAMPLE, ProgramTest, made_input


class Pictures(ProgramTest):
    def test_show_reads_without_colour(self):
        self.assertIn("16*", self.tessera("2048", "--show", text=SAMPLE)[0])
        output, _ = self.tessera("fit", "--show", text=PUZZLE)
        self.assertIn("A A # B    B . A A\n", output)
        self.assertNotIn("\x1b", output)

    def test_colour_follows_no_color(self):
        for value, coloured in (("", True), ("1", False)):
            ours, theirs = pty.openpty()
            env = {"NO_COLOR": value, "TERM": "xterm"}
            self.tessera("move", "L", "--show", text="2 2", stdout=theirs, env=env)
            self.assertEqual(b"\x1b[" in os.read(ours, 4096), coloured)
            os.close(ours)
            os.close(theirs)

    def test_show_fits_the_width(self):
        output, _ = self.tessera(
            "fit", "--show", text=made_input("fit", 6, 50, 1), env={"COLUMNS": "60"}
        )
        self.assertLessEqual(max(map(len, output.splitlines())), 60)

    def test_files_are_whole_and_self_contained(self):
        for command, text, label in (("2048", SAMPLE, "16"), ("fit", PUZZLE, "B")):
            self.tessera(command, "--svg", "a.svg", "--html", "a.html", text=text)
            self.assertIn(label, ElementTree.parse(self.folder / "a.svg").getroot().itertext())
            self.assertNotRegex((self.folder / "a.html").read_text(), r"\b(src|href)=|url\(")

    def test_standard_output_is_written_to_and_not_replaced(self):
        log = self.folder / self.write("log", "before\n")
        with log.open("a") as output:
            self.tessera("2048", "--svg", "/dev/stdout", text=SAMPLE, stdout=output)
        self.assertRegex(log.read_text(), r"\Abefore\n16\n<")

    def test_links_are_followed_and_no_picture_is_lost_to_the_other(self):
        (self.folder / "link").symlink_to("new.svg")
        for other in ("./link", "new.svg"):
            self.assert_refuses("--html", "2048", "--svg", "link", "--html", other, text=SAMPLE)
        self.tessera("2048", "--svg", "link", text=SAMPLE)
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertIn("<svg", (self.folder / "new.svg").read_text())

    def test_failures_leave_files_as_they_were(self):
        def tiny_quota():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        old = self.write("old.svg", SAMPLE)
        large = ("1" * 400 + "\n") * 400
        for cause, arguments, options in (
            ("one case", ["2048"], {"text": SAMPLE * 2}),
            ("too large to draw", ["fit"], {"text": f"{large}\n{large}"}),
            ("cannot write", ["2048"], {"text": SAMPLE, "preexec_fn": tiny_quota}),
            ("cannot write", ["2048", "--html", "no/folder"], {"text": SAMPLE}),
            ("also an input", ["2048", old], {}),
        ):
            with self.subTest(cause):
                self.assertIn(cause, self.tessera(*arguments, "--svg", old, code=2, **options)[1])
                self.assertEqual(os.listdir(self.folder), [old])
                self.assertEqual((self.folder / old).read_text(), SAMPLE)
