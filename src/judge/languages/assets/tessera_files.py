"""The files of a run: the notes for the judge, and the stand-ins for the solution's own.

hosts/notes.hpp describes both.
"""

from __future__ import annotations

import builtins
import io
import os
import stat
import sys

TYPE_CHECKING = False  # Importing typing would add to every test's time.
if TYPE_CHECKING:
    from typing import Any, Callable

RUN = os.environ["TESSERA_RUN"]
real_open = open
real_access = os.access
real_stat = os.stat


def note(*fields: object) -> None:
    with real_open(f"{RUN}/notes", "a", encoding="utf-8", errors="replace") as notes:
        notes.write("\t".join(map(str, fields)).replace("\n", " ") + "\n")


def read_input() -> bytes:
    with real_open(f"{RUN}/input", "rb") as file:
        return file.read()


def is_folder(path: str) -> bool:
    try:
        return stat.S_ISDIR(real_stat(path).st_mode)
    except (OSError, ValueError):
        return False


def is_solutions_own(path: str, solution: str) -> bool:
    """As opposed to a file that Python or a library needs."""
    system = ("/dev/", "/proc/", "/sys/", "/usr/", "/etc/", "/lib", sys.prefix, sys.base_prefix)
    needed = path.startswith((*system, *filter(None, sys.path[:-1]), solution, f"{RUN}/file-"))
    return not needed and not path.endswith(".py") and not is_folder(path)


class Redirected:
    """Calls a function that takes a path, with the stand-in's path if the file is local.

    It is no plain function, because pathlib in Python 3.10 would make that a method.
    """

    def __init__(self, function: Callable[..., Any], solution: str) -> None:
        self.function = function
        self.solution = solution

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        path, *rest = arguments or [options.pop("file" if "file" in options else "path")]
        name = "/dev/" if isinstance(path, int) else os.fsdecode(path)
        if name in ("/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"):
            note("took-input")
            path = f"{RUN}/input"
        elif is_solutions_own(name, self.solution):
            note("named-a-file")
            path = f"{RUN}/file-{''.join(filter(str.isalnum, name))[-60:]}"
            options.pop("opener", None)  # Up to Python 3.9, pathlib's ignores the path.
            mode = str(rest[0] if rest else options.get("mode", "r"))
            wanted = "TESSERA_SUPPLY" in os.environ and not set(mode) & set("wax")
            if wanted and not real_access(path, os.F_OK):
                with real_open(path, "wb") as file:
                    file.write(read_input())
        return self.function(path, *rest, **options)


def redirect_local_files(solution: str) -> None:
    functions = [(builtins, "open"), (io, "open"), (os, "stat"), (os, "access")]
    if os.name == "nt":  # There these do not call os.stat.
        functions += [(os.path, "exists"), (os.path, "isfile")]
    for module, name in functions:
        setattr(module, name, Redirected(getattr(module, name), solution))
