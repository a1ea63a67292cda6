"""The sample programs, and what Linux says of them. Running this writes that down for Windows."""

import json
import subprocess
import tempfile
from pathlib import Path

from support.mistakes import FIT, SLIDE, edited
from support.program import FAULTS, ROOT, TESSERA
from windows.machine import BUILD

ON_LINUX = BUILD / "linux.json"
MAIN = "public class Main {{ {} public static void main(String[] a) throws Exception {{ {} }} }}"
SCAN = "int n = new java.util.Scanner(System.in).nextInt();\n"
READ = "const n = +require('fs').readFileSync('/dev/stdin', 'utf8');\n"


def samples():
    """Each one's name, source and further arguments. The problem `p` adds 1 from 60 on."""
    for problem, names in (
        ("12100", "slide.py slide.js slide.c slide_queue.cpp Slide.java"),
        ("84021", "fit.py fit.js fit.c Solution.java"),
    ):
        yield from ((name, edited(name), [problem]) for name in names.split())
    plain = ("[dr, dc]", "d"), ("dr, c + dc", "d.first, c + d.second"), ("[cells, count]", "one")
    plain += (
        (
            "cells.size()) * min(count[0], count[1])",
            "one.first.size()) * min(one.second[0], one.second[1])",
        ),
    )
    yield "fit.cpp", edited("fit.cpp", *plain), ["84021"]  # GCC 5 has no structured bindings.
    for problem, program, mistakes in ("12100", "slide.py", SLIDE), ("84021", "fit.py", FIT):
        for mistake, edits in mistakes.items():
            yield f"{mistake}.py", edited(program, *edits), [problem, "--no-edits"]
    for name in "traps_bare_arrow.js", "wrong_one_step.c", "traps_install_gcc.cpp":
        yield name, (FAULTS / name).read_text(), ["12100", "--no-edits"]
    yield "Shallow.java", edited("Slide.java", ("board, 5)", "board, 4)")), ["12100", "--no-edits"]
    yield "snake.py", (ROOT / "examples/snake.py").read_text(), ["3190", "--no-edits"]
    yield "edit.py", "n = int(input())\nif n > 60:\n    n += 1\nprint(n)", ["p"]
    yield "edit.js", READ + "let m = n;\nif (n > 60)\n  m += 1;\nconsole.log(m);", ["p"]
    body = SCAN + "if (n > 60)\n  n += 1;\nSystem.out.println(n);"
    yield "Edit.java", MAIN.format("", body), ["p"]
    briefly = ["p", "--no-edits", "--time-limit=2"]
    yield "slow.py", "n = int(input())\nwhile n < 1: n *= 2", briefly
    yield "slow.js", READ + "for (let m = n; m < 1; ) m *= 2;", briefly
    yield "Slow.java", MAIN.format("", SCAN + "while (n < 1) n *= 2;"), briefly


def essence(name, report):
    """C and C++ are not followed on Windows."""
    findings = [] if ".c" in name else report["findings"]
    slowest = [one["line"] for one in report.get("profile", [])[:1]]
    found = [[one["kind"], one["line"]] for one in findings]
    return [report["verdict"], report["diagnosis"], report["input"], found, slowest]


def lay_out(folder):
    (folder / "p").mkdir()
    for number in range(120):
        (folder / f"p/{number}.in").write_text(f"{number}\n")
        (folder / f"p/{number}.out").write_text(f"{number + (number >= 60)}\n")
    for name, source, _ in samples():
        (folder / name).write_text(source)


def write_down_linux():
    known = {}
    with tempfile.TemporaryDirectory() as folder:
        lay_out(Path(folder))
        for name, _, arguments in samples():
            command = TESSERA, "check", *arguments, name, "--json"
            report = json.loads(subprocess.run(command, cwd=folder, capture_output=True).stdout)
            known[name] = essence(name, report)
    ON_LINUX.write_text(json.dumps(known))


if __name__ == "__main__":
    write_down_linux()
