"""A busy Underhive campaign of any size, with week 12 open."""

from pathlib import Path

from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.underhive.storage.rules import shipped_rules
from turnkeeper.underhive.storage.state import one_line_items

ROLES = ("leader", "champion", "champion", "ganger", "ganger", "ganger")
HOUSES = ("cawdor", "delaque", "escher", "goliath", "orlock", "van-saar", "venators")
FIGURES = {"rating": 1500, "wealth": 1550, "credits": 50, "reputation": 12, "entered": 11}


def make_club(root: Path, gangs: int) -> None:
    """Each gang has three territories and a challenge or two. Most of them fight this week."""
    ids = [f"gang-{n}" for n in range(gangs)]
    types = [id_ for id_, kind in shipped_rules().territories.items() if kind.pool]
    land = {
        f"land-{n}": {"type": types[n % len(types)], "holder": ids[n // 3]}
        for n in range(3 * gangs)
    }
    challenges = [
        {"by": ids[n - 1], "against": ids[n], "stake": f"land-{3 * n}", "week": 10 + n % 2}
        for n in range(gangs)
    ]
    files = {
        "campaign.yaml": {
            "format": 1,
            "game": "underhive",
            "name": "Benchmark",
            "starts": "2026-10-05",
            "week": 12,
            "seed": "benchmark",
            "event": "holy-day",
        },
        "territories.yaml": {"unexplored": gangs, "territories": land},
        "challenges.yaml": {"challenges": sorted(challenges, key=lambda c: c["week"])},
        **{f"gangs/{id_}.yaml": _gang(n) for n, id_ in enumerate(ids)},
    }
    entries = [{"challenge": id_, "stake": "unexplored"} for id_ in ids[::3]]
    for n in range(1, gangs - gangs // 5, 2):
        sides = ids[n - 1 : n + 1]
        reports = dict.fromkeys(sides, FIGURES) | {sides[0]: FIGURES | {"captured": ["Sixth"]}}
        battle = {"battle": sides, "date": "2026-12-22", "stake": f"land-{3 * n}"}
        entries.append(battle | {"winner": sides[n // 2 % 2], "reports": reports})
    files |= {f"weeks/012/entries/{n:03}-entry.yaml": e for n, e in enumerate(entries, 1)}
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(to_yaml(one_line_items(data)), encoding="utf-8")


def _gang(n: int) -> dict:
    names = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
    return {
        "name": f"Gang number {n}",
        "player": f"player-{n}",
        "house": HOUSES[n % len(HOUSES)],
        "joined": 1,
        "last_fought": 11 - n % 3,
        "rating": 1400 + n,
        "wealth": 1450 + n,
        "credits": 50,
        "reputation": 8,
        "unentered": [{"week": 11, "credits": 90}],
        "fighters": [
            {"name": name, "role": role, "cost": 200}
            for name, role in zip(names, ROLES, strict=True)
        ],
    }
