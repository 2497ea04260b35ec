"""Bots. Each sees what a player sees: the state and the GM's event, but no dice and no orders."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from turnkeeper.mandate.bots import choices, economy, prayers, squads, studies
from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.styles import STYLES, Style
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.preview import Outlook, preview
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
    """`data` is an orders file. `withdrawn` counts what the bot's own check made it take back."""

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
    return plan(preview(state, inputs)[empire], Directory(state), style, "stand-in").data


def plan(
    outlook: Outlook, directory: Directory, style: Style, seed: str, check: bool = True
) -> Plan:
    """Spends the outlook's pool, so an outlook serves for one plan.

    Without `check`, an order that the rules refuse is left to fail in the turn.
    """
    draft = Draft(outlook, style, Random(f"{seed}/{outlook.turn.number}/{outlook.empire.id}"))
    choices.choose(draft)
    prayers.pray_for_wealth(draft)
    economy.continue_projects(draft)
    for concern in style.concerns:
        _CONCERNS[concern](draft)
    prayers.pray_for_strength(draft)
    studies.invest_the_rest(draft)
    squads.negotiate(draft)
    return _checked(draft, directory, check)


def _checked(draft: Draft, directory: Directory, check: bool) -> Plan:
    """As a player runs `check`: a campaign's own rules can refuse what the draft took for legal."""
    data, withdrawn = draft.data(), 0
    while True:
        orders = read_orders(directory, draft.empire.id, data, stand_in=True)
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
