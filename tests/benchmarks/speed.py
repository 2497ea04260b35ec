"""Whole processes, timed in turn with a floor that only imports the libraries: `make bench`."""

import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.works import works
from tests.support import PROJECT

FLOOR = [sys.executable, "-c", "import typer, rich.console, rich.table, ruamel.yaml, jsonschema"]
ROUNDS = 11


def timed(args, cwd, exit_code=0):
    """Seconds on the clock, and peak memory in MiB. A bare Python starts it, as a child's peak
    counts its parent's memory."""
    starter = (
        "import os, sys, time; start = time.perf_counter()\n"
        "_, status, used = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)\n"
        "print(status, time.perf_counter() - start, used.ru_maxrss, file=sys.stderr)"
    )
    line = [sys.executable, "-S", "-c", starter, *map(str, args)]
    said = subprocess.run(line, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE).stderr
    status, seconds, memory = said.split()[-3:]
    assert os.waitstatus_to_exitcode(int(status)) == exit_code, said.decode()
    return float(seconds), int(memory) / (2**20 if sys.platform == "darwin" else 2**10)


def measure(work, scratch):
    shutil.rmtree(scratch, ignore_errors=True)
    if work.campaign:
        shutil.copytree(work.campaign, scratch, copy_function=os.link)  # writes replace, not edit
    scratch.mkdir(exist_ok=True)
    program, *args = work.command.split()
    taken = timed([Path(sys.executable).parent / program, *args], scratch, work.exit_code)
    written = (scratch / work.output).rglob("*") if work.output else ()
    return *taken, sum(path.stat().st_size for path in written) / 1e6


def main():
    for source in ("cli", "engine", "schemas"):  # as pip does on installing
        compileall.compile_dir(PROJECT / source, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        home, started = Path(name), time.monotonic()
        listed = works(home)
        samples = {work.name: [] for work in listed} | {"floor": []}
        for _ in range(ROUNDS):
            for work in listed:
                samples["floor"].append(timed(FLOOR, home))
                samples[work.name].append(measure(work, home / "scratch"))
    medians = {name: median(run[0] for run in runs) for name, runs in samples.items()}
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"floor {medians['floor']:.3f} s; {ROUNDS} rounds in {time.monotonic() - started:.0f} s")
    for work in listed:
        ratio = medians[work.name] / medians[work.against]
        _, memory, size = map(max, zip(*samples[work.name], strict=True))
        verdict = f"target {work.target}" + " MISSED" * (ratio > work.target) if work.target else ""
        figures = f"{medians[work.name]:6.3f} s {memory:4.0f} MiB {ratio:5.2f} x {work.against}"
        print(f"{work.name:26}{figures}  {verdict}", *[f"{size:.1f} MB"] * bool(size))


if __name__ == "__main__":
    main()
