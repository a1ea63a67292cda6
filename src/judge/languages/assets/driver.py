"""Runs a Python solution: driver.py (check | main | solution) FILE ORIGINAL_FOLDER.

The files that it shares with the judge are in the folder that TESSERA_RUN names.
"""

import builtins
import io
import os
import sys
import types

TYPE_CHECKING = False  # Importing typing would add to every test's time.
if TYPE_CHECKING:
    import ast
    from typing import Any

MODE, PATH, ORIGINAL_FOLDER = sys.argv[1:4]
RUN = os.environ["TESSERA_RUN"]
real_open = open


def leave(name: str, text: str = "") -> None:
    with real_open(os.path.join(RUN, name), "w", encoding="ascii", errors="replace") as file:
        file.write(text)


def read_source() -> str:
    with real_open(PATH, "rb") as file:
        data = file.read()
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp949", errors="replace")


def open_for_solution(file: "Any", mode: str = "r", *args: "Any", **kwargs: "Any") -> "Any":
    """Sends the solution's own files to the test's input and output."""
    caller = sys._getframe(1).f_code.co_filename
    is_solutions = (
        caller == PATH or "pathlib" in caller or "codecs" in caller or "fileinput" in caller
    )
    if is_solutions and not isinstance(file, int) and not os.fsdecode(file).startswith("/dev/"):
        reads = mode.startswith("r") or not set(mode) & set("wax")
        leave("read-a-file" if reads else "wrote-a-file")
        file = os.path.join(RUN, "input" if reads else "file-output")
        mode = mode if reads else mode.replace("x", "w")
    return real_open(file, mode, *args, **kwargs)


def without_trial_calls(source: str) -> "ast.Module":
    """Drops lines such as print(solution(...)), which could leave globals dirty."""
    import ast

    def is_trial(statement: ast.stmt) -> bool:
        return isinstance(statement, (ast.Expr, ast.Assert)) and any(
            isinstance(node, ast.Name) and node.id == "solution" for node in ast.walk(statement)
        )

    tree = ast.parse(source, PATH)
    if any(map(is_trial, tree.body)):
        leave("skipped-trial-calls")
    tree.body = [statement for statement in tree.body if not is_trial(statement)]
    return tree


def run() -> None:
    source = read_source()
    if MODE == "check":
        compile(source, PATH, "exec")
        print(sys.executable)
        return
    code = compile(without_trial_calls(source) if MODE == "solution" else source, PATH, "exec")
    module = types.ModuleType("__main__" if MODE == "main" else "submitted")
    module.__file__ = PATH
    sys.modules[module.__name__] = module
    sys.argv = [PATH]
    sys.path[:] = [*sys.path[1:], ORIGINAL_FOLDER]
    setattr(builtins, "open", open_for_solution)
    setattr(io, "open", open_for_solution)
    exec(code, module.__dict__)
    if MODE == "solution":
        with real_open(os.path.join(RUN, "input"), encoding="ascii") as file:
            game_board, table = eval(
                file.read()
            )  # The judge wrote it; json takes longer to import.
        result = module.__dict__["solution"](game_board, table)
        leave("result", f"{result:.17g}" if isinstance(result, float) else str(result))


try:
    run()
except Exception as error:
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != PATH:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-6)
    sys.exit(1)
