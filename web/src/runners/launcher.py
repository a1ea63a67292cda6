"""Makes Pyodide stand in for `python3 -B /build/FILE ARGUMENT...`."""

from __future__ import annotations

import atexit
import gc
import json
import os
import random
import sys
import threading
import traceback

# These are compiled on every import, so they are imported once, before the memory is copied.
USUAL_MODULES = (
    "__future__ array ast bisect collections copy dataclasses dis functools heapq importlib.util"
    " inspect itertools marshal math operator pprint queue re select site string time typing"
)


def prepare() -> None:
    for name in USUAL_MODULES.split():
        __import__(name)
    # Learners start a thread only for its larger stack, and there are no threads here.
    setattr(threading.Thread, "start", lambda thread: thread.run())
    setattr(threading.Thread, "join", lambda *_arguments, **_options: None)
    setattr(threading, "stack_size", lambda *_size: 0)
    sys.prefix = sys.base_prefix = "/lib"  # With "/", every file would seem to be Python's own.
    sys.path[:] = ["/build", *filter(None, sys.path)]
    sys.executable = "python3"
    sys.dont_write_bytecode = False  # FILE is imported, so it is compiled only once.
    gc.collect()
    gc.freeze()


def exit_code(module: str) -> int:
    try:
        __import__(module)
        return 0
    except SystemExit as request:
        if isinstance(request.code, int):
            return request.code & 0xFF
        if request.code is not None:
            print(request.code, file=sys.stderr)
        return int(request.code is not None)
    except BaseException:
        traceback.print_exc()
        return 1


def launch(job: str) -> None:
    (_, _, *sys.argv), variables = json.loads(job)
    os.environ.update(variables)
    os.chdir("/work")
    random.seed()
    streams = [
        open(number, mode, encoding="utf-8", closefd=False) for number, mode in enumerate("rww")
    ]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    streams[2].reconfigure(line_buffering=True)  # type: ignore[attr-defined]
    atexit._clear()
    code = exit_code(os.path.basename(sys.argv[0])[: -len(".py")])
    atexit._run_exitfuncs()
    # Files that the program left open are flushed as its variables go.
    for name in "__main__", "submitted":
        getattr(sys.modules.get(name), "__dict__", {}).clear()
    for stream in sys.stdout, *streams[1:]:
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()
    os._exit(code)
