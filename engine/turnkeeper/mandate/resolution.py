"""Resolves one turn: state + inputs + dice -> new state + journal. It touches no file."""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from turnkeeper.core.dice import Dice, Opening
from turnkeeper.core.journal import Event, Journal
from turnkeeper.core.problems import Problem, Problems
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases import (
    actions,
    casts,
    claims,
    contests,
    decay,
    growth,
    income,
    invariants,
    muster,
    politics,
    purchases,
    research,
    strikes,
    triggers,
    turn_end,
    waste,
)
from turnkeeper.mandate.phases.admission import vet_orders
from turnkeeper.mandate.phases.rulings import open_turn
from turnkeeper.mandate.play.loans import end_loans
from turnkeeper.mandate.play.treaties import settle_pacts
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.play.turn_start import TurnStart


class Mode(Flag):
    PREVIEW = auto()  # every empire, with no orders: what each will have to spend
    REHEARSAL = auto()  # one empire's orders, with no rivals and no dice
    REAL = auto()
    WITH_ORDERS = REHEARSAL | REAL
    ALWAYS = PREVIEW | WITH_ORDERS


PHASES: tuple[tuple[Callable[[Turn], None], Mode], ...] = (
    (growth.choose_doctrines, Mode.ALWAYS),
    (growth.grow, Mode.ALWAYS),
    (income.collect, Mode.ALWAYS),
    (casts.cast_miracles, Mode.WITH_ORDERS),
    (casts.use_actions, Mode.WITH_ORDERS),
    (purchases.spend, Mode.WITH_ORDERS),
    (muster.muster, Mode.WITH_ORDERS),
    (claims.take_stations, Mode.REAL),
    (strikes.strike, Mode.REAL),
    (contests.contest_claims, Mode.REAL),
    (actions.act, Mode.WITH_ORDERS),
    (decay.decay, Mode.REAL),
    (turn_end.disband, Mode.REAL),
    (research.finish_research, Mode.REAL),
    (triggers.fire, Mode.REAL),
    (research.settle_projects, Mode.REAL),
    (politics.read_ballots, Mode.WITH_ORDERS),
    (politics.hold_event, Mode.REAL),
    (politics.declare, Mode.WITH_ORDERS),
    (settle_pacts, Mode.REAL),
    (waste.warn_of_waste, Mode.REHEARSAL),
    (turn_end.log_leftovers, Mode.REAL),
    (turn_end.settle_accounts, Mode.REAL),
    (turn_end.remind, Mode.REAL),
    (turn_end.drop_options, Mode.REAL),
    (end_loans, Mode.REAL),
    (turn_end.advance, Mode.REAL),
    (invariants.check_outcomes, Mode.WITH_ORDERS),
    (invariants.check_state, Mode.REAL),
)


class Resolution(NamedTuple):
    state: State
    events: list[Event]
    warnings: list[Problem]


def resolve_turn(state: State, inputs: Inputs, opening: Opening) -> Resolution:
    """Returns the turn's result, and leaves `state` as it was. Bad input raises CampaignError."""
    journal, problems = Journal(opening.events), Problems()
    start = open_turn(state, inputs, journal, problems)
    orders = vet_orders(start, rehearse, journal, problems)
    problems.raise_errors()

    dice = Dice(opening.keys, journal, problems, inputs.gm.rolls)
    initiative = dice.draw("initiative", orders, rule="initiative")
    turn = play(Turn(start, [orders[id_] for id_ in initiative], journal, dice), Mode.REAL)

    for label, fixed in dice.unused_overrides().items():
        problems.warn("gm.unused-roll", fixed.where, label=label)
    problems.raise_errors()
    return Resolution(turn.state, journal.events, problems.warnings)


def rehearse(start: TurnStart, orders: Orders) -> Turn:
    """Plays one empire's orders as if no rival acted. Its mistakes are in `refusals.problems`."""
    return play(Turn(start, [orders], Journal()), Mode.REHEARSAL)


def play(turn: Turn, mode: Mode) -> Turn:
    """Runs the phases of this mode on the turn, and returns it."""
    for phase, modes in PHASES:
        if mode in modes:
            phase(turn)
    return turn
