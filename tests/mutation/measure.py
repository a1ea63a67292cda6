"""Makes mutants of right programs, and reports how many of the wrong ones `check` catches."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from mutation.mutants import SUBJECTS, Mutant, mutants_of
from mutation.stress import counterexample
from support.program import TESSERA


@dataclass
class Result:
    mutant: Mutant
    wrong: bool
    missed_on: list[int]
    stress_runs: int = 0


def verdict(mutant, path, seed):
    command = [TESSERA, "check", mutant.subject.problem, path, "--seed", seed]
    run = subprocess.run(
        [*map(str, command), "--jobs=1", "--verdict-only", "--json"], capture_output=True, text=True
    )
    assert run.returncode in (0, 1), f"{mutant}: {run.stderr}"
    return json.loads(run.stdout)["verdict"]


def measure(mutant, seeds, stress_seconds):
    """One that passes on every seed gets the stress run. Any other has a counterexample already."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, mutant.subject.name)
        path.write_text(mutant.source)
        verdicts = {}
        for seed in seeds:
            verdicts[seed] = verdict(mutant, path, seed)
            if verdicts[seed] == "CE":
                return Result(mutant, False, [])
        passed = [seed for seed in seeds if verdicts[seed] == "AC"]
        if passed != seeds:
            return Result(mutant, True, passed)
        problem = mutant.subject.problem
        failing, runs = counterexample(
            problem, mutant.source, path.suffix, path.parent, stress_seconds
        )
        return Result(mutant, failing is not None, passed if failing else [], runs)


def measure_all(count, mutant_seed, seeds, stress_seconds, subjects=SUBJECTS):
    mutants = [mutant for subject in subjects for mutant in mutants_of(subject, count, mutant_seed)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(lambda mutant: measure(mutant, seeds, stress_seconds), mutants)


def print_row(name, results, seeds):
    wrong = [result for result in results if result.wrong]
    caught = [sum(seed not in result.missed_on for result in wrong) for seed in seeds]
    print("|", " | ".join(map(str, (name, len(results), len(wrong), *caught))), "|")


def main():
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("programs", nargs="*", help="of tests/judge/programs; default: all")
    parser.add_argument("--count", type=int, default=30, help="mutants of each program")
    parser.add_argument("--mutants", type=int, default=1, help="the seed that picks them")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3], help="for check")
    parser.add_argument("--stress", type=float, default=20, help="seconds for each survivor")
    options = parser.parse_args()
    subjects = [one for one in SUBJECTS if one.name in (options.programs or [one.name])]
    results = []
    for result in measure_all(
        options.count, options.mutants, options.seeds, options.stress, subjects
    ):
        results.append(result)
        if result.missed_on:
            print(f"missed on seeds {result.missed_on}: {result.mutant}", file=sys.stderr)
    print("| Program | Mutants | Wrong |", *(f"Caught, seed {seed} |" for seed in options.seeds))
    print("|" + " --- |" * (3 + len(options.seeds)))
    for subject in subjects:
        own = [result for result in results if result.mutant.subject == subject]
        print_row(f"{subject.problem} `{subject.name}`", own, options.seeds)
    print_row("All", results, options.seeds)
    if runs := [
        result.stress_runs for result in results if result.stress_runs and not result.wrong
    ]:
        print(f"\n{len(runs)} survived a stress run of {min(runs)} to {max(runs)} inputs", end="")
        print(f", median {statistics.median_low(runs)}.")


if __name__ == "__main__":
    main()
