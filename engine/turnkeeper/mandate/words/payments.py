"""What a line says of an order's cost: a payment toward it, or its price."""

import re
from collections.abc import Sequence

from turnkeeper.mandate.rules.amounts import NOTHING, Amount, P, only, read_amount, summed
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.entries import verb_of
from turnkeeper.reader.readings import Entry, NoReading, Slots


def amount_in(slots: Slots, key: str) -> Amount:
    """The sum of a slot's amounts. Raises NoReading for one that is past all limits."""
    found = [read_amount(text) for _, text in slots.in_order(key)]
    if None in found:
        raise NoReading
    return summed(amount[0] for amount in found if amount)


def _paid_so_far(entry: Entry, draft: Draft) -> Amount:
    """Returns what has been paid into the project that the order continues."""
    verb, name = verb_of(entry), draft.outlook.turn.name
    return summed(
        project.paid
        for project in draft.empire.projects
        if (project.verb, project.what) == (verb, entry[verb])
        and (project.at is None or entry.get("at") in (None, name(project.at)))
    )


def with_payment(
    entries: list[Entry], prices: Sequence[Amount], slots: Slots, draft: Draft
) -> list[Entry]:
    """Adds `pay` to an order that is paid in part, and doubts a stated price that is wrong.

    A smaller amount with no word of paying is taken for a payment, as a guess.
    """
    owed = [price.less(_paid_so_far(e, draft)) for e, price in zip(entries, prices, strict=True)]
    pay, stated = amount_in(slots, "pay"), amount_in(slots, "price")
    in_full = (summed(prices), summed(owed), *(owed[:1] if len(set(owed)) == 1 else ()))
    if slots.has("rest"):
        pay = _rest(slots, summed(owed), draft)
    is_partial = slots.has("partly") or _is_in_progress(slots, pay or stated, prices, owed)
    if stated and stated not in in_full:
        if pay or len(entries) > 1 or stated.total > owed[0].total:
            slots.doubt("price", stated=str(stated), price=str(summed(owed)))
            return entries
        pay = stated
        slots.assume("pay", not is_partial)
    if is_partial and not pay:
        return [entry | {"pay": slots.missing("pay")} for entry in entries]
    if not pay or pay in in_full[:2]:
        return entries
    if len(entries) > 1:
        raise NoReading
    return [entries[0] | {"pay": str(pay)}]


def _is_in_progress(
    slots: Slots, pay: Amount, prices: Sequence[Amount], owed: Sequence[Amount]
) -> bool:
    """Whether figures such as «5/14» say that it is paid in parts. Wrong ones make it a guess."""
    figures = [int(n) for n in re.findall(r"\d+", slots.get("progress"))]
    if not figures:
        return False
    whole = summed(prices).total
    reached = whole - summed(owed).total + pay.total
    slots.assume("pay", figures not in ([whole], [reached, whole], [whole, whole]))
    return figures != [whole, whole]


def _rest(slots: Slots, owed: Amount, draft: Draft) -> Amount:
    """Returns as much of what is owed as the orders above leave. P may stand in for any Force."""
    left = draft.sender.rehearsed(draft.entries)[0].sides[draft.empire.id].purse.pool
    if forces := slots.all("force"):
        left = Amount(**{force: getattr(left, force) for force in forces})
    own = left.capped(owed)
    pay = own.plus(only(P, min(left.P - own.P, owed.total - own.total)))
    if pay == NOTHING:
        slots.doubt("nothing-left")
    return pay
