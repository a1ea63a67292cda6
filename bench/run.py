"""Times Tessera beside the baselines, checks that the answers agree, and prints Markdown tables."""

import argparse
import json
import os
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

from measure import BASELINE_2048, BASELINE_FIT, ROOT, TESSERA
from measure import Command, duration, each, heading, made, once, peak_bytes, race, row
from plot import plot
from shapes import SHAPES, write_shape

FAMILIES = ["dense", "few", "half", "sparse", "skewed"]
ONE_THREAD: Command = ["--threads", 1]
COMPARED = ["Baseline", "Tessera", "Times as fast"]
TIGHT_SECONDS = 10
SUMMARIES: list[tuple[str, Callable[[list[float]], float]]] = [
    ("median", statistics.median),
    ("slowest", max),
    ("sum", sum),
]


def slide(moves: int | str, *flags: str | int | float) -> Command:
    return [TESSERA, "2048", "--moves", moves, *flags]


def ten_moves(seed: int) -> None:
    commands: list[Command] = [[BASELINE_2048, 10], slide(10) + ONE_THREAD]
    heading("2048, 20x20, 10 moves, one thread, 24 boards", "Family", *COMPARED)
    gains = []
    for family in [*FAMILIES, "giant"]:
        baseline, ours = race(commands, made("2048", family, 20, 24, seed), 3)
        gains.append(baseline / ours)
        row(family, duration(baseline), duration(ours), f"{gains[-1]:.0f}x")
    row("geometric mean, without giant", "", "", f"{statistics.geometric_mean(gains[:-1]):.0f}x")


def tight(seed: int) -> None:
    command = slide(40, "--time-limit", TIGHT_SECONDS)
    heading("2048, tight boards, 40 moves, all cores", "Boards", "Time")
    for path in sorted((ROOT / "bench").glob("tight-*.txt")):
        row(path.name, *map(duration, race([command], path, 3)))
    times = [once(command, board, (0, 3)).seconds for board in each(made("tight", 40, seed))]
    for name, summary in SUMMARIES:
        row(f"{len(times)} made, {name}", duration(summary(times)))
    row(f"stopped at {TIGHT_SECONDS} s", sum(seconds >= TIGHT_SECONDS for seconds in times))


def deep(seed: int) -> None:
    depths = [19, 20, 21]
    heading(
        "2048, 20x20, all cores, 4 boards",
        "Family",
        "Baseline, 13 moves",
        *[f"{k} moves" for k in depths],
    )
    times = []
    for family in FAMILIES:
        boards = made("2048", family, 20, 4, seed)
        baseline, _ = race([[BASELINE_2048, 13], slide(13)], boards, 1)
        times.append([baseline] + [once(slide(moves), boards).seconds for moves in depths])
        row(family, *map(duration, times[-1]))
    row("sum", *[duration(sum(column)) for column in zip(*times)])


def threads(seed: int) -> None:
    heading("Threads", "Work", "One", "Two", "Ratio")
    works: list[tuple[str, Command, Path]] = [
        ("2048, one dense board, 18 moves", slide(18), made("2048", "dense", 20, 1, seed)),
        ("fit, 4096x4096, pieces of up to 6", [TESSERA, "fit"], made("fit", 6, 4096, seed)),
        ("fit, 4096x4096, pieces of up to 40", [TESSERA, "fit"], made("fit", 40, 4096, seed)),
    ]
    for name, command, source in works:
        one, two = race([command + ONE_THREAD, command + ["--threads", 2]], source, 15)
        row(name, duration(one), duration(two), f"{one / two:.2f}x")


def unlimited(seed: int) -> None:
    heading(
        "2048, 20x20, unlimited moves, 100 boards",
        "Family",
        "Proven in 2 s",
        "In 50 ms",
        "Median",
        "Slowest",
    )
    for family in [*FAMILIES, "giant"]:
        command = slide("unlimited", "--time-limit", 2, "--json")
        runs = [once(command, one, (0, 3)) for one in each(made("2048", family, 20, 100, seed))]
        proven = [run.seconds for run in runs if json.loads(run.output)["exact"]]
        times = [run.seconds for run in runs]
        quick = sum(seconds <= 0.05 for seconds in proven)
        row(family, len(proven), quick, duration(statistics.median(times)), duration(max(times)))


def fit(seed: int) -> None:
    command: Command = [TESSERA, "fit", *ONE_THREAD]
    heading("Fit, 4096x4096, one thread", "Pieces", *COMPARED, "Bytes a cell")
    for largest in (6, 40):
        grids = made("fit", largest, 4096, seed)
        baseline, ours = race([[BASELINE_FIT], command], grids, 5)
        memory = peak_bytes(command, grids) / (2 * 4096**2)
        row(
            f"up to {largest} cells",
            duration(baseline),
            duration(ours),
            f"{baseline / ours:.0f}x",
            f"{memory:.2f}",
        )


def scaling(_seed: int) -> None:
    sides = [1024, 4096, 16384]
    heading(
        "Fit, one thread: nanoseconds and bytes an input cell",
        "Shapes",
        *[f"{n}x{n}" for n in sides],
    )
    command: Command = [TESSERA, "fit", *ONE_THREAD]
    for name in SHAPES:
        cells = []
        for side in sides:
            path, answer = write_shape(name, side)
            run = min((once(command, path) for _ in range(2)), key=lambda timing: timing.seconds)
            if int(run.output) != answer:
                sys.exit(f"wrong answer for {name} at {side}")
            memory = peak_bytes(command, path) / 2 / side**2
            cells.append(f"{run.seconds * 5e8 / side**2:.1f} ns, {memory:.2f} B")
            path.unlink()
        row(name, *cells)


def launch(seed: int) -> None:
    heading("One judge-sized run, launch included", "Input", *COMPARED[:2])
    works: list[tuple[str, Command, Command, Path]] = [
        ("2048, 4x4, 5 moves", [BASELINE_2048, 5], slide(5), made("2048", "dense", 4, 1, seed)),
        ("2048, 20x20, 5 moves", [BASELINE_2048, 5], slide(5), made("2048", "dense", 20, 1, seed)),
        ("fit, 50x50", [BASELINE_FIT], [TESSERA, "fit"], made("fit", 6, 50, seed)),
    ]
    for name, baseline, ours, source in works:
        row(name, *map(duration, race([baseline, ours], source, 1000)))


def judge(seed: int) -> None:
    heading("tessera check, right programs", "Problem", "Program", "Time", "Tests")
    for problem, names in (
        (12100, "slide.py slide_deepcopy.py Slide.java slide.js slide.c slide_global.cpp"),
        (12094, "hard.c"),
        (84021, "fit.py Solution.java fit.js fit.cpp"),
    ):
        for name in names.split():
            path = ROOT / "tests/judge/programs" / name
            command: Command = [TESSERA, "check", problem, path, "--seed", seed, "--json"]
            runs = [once(command, Path(os.devnull)) for _ in range(3)]
            seconds = statistics.median(run.seconds for run in runs)
            row(problem, name, duration(seconds), json.loads(runs[-1].output)["runs"])


def release(seed: int) -> None:
    """Beside the program that TESSERA_RELEASE names, such as the last release's."""
    other = os.environ.get("TESSERA_RELEASE") or sys.exit(
        "set TESSERA_RELEASE to a tessera program"
    )
    heading("Beside a release", "Work", "Release", "Now", "Times as fast")

    def compare(name: str, words: Command, source: Path, rounds: int) -> float:
        commands: list[Command] = [[other, *words], [TESSERA, *words]]
        before, now = race(commands, source, rounds, agree=words[0] != "check")
        row(name, duration(before), duration(now), f"{before / now:.2f}x")
        return before / now

    compare("2048, dense, 19 moves", slide(19)[1:], made("2048", "dense", 20, 4, seed), 3)
    gains = [
        compare(
            f"2048, {family}, 10 moves",
            slide(10)[1:] + ONE_THREAD,
            made("2048", family, 20, 24, seed),
            41,
        )
        for family in FAMILIES
    ]
    row("their geometric mean", "", "", f"{statistics.geometric_mean(gains):.2f}x")
    for count in 1, 2:
        compare(
            f"fit, up to 40 cells, {count} thread(s)",
            ["fit", "--threads", count],
            made("fit", 40, 4096, seed),
            21,
        )
    for name in "slide.py", "slide.c", "slide_global.cpp", "slide_queue.cpp":
        compare(
            f"check 12100 {name}",
            ["check", 12100, ROOT / "tests/judge/programs" / name],
            Path(os.devnull),
            7,
        )


def curve(seed: int) -> None:
    board = made("2048", "dense", 20, 1, seed)
    curves = {
        "baseline": {moves: once([BASELINE_2048, moves], board).seconds for moves in range(5, 15)},
        "Tessera": {
            moves: once(slide(moves) + ONE_THREAD, board).seconds for moves in range(5, 22)
        },
    }
    path = ROOT / "docs/images/time-against-moves.svg"
    path.write_text(plot("One dense 20×20 board, one thread, launch included", curves))
    print(f"\nWrote {path.relative_to(ROOT)}")


PARTS: dict[str, Callable[[int], None]] = {
    part.__name__.replace("_", "-"): part
    for part in (
        ten_moves,
        fit,
        launch,
        unlimited,
        tight,
        threads,
        deep,
        scaling,
        judge,
        release,
        curve,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of: {', '.join(PARTS)}; default: the first four")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in arguments.parts or list(PARTS)[:4]:
        PARTS[name](arguments.seed)


if __name__ == "__main__":
    main()
