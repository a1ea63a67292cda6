"""Runs a probed copy of a Python solution; core/prober.hpp has the contract."""

from __future__ import annotations

import atexit
import builtins
import os
import signal
import sys
import threading
from collections import defaultdict
from itertools import chain, repeat
from operator import length_hint
from time import perf_counter
from types import CodeType, FrameType
from typing import Any, NoReturn

from tessera_files import RUN, note, real_open

ROUNDS_TO_CALIBRATE = 10_000


class LineTimer:
    """Times the gaps between Python's line events.

    A signal is handled only at a call or at the end of a loop, so a sampler would blame those.
    """

    def __init__(self, path: str, seconds: float) -> None:
        self.path = path
        self.counts: dict[int, int] = defaultdict(int)
        self.events: dict[int, int] = defaultdict(int)
        self.spent: dict[int, float] = defaultdict(float)
        self.line = 0
        self.last = perf_counter()
        self.alarms = [float("inf")]
        self.overhead = 0.0
        if seconds:
            sys.settrace(self.on_event)
            exec(compile(f"for _ in range({ROUNDS_TO_CALIBRATE}): pass", path, "exec"))
            sys.settrace(None)
            self.overhead = self.spent.pop(1) / self.events.pop(1)
            self.counts.clear()
            self.line = 0
        self.seconds = seconds

    def start(self, _signal: int = 0, frame: FrameType | None = None) -> None:
        self.last = perf_counter()
        if self.seconds:
            self.alarms = [self.last + self.seconds, self.last + self.seconds / 2]
        while frame:
            if frame.f_code.co_filename == self.path:
                frame.f_trace = self.on_event
                self.line = self.line or frame.f_lineno
            frame = frame.f_back
        threading.settrace(self.on_event)
        sys.settrace(self.on_event)

    def on_event(self, frame: FrameType, event: str, _value: object) -> Any:
        now = perf_counter()
        self.spent[self.line] += now - self.last
        self.events[self.line] += 1
        if event == "line":
            self.line = frame.f_lineno
            self.counts[self.line] += 1
        elif event == "return":
            caller = frame.f_back
            while caller and caller.f_code.co_filename != self.path:
                caller = caller.f_back
            self.line = caller.f_lineno if caller else 0
        if now > self.alarms[-1]:
            self.alarms.pop()
            if not self.alarms:
                end_early()
            self.counts.clear()
        follow = self.on_event if frame.f_code.co_filename == self.path else None
        self.last = perf_counter()
        return follow

    def note_lines(self) -> None:
        sys.settrace(None)
        for line, spent in list(self.spent.items()):
            # A line that is cheaper than the timer's jitter still costs something.
            seconds = max(spent / 20, spent - self.overhead * self.events[line])
            note("ran", line or 0, self.counts[line], int(seconds * 1e6))


def end_at_once() -> NoReturn:
    """Shutting down takes longer than most runs."""
    atexit._run_exitfuncs()
    os._exit(1)


def end_early() -> NoReturn:
    note("cut")
    end_at_once()


def load_copy(path: str) -> CodeType:
    with real_open(f"{RUN}/probe", encoding="utf-8") as probe:
        edit, most_steps, milliseconds, delay = map(int, probe.readline().split())
        code: CodeType = compile(probe.read(), path, "exec", dont_inherit=True)
    steps = repeat(True, min(most_steps, sys.maxsize))
    allowed = length_hint(steps)
    setattr(builtins, "tessera_step", chain(steps, iter(end_early, None)).__next__)
    if edit < 0:
        timer = LineTimer(path, milliseconds / 1000)
        atexit.register(lambda: note("steps", allowed - length_hint(steps)))
        atexit.register(timer.note_lines)
        # A signal cannot start the timer in another thread, and the page and Windows have none.
        if (
            delay
            and "threading" not in code.co_names
            and sys.platform not in ("emscripten", "win32")
        ):
            signal.signal(signal.SIGALRM, timer.start)
            signal.setitimer(signal.ITIMER_REAL, delay / 1000)
        else:
            timer.start()
    return code
