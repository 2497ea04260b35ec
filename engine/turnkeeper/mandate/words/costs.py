"""The points that a line states. Those that only repeat the price are no `pay`."""

import re
from collections.abc import Iterable, Sequence

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.rules.amounts import FORCES, NOTHING, Amount, only, summed
from turnkeeper.mandate.words.bits import Bit, claimed
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear


def total_of(bits: Iterable[Bit]) -> Amount:
    terms = (bit.ids("amount")[0] for bit in bits)
    return summed([NOTHING, *(only(FORCES.index(term[-1]), int(term[:-1])) for term in terms)])


def stated(frame: OrderFrame) -> tuple[Amount | None, bool]:
    """The amount, and whether it is said to be paid. Beside a payment, a price is a remark."""
    bits = frame.take("amount")
    shares = [bit for bit in frame.all("numeral") if bit.after and bit.after.is_a("every")]
    if not bits and len(shares) == 1:  # «по 3 каждой силы»
        return Amount(*[claimed(shares)[0].number] * 4), False
    paid = list[Bit]()
    for clause in frame.clauses:
        own = [bit for bit in bits if bit in clause.bits]
        verbs = [bit for bit in clause.bits if "pay" in bit.ids("verb") or bit.is_a("partly")]
        if verbs:
            paid += [bit for bit in own if bit.start > verbs[0].start] or own
    for at, bit in enumerate(paid):  # «4F из 7F 2P 3T»
        if at and bit.before and bit.before.is_a("from"):
            paid = paid[:at]
            break
    return (total_of(paid or bits) if bits else None), bool(paid)


def paying(
    frame: OrderFrame, realm: Realm, orders: list[Edict], prices: Sequence[Amount]
) -> list[Edict]:
    """`prices` are those that a player may quote for one order, the one that is owed first."""
    owed, is_research = prices[0], frame.topic == "research"
    frame.price = summed([owed] * len(orders))
    directed = any(_is_directed(bit) for bit in frame.all("amount"))
    progress = frame.take("progress")
    amount, is_paid = stated(frame)
    is_paid = is_paid or any(
        b.text.lower().startswith(("нач", "start", "begin")) for b in frame.all("verb")
    )
    in_part = frame.has("partly") or bool(progress) or directed
    if amount is None:
        _need_no_amount(frame, orders, progress, owed)
        return orders
    claimed(frame.all("force"))
    together = [summed([price] * len(orders)) for price in prices]
    if amount in (*prices, *together, realm.running.plus(frame.price)):
        return orders
    partial = [Edict("orders", {**one.value, "pay": str(amount)}) for one in orders]
    stands_in = is_research and owed._replace(P=amount.P).covers(amount)
    fits = amount and amount.total <= owed.total and (owed.covers(amount) or stands_in)
    is_whole = amount.total == owed.total
    # One Force, well short of the price, is an instalment. Anything nearer may be a wrong price.
    small = is_research and amount.total == max(amount) and 2 * amount.total <= owed.total
    meant = is_whole or ((is_paid or in_part or small) and not frame.has("fully"))
    if fits and meant and len(orders) == 1:
        return partial
    options = [orders, partial] if fits else [orders]
    raise Unclear("ask.price", options, stated=str(amount), price=str(frame.price))


def _is_directed(bit: Bit) -> bool:
    """«5 БУ в Свет Души»."""
    after = bit.after
    while after and after.is_a("dash", "points"):
        after = after.after
    return after is not None and after.is_a("into", "arrow")


def _is_a_remark(number: Bit) -> bool:
    """«Патруль (4)» gives a price, but «Дружина (4)» may give a count."""
    bracket = number.before
    return bracket is not None and bracket.is_a("bracket") and not bracket.follows("design")


def _need_no_amount(
    frame: OrderFrame, orders: list[Edict], progress: list[Bit], owed: Amount
) -> None:
    for bit in frame.all("numeral"):
        if bit.number == owed.total and (
            bit.follows("price") or _is_a_remark(bit) or (bit.after and bit.after.is_a("points"))
        ):
            bit.used = True
    whole = all(len(set(re.findall(r"\d+", bit.text))) == 1 and "/" in bit.text for bit in progress)
    finishes = frame.has("fully") or any(b.text.lower().startswith("до") for b in frame.all("verb"))
    verbs = [bit.ids("verb") for bit in frame.head.all("verb")]
    finishes = finishes or any(
        bit.after and bit.after.text in ("of", "за") for bit in frame.all("rest")
    )
    own = {frame.topic, "send"} if frame.topic == "recruit" else {frame.topic}
    pays = bool(verbs) and all("pay" in ids and own.isdisjoint(ids) for ids in verbs)
    in_part = any(bit.text.lower() not in ("пока", "for now") for bit in frame.all("partly"))
    deferred = frame.has("rest") and frame.has("later", "then")
    if in_part or deferred or not whole or ((pays or frame.head.has("rest")) and not finishes):
        raise Unclear("ask.how-much", [orders], price=str(owed))


def pay_words(data: Data, speaker: Speaker) -> str:
    return speaker.say("line.pay", pay=data["pay"]) if "pay" in data else ""
