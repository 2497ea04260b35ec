"""No file gives a traceback, and no player's file reaches what is not theirs."""

import json
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mandate.chance import SHAPE, Gambler, crowded_world, enrich
from tests.mandate.phases.test_random_turns import GAMES, assert_readable, assert_reported, play
from tests.mandate.rules.effect_trials import TRIGGERS
from tests.mandate.storage.test_loose_files import CLEAN, GIVEN
from tests.mandate.worlds import build, send
from tests.support import run, snapshot, write_files
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.mandate import load, resolve, save
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.operations.checks import check_turn
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.resolution import resolve_turn
from turnkeeper.mandate.rules.amounts import Amount, read_amount, written
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import CITIES, KINDS, PARTNERS, RANKS, RELATIVES
from turnkeeper.mandate.rules.figures import ADJUSTABLE
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.rules.reader import read_rules
from turnkeeper.mandate.rules.requirement_reader import THINGS
from turnkeeper.mandate.storage.rules import shipped_data
from turnkeeper.store.yaml.parser import read_data
from turnkeeper_cli.common.views.problems import describe
from turnkeeper_cli.mandate.views.effects import describe_item

SPEAKERS = [Speaker("mandate", language) for language in ("en", "ru")]
POINTS = st.integers(-100_000, 100_000)
FILES = {
    "turns/001/orders/a.yaml": read_data(CLEAN),
    "turns/001/orders/b.yaml": read_data("""
        {armies: {host: [p]}, choice: wait, dispersion: {beta: [K7]}, orders: [
          {recruit: p, design: m, custom: hold}, {found: next, name: Next, at: O7, pay: 2F},
          {command: old, hunt: a/x}, {cast: egoism, squad: p, substitutes: [old], when: soon},
          {cast: endless-legion, squad: host}, {cast: fabrication, into: {next: 3}},
          {cast: predestination, squad: a/y, roll: attack, amount: 3}]}
    """),
    "turns/001/gm.yaml": read_data("""
        {event: {default: wait, options: {wait: {effects: [{type: reach, value: 1, duration: 2}]}}},
         answers: [{text: hold, order: {expand: [P7]}}, {text: soon, empire: b, when: {fight: 2}}],
         rulings: [{points: 1F, empire: a, reason: x}, {owner: b, at: [A1], reason: x},
           {size: 2, city: b/beta, reason: x}, {glow: -1, at: [A1], reason: x},
           {faith: 1, empire: a, reason: x}, {roll: initiative, value: [b, a], reason: x}]}
    """),
    "rules.yaml": read_data("""
        {numbers: {growth: 2, base_income: 8F 8P 8T 8J}, sizes: {"7": {income: 1F}},
         glow: {"-1": {move: 1}}, victory: {faith: {points: [1]}},
         annexes: {camp: {effects: [{type: income, value: 1 any, requires: {size: 1}}]}},
         technologies: {T1: {group: g, requires: {any: []}, effects: [{type: grant, value: 1F}]}},
         miracles: {black-whirlwind: {target: empire, mechanism: whirlwind, count: 1, value: 1},
           insight: {effects: [{type: credit, value: 9P, of: [technology], duration: 2}]}}}
    """),
    "empires/b.yaml": read_data("""
        {name: B, tag: b, windfall: 50F 50J, any: 1F, capital: beta, technologies: [F1],
         god: {open: [egoism, endless-legion, fabrication], closed: [predestination], access: [a]},
         cities: {beta: {at: L7, size: 3, doctrines: [dispersion], annexes: {M7: camp},
           inner_annexes: [forge], dispersion: [K7], moves_to: L7}},
         structures: {J7: extractor}, designs: {m: {weapon: melee-1}},
         projects: [{build: camp, at: L6, city: beta, paid: 1F}, {recruit: z, city: beta, paid: 1F},
           {adopt: will, city: beta, paid: 1F}, {found: far, at: N9, paid: 1F}],
         kept: {old: {design: m, city: beta}}, fallen: {dead: {city: beta}},
         effects: [{type: attack, value: 1, city: beta, until: 3, source: x}]}
    """),
}
ODD = [None, True, 0, -1, 1, 7, 10**30, 1.5, "", " ", "/", "a/", "/x", "b/beta", "../x", "{x}"]
ODD += [
    "con",
    "я" * 200,
    "A1",
    "ZZZZ999999",
    "-1F",
    "100000F",
    "1 any",
    "²",
    [],
    [[]],
    {},
    {"": ""},
]


def places(data, path=()):
    yield path, data
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*path, key))


def mutated(data, random):
    """One value replaced, removed, or given another key, from the same file or from `ODD`."""
    box = [json.loads(json.dumps(data))]
    found = list(places(box))[1:]
    (*path, key), _ = random.choice(found)
    (*_, other_key), other = json.loads(json.dumps(random.choice(found)))
    parent = box
    for step in path:
        parent = parent[step]
    match random.randrange(5) if path else 0:
        case 0 | 1:
            parent[key] = random.choice(ODD)
        case 2:
            parent[key] = other
        case 3:
            del parent[key]
        case _ if isinstance(parent, dict):
            parent[str(other_key)] = other if random.random() < 0.5 else parent.pop(key)
    return box[0]


@given(st.builds(Amount, POINTS, POINTS, POINTS, POINTS), POINTS)
def test_an_amount_reads_back_as_it_was_written(amount, free):
    assert read_amount(written(amount, free)) == (amount, free)


@given(st.text("0123456789FPTJБЗУДany[] ,+-−.²") | st.text() | st.dictionaries(st.text(), POINTS))
def test_any_value_is_an_amount_or_is_refused(value):
    found = read_amount(value)
    assert found is None or read_amount(written(*found)) == found


@given(st.integers(1, 800), st.integers(1, 800), st.integers(0, 10**6))
def test_a_hex_is_found_by_its_name_in_any_case(width, height, number):
    shape = geometry(width, height)
    name = shape.name(number % shape.size)
    assert shape.find(name) == shape.find(name.lower()) == number % shape.size


@given(st.text("AZСН019-² ") | st.text())
def test_any_text_is_a_hex_of_the_map_or_is_refused(text):
    assert SHAPE.find(text) in (None, *range(SHAPE.size))


@pytest.fixture(scope="module")
def campaigns(tmp_path_factory):
    top, numbers = tmp_path_factory.mktemp("fuzz"), count()
    state = snapshot(build(top / "base", GIVEN | {"map": {"deposits": {"K7": "copper"}}}))
    return lambda changed: write_files(top / str(next(numbers)), state | FILES | changed)


def test_the_files_are_sound_before_they_are_mutated(campaigns):
    assert resolve(load(campaigns({}))).state.turn == 2


@pytest.mark.parametrize("name", FILES)
@given(st.integers(0, 2**32))
def test_a_mutated_file_is_refused_in_words_or_gives_a_sound_campaign(campaigns, name, seed):
    random = Random(seed)
    root, found = campaigns({name: json.dumps(mutated(FILES[name], random))}), Problems()
    try:
        campaign = load(root)
        check_turn(campaign.state, campaign.inputs, found)
        result = resolve(campaign, skip_invalid=random.random() < 0.7)
    except CampaignError as error:
        found.extend(error.problems)
        assert "record.invariant" not in str(error)
    else:
        save(result)
        load(root)
    assert all(describe(problem, speaker, root) for problem in found for speaker in SPEAKERS)


def random_count(random):
    narrowings = {
        "within": random.choice([0, 2]),
        "whose": "anyone",
        "in_city": True,
        "of": ["same"],
    }
    narrowings |= {"terrain": "water", "glow": [0], "size": 2, "at_war": False, "different": True}
    more = {key: value for key, value in narrowings.items() if random.random() < 0.08}
    return {"count": random.choice([*THINGS, "temple", "will", "melee-1"]), **more}


def random_effect(random, depth=0):
    type_ = random.choice(list(EffectType)).value
    form, pick = EffectType(type_).form, random.choice
    values = {"number": [max(form.least, -2), 1, 3], "amount": ["2F", "-1T", "1 any", "1P 1 any"]}
    values["amount"] += ["-25%", "1 same"]
    effect = {"type": type_} | ({"value": pick(values[form.value])} if form.value else {})
    things = ["camp", "extractor", "copper", "will", "land", "squad", "technology", "annex", "T4"]
    effect |= {
        "manual": {"text": "Ask."},
        "unlock": {"of": ["port"]},
        "on-water": {"of": ["annex"]},
        "number": {"of": [pick(list(ADJUSTABLE))]},
        "war": {"affects": "neighbours"},
    }.get(type_, {})
    if type_ in ("add", "remove", "forbid"):
        effect["of"] = [pick(things)]
    if type_ == "roll" and depth < 2:
        effect["table"] = {"1-5": [random_effect(random, depth + 1)]}
    asks = {"technology": "F1", "at_war": True, "size": 3, "annex": "camp", "doctrine": "will"}
    asks |= {"land": "own", "terrain": "water", "role": "city-defender", "here": True}
    asks |= {"glow": [0], "foe": "leader", "foe_equipment": ["melee-1"], "god": "own"}
    asks |= {"has": [random_count(random)], "every_city": {"doctrine": "same"}}
    asked = pick(
        [key for key in asks if key in ("technology", "at_war", "has", "every_city", *form.asks)]
    )
    extras = {
        "per": pick(["empire", *CITIES, "building", "deposit", "hex"]),
        "scope": "everyone",
        "duration": pick([1, 2, "permanent"]),
        "requires": {asked: asks[asked]},
        "for_each": random_count(random),
        "affects": pick([*RELATIVES, *RANKS, *PARTNERS]),
        **({"when": pick(TRIGGERS), "random": 1} if form.once else {"within": 2, "stacks": False}),
        **{key: {"of": [pick(KINDS)], "radius": 2}[key] for key in {"of", "radius"} & {*form.keys}},
    }
    rare = {"first": 1, "times": 1, "at": ["H7"]}
    effect |= {key: value for key, value in rare.items() if random.random() < 0.06}
    return {key: extras[key] for key in sorted(extras) if random.random() < 0.22} | effect


def random_rules(random):
    """Shipped things with random effects, less those that the reader refuses."""
    tables = ("annexes", "structures", "doctrines", "equipment", "deposits", "technologies")
    overlay = {
        table: {
            id_: {"effects": [random_effect(random) for _ in range(5)]}
            for id_ in shipped_data()[table]
            if random.random() < 0.6
        }
        for table in (*tables, "miracles")
    }
    while True:
        problems = Problems()
        rules = read_rules(shipped_data(), overlay, Where("rules.yaml"), problems)
        if not problems:
            return rules
        for table, id_, _, number in sorted({p.where.path[:4] for p in problems}, reverse=True):
            del overlay[table][id_]["effects"][number]


@pytest.mark.parametrize("seed", GAMES)
def test_any_effects_that_are_accepted_can_be_described_played_and_saved(seed):
    random = Random(seed)
    rules = random_rules(random)
    for item in (item for item in rules.items.values() if item.effects):
        assert all(describe_item(item, speaker) for speaker in SPEAKERS)
    for turn in play(crowded_world(random, rules), random, str(seed), turns=4):
        assert_readable(turn.after)
        assert_reported(turn)


@given(st.integers(0, 2**32))
def test_without_war_or_miracles_no_orders_change_another_empire(seed):
    random = Random(seed)
    state = crowded_world(random)
    state.wars = ()
    enrich(state, random)
    data = Gambler(state, "a", random).file()
    # Orders that are right for a rival are the likeliest to reach its property.
    data["orders"] += Gambler(state, "b", random).file()["orders"]
    for order in data["orders"][::3]:
        with suppress(KeyError):
            order["city"] = f"b/{order['city']}"
    data["orders"] = [order for order in data["orders"] if "cast" not in order]

    def rivals(orders):
        inputs = Inputs({"a": orders}, allow_missing=True, skip_invalid=True)
        after = resolve_turn(state, inputs, Opening(Keys.of("key"))).state
        land = [owner if owner != "a" else "" for owner in after.map.owners]
        return [after.empires[id_] for id_ in "bcd"], land

    assert rivals(read_orders(Directory(state), "a", data)) == rivals(Orders("a"))


@pytest.mark.parametrize("path", ["../../../../out", "..\\..\\out", "/out", "C:/out", "con", ".."])
def test_no_id_in_orders_becomes_a_path(path, tmp_path):
    root = build(tmp_path / "a" / "b" / "game", {"rich": True})
    orders = [{"found": path, "at": "B7"}, {"recruit": path, "city": "alpha", "duty": "patrol"}]
    orders += [{"declare-war": path}, {"cast": "fertility", "god": path, "city": path}]
    send(root, 1, {"a": {"designs": {path: {}}, "orders": orders}, "b": []})
    before = set(snapshot(tmp_path))
    run("mandate", "resolve-turn", "-C", root, "--skip-invalid")
    written_ = {
        f"a/b/game/turns/001/{name}" for name in ("report.md", "journal.jsonl", "record.json")
    }
    assert set(snapshot(tmp_path)) == before | written_
    assert len(load(root).state.empires["a"].cities) == 2
