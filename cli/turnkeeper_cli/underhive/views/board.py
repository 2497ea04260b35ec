"""The challenge board: what is due, from whom and by when."""

from collections.abc import Iterator

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import UNEXPLORED, Challenge
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.queues import blocked_gangs
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Rung
from turnkeeper_cli.render.blocks import Block, Heading, Line, Paragraph, Tone, section
from turnkeeper_cli.underhive.views.effects import event_text
from turnkeeper_cli.underhive.views.rolls import roll_name
from turnkeeper_cli.underhive.views.words import cited, day, lead, parties


def week_dates(state: State, number: int, speaker: Speaker) -> str:
    first, last = state.first_day(number), state.last_day(number)
    since = f"{first.day}–" if first.month == last.month else f"{day(speaker, first)} – "
    return f"{since}{day(speaker, last)} {last.year}"


def event_paragraph(state: State, speaker: Speaker) -> list[Block]:
    """The week's event: what it does at the table, and its effects."""
    if not state.event:
        return []
    event = state.rules.event(state.event)
    text = event_text(event, speaker)
    if event.feast_roll and state.slopper == "upkeep":
        text = f"{text} {speaker.say('effect.feast')}".strip()
    return [Paragraph(Line(text, speaker.say("board.event", name=event.name)))]


def board_blocks(week: Week, speaker: Speaker, only: str | None = None) -> list[Block]:
    dates = week_dates(week.state, week.number, speaker)
    return [
        Heading(speaker.say("board.title", number=week.number, dates=dates), 1),
        *event_paragraph(week.state, speaker),
        *board_sections(week, speaker, only, 2),
    ]


def board_sections(week: Week, speaker: Speaker, only: str | None, level: int) -> list[Block]:
    say, state = speaker.say, week.state
    if state.ended:
        return [Paragraph(say("event.ended", week=state.ended))]
    gangs = [gang for gang in state.active if only in (None, gang.id)]
    queues = [line for gang in gangs for line in _queue(week, gang, speaker)]
    return [
        *section(say("board.queues"), queues or [say("board.no-queues")], level),
        *section(say("board.issued"), issued_lines(week, only, speaker) if only else [], level),
        *section(say("board.claims"), list(_claims(state, speaker, only)), level),
        *section(say("board.at-upkeep"), list(threats(week, gangs, speaker)), level),
        *section(say("board.owed"), list(owed_lines(week, speaker, only)), level),
        *section(say("board.slots"), [_slots(week, gang, speaker) for gang in gangs], level),
    ]


def due_week(week: Week, challenge: Challenge) -> int:
    """The week in which a challenge expires, counting holidays. It is 0 if it never does."""
    due = week.state.due(challenge)
    return due and max(due + week.holidays, week.number)


def penalty(week: Week, gang: Gang) -> Rung | None:
    """The penalty for idleness that this week's upkeep will bring, unless the gang fights first."""
    rung = week.rules.rung(week.state.idle(gang))
    return rung if any(rung) and not week.holidays and week.number not in gang.excused else None


def overload_text(count: int, speaker: Speaker) -> str:
    return speaker.say("board.overloaded" if count > 1 else "board.overloaded-one", count=count)


def queue_notes(week: Week, gang: Gang, speaker: Speaker) -> list[str]:
    say, queue, notes = speaker.say, week.state.queue(gang.id), []
    if leading := week.state.leading(gang.id):
        notes.append(overload_text(len(leading), speaker))
    if week.tallies[gang.id].protected:
        notes.append(say("board.protected", date=day(speaker, week.next_opens)))
    if queue and all(challenge.waived for challenge in queue):
        notes.append(say("board.waived"))
    return [cited(note, "C8") for note in notes]


def queue_lines(week: Week, gang: Gang, speaker: Speaker) -> list[Line]:
    return [
        _waiting(week, c, speaker, "rescue" if c.rescue else "territory", n)
        for n, c in enumerate(week.state.queue(gang.id), 1)
    ]


def issued_lines(week: Week, gang: str, speaker: Speaker) -> list[Line]:
    return [_waiting(week, c, speaker, "issued") for c in week.state.issued_by(gang) if c.against]


def _queue(week: Week, gang: Gang, speaker: Speaker) -> Iterator[Line]:
    notes, under = queue_notes(week, gang, speaker), queue_lines(week, gang, speaker)
    if under or notes:
        text = " ".join(notes) or speaker.say("board.waiting", count=len(under))
        tone: Tone = "warn" if week.state.leading(gang.id) else ""
        yield Line(text, lead(speaker, gang.id), tone, under)


def _waiting(week: Week, challenge: Challenge, speaker: Speaker, how: str, n: int = 0) -> Line:
    due = due_week(week, challenge)
    last_day = day(speaker, week.state.last_day(due))
    text = speaker.say(f"board.{how}-line", n=n, date=last_day, **parties(challenge))
    if week.state.is_held(challenge):
        return Line(f"{text} {speaker.say('board.held')}")
    if due == week.number:
        return Line(f"{text} {speaker.say('board.due-now')}", tone="warn")
    return Line(text)


def _claims(state: State, speaker: Speaker, only: str | None) -> Iterator[Line]:
    say = speaker.say
    claims, blocked = state.claims(), blocked_gangs(state)
    neutral = sorted(id_ for id_, land in state.territories.items() if not land.holder)
    for stake in [UNEXPLORED] * bool(state.unexplored) + neutral:
        gangs = [claim.by for claim in claims.get(stake, ())]
        if only in (None, *gangs):
            order = [
                say("board.blocked-claim" if gang in blocked else "board.claim", n=n, gang=gang)
                for n, gang in enumerate(gangs, 1)
            ]
            title = speaker.name("stake", stake)
            if stake == UNEXPLORED:
                title = say("board.unexplored", count=state.unexplored)
            yield Line("; ".join(order) or say("board.no-claims"), f"{title}:")


def threats(
    week: Week, gangs: list[Gang], speaker: Speaker, *, idleness: bool = True
) -> Iterator[Line]:
    """Lists what upkeep will do to these gangs: a pause, forced withdrawals and fines."""
    say = speaker.say
    if week.holidays:
        yield Line(say("board.paused"))
    if week.holidays > 1:
        last = week.state.last_day(week.state.paused_until)
        yield Line(say("board.paused-until", date=day(speaker, last)))
    if week.holidays and not week.state.pause_pays:
        yield Line(say("board.unpaid"))
    for gang in gangs:
        name = lead(speaker, gang.id)
        if owed := week.owed(gang.id):
            yield Line(cited(say("board.must-withdraw", count=owed), "C4"), name, "warn")
        if idleness and (fine := idle_fine(week, gang, speaker)):
            yield Line(fine, name, "bad")


def idle_fine(week: Week, gang: Gang, speaker: Speaker) -> str:
    """Says what a week with no battle would cost, or "" if there is nothing to take."""
    if not (rung := penalty(week, gang)):
        return ""
    land = min(rung.territories, len(week.state.land_of(gang.id)))
    taken = min(rung.reputation, gang.own_reputation)
    key = "board.idle"
    if land:
        key += "-roll" if rung.roll else "-land"
        key += "" if taken else "-only"
    text = speaker.say(key, reputation=taken, count=land, roll=rung.roll)
    return cited(text, "M13") if taken or land else ""


def owed_lines(week: Week, speaker: Speaker, only: str | None = None) -> Iterator[Line]:
    """Lists the reports that are awaited, and the rolls that wait for the secret."""
    yield from report_lines(week, speaker, only)
    for label in week.rolls.pending:
        yield Line(speaker.say("board.pending", label=roll_name(label, speaker)), tone="warn")


def report_lines(week: Week, speaker: Speaker, only: str | None = None) -> Iterator[Line]:
    """Lists the battles whose reports are missing or disagree."""
    say = speaker.say
    for battle in week.battles:
        if only in (None, *battle.played.gangs):
            facts = {"gangs": battle.played.gangs, "date": day(speaker, battle.played.date)}
            if battle.missing and battle.counts_at is None:
                yield Line(cited(say("board.missing", missing=battle.missing, **facts), "R1"))
            if about := sorted({dispute.about for dispute in battle.disputes}):
                yield Line(say("board.dispute", about=about, **facts), tone="bad")


def _slots(week: Week, gang: Gang, speaker: Speaker) -> Line:
    tally = week.tallies[gang.id]
    resting = [f.name for f in gang.fighters if f.is_head and f.status == "recovery"]
    key = "board.free-resting" if resting else "board.free"
    text = speaker.say(key, free=tally.free, slots=tally.slots, fighters=resting)
    if tally.event_slots:
        text += "; " + speaker.say("effect.board-slots", n=tally.event_slots)
    return Line(text, lead(speaker, gang.id))
