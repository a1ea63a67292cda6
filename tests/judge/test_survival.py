"""Programs that misbehave get a verdict, and leave nothing behind."""

import signal
from pathlib import Path

from support.program import ProgramTest


class Survival(ProgramTest):
    def processes(self):
        """Those that run from this test's temporary folder."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if str(self.temporary) in str((process / "cwd").readlink()):
                    found.append(process)
            except OSError:
                continue
        return found

    def test_verdicts(self):
        orphan = "if os.fork() == 0:\n    os.setsid()\n    time.sleep(60)\n"
        for verdict, source in (
            ("TLE", "while True: pass"),
            ("TLE", "signal.signal(signal.SIGTERM, signal.SIG_IGN)\ntime.sleep(60)"),
            ("OLE", "while True: print('x' * 100000)"),
            ("MLE", "kept = [b'x' * (1 << 20) for _ in range(300)]"),
            ("MLE", "b'x' * (1 << 50)"),
            ("RE", "os.kill(os.getpid(), signal.SIGSEGV)"),
            ("RE", orphan + "os.mkdir('litter')\nos.chmod('.', 0)\nos._exit(3)"),
            (
                "RE",
                "for _ in range(70):\n    " + orphan.replace("\n ", "\n     ") + "time.sleep(60)",
            ),
            ("WA", "print('\\x1b[2J')"),
        ):
            with self.subTest(source):
                name = self.write("a.py", "import os, signal, time\n" + source)
                seconds = 0.4 if verdict == "TLE" else 10
                memory = 2000 if verdict == "RE" else 150
                report = self.check(
                    verdict, 12100, name, "--time-limit", seconds, "--memory", memory
                )
                self.assertEqual(report["input"], "1\n2\n")
                self.assertNotIn("\x1b", report["got"])
                self.assertEqual(self.processes(), [])

    def test_ctrl_c_and_a_killed_judge(self):
        for number in (signal.SIGINT, signal.SIGKILL):
            judge = self.start(
                "check", 12100, "--cmd", "setsid sleep 60 & sleep 60", "--time-limit", 50
            )
            self.wait_until(lambda: len(self.processes()) >= 2)
            judge.send_signal(number)
            judge.communicate()
            if number == signal.SIGINT:
                self.assertEqual((judge.returncode, self.processes()), (130, []))
                self.assertEqual(list(self.temporary.iterdir()), [])
            self.wait_until(lambda: not self.processes())
