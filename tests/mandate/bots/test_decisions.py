"""What a bot orders when the rules give it something to do."""

from dataclasses import replace
from itertools import islice

import pytest

from tests.mandate.bots.worlds import CHOICES, rules_with, world
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.mandate import events
from turnkeeper.mandate.bots import plans, stand_in
from turnkeeper.mandate.bots.games import styles_for, turns
from turnkeeper.mandate.bots.styles import STYLES
from turnkeeper.mandate.model.empires import Held
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import Treaty
from turnkeeper.mandate.resolution import resolve_turn
from turnkeeper.mandate.rules.amounts import Amount, read_amount


def rich_world(rules):
    state = world("rich", empires=2, width=20, height=12, rules=rules and rules_with(rules))
    for empire in state.empires.values():
        empire.windfall = Amount(60, 60, 60, 60)
    return state


def ordered(state):
    """By the builder e0, whose check finds nothing to withdraw."""
    plan = plans(state, Inputs(), {"e0": STYLES["builder"]}, "seed")["e0"]
    assert not plan.withdrawn
    return plan.data


def with_verb(data, *verbs):
    return [entry for entry in data["orders"] if entry.keys() & set(verbs)]


def effects(type_, value, **more):
    return {"effects": [{"type": type_, "value": value, **more}]}


@pytest.mark.parametrize(("value", "city"), [("3T", "empire-0"), ("-3T", "e1/empire-1")])
def test_a_boon_goes_to_its_own_city_and_a_bane_to_a_rivals(value, city):
    action = {"price": "1P", "target": "city"} | effects("income", value)
    [use] = with_verb(ordered(rich_world({"actions": {"deed": action}})), "use")
    assert use["city"] == city


def test_an_action_that_only_harms_its_user_is_left_alone():
    assert not with_verb(
        ordered(rich_world({"actions": {"waste": effects("grant", "-1T")}})), "use"
    )


@pytest.mark.parametrize(("held", "chosen"), [("", ["rich"]), ("poor", ["rich"]), ("rich", [])])
def test_it_takes_the_better_option_and_keeps_it(held, chosen):
    gifts = {"poor": "1T", "rich": "4T"}
    options = {id_: {"group": "way"} | effects("income", gift) for id_, gift in gifts.items()}
    state = rich_world({"options": options})
    state.empires["e0"].options = (Held(held, "", "", 0),) if held else ()
    assert [entry["choose"] for entry in with_verb(ordered(state), "choose")] == chosen


def test_it_offers_a_good_pact_and_leaves_a_bad_one():
    state = rich_world(
        {"pacts": {"fair": effects("income", "1T"), "toll": effects("income", "-1T")}}
    )
    state.treaties = (Treaty("toll", ("e0", "e1")),)
    assert with_verb(ordered(state), "propose", "leave") == [
        {"propose": "fair", "empire": "e1"},
        {"leave": "toll", "empire": "e1"},
    ]


def test_it_fills_named_slots_in_a_city_and_in_a_squad():
    slots = {"annex": "walls", "gear": "horse"}
    room = [{"type": f"{kind}-slots", "value": 1, "of": of} for kind, of in slots.items()]
    state = rich_world(
        {
            "technologies": {"T1": {"effects": room}},
            "annexes": {"walls": {"price": "1T"} | effects("defence", 1)},
            "equipment": {
                "horse": {"slot": "gear", "price": "1F"} | effects("attack", 2),
                "tiger": {"slot": "gear", "price": "1F", "attack": 9},
            },
        }
    )
    state.empires["e0"].technologies = ("T1",)
    [capital], data = state.empires["e0"].cities.values(), ordered(state)
    assert {"build": "walls", "at": state.map.geometry.name(capital.at)} in data["orders"]
    assert [design["gear"] for design in data["designs"].values()] == [["horse"]]


def test_a_stand_in_makes_no_pact_and_leaves_a_rival_at_peace_alone():
    state = rich_world(CHOICES)
    assert {"sabotage", "league"} <= {
        e.get("use") or e.get("propose") for e in ordered(state)["orders"]
    }
    data = stand_in(state, Inputs(), "e0")
    assert with_verb(data, "use")
    assert "e1" not in str([{**entry, "god": ""} for entry in data["orders"]])


def test_the_last_turns_pool_is_spent_and_no_faith_goes_to_a_rival():
    state = world("end", empires=2, width=30, height=20)
    styles = styles_for(state, 0)
    *_, (_, (state, _, _)) = islice(turns(state, Inputs(), styles, "end"), 6)
    state = replace(state, epoch_ends=state.turn)
    made = plans(state, Inputs(), styles, "end")
    inputs = Inputs({id_: plan.orders for id_, plan in made.items()})
    journal = resolve_turn(state, inputs, Opening(Keys.of("end"))).events
    for id_, ledger in events.LEDGER.among(journal):
        lost, income = (read_amount(ledger[key]) for key in ("lost", "income"))
        assert lost[0].total < income[0].total / 5
        assert {o.god for o in made[id_].orders.orders if o.verb == "cast"} == {id_}
