"""One turn: state + inputs + dice -> new state + journal. Nothing here touches a file."""

from typing import NamedTuple

from turnkeeper.core.dice import Dice, Opening
from turnkeeper.core.journal import Event, Journal
from turnkeeper.core.problems import Problem, Problems
from turnkeeper.mandate.checking import open_turn, vet_orders
from turnkeeper.mandate.invariants import check_invariants
from turnkeeper.mandate.model import State
from turnkeeper.mandate.orders import Inputs
from turnkeeper.mandate.phases import (
    actions,
    casting,
    claims,
    closing,
    decay,
    growth,
    income,
    muster,
    politics,
    research,
    spending,
    strikes,
)
from turnkeeper.mandate.turn import Turn


class Resolution(NamedTuple):
    state: State
    events: list[Event]
    warnings: list[Problem]


def resolve_turn(state: State, inputs: Inputs, opening: Opening) -> Resolution:
    """Raises CampaignError if an input is wrong. `state` is left as it was."""
    journal, problems = Journal(opening.events), Problems()
    dawn = open_turn(state, inputs, journal, problems)
    orders = vet_orders(dawn, inputs, journal, problems)
    problems.raise_errors()
    dice = Dice(opening.keys, journal, problems, inputs.gm.rolls)
    initiative = dice.draw("initiative", orders, rule="initiative")
    turn = Turn(dawn, [orders[id_] for id_ in initiative], journal, dice)

    growth.choose_doctrines(turn)
    growth.grow(turn)
    income.collect(turn)
    casting.cast_miracles(turn)
    spending.spend(turn)
    muster.muster(turn)
    strikes.strike(turn)
    claims.contest_claims(turn)
    actions.act(turn)
    decay.decay(turn)
    research.finish_research(turn, inputs.secrets)
    research.settle_projects(turn)
    politics.hold_event(turn)
    politics.declare(turn)
    closing.disband(turn)
    closing.settle_accounts(turn)
    closing.remind(turn)
    closing.advance(turn, inputs)
    check_invariants(turn)

    for label, fixed in dice.unused_overrides().items():
        problems.warn("gm.unused-roll", fixed.where, label=label)
    problems.raise_errors()
    return Resolution(turn.state, journal.events, problems.warnings)
