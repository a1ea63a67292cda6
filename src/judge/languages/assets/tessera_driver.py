"""Runs what tessera_check.py compiled.

tessera_driver.py FILE (main | solution | any) [ARGUMENT...]
"""

from __future__ import annotations

import marshal
import os
import select
import site
import sys
from types import CodeType, ModuleType

from tessera_files import note, read_input, redirect_local_files

PATH, ENTRY = sys.argv[1:3]
MOST_FRAMES = 2000


def as_json(result: object) -> str:
    """As on Programmers, a set or a numpy integer is a TypeError."""
    if isinstance(result, float):  # A judge takes 16.0 for 16.
        return f"{result:.0f}" if result.is_integer() else repr(float(result))
    if type(result) is int and abs(result) < 1 << 64:  # json is slow to import.
        return str(result)
    import json

    getattr(sys, "set_int_max_str_digits", int)(0)
    return json.dumps(result)


def note_crash(error: BaseException) -> None:
    frames = [(0, "")]
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename != PATH:
            frames.append((0, ""))
        elif code.co_name.startswith("<"):  # The module, or a comprehension in its function.
            frames.append((trace.tb_lineno, frames.pop()[1]))
        else:
            frames.append((trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    note("error", f"{type(error).__name__}: {error}" if str(error) else type(error).__name__)
    for frame in frames[: -MOST_FRAMES - 1 : -1]:
        note("frame", *frame)
    if isinstance(error, MemoryError):
        note("out-of-memory")
    if isinstance(error, ModuleNotFoundError):
        note("missing-module", error.name)


def call(code: CodeType, module: ModuleType) -> None:
    exec(code, module.__dict__)
    if ENTRY == "solution":
        arguments = eval(read_input())  # The judge wrote it, with numbers alone.
        note("result", as_json(module.solution(*arguments)))
    elif ENTRY == "any":
        import json

        note("result", as_json(module.solution(*json.loads(read_input()))))


def run(code: CodeType, module: ModuleType) -> None:
    try:
        call(code, module)
    except SystemExit as error:
        if error.code:
            note_crash(error)
            raise
    except BaseException as error:
        note_crash(error)
        sys.exit(1)


def run_copy(module: ModuleType) -> None:
    probes = sys.modules["tessera_probes"]
    try:
        call(probes.load_copy(PATH), module)
    except Exception:
        probes.end_at_once()


def fork_for_each_request(requests: int, replies: int) -> None:
    """Returns only in a child. hosts/machine/warm_runtime.hpp has the protocol."""
    while os.read(requests, 1):
        alive, held_by_all_it_starts = os.pipe()
        child = os.fork()
        if child == 0:
            os.set_inheritable(held_by_all_it_starts, True)
            return
        os.close(held_by_all_it_starts)
        _, status, usage = os.wait4(child, 0)
        status = 1 if not select.select([alive], [], [], 0)[0] else 2 if status else 0
        os.close(alive)
        microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
        os.write(replies, f"{status} {microseconds} {usage.ru_maxrss}\n".encode())
    os._exit(0)


def main() -> None:
    if "TESSERA_TRACE" in os.environ:
        from tessera_tracer import Tracer

        Tracer(PATH).start()
    is_probed = "TESSERA_PROBED" in os.environ and __import__("tessera_probes")
    with open(PATH + "c", "rb") as compiled:
        code, sys.path[:], imports, ends_plainly = marshal.load(compiled)
    sys.argv = [PATH, *sys.argv[3:]]
    site.setquit()
    redirect_local_files(PATH)

    def run_once() -> None:
        module = ModuleType("__main__" if ENTRY == "main" else "submitted")
        module.__file__ = PATH
        sys.modules[module.__name__] = module
        if is_probed:
            run_copy(module)
        else:
            run(code, module)

    pipes = os.environ.pop("TESSERA_WARM", None)
    if not pipes:
        return run_once()
    for name in imports + ["json"] * (ENTRY == "any"):
        __import__(name)
    requests = os.open(pipes + "requests", os.O_RDONLY)
    replies = os.open(pipes + "replies", os.O_WRONLY)
    if os.name == "nt":
        tessera_windows.serve(requests, replies, run_once)
    fork_for_each_request(requests, replies)
    run_once()
    if ends_plainly:  # Shutting down takes longer than most tests.
        for stream in sys.stdout, sys.__stdout__:
            stream.flush()
        os._exit(0)


if os.name == "nt":
    import tessera_windows

    tessera_windows.run_as_on_a_judge(main)
else:
    main()
