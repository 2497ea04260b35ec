"""Odds against the rules' reference figures, against icepool, and against real fights."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache

import icepool
import pytest

from tests.campaigns import MANDATE, tamper
from tests.support import run, write_files
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.mandate import load
from turnkeeper.mandate.odds.chances import Combatant, against_line
from turnkeeper.mandate.resolution import resolve_turn
from turnkeeper.mandate.rules.combat import Figures
from turnkeeper.mandate.storage.rules import shipped_rules

OUTCOMES = ("attacker_wins", "defenders_win", "all_die")
D3D6 = 3 @ icepool.d6


def odds(*args):
    return run("mandate", "odds", *args, "--json").json


def percents(found):
    return tuple(round(100 * found[key], 3) for key in OUTCOMES)


def test_the_reference_figures():
    assert percents(odds("2/2", "2/2")) == (29.127, 29.127, 41.746)
    assert percents(odds("4/2", "2/2")) == (35.783, 16.614, 47.603)
    assert [round(100 * level["attacker_wins"]) for level in odds("2/2")["levels"]] == [
        89,
        65,
        29,
        6,
    ]
    assert odds("black-whirlwind", "0/-2")["strikes"][0]["hit"] == 4249 / 7776


@cache
def oracle(attacker, line, die=D3D6, misses=0):
    """The fight restated from the rulebook, as an icepool die of outcomes."""
    (attack, defence), (foe_attack, foe_defence) = attacker, line[0]
    hits = die + attack >= die + foe_defence - 2 * misses
    is_hit = die + foe_attack >= die + defence - 2 * misses

    def next_(hit, struck):
        if struck:
            return "all_die" if hit and len(line) == 1 else "defenders_win"
        if not hit:
            return oracle(attacker, line, die, misses + 1)
        return oracle((attack - 2, defence - 2), line[1:], die) if line[1:] else "attacker_wins"

    return icepool.map(next_, hits, is_hit).simplify()


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize(
    ("attacker", "line"),
    [
        ((2, 2), [(3, 1)]),
        ((-4, 9), [(-4, 9)]),
        ((4, 2), [(2, 2), (0, 3), (3, -1)]),
        ((0, 0), [(20, 20)]),
    ],
)
def test_exactly_what_icepool_gives(attacker, line, wild):
    expected = oracle(attacker, tuple(line), icepool.d20 if wild else D3D6)
    squads = [Combatant(Figures(*figures), Figures(-2, -2)) for figures in (attacker, *line)]
    found = against_line(shipped_rules(), squads[0]._replace(wild=wild), squads[1:])
    assert found[:3] == tuple(
        Fraction(expected.quantity(k), expected.denominator()) for k in OUTCOMES
    )
    assert sum(found.kills) == 1


@pytest.mark.parametrize(
    ("words", "attacker", "defenders"),
    [
        ("melee-1+light-1 ranged-1,heavy-1", "+2/+2", ["+2/+2"]),
        ("2/2 2/2 --city 5 --defender-miracle bastion-of-faith", "+2/+2", ["+3/+7"]),
        ("2/2 2/2 --defender-miracle bastion-of-faith", "+2/+2", ["+2/+2"]),
        ("2/2 -1/3 --fatigue 2 --defender-fatigue 1", "-2/-2", ["-3/+1"]),
        ("2/2 4/1 4/-1 --miracle astral-shock", "+2/+2", ["+2/+0", "+2/-1"]),
    ],
)
def test_what_changes_the_figures(words, attacker, defenders):
    found = odds(*words.split())
    assert (found["attacker"], found["defenders"]) == (attacker, defenders)


def test_a_design_brings_its_empires_technologies(tmp_path):
    root = MANDATE.make(tmp_path / "game")
    tamper(root, "empires/vale.yaml", "capital:", "technologies: [F1]\ncapital:")
    darks = [level["dark"] for level in odds(root, "Vale/pikes", "dark")["levels"]]
    assert darks == ["-6/-6", "-3/-3", "+0/+0", "+3/+3"]
    assert odds(root, "vale/pikes", "--tech", "F1") == odds("2/0", "--tech", "F1")


@pytest.mark.parametrize("effect", [{"type": "absorb"}, {"type": "reroll", "of": ["attack"]}])
@pytest.mark.parametrize("words", ["charm 2/2", "2/2 charm", "charm dark", "2/2 2/2 --tech charms"])
def test_an_effect_on_fights_that_the_odds_leave_out_is_named(tmp_path, effect, words):
    root, own = MANDATE.make(tmp_path / "game"), {"price": "1F", "effects": [effect | {"value": 1}]}
    rules = {"equipment": {"charm": own | {"slot": "gear"}}, "technologies": {"charms": own}}
    write_files(root, {"rules.yaml": rules})
    ran = run("mandate", "odds", root, *words.split())
    assert "the odds leave out a part of charm" in ran.out + ran.err


@pytest.mark.parametrize(
    "words",
    [
        "2",
        "melee-1+ranged-1",
        "2/2 2/2 --miracle divine-might=5/2",
        "2/2 --miracle predestination",
        "true-flame",
    ],
)
def test_a_wrong_question_is_refused(words):
    assert "error" in run("mandate", "odds", *words.split(), expect=1).err


def test_odds_among_several_campaigns_say_that_they_use_the_standard_rules(tmp_path):
    assert "standard rules" not in run("mandate", "odds", "2/2", "2/2").err
    for name in ("one", "other"):
        MANDATE.make(tmp_path / "campaigns" / name)
    assert "standard rules" in run("mandate", "odds", "2/2", "2/2").err


CASTS = {
    "": "",
    "eye-for-an-eye": "{cast: eye-for-an-eye, squad: a}",
    "uncontrolled-slaughter": "{cast: uncontrolled-slaughter, squad: a}",
    "endless-legion": "{cast: endless-legion, squad: a}",
    "egoism": "{cast: egoism, squad: a}, {recruit: spare, duty: garrison}",
    "divine-might=2/4": "{cast: divine-might, squad: a, attack: 2, defence: 4}",
    "predestination=defence:18": "{cast: predestination, squad: a, roll: defence, amount: 18}",
    "blood-will-spill": "{cast: blood-will-spill, empire: заря}",
}


@pytest.mark.parametrize("miracle", CASTS)
def test_real_fights_come_out_as_often_as_the_odds_say(tmp_path, miracle):
    root, id_ = MANDATE.make(tmp_path / "game"), miracle.partition("=")[0] or "insight"
    tamper(root, "campaign.yaml", "turn: 1", "turn: 1\nwars: [[vale, заря]]")
    tamper(root, "empires/vale.yaml", "size: 1", "size: 6")
    tamper(
        root,
        "empires/vale.yaml",
        "domains: [balance, mind], open: [antithesis, insight]",
        f"open: [{id_}]",
    )
    guards = ", ".join(f"{{recruit: {name}, design: pikes, duty: garrison}}" for name in "xy")
    orders = {
        "vale": f"orders: [{{recruit: a, design: pikes, attack: [L4]}}, {CASTS[miracle]}]",
        "заря": f"orders: [{guards}]",
    }
    write_files(root, {f"turns/001/orders/{who}.yaml": text for who, text in orders.items()})
    campaign, games, seen = load(root), 600, Counter()
    for game in range(games):
        inputs = replace(campaign.inputs, trusted=game > 0)
        after = resolve_turn(campaign.state, inputs, Opening(Keys.of(str(game)))).state
        lives, won = "a" not in after.empires["vale"].fallen, len(after.empires["заря"].fallen) == 2
        seen[OUTCOMES[0 if lives else 2 if won else 1]] += 1
    expected = odds("2/0", "2/0", "2/0", *["--miracle", miracle] * bool(miracle))
    for key in OUTCOMES:
        spread = (games * expected[key] * (1 - expected[key])) ** 0.5
        assert abs(seen[key] - games * expected[key]) <= 3.5 * spread, key
