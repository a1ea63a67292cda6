"""Compiles a Python solution for the driver: tessera_check.py FILE (main | solution) FOLDER...

It runs in the user's environment, and prints notes for the judge. The folders hold its modules.
"""

from __future__ import annotations

import ast
import importlib.util
import marshal
import sys
import traceback
from typing import Iterator

OUTSIDE_MODULES = {"numpy", "pandas", "scipy", "sympy", "numba", "sortedcontainers"}
# Importing these reads nothing, starts nothing, and leaves no work for the end of the program.
PLAIN_MODULES = set(
    "__future__ array bisect collections copy dataclasses enum functools heapq itertools json math"
    " operator os pprint re string sys time typing".split()
)
# With any of these, a program may print as Python shuts down: a file is flushed, a finaliser runs.
AT_SHUTDOWN = "open", "__del__", "yield", "async", "__import__", "exec", "modules"
JUDGES_VERSION = 3, 13
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a statement, less the bodies of what it defines."""
    yield node
    if not isinstance(node, DEFINITIONS):
        for child in ast.iter_child_nodes(node):
            yield from run_at_once(child)


def called_names(nodes: Iterator[ast.AST]) -> set[str]:
    calls = (node.func for node in nodes if isinstance(node, ast.Call))
    return {function.id for function in calls if isinstance(function, ast.Name)}


def names(statement: ast.stmt, use: type[ast.expr_context]) -> set[str]:
    found = (node for node in run_at_once(statement) if isinstance(node, ast.Name))
    return {name.id for name in found if isinstance(name.ctx, use)}


def drop_trial_calls(module: ast.Module) -> None:
    """Drops top-level code that calls solution, which could crash or leave globals dirty."""
    callers = {"solution"}
    results: set[str] = set()  # The variables that dropped code would have set.
    defined: set[str] = set()
    kept = []
    for statement in module.body:
        if isinstance(statement, ast.FunctionDef) and called_names(ast.walk(statement)) & callers:
            callers.add(statement.name)
        stored = names(statement, ast.Store)
        defines = "solution" in stored or any(
            isinstance(node, ast.FunctionDef) for node in run_at_once(statement)
        )
        loaded = names(statement, ast.Load)
        if not defines and (loaded & results or called_names(run_at_once(statement)) & callers):
            if isinstance(statement, (ast.Assign, ast.AnnAssign)):
                results |= stored - defined
            print("skipped", statement.lineno, statement.end_lineno, sep="\t")
            continue
        kept.append(statement)
        defined |= stored
        results -= stored
    module.body = kept


def imported_modules(module: ast.Module) -> set[str]:
    imported = set()
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            imported |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imported.add(node.module.split(".")[0])
    return imported


def main(path: str, entry: str, *folders: str) -> None:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        module = ast.parse(source, path)
        if entry == "solution":
            drop_trial_calls(module)
        code = compile(module, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        if not getattr(error, "lineno", None):  # A zero byte, which has no line.
            line = source.count("\n", 0, source.find("\0")) + 1
            print(f'  File "{path}", line {line}', file=sys.stderr)
        traceback.print_exception(type(error), error, None)
        sys.exit(1)
    try:
        if sys.version_info[:2] > JUDGES_VERSION:
            ast.parse(source, path, feature_version=JUDGES_VERSION)
    except SyntaxError as error:
        print("too-new", f"{path}:{error.lineno}: {error.msg}", sep="\t")
    imports = imported_modules(module)
    ends_plainly = imports <= PLAIN_MODULES and not any(word in source for word in AT_SHUTDOWN)
    with open(path + "c", "wb") as compiled:
        search_path = [*sys.path[1:], *filter(None, folders)]
        marshal.dump((code, search_path, sorted(imports & PLAIN_MODULES), ends_plainly), compiled)
    for name in sorted(imports & OUTSIDE_MODULES):
        if importlib.util.find_spec(name):
            print("outside-module", name, sep="\t")


main(*sys.argv[1:])
