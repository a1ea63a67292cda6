import json
import os
import pty
import re
import resource
import select
import signal
import subprocess
import time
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


def is_asleep(process):
    return Path(f"/proc/{process.pid}/stat").read_text().split()[2] == "S"


class Limits(ProgramTest):
    def terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        return ours, theirs

    def test_time_limit_applies_to_each_case(self):
        flags = "--moves", 30, "--time-limit", 0.2, "--threads", 1, "--json"
        start = time.monotonic()
        output, errors = self.tessera("2048", *flags, text=HARD + HARD + "1\n2\n", code=3)
        # A busy machine only makes this longer.
        self.assertGreaterEqual(time.monotonic() - start, 2 * 0.2)
        answers = [json.loads(line) for line in output.splitlines()]
        self.assertEqual([answer["exact"] for answer in answers], [False, False, True])
        self.assertIn(f"from {answers[0]['largest']} to {answers[0]['upper_bound']}", errors)

    def test_a_proven_tile_with_unproven_shortest_moves(self):
        # The tile is soon proven and the moves never are, so any limit that is long enough will do.
        for seconds in 0.2, 1, 5, 25, 125:
            flags = "--moves", "unlimited", "--shortest", "--time-limit", seconds, "--json"
            output, errors = self.tessera("2048", *flags, "--threads", 1, text=HARD, code=3)
            if (answer := json.loads(output))["exact"]:
                break
        self.assertEqual((answer["exact"], answer["shortest"]), (True, False))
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

    def test_large_inputs_fit_under_a_memory_cap(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (100 << 20, 100 << 20))

        case = '{"note":"(","board":[[2,2],[4,8]]}'
        for command, text, answer, count in (
            ("fit", "01\n11\n\n10\n00\n\n" * 100_000, "1", 100_000),
            ("fit", "0" * (1 << 25) + "\n\n" + "1" * (1 << 25), str(1 << 25), 1),
            ("2048", "2\n2 2\n4 8\n" * 100_000, "16", 100_000),
            ("2048", "2,,2\n,4,\n,,8\n\n" * 50_000, "16", 50_000),
            ("2048", "[" + ",".join([case] * 130_000) + "]", "16", 130_000),
            ("2048", "a=[] " * 100_000 + "\n2 2\n4 8", "16", 1),
        ):
            with self.subTest(text[:20]):
                output, _ = self.tessera(command, "--threads", 1, text=text, preexec_fn=cap)
                self.assertTrue(output == (answer + "\n") * count, output[:40])

    def test_a_stated_answer_is_checked_within_the_limits(self):
        flags = "--moves", 10, "--time-limit", 0.000001, "--threads", 1
        _, errors = self.tessera("2048", *flags, text=HARD + f"=> {1 << 40}\n", code=3)
        self.assertRegex(errors, r"stated answer is \d+, but .* 10 moves is from \d+ to \d+")

    def test_ctrl_c_ends_a_wait_for_output(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        os.mkfifo(self.folder / "unread")
        for arguments in (
            [self.write("many", "1\n1024\n" * 100_000)],
            [self.write("one", "2 2"), "--svg", "unread"],
        ):
            process = self.start("2048", *arguments, stdout=writer)
            self.wait_until(lambda: select.select([reader], [], [], 0)[0] and is_asleep(process))
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(60), 130)
            os.read(reader, 1 << 20)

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
