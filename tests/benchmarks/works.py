"""What `make bench` times, and the campaigns that it needs."""

import json
import shutil
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.club import make_club
from tests.mandate.bots.worlds import world
from tests.store.test_limits import HOSTILE
from tests.support import run, unpack_samples, write_files
from turnkeeper.mandate.bots.games import styles_for, turns
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.storage.campaign import dump_campaign
from turnkeeper.mandate.storage.empires import dump_empire
from turnkeeper.mandate.storage.maps import dump_map
from turnkeeper.store.yaml.merge import pruned

HISTORY = 200
PLAYED = 100


class Work(NamedTuple):
    """`against` is what its time is divided by: the floor, or another work's name."""

    name: str
    command: str
    campaign: Path | None = None
    against: str = "floor"
    target: float = 0
    exit_code: int = 0
    output: str = ""  # a folder whose size is given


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


def aged(source, home, game, sample, target):
    """The campaign after 200 more idle turns."""
    old, period = (
        shutil.copytree(source, home / f"old-{game}"),
        "turn" if game == "mandate" else "week",
    )
    first = run(game, "status", old, "--json").json[period]
    command = "resolve-turn --allow-missing --turn" if game == "mandate" else "upkeep --week"
    for number in range(first, first + HISTORY):
        run(game, *command.split(), number, "-C", old)
    line = f"{game} {command} {first + HISTORY}"
    return Work(f"after {HISTORY} {period}s", line, old, sample, target)


def played(source, home):
    """The sample once bots have played it to turn 100, with the site of the turn before."""
    root = shutil.copytree(source, home / "played")
    empires = sorted(path.stem for path in root.glob("empires/*.yaml"))
    first = run("mandate", "resolve-turn", root, "--json").json["turn"] + 1
    for number in range(first, PLAYED + 1):
        if number == PLAYED:
            run("mandate", "site", root, "--out", root / "site")
        bots = (f"--autopilot={id_}" for id_ in empires)
        run("mandate", "resolve-turn", root, "--turn", number, *bots)
    site = "mandate site --out site"
    return [
        Work("history", "mandate history", source),
        Work(f"history of {PLAYED} turns", "mandate history", root, "history", 2),
        Work("site", site, source, output="site"),
        Work(f"site again at turn {PLAYED}", site, root, "site", 3, output="site"),
    ]


def mistakes(dow, club, home):
    """Inputs within the limits, but far from what was meant."""
    greedy = shutil.copytree(dow, home / "greedy")
    orders = max(greedy.glob("turns/*/orders/aurelia.yaml"))
    squads = (f"  - {{recruit: s{n}, design: settlers-2, city: karesta}}\n" for n in range(500))
    orders.write_text("orders:\n" + "".join(squads), encoding="utf-8")
    roster = {
        "weeks/012/rosters/blank.json": "\n" * 40_000,
        "weeks/012/entries/099-report.yaml": {"report": "vipers", "roster": "rosters/blank.json"},
    }
    blank = write_files(shutil.copytree(club, home / "blank"), roster)
    return [
        Work(
            "500 unaffordable orders",
            "mandate resolve-turn --skip-invalid",
            greedy,
            "resolve-turn",
            4,
        ),
        Work("check", "underhive check", club),
        Work("a blank roster", "underhive check", blank, "check", 2, exit_code=1),
    ]


def invented(dow, home):
    """The sample, once every empire has an effect for each hex claimed, with a radius of 5."""
    wide = {"type": "shift-glow", "value": 1, "when": "claim", "radius": 5}
    counting = wide | {"requires": {"has": [{"count": "hexes", "within": 5}]}}
    for name, effect in (("an effect of radius 5", wide), ("the same, with a count", counting)):
        root = shutil.copytree(dow, home / name)
        gm = max(root.glob("turns/*/orders")).with_name("gm.yaml")
        ruling = {"effects": [effect], "reason": "a benchmark"}
        with gm.open("a", encoding="utf-8") as file:
            file.write(f"rulings: [{json.dumps(ruling)}]\n")
        yield Work(name, "mandate resolve-turn", root, "resolve-turn", 3)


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
        Work("resolve-turn", "mandate resolve-turn", dow, target=1.8),
        Work("upkeep", "underhive upkeep --week 12", club, target=1.5),
        Work("board", "underhive board", club, target=2),
        Work("challenge", "underhive challenge saints unexplored", club, target=2),
        Work("mandate --help", "mandate --help", target=1.2),
        Work("underhive --help", "underhive --help", target=1.2),
        Work("--version", "mandate --version", target=1.2),
        Work("70 empires", "mandate resolve-turn", empires, "resolve-turn", 7),
        Work("100 gangs", "underhive upkeep --week 12", gangs, "upkeep", 7),
        Work("map of 24,000 hexes", "mandate map render --out map.png", empires),
        aged(dow, home, "mandate", "resolve-turn", 1.1),
        aged(club, home, "underhive", "upkeep", 1.2),
        *played(dow, home),
        *mistakes(dow, club, home),
        *invented(dow, home),
        Work(
            "15 turns by bots",
            "mandate simulate --turns 15 --games 1",
            write_world(home / "new", 1),
            target=3.5,
        ),
        *past_the_limits(dow, home),
    ]
