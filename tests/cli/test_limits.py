import json
import os
import pty
import re
import resource
import select
import signal
import subprocess
from pathlib import Path

from support.program import ROOT, ProgramTest, made_input

HARD = made_input("2048", "dense", 64, 1, 1)


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen and select.select([descriptor], [], [], 60)[0]:
        seen += os.read(descriptor, 4096)
    return seen.decode()


def peak_mib(process):
    return (
        int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) >> 10
    )


def cpu_ticks(process):
    return int(Path(f"/proc/{process.pid}/stat").read_text().split()[13])


class Limits(ProgramTest):
    def terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        return ours, theirs

    def test_time_limit_applies_to_each_case(self):
        flags = "--moves", 30, "--time-limit", 0.1, "--json"
        output, errors = self.tessera("2048", *flags, text=HARD + "1\n2\n", code=3)
        stopped, solved = map(json.loads, output.splitlines())
        self.assertEqual((stopped["exact"], solved["exact"]), (False, True))
        self.assertIn(f"from {stopped['largest']} to {stopped['upper_bound']}", errors)

    def test_a_proven_tile_with_unproven_shortest_moves(self):
        flags = "--moves", "unlimited", "--shortest", "--time-limit", 2, "--json"
        output, errors = self.tessera("2048", *flags, text=HARD, code=3)
        self.assertEqual([json.loads(output)[key] for key in ("exact", "shortest")], [True, False])
        self.assertIn("not proven shortest", errors)

    def test_progress_on_a_terminal_and_ctrl_c(self):
        ours, theirs = self.terminal()
        name = self.write("hard", HARD)
        process = self.start("2048", name, "--moves", 30, stderr=theirs, env={"TERM": "xterm"})
        self.assertRegex(read_until(ours, b"positions/s"), r"best \d+ .*bound \d+")
        process.send_signal(signal.SIGINT)
        self.assertGreater(int(process.communicate()[0]), 1024)
        self.assertEqual(process.returncode, 130)

    def test_a_terminal_is_told_what_to_paste(self):
        ours, theirs = self.terminal()
        os.write(ours, b"2 2\n\x04")
        output, errors = self.tessera("2048", stdin=theirs)
        self.assertEqual(output, "4\n")
        self.assertIn("Ctrl-D", errors)

    def test_memory_stays_within_the_limit(self):
        search = "2048", ROOT / "bench/tight-a.txt", "--moves", 36, "--shortest", "--threads", 1
        free, limited = self.start(*search), self.start(*search, "--memory", 4)
        self.wait_until(lambda: peak_mib(free) > 24)
        as_much_work = cpu_ticks(free)
        self.wait_until(lambda: cpu_ticks(limited) > as_much_work)
        self.assertLess(peak_mib(limited), 12)

    def test_endless_input_is_refused_under_a_memory_cap(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

        for command, source in (
            ("2048", "yes '2 2'"),
            ("2048", "yes 2"),
            ("2048", "yes '2 ' | tr -d '\n'"),
            ("2048", "echo [[; yes 2,"),
            ("fit", "yes ["),
            ("fit", "yes " + "01" * 500),
            ("fit", "tr '\\0' 1 </dev/zero"),
            ("fit", "cat /dev/zero"),
        ):
            with self.subTest(source), subprocess.Popen(source, shell=True, stdout=-1) as feeder:
                _, errors = self.tessera(command, stdin=feeder.stdout, code=2, preexec_fn=cap)
                self.assertRegex(errors, r"line \d+, column \d+: ")
