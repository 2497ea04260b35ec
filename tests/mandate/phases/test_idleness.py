"""An order, a hex or a squad that does nothing changes nobody's result."""

from dataclasses import replace
from random import Random

import pytest

from tests.mandate.chance import SHAPE, Gambler, crowded_world, enrich
from tests.mandate.phases.test_random_turns import GAMES
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.resolution import resolve_turn
from turnkeeper.mandate.rules.amounts import NOTHING

# A squad that merely exists can still be struck, hunted or sacrificed, and that is not nothing.
NOTICING = ("black-whirlwind", "true-flame", "egoism")


def with_own_hexes(orders, capital):
    """Each listed leg starts at the capital, where no squad can do anything."""
    legs = ("expand", "attack", "brighten")
    return [
        order | {leg: [capital, *order[leg]] for leg in legs if isinstance(order.get(leg), list)}
        for order in orders
    ]


def with_idle_squads(orders, capital):
    idle = {"city": "home", "credit": 0}
    return [{"recruit": "idle", **idle}, {"recruit": "vain", "attack": [capital], **idle}, *orders]


def with_empty_orders(orders, capital):
    return [{"rename": "home", "name": "Home"}, {"research": "J8"}, *orders]


def outcome(state, files, seed):
    directory = Directory(state)
    orders = {id_: read_orders(directory, id_, data) for id_, data in files.items()}
    inputs, opening = Inputs(orders, skip_invalid=True), Opening(Keys.of(str(seed)))
    after, events, _ = resolve_turn(state, inputs, opening)
    fights = [event.facts for event in events if event.kind in ("fight", "strike")]
    blows = [{key: value for key, value in f.items() if key != "number"} for f in fights]
    return after.map, [after.empires[id_] for id_ in "bcd"], blows


@pytest.mark.parametrize("padded", [with_own_hexes, with_idle_squads, with_empty_orders])
@pytest.mark.parametrize("game", GAMES)
def test_what_does_nothing_changes_nothing(game, padded):
    for seed in range(4 * game, 4 * game + 4):
        random = Random(seed)
        state = crowded_world(random)
        enrich(state, random)
        free = state.rules.numbers._replace(squad_price=NOTHING)
        state.rules = replace(state.rules, numbers=free)
        files = {id_: Gambler(state, id_, random).file() for id_ in state.playing}
        if padded is with_idle_squads:
            for file in files.values():
                unseeing = (o for o in file["orders"] if o.get("cast") not in NOTICING)
                file["orders"] = [o for o in unseeing if o.get("hunt") != "a"]
        capital = SHAPE.name(state.empires["a"].cities["home"].at)
        more = files | {"a": files["a"] | {"orders": padded(files["a"]["orders"], capital)}}
        assert outcome(state, more, seed) == outcome(state, files, seed), seed
