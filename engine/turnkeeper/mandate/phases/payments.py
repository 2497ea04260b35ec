"""Pays for one order: from earmarked credits first, then the pool, which is never overdrawn."""

from typing import NamedTuple

from turnkeeper.mandate.orders.purchase import Deal, Purchase
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.purse import Credit
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, F, J, P, T, only, summed


class Payment(NamedTuple):
    """What an order paid. `counted` is what it adds to the project, in the price's own Forces."""

    counted: Amount
    from_pool: Amount
    credits: list[tuple[str, int]]
    short: Amount
    waits: bool  # for spare P to cover what is short
    price: Amount


def pay(turn: Turn, side: Side, order: Purchase, deal: Deal) -> Payment:
    """Takes the order's points from the purse, or raises `Refused` before anything is taken."""
    purse, wares = side.purse, _wares(side, order, deal)
    for ware in wares:
        prices.need_allowed(turn, side, ware, deal.replaces)
    credits = [credit for credit in purse.credits if credit.left and _serves(turn, credit, deal)]
    credits.sort(key=lambda c: (not c.into, not c.effect.requires.here, c.cast is None))
    direct, stood_in = _asked(turn, side, order, deal, credits)
    bill = direct.plus(only(P, stood_in.total))
    uses, allowed = [], bill.total if order.credit is None else order.credit
    for credit in credits:
        covered, named = _cover(side, credit, deal, bill, allowed)
        if covered:
            uses.append((credit, named, covered.total))
            bill, allowed = bill.minus(covered), allowed - covered.total
    from_pool = NOTHING if order.funding == "credits" else bill.capped(purse.pool)
    unpaid = bill.minus(from_pool)
    lost = stood_in.first(unpaid.P, (J, T, F))
    counted = direct.plus(stood_in).minus(lost).minus(unpaid._replace(P=unpaid.P - lost.total))
    short = NOTHING if order.funding == "credits" else unpaid
    unasked = deal.branch is not None and order.pay is None and order.funding == "price"
    waits = unasked and 0 < short.total <= purse.pool.P - from_pool.P
    if short and not waits and (is_all_or_nothing(turn, order) or not counted):
        key = "" if order.pay is None else "pay"
        raise Refused("order.short", key, needs=str(bill), has=str(purse.pool), lacks=str(short))
    for credit, named, points in uses:
        credit.amount = credit.amount.minus(named)
        credit.free -= points - named.total
        if credit.cast:
            purse.relied_on.append(credit.cast)
    purse.spend(from_pool)
    for ware in wares:
        prices.use_bargains(side, ware)
    sources = [(credit.effect.source, points) for credit, _, points in uses]
    return Payment(counted, from_pool, sources, short, waits, deal.price)


def _wares(side: Side, order: Purchase, deal: Deal) -> list[prices.Ware]:
    """All that is bought. A squad that was kept or revived is not."""
    project, things = deal.project, [("equipment", id_) for id_, _ in deal.equipment]
    if order.in_parts:
        things.append((deal.kind, deal.item))
    city = side.empire.cities.get(project.city)
    return [prices.Ware(kind, id_, city, project.at) for kind, id_ in things]


def is_all_or_nothing(turn: Turn, order: Purchase) -> bool:
    return turn.rehearsing or order.skip_if_short or not order.in_parts


def _serves(turn: Turn, credit: Credit, deal: Deal) -> bool:
    """Whether the credit may be spent on this deal."""
    effect, project = credit.effect, deal.project
    if credit.into and not any(project.answers_to(target, turn.name) for target in credit.into):
        return False
    if effect.requires.here and project.city and credit.city not in ("", project.city):
        return False
    pieces = (effect.covers("equipment", id_) for id_, _ in deal.equipment)
    return effect.covers(deal.kind, deal.item) or any(pieces)


def _asked(
    turn: Turn, side: Side, order: Purchase, deal: Deal, credits: list[Credit]
) -> tuple[Amount, Amount]:
    """What the order is to receive: in the Forces that it needs, and through P standing in."""
    if order.funding == "token" and deal.points_left:
        needed = side.purse.pool if deal.flat else deal.remaining
        spare = needed.capped(side.purse.pool)
        if not spare and deal.branch is not None and side.purse.pool.P:
            return NOTHING, needed.first(1)
        return (spare or needed or only(F, 1)).first(1), NOTHING
    if order.pay is None:
        bill = _city_bill(turn, side, order, deal, credits) if deal.flat else deal.remaining
        return bill, NOTHING
    direct = order.pay.first(deal.points_left) if deal.flat else order.pay.capped(deal.remaining)
    stood_in = NOTHING
    if deal.branch is not None:
        owed = deal.remaining.minus(direct)
        stood_in = owed.first(order.pay.P - direct.P, (deal.branch, F, T, J))
    surplus = order.pay.minus(direct).minus(only(P, stood_in.total))
    if direct.total + stood_in.total < deal.points_left and (surplus or not order.pay):
        raise Refused("order.wrong-forces", "pay", pay=str(order.pay), needs=str(deal.remaining))
    if surplus:
        turn.refusals.warn("order.overpaid", order.where.at("pay"), surplus=str(surplus))
    return direct, stood_in


def _city_bill(
    turn: Turn, side: Side, order: Purchase, deal: Deal, credits: list[Credit]
) -> Amount:
    """The Forces to pay a city in: those of credits, then those that later orders need least."""
    offered = summed(credit.amount.plus(only(F, credit.free)) for credit in credits)
    allowed = offered.total if order.credit is None else order.credit
    bill = offered.first(min(deal.points_left, allowed))
    later = summed(
        o.list_price(turn, side) if o.pay is None else o.pay
        for o in Purchase.among(side.orders)
        if o.number > order.number
    )
    left = list(side.purse.pool)
    for _ in range(deal.points_left - bill.total):
        force = max(range(4), key=lambda n: (left[n] > 0, left[n] - later[n]))
        left[force] -= 1
    return bill.plus(side.purse.pool.minus(Amount(*left)))


def _cover(
    side: Side, credit: Credit, deal: Deal, bill: Amount, allowed: int
) -> tuple[Amount, Amount]:
    """The part of the bill that a credit meets, and how many of its named points that takes."""
    effect = credit.effect
    if deal.kind == "squad" and not effect.covers("squad", ""):
        pieces = (price for id_, price in deal.equipment if effect.covers("equipment", id_))
        bill = bill.capped(summed(pieces))
    covered = named = credit.amount.capped(bill).first(allowed, (P, F, T, J))
    if deal.branch is not None:
        spare = min(credit.amount.P - named.P, allowed - covered.total)
        standing_in = bill.minus(covered).first(spare, (deal.branch, F, T, J))
        covered, named = covered.plus(standing_in), named.plus(only(P, standing_in.total))
    for _ in range(min(credit.free, allowed - covered.total, bill.total - covered.total)):
        owed = bill.minus(covered)  # "any" points go where the pool is poorest
        force = max((n for n in range(4) if owed[n]), key=lambda n: owed[n] - side.purse.pool[n])
        covered = covered.plus(only(force, 1))
    return covered, named
