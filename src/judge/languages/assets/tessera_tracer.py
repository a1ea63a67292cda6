"""Writes the trace that core/trace.hpp describes, for a Python solution."""

from __future__ import annotations

import atexit
import dis
import inspect
import os
import sys
import time
import threading
from collections import deque
from types import CodeType, FrameType, ModuleType
from typing import Any, Iterator

from tessera_files import RUN, real_open

_, MOST_EVENTS, MOST_BYTES, MOST_SECONDS, LONGEST_LIST, OUTER_CALLS, STEPS_AFTER, MOST_STEPS = map(
    int, os.environ["TESSERA_TRACE"].split()
)
SEQUENCES = (list, tuple, deque, set, frozenset)


def encoded(value: Any, depth: int = 0) -> str | None:
    """None unless it is an integer, or lists of them."""
    if isinstance(value, int):
        return str(int(value)) if abs(value) < 1 << 62 else None
    if isinstance(value, float) and value.is_integer():
        return encoded(int(value))
    if type(value).__module__ == "numpy":
        return encoded(value.tolist(), depth)
    if not isinstance(value, SEQUENCES) or len(value) > LONGEST_LIST or depth == 4:
        return None
    if type(value) is list and all(type(item) is int for item in value):
        return str(value).replace(" ", "")
    items = [encoded_once(item, depth + 1) for item in value]
    if None in items or len({item[0] == "[" for item in items if item}) > 1:
        return None
    return f"[{','.join(filter(None, items))}]"


KNOWN: dict[str, str | None] = {}


def encoded_once(value: Any, depth: int = 0) -> str | None:
    """A search holds the same few grids over and over, and repr is far quicker than encoded."""
    rows = value if type(value) is list and 0 < len(value) <= LONGEST_LIST else [None]
    if (
        type(rows[0]) is not list
        or not 0 < len(rows[0]) <= LONGEST_LIST
        or type(rows[0][0]) is not int
    ):
        return encoded(value, depth)
    text = repr(value)
    if text not in KNOWN:
        KNOWN[text] = encoded(value, depth)
    return KNOWN[text]


def parts(name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, str]]:
    """The value, or else the fields or the few items in it that can be encoded."""
    text = encoded_once(value)
    if text is not None:
        yield name, text
    elif depth < 2 and isinstance(value, (tuple, list)) and len(value) <= 4:
        for index, item in enumerate(value):
            yield from parts(f"{name}[{index}]", item, depth + 1)
    elif depth < 2 and type(value).__module__ in ("__main__", "submitted"):
        for field, item in list(getattr(value, "__dict__", {}).items()):
            yield from parts(f"{name}.{field}", item, depth + 1)


class Tracer:
    def __init__(self, path: str) -> None:
        self.path = path
        self.pending: list[str] = []
        self.events = 0
        self.steps = 0
        self.deadline = time.monotonic() + MOST_SECONDS
        self.depth = 0
        self.written = 0
        self.globals: dict[str, str] = {}
        self.last_lines: dict[CodeType, int] = {}

    def write(self, *fields: object) -> None:
        self.pending.append("\t".join(map(str, fields)))
        self.written += len(self.pending[-1])

    def flush(self) -> None:
        with real_open(f"{RUN}/notes", "a", encoding="utf-8") as notes:
            notes.write("\n".join(self.pending) + "\n")

    def note_globals(self, frame: FrameType, events: int = 1) -> None:
        self.events += events
        if (
            self.events > MOST_EVENTS
            or self.steps > MOST_STEPS
            or self.written > MOST_BYTES
            or time.monotonic() > self.deadline
        ):
            self.write("cut")
            self.flush()
            sys.stdout.flush()
            os._exit(0)
        for name, value in list(frame.f_globals.items()):
            if (
                isinstance(value, (int, str, dict, ModuleType))
                or callable(value)
                or name.startswith("__")
            ):
                continue
            for part, text in parts(name, value):
                if text[0] == "[" and self.globals.get(part) != text:
                    self.globals[part] = text
                    self.write("global", part, text)

    def note_arguments(self, frame: FrameType) -> None:
        code, values = frame.f_code, frame.f_locals
        for name in code.co_varnames[: code.co_argcount] + code.co_freevars:
            for part in parts(name, values.get(name)):
                self.write("arg", *part)

    def note_locals(self, frame: FrameType) -> None:
        code = frame.f_code
        for name, value in frame.f_locals.items():
            if name not in code.co_varnames[: code.co_argcount] + code.co_freevars:
                for part in parts(name, value):
                    self.write("local", *part)

    def last_line(self, code: CodeType) -> int:
        if code not in self.last_lines:
            inner = [self.last_line(one) for one in code.co_consts if isinstance(one, CodeType)]
            self.last_lines[code] = max([line or 0 for _, line in dis.findlinestarts(code)] + inner)
        return self.last_lines[code]

    def own_line(self, frame: FrameType | None) -> int:
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def on_call(self, frame: FrameType, _event: str, _value: Any) -> Any:
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_NEWLOCALS and not code.co_name.startswith(
            ("<", "__init__")
        )
        if code.co_filename != self.path or code.co_flags & inspect.CO_GENERATOR:
            return None
        frame.f_trace_lines = STEPS_AFTER >= 0
        if not is_function:
            return self.on_line if code.co_name == "<module>" else None
        self.note_globals(frame)
        lines = code.co_firstlineno, self.last_line(code), self.own_line(frame.f_back)
        self.write("call", code.co_name, *lines)
        self.note_arguments(frame)
        self.depth += 1
        return self.on_return

    def on_line(self, frame: FrameType, event: str, _value: Any) -> Any:
        if event == "line" and self.events >= STEPS_AFTER:
            self.steps += 1
            self.note_globals(frame, events=0)
            self.write("at", frame.f_lineno)
            for name, value in frame.f_locals.items() if self.depth else ():
                for part in parts(name, value):
                    self.write("local", *part)
        return self.on_line

    def on_return(self, frame: FrameType, event: str, result: Any) -> Any:
        self.on_line(frame, event, result)
        if event == "return":
            self.note_globals(frame)
            self.write("back")
            self.note_arguments(frame)
            if self.depth <= OUTER_CALLS:
                self.note_locals(frame)
            self.depth -= 1
            for part in parts("result", result):
                self.write("gives", *part)
        return self.on_return

    def start(self) -> None:
        tracer, output = self, sys.stdout

        class Marked:
            """Standard output, which notes the line that writes to it."""

            def write(self, text: str) -> int:
                output.flush()
                tracer.write("print", tracer.own_line(sys._getframe()), os.fstat(1).st_size)
                return output.write(text)

            def __getattr__(self, name: str) -> Any:
                return getattr(output, name)

        setattr(sys, "stdout", Marked())
        atexit.register(self.flush)
        if MOST_EVENTS:
            threading.settrace(self.on_call)
            sys.settrace(self.on_call)
