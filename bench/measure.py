"""Inputs, and whole-process measurements."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build/release"
INPUTS = ROOT / "build/bench-inputs"
TESSERA = BUILD / "tessera"
BASELINE_2048 = BUILD / "bench/baseline_2048"
BASELINE_FIT = BUILD / "bench/baseline_fit"

Command = list[str | int | float | Path]


@dataclass
class Timing:
    seconds: float
    output: bytes


def made(*arguments: str | int) -> Path:
    """The file that make_inputs.py prints for these arguments."""
    words = [str(argument) for argument in arguments]
    path = INPUTS / ("-".join(words) + ".txt")
    if not path.exists():
        INPUTS.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            subprocess.check_output([sys.executable, ROOT / "bench/make_inputs.py", *words])
        )
    return path


def each(boards: Path) -> Iterator[Path]:
    """A file that holds each of the boards in turn."""
    lines = iter(boards.read_text().splitlines(keepends=True))
    path = INPUTS / "board.txt"
    for side in lines:
        path.write_text(side + "".join(next(lines) for _ in range(int(side))))
        yield path


def once(command: Command, source: Path, codes: tuple[int, ...] = (0,)) -> Timing:
    with source.open("rb") as stdin:
        start = time.perf_counter()
        done = subprocess.run([str(word) for word in command], stdin=stdin, capture_output=True)
        seconds = time.perf_counter() - start
    if done.returncode not in codes:
        sys.exit(f"{command} failed on {source.name}: {done.stderr.decode()}")
    return Timing(seconds, done.stdout)


def race(commands: list[Command], source: Path, rounds: int, agree: bool = True) -> list[float]:
    """Median times. The commands take turns, so that noise hits all alike, and must agree."""
    runs = [[once(command, source) for command in commands] for _ in range(rounds)]
    if agree and len({run.output for turn in runs for run in turn}) != 1:
        sys.exit(f"the answers differ on {source.name}")
    return [statistics.median(run.seconds for run in own) for own in zip(*runs)]


def peak_bytes(command: Command, source: Path) -> int:
    """By GNU time, since a child of this script would start with the script's own peak."""
    report = INPUTS / "peak"
    once(["time", "-q", "-f", "%M", "-o", report, *command], source, (0, 3))
    return int(report.read_text()) * 1024


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
