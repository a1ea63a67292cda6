"""Finds out whether a program is wrong, with nothing of the judge's: plain random inputs, the
benchmark's baseline or the fit solver for the answers, and a process for each run."""

import json
import math
import random
import re
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

from support.program import TESSERA

BASELINES = Path(TESSERA).parent / "bench"
FIT_MAIN = {
    ".py": "\nimport json\nprint(solution(*json.loads(input())))\n",
    ".js": "\nconsole.log(solution(...JSON.parse(require('fs').readFileSync(0, 'utf8'))));\n",
    ".c": """
#include <stdio.h>
int main(void) {
  static int flat[5000], *rows[100];
  int count = 0, side = 1;
  for (int c; (c = getchar()) != EOF;) if (c == '0' || c == '1') flat[count++] = c - '0';
  while (2 * side * side < count) side++;
  for (int r = 0; r < 2 * side; r++) rows[r] = flat + r * side;
  printf("%d\\n", solution(rows, side, side, rows + side, side, side));
}""",
    ".java": """
class Slide {
  public static void main(String[] arguments) {
    String cells = new java.util.Scanner(System.in).nextLine().replaceAll("[^01]", "");
    int side = (int) Math.sqrt(cells.length() / 2);
    int[][][] grids = new int[2][side][side];
    for (int i = 0; i < cells.length(); i++)
      grids[i / side / side][i / side % side][i % side] = cells.charAt(i) - '0';
    System.out.println(new Solution().solution(grids[0], grids[1]));
  }
}""",
}


def random_board(chance, largest_side):
    side = chance.choice((2, 3, 3, 4, 4, 4, 5, 5, 6, chance.randint(1, largest_side), largest_side))
    low = chance.choice((1, 1, chance.randint(1, 10)))
    high, full = min(10, low + chance.choice((1, 2, 3, 5, 9))), chance.choice((0.2, 0.5, 0.8, 1))
    cells = [(chance.random() < full) << chance.randint(low, high) for _ in range(side * side)]
    cells[chance.randrange(len(cells))] = 1 << low
    rows = (" ".join(map(str, cells[at : at + side])) for at in range(0, len(cells), side))
    return f"{side}\n" + "\n".join(rows) + "\n"


def random_shapes(chance, side):
    """Random cells, each kept unless it would make a shape of more than six."""
    shape_of = {}
    for _ in range(chance.randint(1, side * side)):
        r, c = chance.randrange(side), chance.randrange(side)
        near = (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        joined = {(r, c)}.union(*(shape_of.get(cell, ()) for cell in near))
        if len(joined) <= 6:
            shape_of |= dict.fromkeys(joined, joined)
    return [[int((r, c) in shape_of) for c in range(side)] for r in range(side)]


@cache
def case(problem, number):
    chance = random.Random(number)
    if problem == 84021:
        side = chance.choice((3, 4, 5, 6, 8, 12, 20, 50))
        board = [[1 - cell for cell in row] for row in random_shapes(chance, side)]
        text = json.dumps([board, random_shapes(chance, side)]) + "\n"
        command = [TESSERA, "fit"]
    else:
        text = random_board(chance, 20 if problem == 12100 else 6)
        command = [BASELINES / "baseline_2048", "5" if problem == 12100 else "10"]
    return text, subprocess.check_output(command, input=text, text=True).split()


def command_for(problem, source, suffix, folder):
    path = folder / f"Slide{suffix}"
    source = re.sub(r"(?m)^(package |console.log\(solution).*", "", source)
    path.write_text(source + (problem == 84021) * FIT_MAIN.get(suffix, ""))
    if suffix in (".c", ".cpp"):
        compiler = "gcc" if suffix == ".c" else "g++"
        subprocess.run([compiler, "-O2", "-w", path, "-o", folder / "a"], check=True)
        return [folder / "a"]
    if suffix == ".java":
        subprocess.run(["javac", path], check=True)
        return ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", folder, "Slide"]
    return [sys.executable, "-S", path] if suffix == ".py" else ["node", path]


def counterexample(problem, source, suffix, folder, seconds=math.inf, inputs=math.inf):
    """An input on which it is wrong, or None; and the number tried, within both limits."""
    command = command_for(problem, source, suffix, folder)
    deadline, number = time.monotonic() + seconds, 0
    while number < inputs and time.monotonic() < deadline:
        text, answer = case(problem, number := number + 1)
        try:
            run = subprocess.run(command, input=text, text=True, capture_output=True, timeout=20)
        except subprocess.TimeoutExpired:
            return text, number
        if run.returncode or run.stdout.split()[-1:] != answer:
            return text, number
    return None, number
