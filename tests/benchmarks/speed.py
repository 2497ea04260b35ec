"""Whole processes, timed in turn with a floor that only imports the libraries: `make bench`."""

import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks.club import make_club
from tests.mandate.bots.worlds import world
from tests.store.test_limits import HOSTILE
from tests.support import PROJECT, run, unpack_samples, write_files
from turnkeeper.mandate.bots.games import styles_for, turns
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.storage.campaign import dump_campaign
from turnkeeper.mandate.storage.empires import dump_empire
from turnkeeper.mandate.storage.maps import dump_map
from turnkeeper.store.yaml.merge import pruned

FLOOR = [sys.executable, "-c", "import typer, rich.console, rich.table, ruamel.yaml, jsonschema"]
ROUNDS = 11
HISTORY = 200


class Work(NamedTuple):
    """`against` is what its time is divided by: the floor, or another work's name."""

    name: str
    command: str
    campaign: Path | None = None
    against: str = "floor"
    target: float = 0
    exit_code: int = 0


def write_world(root, turn, **size):
    """A game that bots have played up to `turn`, with their orders for it."""
    state = world("bench", **size)
    for plans, resolution in islice(turns(state, Inputs(), styles_for(state, 0), "bench"), turn):
        if resolution.state.turn <= turn:
            state = resolution.state
        orders = {f"turns/{turn:03}/orders/{id_}.yaml": plan.data for id_, plan in plans.items()}
    campaign = {"format": 1, "game": "mandate", "name": "Bench", "seed": "bench"}
    files = {
        "campaign.yaml": campaign | dump_campaign(state),
        "map.yaml": dump_map(state.map, {id_: e.tag for id_, e in state.empires.items()}),
    }
    for id_, empire in state.empires.items():
        files[f"empires/{id_}.yaml"] = dump_empire(empire, state.map.geometry.name)
    return write_files(root, {name: pruned(data) for name, data in files.items()} | orders)


def aged(source, home, game):
    """The campaign after 200 more idle turns, with its history and without."""
    old, period = (
        shutil.copytree(source, home / f"old-{game}"),
        "turn" if game == "mandate" else "week",
    )
    first = run(game, "status", old, "--json").json[period]
    command = "resolve-turn --allow-missing --turn" if game == "mandate" else "upkeep --week"
    for number in range(first, first + HISTORY):
        run(game, *command.split(), number, "-C", old)
    bare = shutil.copytree(old, home / f"bare-{game}", ignore=shutil.ignore_patterns(f"{period}s"))
    line = f"{game} {command} {first + HISTORY}"
    name = f"{game} with no history"
    return [Work(name, line, bare), Work(f"{game} with {HISTORY} {period}s", line, old, name, 1.1)]


def past_the_limits(source, home):
    """The campaign with one file that is past a limit, for each limit."""
    orders = max(source.glob("turns/*/orders/*")).relative_to(source)
    rows = "".join(f"  {n}| {'. ' * 1000}\n" for n in range(1, 1001))
    files = {words: {orders: text} for words, text in HOSTILE.items() if text} | {
        "too many orders": {orders: "orders:\n" + "  - {research: F1}\n" * 9000},
        "too many hexes": {"map.yaml": f"terrain: |\n{rows}"},
    }
    for number, (words, file) in enumerate(files.items()):
        root = write_files(shutil.copytree(source, home / f"limit-{number}"), file)
        yield Work(words, "mandate resolve-turn", root, exit_code=1)


def works(home):
    dow, club = (unpack_samples(home) / "campaigns" / name for name in ("dow", "underhive"))
    turn = run("mandate", "status", dow, "--json").json["turn"]
    empires = write_world(home / "empires", turn, empires=70, width=200, height=120)
    (gangs := home / "gangs").mkdir()
    make_club(gangs, 100)
    return [
        Work("resolve-turn", "mandate resolve-turn", dow, target=2.2),
        Work("upkeep", "underhive upkeep --week 12", club, target=2),
        Work("board", "underhive board", club, target=2),
        Work("challenge", "underhive challenge saints unexplored", club, target=2),
        Work("mandate --help", "mandate --help", target=1.2),
        Work("underhive --help", "underhive --help", target=1.2),
        Work("--version", "mandate --version", target=1.2),
        Work("70 empires", "mandate resolve-turn", empires, "resolve-turn", 7),
        Work("100 gangs", "underhive upkeep --week 12", gangs, "upkeep", 7),
        *aged(dow, home, "mandate"),
        *aged(club, home, "underhive"),
        Work(
            "15 turns by bots",
            "mandate simulate --turns 15 --games 1",
            write_world(home / "new", 1),
            target=8,
        ),
        *past_the_limits(dow, home),
    ]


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
    return timed([Path(sys.executable).parent / program, *args], scratch, work.exit_code)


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
    medians = {name: median(seconds for seconds, _ in runs) for name, runs in samples.items()}
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"floor {medians['floor']:.3f} s; {ROUNDS} rounds in {time.monotonic() - started:.0f} s")
    for work in listed:
        ratio = medians[work.name] / medians[work.against]
        memory = max(peak for _, peak in samples[work.name])
        verdict = f"target {work.target}" + " MISSED" * (ratio > work.target) if work.target else ""
        figures = f"{medians[work.name]:6.3f} s {memory:4.0f} MiB {ratio:5.2f} x {work.against}"
        print(f"{work.name:26}{figures}  {verdict}")


if __name__ == "__main__":
    main()
