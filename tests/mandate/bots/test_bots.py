from collections import Counter
from dataclasses import replace
from functools import reduce
from operator import add
from random import Random

import pytest

from tests.campaigns import MANDATE, tamper
from tests.mandate.bots.worlds import checked_game, never_used, world
from tests.support import run, snapshot, write_files
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.bots import plans
from turnkeeper.mandate.bots.games import play, styles_for
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.rules.reader import read_rules
from turnkeeper.mandate.storage.rules import shipped_data


def test_whole_games_are_legal_reach_epoch_2_and_use_everything():
    tally = sum(map(checked_game, range(6)), Counter())
    assert tally["epochs"] == 6
    assert never_used(tally) == []
    assert tally["withdrawn"] < tally["orders"] / 100


def test_a_bot_writes_the_same_orders_whoever_else_is_played():
    state = world("alone", empires=3, width=24, height=16)
    styles = styles_for(state, 0)
    together = plans(state, Inputs(), styles, "seed")
    for id_, style in styles.items():
        assert plans(state, Inputs(), {id_: style}, "seed")[id_].data == together[id_].data


def test_a_bot_without_cities_still_plays():
    state = world("ruin", empires=2, width=20, height=10)
    state.empires["e0"] = replace(state.empires["e0"], cities={}, capital="", projects=())
    assert play(state, Inputs(), 3, "seed", 0).points["e0"] > 0


@pytest.mark.parametrize("strong", ["T4", "T5"])
def test_of_two_rival_keys_a_bot_takes_the_one_that_gives_more(strong):
    state = world("keys", empires=3, width=24, height=16)
    gifts = {"T4": "1T", "T5": "1T"} | {strong: "6T"}
    own = {id_: {"effects": [{"type": "income", "value": v}]} for id_, v in gifts.items()}
    state.rules = read_rules(shipped_data(), {"technologies": own}, Where(), Problems())
    for empire in state.empires.values():
        empire.technologies, empire.windfall = ("T1", "T3"), Amount(20, 20, 40, 20)
    for plan in plans(state, Inputs(), styles_for(state, 0), "seed").values():
        assert {order.what for order in plan.orders.orders} & {*gifts} == {strong}


@pytest.fixture
def root(tmp_path):
    return MANDATE.make(tmp_path / "game")


def simulated(root, *args):
    return run("mandate", "simulate", root, "--turns", 3, "--games", 3, "--json", *args).json


def test_simulate_writes_nothing_and_uses_neither_the_real_dice_nor_the_orders(root):
    before, first = snapshot(root), simulated(root, "--jobs", 1)
    assert snapshot(root) == before
    assert not (root / ".turnkeeper").exists()
    tamper(root, "campaign.yaml", "seed: strait", "seed: other")
    write_files(root, {"turns/001/orders/vale.yaml": "orders: [nonsense"})
    assert simulated(root, "--jobs", 2) == first
    for kind in ("empires", "styles"):
        assert sum(own["wins"] for own in first[kind].values()) == pytest.approx(1)


def test_rival_keys_get_equal_shares_of_the_games_and_their_finders_are_scored(root):
    """T4 would win any free race, and only its finder gets its victory points."""
    prize = {"type": "victory-points", "value": 500, "scope": "holder"}
    open_at_once = {"price": "1T", "requires": {"all": []}}
    keys = {"T4": open_at_once | {"effects": [prize]}, "T5": open_at_once}
    write_files(root, {"rules.yaml": {"technologies": keys}})
    args = ["--turns", 2, "--games", 4, "--jobs", 1, "--json"]
    keys = run("mandate", "simulate", root, *args).json["keys"]
    assert [keys[id_]["games"] for id_ in ("T4", "T5")] == [2, 2]
    assert keys["T5"]["points"] < 100 < 500 < keys["T4"]["points"]


def test_a_key_is_not_dealt_if_it_would_close_the_way_to_another_group(root):
    keys = {id_: {"price": "1T", "requires": {"all": []}} for id_ in ("T4", "T5")}
    keys |= {id_: {"price": "1T", "requires": {"all": ["T4"]}} for id_ in ("T8", "T9")}
    keys["T4"]["effects"] = [{"type": "income", "value": "9T"}]
    write_files(root, {"rules.yaml": {"technologies": keys}})
    assert simulated(root, "--jobs", 1)["keys"]["T4"]["games"] == 3


def test_bots_play_with_what_the_secret_file_reveals_and_with_its_undated_events(root):
    def prize(points):
        return [{"type": "victory-points", "value": points}]

    keys = {id_: {"price": "1T", "requires": {"all": []}} for id_ in ("T4", "T5")}
    secret = {
        "technologies": {id_: {"effects": [{"type": "unlock", "of": "triumph"}]} for id_ in keys},
        "actions": {"triumph": {"locked": True, "once": True, "effects": prize(200)}},
        "events": {"omen": {"kind": "global", "options": {"good": {"effects": prize(400)}}}},
    }
    write_files(root, {"rules.yaml": {"technologies": keys}, "secret.yaml": secret})
    for own in simulated(root, "--jobs", 1)["empires"].values():
        assert 600 <= own["least"] <= own["most"] < 700


def test_rules_on_trial_are_compared_on_the_same_seeds(root, tmp_path):
    write_files(tmp_path, {"same.yaml": "numbers: {growth: 2}", "bad.yaml": "numbers: {grwth: 2}"})
    change = simulated(root, "--jobs", 1, "--rules", "same.yaml")["difference"]
    assert {n for group in change.values() for own in group.values() for n in own.values()} == {0}
    # Everyone places first or second by territory, so both gain exactly 10.
    write_files(tmp_path, {"more.yaml": "victory: {territory: {points: [13, 12]}}"})
    change = simulated(root, "--jobs", 1, "--rules", "more.yaml")["difference"]["empires"]
    assert [own["points"] for own in change.values()] == [10, 10]
    said = run("mandate", "simulate", root, "--rules", "bad.yaml", expect=1).said
    assert "bad.yaml:1:11: error" in said


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_summary_fits_80_columns(root, tmp_path, language):
    write_files(tmp_path, {"rules.yaml": "numbers: {growth: 1}"})
    args = ["--games", 2, "--jobs", 1, "--rules", "rules.yaml", "--lang", language]
    shown = run("mandate", "simulate", root, *args).out
    assert "Заря" in shown
    assert max(map(len, shown.splitlines())) <= 80


def test_maps_and_bots_do_not_depend_on_how_a_python_rounds_a_sum(monkeypatch):
    def game():
        states = [world(seed, empires=2, width=32, height=20) for seed in "abcdef"]
        maps = [(state.map.starts, state.map.terrain) for state in states]
        return maps, play(states[0], Inputs(), 6, "seed", 0)

    def rough_sum(values, start=0):
        total = reduce(add, values, start)
        return total + random.uniform(-1e-9, 1e-9) if is_inexact(total) else total

    def is_inexact(total):
        return isinstance(total, float) and not (2 * total).is_integer()

    usual, random = game(), Random(1)
    monkeypatch.setattr("builtins.sum", rough_sum)
    assert game() == usual
