import json
from dataclasses import replace
from itertools import islice

import pytest

from tests.campaigns import MANDATE
from tests.mandate.bots.worlds import world
from tests.support import PROJECT
from turnkeeper import mandate
from turnkeeper.mandate.bots.games import styles_for, turns
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.orders import Order
from turnkeeper.mandate.orders import ORDERS, PURCHASES
from turnkeeper.mandate.orders.reader import read_orders


def test_the_schema_has_the_keys_of_each_verb():
    orders = json.loads((PROJECT / "schemas/turnkeeper_schemas/mandate/orders.json").read_bytes())
    forms = orders["properties"]["orders"]["items"]["anyOf"]
    assert [form["required"][0] for form in forms] == list(ORDERS)


def test_the_schema_has_a_project_for_each_purchase_that_is_paid_in_parts():
    empire = json.loads((PROJECT / "schemas/turnkeeper_schemas/mandate/empire.json").read_bytes())
    listed = {form["required"][0] for form in empire["properties"]["projects"]["items"]["anyOf"]}
    assert listed == {verb for verb, type_ in PURCHASES.items() if type_.in_parts}


def test_an_order_is_read_back_from_its_data():
    state, verbs = world(1, empires=4, width=36, height=26), set()
    for plans, resolution in islice(turns(state, Inputs(), styles_for(state, 1), "1"), 10):
        for id_, plan in plans.items():
            printed = [order.as_data(state.map.geometry.name) for order in plan.orders.orders]
            again = read_orders(Directory(state), id_, {**plan.data, "orders": printed})
            assert not again.faults
            assert [unplaced(o) for o in again.orders] == [unplaced(o) for o in plan.orders.orders]
            verbs |= {order.verb for order in again.orders}
        state = resolution.state
    assert verbs >= {"found", "build", "research", "recruit", "cast"}


def unplaced(order):
    mission = {"mission": order.mission._replace(where=None)} if hasattr(order, "mission") else {}
    return replace(order, where=None, number=0, **mission)


def test_an_order_that_no_phase_takes_up_stops_the_check_and_the_turn(tmp_path, monkeypatch):
    campaign = mandate.load(MANDATE.make(tmp_path))
    among = Order.among.__func__
    overlooking = classmethod(lambda *args: [o for o in among(*args) if o.verb != "research"])
    monkeypatch.setattr(Order, "among", overlooking)
    for call in (mandate.check, mandate.resolve):
        with pytest.raises(mandate.CampaignError) as raised:
            call(campaign)
        assert [problem.code for problem in raised.value.problems] == ["record.invariant"]
