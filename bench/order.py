"""Prints cmake/launch.ld, which puts together the code that a judge-sized run goes through."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import INPUTS, TESSERA, Command, made, once

HEAD = """\
/* Made by ./dev order. The kernel maps a program 64 KiB at a time, and those faults are a fifth of
   a judge-sized run when its code is scattered. Only speed depends on this list. */
SECTIONS { .text.launch : {
*crt1.o(.text) *libgcc.a:*(.text) *(.text.startup .text.startup.*)"""
TAIL = "} } INSERT BEFORE .text;"


def functions_run(command: Command, source: Path) -> set[str]:
    profile = INPUTS / "callgrind.out"
    flags = ["--demangle=no", "--compress-strings=no", f"--callgrind-out-file={profile}"]
    once(["valgrind", "--tool=callgrind", *flags, TESSERA, *command], source)
    return set(re.findall(r"^fn=([^'\n]+)", profile.read_text(), re.MULTILINE))


def functions_in(binary: str | Path) -> list[tuple[str, str]]:
    """Each function's place and name. The place is an address, after a member's name if any."""
    listing = subprocess.run(["nm", "-A", binary], capture_output=True, text=True, check=True)
    return re.findall(r"^[^:]+:(\S+) [TtWwi] (\S+)$", listing.stdout, re.MULTILINE)


def patterns(functions: set[str], members: dict[str, str]) -> Iterator[str]:
    # A section is named after one of a function's aliases.
    linked = functions_in(TESSERA)
    addresses = {address for address, name in linked if name in functions}
    for name in sorted(name for address, name in linked if address in addresses):
        if name in members:
            # The C library has no section for each function, and Valgrind hides AVX-512.
            yield f"*libc.a:{members[name]}(.text*)"
            if "-avx" in members[name]:
                yield f"*libc.a:{members[name].split('-')[0]}-evex*(.text*)"
        elif name.startswith(("_Z", "__")):
            yield f"*(.text.{name})"


def main() -> None:
    libc = subprocess.check_output(["cc", "-print-file-name=libc.a"], text=True).strip()
    members = {name: place.split(":")[0] for place, name in functions_in(libc)}
    runs: list[tuple[Command, Path]] = [
        (["2048"], made("2048", "dense", 4, 1, 1)),
        (["2048"], made("2048", "half", 20, 4, 1)),
        (["fit"], made("fit", 6, 50, 1)),
        (["2048", "--moves", 10, "--threads", 1], made("2048", "dense", 20, 1, 1)),
    ]
    lines = [line for run in runs for line in patterns(functions_run(*run), members)]
    print(HEAD, *dict.fromkeys(lines), TAIL, sep="\n")


if __name__ == "__main__":
    main()
