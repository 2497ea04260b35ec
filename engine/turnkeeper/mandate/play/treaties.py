"""Making and ending pacts."""

from collections.abc import Iterable

from turnkeeper.mandate import events
from turnkeeper.mandate.model.state import LAST_TURN, Treaty, war_between
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.deeds import bestow
from turnkeeper.mandate.play.magic import Occasion
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import Amount, summed


def need_no_truce(turn: Turn, side: Side, other: str) -> None:
    """Raises `Refused` if a pact bars a war between the two."""
    for treaty in turn.start.state.treaties_of(side.id):
        if turn.rules.pacts[treaty.pact].peace and other in treaty.empires:
            raise Refused("order.forbidden", "declare-war", by=treaty.pact)


def cost_of_offers(turn: Turn, side: Side, offers: Iterable[tuple[str, str]]) -> Amount:
    """What the empire pays if all these are accepted. Each is a pact, and the other empire."""
    pacts = (turn.rules.pacts[id_] for id_, _ in set(offers))
    return summed(prices.item_price(turn, side, pact) for pact in pacts)


def end_treaty(turn: Turn, treaty: Treaty, cause: str) -> None:
    turn.state.treaties = tuple(other for other in turn.state.treaties if other != treaty)
    one, other = treaty.empires
    turn.log(events.PACT_ENDED, "", "pacts", item=treaty.pact, empire=one, other=other, cause=cause)


def settle_pacts(turn: Turn) -> None:
    """Ends the pacts that are over, and makes those that both sides have offered."""
    state = turn.state
    for treaty in state.treaties:
        if treaty.empires in state.wars or treaty.empires in turn.start.state.wars:
            end_treaty(turn, treaty, "war")
        elif any(state.empires[id_].retired for id_ in treaty.empires):
            end_treaty(turn, treaty, "left")
        elif 0 < treaty.until <= turn.number:
            end_treaty(turn, treaty, "time")
    for side in turn.sides.values():
        for pact, id_ in side.offers:
            other = turn.sides[id_]
            is_returned = (pact, side.id) in other.offers
            if is_returned and not state.at_war(side.id, id_):
                other.offers[:] = [offer for offer in other.offers if offer != (pact, side.id)]
                _make(turn, pact, side, other)


def _make(turn: Turn, id_: str, side: Side, other: Side) -> None:
    pact, pair = turn.rules.pacts[id_], war_between(side.id, other.id)
    facts: events.Pacted = {"item": id_, "empire": pair[0], "other": pair[1]}
    ware = prices.Ware(pact.kind, id_)
    costs = {each: prices.ware_price(each, ware, pact.price) for each in (side, other)}
    try:
        for each, cost in costs.items():  # a pact that was just made may stand in this one's way
            prices.need_allowed(turn, each, ware)
            prices.need_points(each, cost)
    except Refused:
        turn.log(events.PACT_ENDED, "", "pacts", **facts, cause="unmet")
        return
    until = min(turn.number + pact.duration, LAST_TURN) if pact.duration else 0
    turn.state.treaties += (Treaty(id_, pair, until),)
    turn.log(events.PACT, "", "pacts", **facts)
    for payer, payee in ((side, other), (other, side)):
        if cost := costs[payer]:
            payer.purse.spend(cost)
            prices.use_bargains(payer, ware)
            turn.log(events.PACT_PAID, payer.id, "pacts", item=id_, other=payee.id, paid=str(cost))
    for holder, partner in (pair, pair[::-1]):
        for effect in (effect for effect in pact.effects if not effect.standing):
            bestow(turn, effect.filled(partner), Occasion(holder))
