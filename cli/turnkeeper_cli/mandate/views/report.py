"""The turn's report: headlines, standings, every order and die, and what is due next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from turnkeeper.core.events import OPENING_KINDS, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate import events as journal
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.common.views.preface import opening_lines
from turnkeeper_cli.mandate.views.effects import describe_item
from turnkeeper_cli.mandate.views.epochs import epoch_lines
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.mandate.views.headlines import headlines, victim_of
from turnkeeper_cli.mandate.views.score import standings_table
from turnkeeper_cli.render.blocks import Block, Bullets, Fold, Heading, Line, Paragraph, section

_INCOME = (
    journal.EARNED,
    journal.YIELD,
    journal.EXHAUSTED,
    journal.CONVERTED,
    journal.NO_DISPERSION,
    journal.CREDIT,
)
_FROM_THE_GM = (journal.RULING, journal.ANSWERED)
_DUE = (journal.NEXT_EVENT, journal.NO_EVENT, journal.UNWRITTEN, journal.MANUAL)
_ELSEWHERE = (*OPENING_KINDS, *_FROM_THE_GM, *_DUE, ROLL, journal.INCOME, journal.LEDGER)


def report(turn: ClosedTurn[State], speaker: Speaker, side: str | None = None) -> list[Block]:
    events, say = turn.events, speaker.say
    speaker = knowing_new_cities(speaker, events)
    own: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        own[event.who].append(event)
        if victim := victim_of(event):
            own[victim].append(event._replace(kind=f"suffered-{event.kind}"))
    ranked = standings(turn.after)

    def lines(*kinds: str) -> list[Line]:
        chosen = (e for e in events if e.kind in kinds and (side is None or e.who in ("", side)))
        return [event_line(event, speaker) for event in chosen]

    title = say("report.title", name=turn.after.name, number=turn.number)
    blocks: list[Block] = [
        Heading(title if any(turn.after.name) else say("report.untitled", number=turn.number), 1)
    ]
    blocks.append(Bullets(headlines(events, speaker, side)))
    for _, news in journal.NEWS.among(events):
        prose = Name(**news["text"]).spoken(speaker.language)
        blocks += [
            Heading(say("report.news")),
            *(Paragraph(p) for p in prose.split("\n") if p.strip()),
        ]
    blocks += [Heading(say("report.standings")), standings_table(ranked, speaker)]
    blocks += section(say("report.gm"), [*opening_lines(events, speaker), *lines(*_FROM_THE_GM)])
    blocks += section(say("report.world"), _world(own[""], turn.after, speaker))
    battles = [
        e for e in events if e.kind == journal.FIGHT and e.facts["defender"] and _took_part(e, side)
    ]
    blocks += section(say("report.battles"), [event_line(event, speaker) for event in battles])
    for id_ in [side] if side else [s.empire for s in ranked]:
        blocks += [Heading(speaker.name("empire", id_)), *empire_blocks(own[id_], speaker)]
    for _, opened in journal.EPOCH_OPENS.among(events):
        title = say("event.epoch-opens", **opened).rstrip(".")
        blocks += section(title, epoch_lines(opened["epoch"], turn.after.rules, speaker))
    due = [e for e in events if e.kind in _DUE and (side is None or e.who in ("", side))]
    due = [event for event in due if event.facts.get("turn") != turn.number]
    ahead = [*outlook_lines(turn.after, speaker), *(event_line(event, speaker) for event in due)]
    return blocks + section(say("report.next", number=turn.after.turn), [say("report.due"), *ahead])


def outlook_lines(state: State, speaker: Speaker) -> list[Line | str]:
    lines: list[Line | str] = [speaker.say("report.war", one=a, other=b) for a, b in state.wars]
    if state.epoch_ends:
        lines.append(speaker.say("report.epoch-ends", epoch=state.epoch, last=state.epoch_ends))
    return lines


def knowing_new_cities(speaker: Speaker, events: Iterable[Event]) -> Speaker:
    """Even one that is in neither state, because it fell in the turn of its founding."""
    paid = ((e.who, journal.BOUGHT.of(e) or journal.INVESTED.of(e)) for e in events)
    names = {
        f"{who}/{p['order']['what']}": Name(**p["name"]) for who, p in paid if p and "name" in p
    }
    return speaker.knowing({"city": names})


def empire_blocks(events: Sequence[Event], speaker: Speaker) -> list[Block]:
    """One empire's income, orders and the rest, from its own events."""
    income, other = [], []
    orders: dict[object, list[Event]] = defaultdict(list)
    squads: dict[str, object] = {}
    for event in events:
        kind, facts = event.kind, event.facts
        number = facts["order"]["number"] if "order" in facts else facts.get("number", 0)
        id_ = (
            facts["attacker"].partition("/")[2] if kind == journal.FIGHT else facts.get("squad", "")
        )
        if kind == journal.MUSTERED:
            squads[id_] = number or id_
        if kind in _INCOME:
            income.append(event_line(event, speaker))
        elif kind in _ELSEWHERE or (kind == journal.FIGHT and facts["defender"]):
            continue
        elif not kind.startswith("suffered-") and (number or id_ in squads):
            orders[number or squads[id_]].append(event)
        else:
            other.append(event_line(event, speaker))
    totals = {
        e.kind: event_line(e, speaker) for e in events if e.kind in (journal.INCOME, journal.LEDGER)
    }
    numbered = sorted(key for key in orders if isinstance(key, int))
    listed = [_order_line(orders[number], f"{number}.", speaker) for number in numbered]
    listed += [_order_line(orders[key], "", speaker) for key in orders if isinstance(key, str)]
    blocks: list[Block] = [Paragraph(totals[journal.INCOME])] if journal.INCOME in totals else []
    blocks.append(Fold(speaker.say("report.income"), [Bullets(income)]))
    blocks += section(speaker.say("report.orders"), listed, 3)
    other += [totals[journal.LEDGER]] if journal.LEDGER in totals else []
    return blocks + section(speaker.say("report.besides"), other, 3)


def _order_line(events: Sequence[Event], lead: str, speaker: Speaker) -> Line:
    """The order's outcome, and under it all that followed."""
    runs: dict[object, list[Event]] = defaultdict(list)
    for place, event in enumerate(events):
        runs[_run_of(event) or place].append(event)
    first, *rest = (_run_line(run, speaker) for run in runs.values())
    return first._replace(lead=lead, under=[*first.under, *rest])


def _run_of(event: Event) -> tuple[str, ...]:
    """A squad's plain claims share one line, and so do those that the same rivals contested."""
    if event.kind == journal.CLAIMED and "free" not in event.facts:
        return ("claimed",)
    if event.kind == journal.MOVE_FAILED and event.facts["code"] == "order.contested":
        return ("contested", *event.facts["why"]["empires"])
    return ()


def _run_line(run: Sequence[Event], speaker: Speaker) -> Line:
    first = run[0]
    if len(run) == 1:
        return event_line(first, speaker)
    facts = {**first.facts, "at": ", ".join(event.facts["at"] for event in run)}
    if first.kind == journal.CLAIMED:
        return event_line(first._replace(facts=facts), speaker)
    return Line(
        speaker.say("report.contested", **facts, rivals=facts["why"]["empires"]), "", "warn"
    )


def _world(events: Iterable[Event], after: State, speaker: Speaker) -> list[Line]:
    lines = []
    for event in events:
        facts = event.facts
        if event.kind == ROLL and facts["label"] == "initiative":
            faces = " ".join(map(str, facts["faces"]))
            lines.append(Line(speaker.say("report.initiative", order=facts["drawn"], faces=faces)))
        elif event.kind == journal.REVEALED and facts["item"] in after.rules.technologies:
            text = describe_item(after.rules.technologies[facts["item"]], speaker)
            shown = event_line(event, speaker).text
            lines.append(Line(f"{shown} {text or speaker.say('rulebook.unwritten')}"))
        elif (
            event.kind in (journal.KEY, journal.EVENT, journal.VOTED, journal.DISCOUNTED)
            or event.kind in (journal.DEED, journal.NO_DEED)
            or (event.kind == ROLL and "drawn" in facts)
            or (event.kind == journal.NO_EVENT and facts["turn"] < after.turn)
        ):
            lines.append(event_line(event, speaker))
    return lines


def _took_part(fight: Event, side: str | None) -> bool:
    refs = (fight.facts["attacker"], fight.facts["defender"])
    return side is None or any(ref.startswith(f"{side}/") for ref in refs)


def rehearsal_blocks(events: Sequence[Event], empire: str, speaker: Speaker) -> list[Block]:
    """What an empire's orders do if nothing gets in their way."""
    own = [event for event in events if event.who == empire]
    title = Heading(speaker.say("report.rehearsal", empire=empire))
    return [title, *empire_blocks(own, knowing_new_cities(speaker, own))]
