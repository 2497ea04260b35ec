import json

import pytest

from tests.campaigns import MANDATE
from tests.support import PROJECT
from turnkeeper import mandate
from turnkeeper.mandate.model.orders import Order
from turnkeeper.mandate.orders import ORDERS, PURCHASES


def test_the_schema_has_the_keys_of_each_verb():
    orders = json.loads((PROJECT / "schemas/turnkeeper_schemas/mandate/orders.json").read_bytes())
    forms = orders["properties"]["orders"]["items"]["anyOf"]
    assert [form["required"][0] for form in forms] == list(ORDERS)


def test_the_schema_has_a_project_for_each_purchase_that_is_paid_in_parts():
    empire = json.loads((PROJECT / "schemas/turnkeeper_schemas/mandate/empire.json").read_bytes())
    listed = {form["required"][0] for form in empire["properties"]["projects"]["items"]["anyOf"]}
    assert listed == {verb for verb, type_ in PURCHASES.items() if type_.in_parts}


def test_an_order_that_no_phase_takes_up_stops_the_check_and_the_turn(tmp_path, monkeypatch):
    campaign = mandate.load(MANDATE.make(tmp_path))
    among = Order.among.__func__
    overlooking = classmethod(lambda *args: [o for o in among(*args) if o.verb != "research"])
    monkeypatch.setattr(Order, "among", overlooking)
    for call in (mandate.check, mandate.resolve):
        with pytest.raises(mandate.CampaignError) as raised:
            call(campaign)
        assert [problem.code for problem in raised.value.problems] == ["record.invariant"]
