"""Bots. Each sees what a player sees: the state and the GM's event, but no dice and no orders."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problems
from turnkeeper.mandate.bots import actions, choices, diplomacy, economy, prayers, squads, studies
from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.styles import STYLES, Style
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.phases.rulings import open_turn
from turnkeeper.mandate.resolution import rehearse

_CONCERNS: dict[str, Callable[[Draft], None]] = {
    "cities": economy.found_cities,
    "works": economy.build,
    "doctrines": economy.adopt,
    "research": studies.research,
    "land": squads.expand,
    "war": squads.wage_war,
}


class Plan(NamedTuple):
    """A bot's orders, with their file as `data` and the number `withdrawn` after its check."""

    data: dict[str, Any]
    orders: Orders
    withdrawn: int


def stand_in(state: State, inputs: Inputs, empire: str) -> dict[str, Any]:
    """An absent player's orders, in the peaceful style that the empire's doctrines fit best."""
    held = [id_ for city in state.empires[empire].cities.values() for id_ in city.doctrines]
    peaceful = [style for style in STYLES.values() if not style.warlike]
    style = max(peaceful, key=lambda style: sum(id_ in style.doctrines for id_ in held))
    # A stand-in has a player's eyes, and cannot weigh what is still hidden.
    tree = Tree(state)
    known = {
        id_: replace(tech, effects=(), written=False) if tree.is_hidden(tech) else tech
        for id_, tech in state.rules.technologies.items()
    }
    state = replace(state, rules=replace(state.rules, technologies=known))
    style = style._replace(stands_in=True)
    return plans(state, inputs, {empire: style}, "stand-in")[empire].data


def plans(state: State, inputs: Inputs, styles: Mapping[str, Style], seed: str) -> dict[str, Plan]:
    """Each bot's orders. With trusted `inputs` they are not checked, and may fail in the turn."""
    start = open_turn(state, inputs, Journal(), Problems())
    directory, made = Directory(state), {}
    for id_, style in styles.items():
        draft = Draft(start, directory, id_, style, Random(f"{seed}/{state.turn}/{id_}"))
        _write(draft)
        made[id_] = _checked(draft, not inputs.trusted)
    return made


def _write(draft: Draft) -> None:
    """Write the bot's orders. Actions are weighed three times, as spare points get cheaper."""
    choices.choose(draft)
    actions.act(draft, rate=1)
    prayers.pray_for_wealth(draft)
    economy.continue_projects(draft)
    if draft.is_last:
        _spend_everything(draft)
    else:
        for concern in draft.style.concerns:
            _CONCERNS[concern](draft)
        draft.read_missions()
        prayers.pray_for_strength(draft)
    actions.act(draft, rate=0.3)
    studies.invest_the_rest(draft)
    actions.act(draft, rate=0)
    diplomacy.negotiate(draft)


def _spend_everything(draft: Draft) -> None:
    """Buy whatever scores, on an Epoch's last turn. Cities come last, as they take any Forces."""
    studies.research(draft)
    economy.adopt_the_dearest(draft)
    squads.wage_war(draft)
    squads.expand(draft)
    draft.read_missions()
    prayers.worship(draft)
    economy.build(draft)
    economy.found_cities(draft)


def _checked(draft: Draft, check: bool) -> Plan:
    """The draft's plan, less each order that `check` would refuse."""
    data, withdrawn = draft.data(), 0
    while True:
        orders = read_orders(draft.directory, draft.empire.id, data, stand_in=True)
        errors = list(orders.faults)
        if check and not errors:
            errors = rehearse(draft.turn.start, orders).refusals.problems.errors
        if not errors:
            return Plan(data, orders, withdrawn)
        match errors[0].where.path:
            case ("orders", int(number), *_):
                del data["orders"][number]
            case (str(key), *_):
                del data[key]
            case _:
                data = {"orders": []}
        withdrawn += 1
