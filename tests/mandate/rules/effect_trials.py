"""Trials of one effect: a few turns are played with it and without it, in a world that suits it.

On the first turn `a` gains the effect's source, which is always called `probe`. On the second it
tries all that an empire can do, and what only an effect would allow simply fails without one.
The third is quieter, so that its squads live.
`python -m tests.mandate.rules.effect_trials` tries every type on every source with every key.
"""

import json
import sys
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.mandate.worlds import build, hexes
from turnkeeper.core.dice import Dice, Keys
from turnkeeper.core.journal import Journal
from turnkeeper.core.overlay import overlay
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate import load
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.map import WATER
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.phases.rulings import open_turn
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.resolution import Mode, play
from turnkeeper.mandate.rules.dead_ends import DEAD_ENDS
from turnkeeper.mandate.rules.effect_reader import read_effects
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.reader import TABLES
from turnkeeper.mandate.rules.requirements import GROUNDS, Requirements
from turnkeeper.mandate.rules.values import Reader

DEFS = json.loads(files("turnkeeper_schemas").joinpath("mandate/defs.json").read_text("utf-8"))
TRIGGERS = DEFS["$defs"]["effects"]["items"]["properties"]["when"]["enum"]


def _recruits(letter, missions, **more):
    return [{"recruit": f"{letter}{n}", **more, **m} for n, m in enumerate(missions)]


# What a type needs besides a value of 2, or of 2F.
SAMPLES = {
    "claim-budget": {"value": -8},
    "glow": {"radius": 2},
    "unlock": {"of": ["melee-2"]},
    "remote-deposits": {"radius": 3},
    "outpost": {"value": 30},
    "gear-slots": {"of": ["light-1"]},
    "on-water": {"of": ["camp"]},
    "forbid": {"of": ["structure", "squad", "miracle"]},
    "number": {"of": ["claim_cost", "attack_cost", "brighten_cost", "reach"], "value": 9},
    "manual": {"text": "Sing."},
    "add": {"of": ["copper", "T3"]},
    "remove": {"of": ["annex", "deposit", "land"]},
    "war": {"affects": "others"},
    "roll": {"table": {"1-6": [{"type": "faith", "value": 1}]}},
}
# What holds in the world, for each requirement that the schema gives no list of values.
HOLDING = {
    "technology": "T1",
    "at_war": True,
    "doctrine": "noocracy",
    "annex": "library",
    "size": 2,
    "here": True,
    "glow": [-1],
    "equipment": ["melee-1"],
    "foe": "leader",
    "foe_equipment": ["light-1"],
    "item": ["annex"],
    "has": ["cities"],
    "every_city": {"size": 1},
    "border": True,
    "empty": True,
    "option": ["creed"],
    "foe_option": ["creed"],
}
OTHER_KEYS = [
    *({"per": per} for per in ("empire", "city", "capital", "building", "deposit", "hex")),
    {"within": 30},
    {"for_each": "cities"},
    {"for_each": "turns-kept"},
    {"for_each": {"count": "deposits", "worked": True}},
    {"requires": {"has": [{"count": "cities", "fewer_than": "hexes"}]}},
    {"scope": "everyone"},
    {"first": 20},
    {"times": 20},
    {"stacks": False},
    {"duration": 3},
]
OTHER_THINGS = {"add": [["sect"]], "remove": [["creed"]], "savings": [["J"]]}
# How the source is gained. A miracle is named by its target, and is cast on every turn.
HEXES = ("E7", "H2", "K9", "F7")  # own, neutral, foreign and water
SOURCES = {
    "technology": [{"research": "probe"}],
    "doctrine": [{"adopt": "probe", "city": "alpha", "replace": "hierarchy"}],
    "annex": [{"build": "probe", "at": "D7"}],
    "structure": [{"build": "probe", "at": "C7"}],
    "deposit": [],
    "equipment": [],
    "event": [],
    "self": [{"cast": "probe"}],
    "own-city": [{"cast": "probe", "city": "alpha"}],
    "city": [{"cast": "probe", "city": "alpha"}],
    "own-army": [{"cast": "probe", "squad": "all"}],
    "empire": [{"cast": "probe", "empire": "a"}],
    "hex": [{"cast": "probe", "at": at} for at in (*HEXES, "E10", "L7")],
}
AFAR = ["B4", "J6", "H9"]  # neutral, foreign and water deposits, which the second city works
WORLD = {
    "war": True,
    "campaign": {
        "turn": 5,
        "wars": [["a", "b"], ["b", "c"]],
        "pacts": [{"pact": "league", "empires": ["a", "c"]}],
    },
    "rules": {
        "numbers": {"base_income": "200F 200P 200T 200J", "gear_slots": 1},
        "glow": {"-1": {"move": 2}},
        "miracles": {"eclipse": {"price": "9J", "domain": "war", "target": "hex"}},
        "equipment": {"charm": {"price": "1F", "slot": "gear"}},
        "actions": {"feast": {"target": "own-city", "effects": []}},
        "options": {"creed": {}, "sect": {}},
        "pacts": {"league": {}},
    },
    "map": {
        "terrain": {"all": "f", "F7 H4 H5 H9 I5 G5 J7": "~"},
        "glow": {"all": -1},
        "owners": {"I10": "c"},
        "deposits": dict.fromkeys(
            ("C7", "D6", "E5", "E7", "G3", "D3", "H2", "I4", *AFAR), "mirite"
        ),
    },
    "a": {
        "technologies": ["T1"],
        "options": [{"option": "creed"}],
        "city": {"size": 3, "doctrines": ["noocracy", "hierarchy"], "annexes": {"E6": "library"}},
        "cities": {"second": {"at": "E10", "dispersion": AFAR}},
        "kept": {"old": {"design": "own", "city": "alpha", "turns_kept": 1}},
        "structures": {"D6": "extractor"},
        "effects": [
            {"type": "remote-deposits", "value": 3, "radius": 10, "city": "second"},
            {"type": "on-water", "of": ["structure", "temple"]},
            {"type": "doctrine-slots", "value": 1},
            {"type": "lasting-squads", "value": 1},
        ],
    },
    "b": {"victory_points": 90, "city": {"size": 6}, "options": [{"option": "creed"}]},
    "c": {"cities": {"near": {"at": "I10", "size": 6}}},
}
DUTIES = ("patrol", "fortify", "garrison")
MISSIONS = [
    {"expand": ["F3", "E3", "H4", "H5", "H9", "H6", "H8", "I5", "G4", "C3", "C4", "B5", "B6"]},
    {"expand": ["H5", "H4", "H9", "I5"]},
    {"expand": ["H10"]},
    *({"attack": [at]} for at in ("I7", "J7", "L7", "L7")),
    *({"brighten": [at]} for at in ("F5", "H4", "A7")),
    *({"duty": duty} for duty in DUTIES * 2),
]
BUSY = {
    "will": {"alpha": "second"},
    "purity": ["alpha"],
    "integration": {"alpha": {"from": "1P", "to": "1T"}},
    "dispersion": {"alpha": ["E5"]},
    "equilibrium": {"alpha": "might"},
    "orders": [
        {"command": "old", "duty": "patrol"},
        *_recruits("s", MISSIONS, design="own", city="alpha"),
        {"recruit": "new", "design": "m2", "city": "alpha"},
        *({"build": "camp", "at": at} for at in ("E7", "F7", "E8")),
        *({"build": "extractor", "at": at} for at in ("F9", "G5")),
        {"adopt": "will", "city": "alpha"},
        {"adopt": "dispersion", "city": "second"},
        {"adopt": "materialism", "city": "alpha", "replace": "noocracy"},
        {"found": "third", "at": "B7"},
        {"recruit": "clad", "design": "clad", "city": "alpha"},
        {"use": "feast", "city": "alpha"},
        {"research": "P1"},
        {"give": "c", "amount": "1T"},
        {"cast": "fertility", "city": "alpha"},
        {"cast": "fertility", "city": "alpha", "god": "b"},
        *({"cast": "eclipse", "at": at} for at in HEXES),
    ],
}
RAIDS = [
    *({"attack": [at]} for at in ("H7", "F7", "E6", *["E7"] * 9)),
    {"expand": ["H6", "I9", "H10"]},
    {"duty": "patrol"},
    {"duty": "patrol"},
]
RIVAL = [
    *_recruits("r", RAIDS, design="ml"),
    {"cast": "body-and-soul", "god": "a"},
]
QUIET = [
    {"attack": ["I7", "J7", "I8", "J8"]},
    *({"duty": duty} for duty in ("patrol",) * 5 + DUTIES),
]
# Events that tell of a result. Others, such as `credit` and `deed`, may only repeat the effect.
RESULTS = ("income", "bought", "cast", "granted", "fight", "manual", "upkeep", "converted")


def requirements():
    """Each requirement with each of its values. Forest stands for all the kinds of land."""
    for key in Requirements._fields:
        values = DEFS["$defs"]["requires"]["properties"][key].get("enum") or [HOLDING[key]]
        yield from ({key: v} for v in values if v == "forest" or str(v) not in GROUNDS)


def variants(type_):
    """The type's sample, and the same with one key more."""
    value = {"amount": {"value": "2F"}, "number": {"value": 2}, "": {}}[type_.form.value]
    sample = {"type": type_.value, **value, **SAMPLES.get(type_, {})}
    more = [{}, *({"requires": asked} for asked in requirements()), *OTHER_KEYS]
    more += [{"when": trigger} for trigger in TRIGGERS if type_.form.once]
    more += [{"of": of} for of in OTHER_THINGS.get(type_, ())]
    return [sample | keys for keys in more]


def accepted(data, source):
    """The effect as `check` reads it, or None if it is refused."""
    reader = Reader(Problems(), _world(source).rules.names)
    effects = read_effects(reader, [data], Where(), "probe", source)
    reader.problems.make_errors_of(DEAD_ENDS)
    return None if reader.problems.errors else effects[0]


def is_idle(data, source):
    """A number may be at its limit, so it is tried with both signs."""
    wet = data.get("requires", {}).get("terrain") == "water"
    number = isinstance(data.get("value"), int)
    signs = [data, data | {"value": -data["value"]}] if number else [data]
    effects = filter(None, (accepted(each, source) for each in signs))
    turns = (zip(_play(source, (e,), wet), _plain(source, wet), strict=True) for e in effects)
    return all(found == plain for pairs in turns for found, plain in pairs)


def idle_effects(trials):
    return [(data, source) for data, source in trials if is_idle(data, source)]


@cache
def _world(source):
    table = next((key for key, kind in TABLES.items() if kind == source), "miracles")
    probe = {
        "deposit": {},
        "doctrine": {"price": "12P"},
        "equipment": {"price": "1F", "slot": "gear"},
        "event": {"options": {"yes": {}}, "default": "yes", "kind": "imperial"},
    }.get(source, {"price": "1J"})
    if table == "miracles" and source != "event":
        probe |= {"domain": "war", "target": source}
    gear = "probe" if source == "equipment" else "charm"
    own = {
        "rules": {"events" if source == "event" else table: {"probe": probe}},
        "a": {
            "designs": {
                "own": {"weapon": "melee-1", "gear": [gear]},
                "clad": {"armour": "heavy-1", "gear": ["light-1"]},
            },
            "god": {"closed": ["eclipse", *["probe"] * ("domain" in probe)]},
        },
        "map": {"deposits": dict.fromkeys(["E7", "D6", *AFAR] * (source == "deposit"), "probe")},
    }
    if source == "annex":
        own["a"]["effects"] = [*WORLD["a"]["effects"], {"type": "on-water", "of": ["probe"]}]
    with TemporaryDirectory() as root:
        return load(build(Path(root), overlay(WORLD, own))).state


def _with(source, effects):
    state = _world(source).copy()
    rules = state.rules
    if source == "event":
        event = rules.events["probe"]
        options = {"yes": event.options["yes"]._replace(effects=effects)}
        return state, event._replace(options=options)
    table = next(k for k, t in vars(rules).items() if isinstance(t, dict) and "probe" in t)
    items = getattr(rules, table)
    changed = items | {"probe": replace(items["probe"], effects=effects)}
    state.rules = replace(rules, **{table: changed})
    return state, None


@cache
def _orders(source):
    """For each turn. Only the plain world is needed to read them."""
    casts = [order for order in SOURCES[source] if "cast" in order]
    old = {"command": "old", "duty": "patrol"}
    own = [
        {"orders": [*SOURCES[source], old]},
        BUSY | {"orders": [*casts, *BUSY["orders"]]},
        {"orders": [*casts, *_recruits("q", QUIET, design="own", city="alpha")]},
    ]
    rivals = [
        [],
        RIVAL,
        _recruits("w", [{"attack": [at]} for at in ("I10", "F7", "F7", "F7")], design="ml"),
    ]
    directory, turns = Directory(_world(source)), []
    for file, rival in zip(own, rivals, strict=True):
        squads = [order.get("recruit") or order.get("command") for order in file["orders"]]
        sent = {"a": file | {"armies": {"all": [*filter(None, squads)]}}, "b": {"orders": rival}}
        turns.append({id_: read_orders(directory, id_, sent.get(id_, {})) for id_ in "abc"})
    faults = [fault for turn in turns for orders in turn.values() for fault in orders.faults]
    assert not faults, faults
    return turns


def _play(source, effects, wet):
    """Each turn's results. In a `wet` world the buildings stand on water."""
    state, event = _with(source, effects)
    if wet:
        flooded = hexes("C7 D6 D7 E6")
        terrain = [WATER if n in flooded else old for n, old in enumerate(state.map.terrain)]
        state.map = replace(state.map, terrain=terrain)
        state.empires["a"].special_sites = tuple(hexes("D6 E6"))
    for orders in _orders(source):
        journal, problems = Journal(), Problems()
        start = open_turn(state, Inputs(orders, Gm(event)), journal, problems)
        dice = Dice(Keys.of("trial"), journal, problems)
        turn = play(Turn(start, orders.values(), journal, dice), Mode.REAL)
        state, event = turn.state, None
        yield [e for e in journal.events if e.kind in RESULTS]
        yield state.map, state.wars, [replace(e, effects=()) for e in state.empires.values()]
        squads = turn.sides["a"].army.squads.values()
        by_duty = {squad.mission.duty: squad for squad in squads if squad.design == "own"}
        yield [squad.reach.hexes() for squad in by_duty.values()]
        yield standings(state)


@cache
def _plain(source, wet):
    return list(_play(source, (), wet))


if __name__ == "__main__":
    pairs = ((data, source) for t in EffectType for data in variants(t) for source in SOURCES)
    sys.exit("\n".join(map(str, idle_effects(p for p in pairs if accepted(*p)))) or None)
