"""Small campaigns, entries and YakTribe exports for the Underhive tests.

A club has the gangs a to e, each with its own player. Gang a's fighters are a1 (the leader), a2 and
a3 (champions) and a4 to a6. A territory's id gives its type: `mine-2` is a Mine.
"""

import json
from datetime import date, timedelta

from tests.support import run, write_files
from turnkeeper.underhive import load
from turnkeeper.underhive.resolution import play
from turnkeeper.underhive.storage.rules import shipped_rules

STARTS = date(2026, 10, 5)
FIGURES = {"rating": 600, "wealth": 700, "credits": 100, "reputation": 5}
ROLES = ("leader", "champion", "champion", "ganger", "ganger", "ganger")
TYPES = {kind.short: id_ for id_, kind in shipped_rules().territories.items()}


def gang_file(id_, week):
    fighters = [{"name": f"{id_}{n}", "role": r, "cost": 100} for n, r in enumerate(ROLES, 1)]
    return {"player": f"player-{id_}", "last_fought": week, **FIGURES, "fighters": fighters}


def make(root, **given):
    """`challenges` are `[by, stake, week]`; `land` and `captives` may give just the holder."""
    week, gangs = given.get("week", 12), dict.fromkeys("abcde") | given.get("gangs", {})
    land = {
        id_: {"type": TYPES.get(id_.rpartition("-")[0])}
        | (held if isinstance(held, dict) else {"holder": held})
        for id_, held in given.get("land", {}).items()
    }
    captives = {
        id_: {"gang": id_[0]} | (held if isinstance(held, dict) else {"holder": held})
        for id_, held in given.get("captives", {}).items()
    }
    challenges = [
        dict(zip(("by", "stake", "week"), c, strict=True)) for c in given.get("challenges", ())
    ]
    files = {
        "campaign.yaml": {
            "format": 1,
            "game": "underhive",
            "name": "Test",
            "starts": STARTS,
            "week": week,
            "seed": given.get("seed", "test"),
            "event": given.get("event", "holy-day"),
            "settings": given.get("settings"),
        },
        "territories.yaml": {
            "unexplored": given.get("unexplored", 3),
            "drawn": given.get("drawn"),
            "territories": land,
        },
        "challenges.yaml": {"challenges": challenges},
        "captives.yaml": {"captives": captives},
        **{f"gangs/{id_}.yaml": gang_file(id_, week) | (own or {}) for id_, own in gangs.items()},
        **({"rules.yaml": given["rules"]} if "rules" in given else {}),
    }
    return write_files(root, files)


def fight(gangs, week=12, *, day=1, reports=None, **rest):
    """A battle that all its gangs report, with figures that change nothing much."""
    given = {gang: (reports or {}).get(gang, {}) for gang in gangs}
    whole = {g: ({} if "roster" in r else FIGURES) | {"entered": 0} | r for g, r in given.items()}
    when = STARTS + timedelta(weeks=week - 1, days=day - 1)
    return {"battle": list(gangs), "date": when, **rest, "reports": whole}


def played(root):
    loaded = load(root)
    return play(loaded.state, loaded.entries, loaded.start.opening)


def underhive(root, *args, **options):
    return run("underhive", *args, "-C", root, **options)


def codes(root, *args, expect=1):
    """The codes of the problems that a command reports."""
    return [p["code"] for p in underhive(root, *args, "--json", expect=expect).json["problems"]]


def ganger(id_, name, type_, cost=100, status="Alive", injuries=(), equipment=()):
    return {
        "ganger_id": str(id_),
        "label_id": "",
        "name": name,
        "type": type_,
        "m": 5,
        "ws": 4,
        "cost": str(cost),
        "xp": "0",
        "status": status,
        "injuries": list(injuries),
        "equipment": [{"name": item, "qty": "1"} for item in equipment],
        "skills": [],
        "image": None,
        "notes": "",
        "datetime_added": "2026-10-05 1:02:03",
    }


CREW = (
    ganger(11, "Redcap ", "Road Captain", 240),
    ganger(12, "O&rsquo;Hare", "Arms Master", 180),
    ganger(13, "Spanner", "Gunner Specialist", 90),
    ganger(14, "Pup", "Cyber-mastiff", 0),
)


def export(gangers=CREW, **fields):
    """A gang as YakTribe exports it: one line, numbers as text, slashes escaped."""
    rating = sum(int(g["cost"]) for g in gangers if g["status"] != "Dead")
    gang = {
        "gang_id": "901",
        "gang_name": " Redcap&rsquo;s Riders",
        "gang_type": "Orlock (HoI)",
        "gang_rating": rating,
        "credits": 40,
        "reputation": 7,
        "wealth": rating + 40,
        "url": "https://example.invalid/gang/901/",
        "gang_image": None,
        "stash": [],
        "territories": ["Settlement"],
        "campaign_territories": [],
        "gangers": list(gangers),
    } | fields
    texts = {key: str(value) if isinstance(value, int) else value for key, value in gang.items()}
    return json.dumps({"gang": texts}, separators=(",", ":")).replace("/", "\\/")
