"""What a Python solution needs on Windows: a judge's stack, and a warm runtime with no fork."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import sys
import threading
from types import ModuleType

from tessera_files import real_open

TYPE_CHECKING = False  # Importing typing would add to every test's time.
if TYPE_CHECKING:
    from typing import Callable, NoReturn

MOST_STACK_BYTES = (256 << 20) - 4096  # Python allows no more here.
real_exit = os._exit
real_stack_size = threading.stack_size


class Exit(SystemExit):
    """Takes the place of os._exit, which must end only the test."""


def status_of(work: Callable[[], None]) -> int:
    """Does the work, and then what Python would as it ends."""
    status = 0
    try:
        work()
    except Exit as error:
        return int(error.args[0])
    except SystemExit as error:
        status = error.code if isinstance(error.code, int) else int(error.code is not None)
        if status and not isinstance(error.code, int):
            print(error.code, file=sys.stderr)
    own = threading.current_thread(), threading.main_thread()
    while others := [one for one in threading.enumerate() if not one.daemon and one not in own]:
        others[0].join()
    return status


def run_as_on_a_judge(main: Callable[[], None]) -> None:
    """In a thread, since the main one has 2 MiB of stack."""
    resource = sys.modules["resource"] = ModuleType("resource")  # Learners raise the stack by it.
    vars(resource).update(RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None)
    vars(resource).update(getrlimit=lambda _: (-1, -1))
    setattr(threading, "stack_size", lambda size=0: real_stack_size(min(size, MOST_STACK_BYTES)))
    statuses = []
    real_stack_size(MOST_STACK_BYTES)
    worker = threading.Thread(target=lambda: statuses.append(status_of(main)), name="MainThread")
    worker.start()
    worker.join()
    sys.exit(statuses[0] if statuses else 1)


def serve(requests: int, replies: int, run_once: Callable[[], None]) -> NoReturn:
    """Runs each test in a new module, and puts back what solutions change of Python's own."""
    streams = [os.dup(number) for number in range(3)]  # A solution may close them.
    kept = [(vars(module), vars(module).copy()) for module in (builtins, sys)]
    modules = set(sys.modules)
    depth = sys.getrecursionlimit()
    digits = getattr(sys, "get_int_max_str_digits", int)()
    library = os.path.normcase(sys.base_prefix)

    def end_test(status: int) -> NoReturn:
        raise Exit(status)

    setattr(os, "_exit", end_test)
    while os.read(requests, 1):
        opened = []
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            os.dup2(streams[number], number)
            raw = real_open(number, "wb" if number else "rb", closefd=False)
            opened.append(io.TextIOWrapper(raw, "utf-8"))
            vars(sys).update({name: opened[-1], f"__{name}__": opened[-1]})
        status = status_of(run_once)
        atexit._run_exitfuncs()
        if not sys.stdout.closed:
            sys.stdout.flush()
        for name in "__main__", "submitted":  # Its own files are closed, and so flushed.
            if getattr(sys.modules.get(name), "__file__", None) == sys.argv[0]:
                vars(sys.modules.pop(name)).clear()
        for name in set(sys.modules) - modules:
            path = getattr(sys.modules[name], "__file__", None) or ""
            if (
                path
                and not os.path.normcase(path).startswith(library)
                and "site-packages" not in path
            ):
                del sys.modules[name]
        if random := sys.modules.get("random"):
            random.seed()
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.DefaultContext.copy())
        for stream in opened:
            stream.close()
        for names, before in kept:
            for name in set(names) - set(before):
                del names[name]
            names.update(before)
        sys.setrecursionlimit(depth)
        getattr(sys, "set_int_max_str_digits", int)(digits)
        os.write(replies, b"2 0 0" if status else b"0 0 0")
    real_exit(0)
