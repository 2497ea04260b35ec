"""What must hold after any legal turn. The figures are worked out anew from the journal."""

import os
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from tests.mandate.chance import SHAPE, Gambler, crowded_world, enrich
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.bots import plans
from turnkeeper.mandate.bots.games import styles_for
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.resolution import resolve_turn
from turnkeeper.mandate.rules.amounts import NOTHING, J, only, read_amount, summed
from turnkeeper.mandate.storage.empires import dump_empire, read_empire
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper_cli.common.views.presenter import speaker_for
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.mandate.views.presenter import PRESENTER

GAMES = range(200 if os.environ.get("HYPOTHESIS_PROFILE") == "long" else 10)
TURNS = 7


class Played(NamedTuple):
    before: State
    inputs: Inputs
    opening: Opening
    after: State
    events: list

    def facts(self, who, *kinds):
        return [event.facts for event in self.events if event.kind in kinds and event.who == who]


def play(state, random, seed, turns=TURNS):
    """Each turn one empire mixes a bot's orders with its own random ones."""
    for _ in range(turns):
        state = state.copy()
        enrich(state, random)
        files = {id_: Gambler(state, id_, random).file() for id_ in state.playing}
        mixer = random.choice(state.playing)
        style = {mixer: styles_for(state, state.turn)[mixer]}
        bot = plans(state, Inputs(), style, seed)[mixer].data
        files[mixer] = bot | {"orders": bot["orders"] + files[mixer]["orders"][:6]}
        directory = Directory(state)
        orders = {id_: read_orders(directory, id_, data) for id_, data in files.items()}
        if random.random() < 0.3:
            del orders[random.choice(state.playing)]
        inputs = Inputs(orders, allow_missing=True, skip_invalid=True)
        opening = Opening(Keys.of(f"{seed}/{state.turn}"))
        after, events, _ = resolve_turn(state, inputs, opening)
        yield Played(state, inputs, opening, after, events)
        state = after


@cache
def game(seed):
    random = Random(seed)
    return list(play(crowded_world(random), random, str(seed)))


@pytest.fixture(params=GAMES)
def turns(request):
    return game(request.param)


def amount(text):
    return read_amount(text)[0]


def test_the_turns_use_every_miracle_and_meet_with_trouble():
    events = [event for seed in GAMES for turn in game(seed) for event in turn.events]
    cast = {event.facts["order"]["what"] for event in events if event.kind == "cast"}
    assert cast == set(game(0)[0].before.rules.miracles)
    kinds = Counter(event.kind for event in events)
    wanted = "countered warded invested lapsed captured stormed destroyed brightened key withered"
    assert [kind for kind in wanted.split() if not kinds[kind]] == []


def assert_points_in_are_spent_or_lost(turn):
    for id_ in turn.before.playing:
        pool = amount(turn.facts(id_, "income")[0]["pool"])
        for event in (event for event in turn.events if event.who == id_):
            if event.kind == "granted":
                pool = pool.plus(amount(event.facts["amount"]))
            elif event.kind == "saved":
                pool = pool.minus(amount(event.facts["amount"]))
            elif event.kind in ("cast", "countered"):
                pool = pool.minus(only(J, event.facts["paid"]))
            elif "paid" in event.facts and event.kind != "lapsed":
                pool = pool.minus(amount(event.facts["paid"]))
            assert min(pool) >= 0
        assert pool == amount(turn.facts(id_, "ledger")[0]["lost"])


def assert_the_pool_is_the_sum_of_its_sources(turn):
    for id_ in turn.before.playing:
        pool = summed(amount(f["amount"]) for f in turn.facts(id_, "earned", "yield"))
        for facts in turn.facts(id_, "converted"):
            assert amount(facts["given"]).total == amount(facts["gained"]).total
            pool = pool.minus(amount(facts["given"])).plus(amount(facts["gained"]))
        assert pool == amount(turn.facts(id_, "income")[0]["pool"]) != NOTHING


def assert_every_order_has_an_outcome(turn):
    for id_, orders in turn.inputs.orders.items():
        kinds = ("bought", "invested", "failed", "cast", "countered", "declared")
        told = {facts["order"]["number"] for facts in turn.facts(id_, *kinds)}
        told |= {facts["number"] for facts in turn.facts(id_, "skipped")}
        assert {order.number for order in orders.orders} <= told


def assert_accounted(turn):
    assert_points_in_are_spent_or_lost(turn)
    assert_the_pool_is_the_sum_of_its_sources(turn)
    assert_every_order_has_an_outcome(turn)


def test_every_point_and_every_order_is_accounted_for(turns):
    for turn in turns:
        assert_accounted(turn)


def test_faith_is_all_the_j_paid_for_miracles_and_not_returned(turns):
    for turn in turns:
        paid = Counter()
        for event in (event for event in turn.events if event.kind in ("cast", "countered")):
            paid[event.facts["order"]["god"]] += event.facts["paid"]
        for event in (event for event in turn.events if event.kind == "refund"):
            orders = turn.inputs.orders[event.who].orders
            (god,) = (order.god for order in orders if order.number == event.facts["number"])
            paid[god] -= event.facts["points"]
        for id_, empire in turn.after.empires.items():
            assert empire.god.faith == turn.before.empires[id_].god.faith + paid[id_]


def test_glow_stays_smooth_and_only_rises_to_0(turns):
    for turn in turns:
        was, glow = turn.before.map.glow, turn.after.map.glow
        for hex_, level in enumerate(glow):
            assert was[hex_] <= level <= 0
            assert all(abs(level - glow[other]) <= 1 for other in SHAPE.neighbours[hex_])


def test_cities_keep_their_limits_and_their_owners(turns):
    for turn in turns:
        for empire, city in turn.after.cities():
            assert 1 <= city.size <= 6
            assert len(set(city.doctrines)) == len(city.doctrines)
            assert {turn.after.map.owners[hex_] for hex_ in (city.at, *city.annexes)} == {empire.id}


def test_land_changes_hands_only_in_war(turns):
    for turn in turns:
        for was, now in zip(turn.before.map.owners, turn.after.map.owners, strict=True):
            assert was in ("", now) or (turn.before.enemies(was) and turn.before.enemies(now))


def test_the_order_of_empires_wars_and_deposits_changes_nothing(turns):
    for turn in turns[::2]:
        state = turn.before.copy()
        state.empires = dict(reversed(state.empires.items()))
        state.wars = state.wars[::-1]
        state.map.deposits = dict(reversed(state.map.deposits.items()))
        kept = deepcopy(state.empires), state.map.copy()
        inputs = replace(turn.inputs, orders=dict(reversed(turn.inputs.orders.items())))
        after, events, _ = resolve_turn(state, inputs, turn.opening)
        assert events == turn.events
        assert (after.empires, after.map) == (turn.after.empires, turn.after.map)
        assert sorted(after.wars) == sorted(turn.after.wars)
        assert (state.empires, state.map) == kept, "resolving changed its input"


def written(data):
    """As the store writes a dump: without its empty keys."""
    if isinstance(data, dict):
        return {key: written(value) for key, value in data.items() if value is not None}
    return list(map(written, data)) if isinstance(data, list) else data


def assert_readable(state):
    problems = Problems()
    reader = Directory(state).reader(problems)
    for id_, empire in state.empires.items():
        document = read_document(
            to_yaml(written(dump_empire(empire, state.map.geometry.name))), "e", "mandate/empire"
        )
        assert document.sound(), list(document.problems)
        assert read_empire(reader, state.rules, id_, document.data, Where()) == empire
    assert not problems


def assert_reported(turn):
    told = ClosedTurn(turn.before.turn, turn.events, turn.before, turn.after)
    for language in ("en", "ru"):
        speaker = speaker_for(PRESENTER, told, Speaker("mandate", language))
        assert PRESENTER.report(told, speaker)
        assert all(event_line(event, speaker).text for event in turn.events)


def test_the_result_can_be_saved_and_reported(turns):
    for turn in turns[1::3]:
        assert_readable(turn.after)
        assert_reported(turn)
