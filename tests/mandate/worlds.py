"""A small campaign to start tests from, on 30 x 13 hexes of plain land at glow 0.

Empire `a` has the city `alpha` on E7 and `b` has `beta` on L7, each with the land within 3, so
they meet at H7 and I7. `c`, `d` and `e` exist only when they are named. Every god has every
miracle open. It is turn 1, so no city grows. A design is named by its equipment: see `DESIGNS`.
"""

from pathlib import Path

from tests.support import write_files
from turnkeeper.core.overlay import overlay
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper.store.yaml.grids import Grid

SHAPE = geometry(30, 13)
INVENTIONS = Path(__file__).with_name("inventions.yaml").read_text(encoding="utf-8")
CAPITALS = {
    "a": ("alpha", "E7"),
    "b": ("beta", "L7"),
    "c": ("gamma", "T3"),
    "d": ("delta", "T11"),
    "e": ("epsilon", "AA7"),
}
DESIGNS = {
    "m": {"weapon": "melee-1"},  # +2/0
    "ml": {"weapon": "melee-1", "armour": "light-1"},  # +2/+2
    "mh": {"weapon": "melee-1", "armour": "heavy-1"},  # +1/+3
    "l": {"armour": "light-1"},  # 0/+2
    "r": {"weapon": "ranged-1"},  # +3/-1
    "m2": {"weapon": "melee-2"},  # +3/0
    "m2l": {"weapon": "melee-2", "armour": "light-1"},  # +3/+2
    "r2": {"weapon": "ranged-2"},  # +4/-1
    "r2l": {"weapon": "ranged-2", "armour": "light-1"},  # +4/+1
}


def hexes(text):
    """`H5 H6` are those hexes, `E7+1` is E7 with all within 1 of it, and `all` is the map."""
    found = []
    for word in text.split():
        name, _, radius = word.partition("+")
        found += (
            range(SHAPE.size) if word == "all" else SHAPE.within(SHAPE.find(name), int(radius or 0))
        )
    return found


def build(root, given):
    """`given` may hold `a` to `e`, `map`, `campaign`, `rules`, `secret`, `war` and `rich`.

    An empire's keys go over its file, and `city` over its capital's entry. `rules` may be
    `invented`, for `inventions.yaml`.
    """
    ids = [id_ for id_ in CAPITALS if id_ in "ab" or id_ in given]
    layers = {
        key: [cell] * SHAPE.size for key, cell in (("terrain", "."), ("glow", "0"), ("owners", "."))
    }
    files, drawn = {}, given.get("map", {})
    for id_ in ids:
        (city, at), own = CAPITALS[id_], dict(given.get(id_) or {})
        empire = {
            "name": id_.upper(),
            "tag": id_,
            "god": {"open": list(shipped_rules().miracles)},
            "cities": {city: {"at": at, **own.pop("city", {})}},
            "designs": DESIGNS,
            **({"windfall": "50F 50P 50T 50J"} if given.get("rich") else {}),
        }
        files[f"empires/{id_}.yaml"] = overlay(empire, own)
        for hex_ in hexes(f"{at}+3"):
            layers["owners"][hex_] = id_
    for key, cells in layers.items():
        for place, cell in drawn.get(key, {}).items():
            for hex_ in hexes(place):
                cells[hex_] = str(cell)
    rows = range(0, SHAPE.size, SHAPE.width)
    grids = {
        key: Grid([cells[n : n + SHAPE.width] for n in rows], True).text()
        for key, cells in layers.items()
    }
    files["map.yaml"] = {**drawn, **grids}
    campaign = {"format": 1, "game": "mandate", "name": "Trial", "turn": 1, "seed": "trial"}
    files["campaign.yaml"] = (
        campaign | {"wars": [["a", "b"]] * bool(given.get("war"))} | given.get("campaign", {})
    )
    files |= {f"{key}.yaml": given[key] for key in ("rules", "secret") if key in given}
    if given.get("rules") == "invented":
        files["rules.yaml"] = INVENTIONS
    return write_files(root, files)


def send(root, turn, orders, gm=None):
    """Each empire's orders are a whole file, or only its list."""
    directory = f"turns/{turn:03}"
    files = {
        f"{directory}/orders/{id_}.yaml": {"orders": own} if isinstance(own, list) else own
        for id_, own in orders.items()
    }
    return write_files(root, files | ({f"{directory}/gm.yaml": gm} if gm else {}))
