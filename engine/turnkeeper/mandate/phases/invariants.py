"""What must be true after every turn. A breach is the tool's own fault, and nothing is written."""

from collections.abc import Iterator

from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.core.text import key_path
from turnkeeper.mandate import events
from turnkeeper.mandate.model.agreement import check_agreement
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.play.turn import Turn


def check_state(turn: Turn) -> None:
    if breaches := list(_breaches(turn)):
        raise refusal("record.invariant", breaches=breaches)


def check_outcomes(turn: Turn) -> None:
    """Raises unless every order has an outcome, in a rehearsal as in the real turn."""
    journal = (event for event in turn.refusals.journal if event.kind in events.OUTCOMES)
    told = {(event.who, event.facts["order"]["number"]) for event in journal}
    given = (
        (id_, order.number) for id_, side in turn.sides.items() for order in side.orders.orders
    )
    if lost := [f"no-outcome/{id_}/{n}" for id_, n in given if n and (id_, n) not in told]:
        raise refusal("record.invariant", breaches=lost)


def steep_pairs(map_: Map, hexes: list[int] | range) -> Iterator[tuple[int, int]]:
    """Each of these hexes with a neighbour whose glow is more than 1 lower."""
    glow, neighbours = map_.glow, map_.geometry.neighbours
    return ((h, n) for h in hexes for n in neighbours[h] if glow[n] < glow[h] - 1)


def _breaches(turn: Turn) -> Iterator[str]:
    for side in turn.sides.values():
        if min(side.purse.pool) < 0 or any(min(*c.amount, c.free) < 0 for c in side.purse.credits):
            yield f"overdrawn/{side.id}"
        if side.purse.income.plus(side.purse.granted) != side.purse.spent.plus(side.purse.pool):
            yield f"ledger/{side.id}"
    yield from (f"size/{e.id}/{city.id}" for e, city in turn.state.cities() if city.size < 1)
    before, after = turn.start.state.map.glow, turn.map.glow
    raised = [hex_ for hex_, level in enumerate(after) if level != before[hex_]]
    for hex_, low in steep_pairs(turn.map, raised):
        if before[low] >= before[hex_] - 1:  # a GM may have drawn a cliff on purpose
            yield f"glow/{turn.name(hex_)}"
    problems = Problems()
    check_agreement(turn.state, dict.fromkeys(turn.state.empires, Where()), problems)
    yield from (f"{p.code}/{key_path(p.where.path)}" for p in problems)
