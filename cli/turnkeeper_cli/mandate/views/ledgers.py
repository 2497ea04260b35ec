"""One empire's part of a report: its income, what came of each order, and the rest."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from turnkeeper.core.events import OPENING_KINDS, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate import events as journal
from turnkeeper_cli.mandate.views.events import event_line, without_echoes
from turnkeeper_cli.render.blocks import Block, Bullets, Fold, Line, Paragraph, section

FROM_THE_GM = (journal.RULING, journal.ANSWERED)
DUE = (journal.NEXT_EVENT, journal.NO_EVENT)
CHORES = (journal.UNWRITTEN, journal.MANUAL)  # for the GM alone
INCOME = {
    journal.EARNED,
    journal.YIELD,
    journal.EXHAUSTED,
    journal.CONVERTED,
    journal.NO_DISPERSION,
    journal.CREDIT,
}
_TOTALS = (journal.INCOME, journal.LEDGER)
_ELSEWHERE = {*OPENING_KINDS, *FROM_THE_GM, *DUE, *CHORES, *_TOTALS, ROLL, journal.REPELLED}


def empire_blocks(events: Sequence[Event], speaker: Speaker) -> list[Block]:
    """Words an empire's part of the report from its own events."""
    income, besides = [], []
    orders: dict[object, list[Event]] = defaultdict(list)
    squads: dict[str, object] = {}
    for event in without_echoes(events):
        kind, facts = event.kind, event.facts
        number = facts["order"]["number"] if "order" in facts else facts.get("number", 0)
        id_ = facts.get("squad", "")
        if kind == journal.FIGHT:
            id_ = facts["attacker"].partition("/")[2]
        if kind == journal.MUSTERED:
            squads[id_] = number or id_
        if kind in INCOME:
            income.append(event_line(event, speaker))
        elif kind in _ELSEWHERE or (kind == journal.FIGHT and facts["defender"]):
            continue
        elif not kind.startswith("suffered-") and (number or id_ in squads):
            orders[number or squads[id_]].append(event)
        else:
            besides.append(event)
    totals = {e.kind: event_line(e, speaker) for e in events if e.kind in _TOTALS}
    numbered = sorted(key for key in orders if isinstance(key, int))
    listed = [_order_line(orders[number], f"{number}.", speaker) for number in numbered]
    listed += [_order_line(orders[key], "", speaker) for key in orders if isinstance(key, str)]
    blocks: list[Block] = [Paragraph(totals[journal.INCOME])] if journal.INCOME in totals else []
    blocks.append(Fold(speaker.say("report.income"), [Bullets(income)]))
    blocks += section(speaker.say("report.orders"), listed, 3)
    other = _lines(besides, speaker)
    other += [totals[journal.LEDGER]] if journal.LEDGER in totals else []
    return blocks + section(speaker.say("report.besides"), other, 3)


def _order_line(events: Sequence[Event], lead: str, speaker: Speaker) -> Line:
    """The order's outcome, and under it all that followed."""
    first, *rest = _lines(events, speaker)
    return first._replace(lead=lead, under=[*first.under, *rest])


def _lines(events: Sequence[Event], speaker: Speaker) -> list[Line]:
    runs: dict[Hashable, list[Event]] = defaultdict(list)
    gifts = {claim["at"] for _, claim in journal.CLAIMED.among(events) if "free" in claim}
    for place, event in enumerate(events):
        # A hex that came free before its turn in the list is no failure.
        if event.kind != journal.MOVE_FAILED or event.facts["at"] not in gifts:
            runs[_run_of(event) or place].append(event)
    return [event_line(_merged(run), speaker) for run in runs.values()]


def _run_of(event: Event) -> tuple[str, ...]:
    """The key by which events that differ only in a hex or technology share a line, if any."""
    kind, facts = event.kind, event.facts
    if kind == journal.LEARNED or (kind == journal.CLAIMED and "free" not in facts):
        return (kind,)
    if kind == journal.MOVE_FAILED and facts["code"] in ("order.contested", "order.hung-on"):
        return (facts["action"], facts["code"], *facts["why"].get("empires", ()))
    return ()


def _merged(run: Sequence[Event]) -> Event:
    first, facts = run[0], dict(run[0].facts)
    if len(run) == 1:
        return first
    key = "item" if first.kind == journal.LEARNED else "at"
    facts[key] = [event.facts[key] for event in run]
    if "other" in facts.get("why", {}):
        others = list(dict.fromkeys(event.facts["why"]["other"] for event in run))
        facts["why"] = facts["why"] | {"other": others}
    return first._replace(facts=facts)
