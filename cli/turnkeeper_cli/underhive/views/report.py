"""A closed week's report: headlines, standings, the week, each gang, then what is due next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from turnkeeper.core.dice import Keys, Opening
from turnkeeper.core.events import OPENING_KINDS, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.figures import gang_figures
from turnkeeper.underhive.resolution import play
from turnkeeper_cli.common.views.preface import opening_lines
from turnkeeper_cli.render.blocks import Block, Bullets, Fold, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views import board
from turnkeeper_cli.underhive.views.effects import effects_text
from turnkeeper_cli.underhive.views.events import (
    ASIDES,
    battle_lines,
    episode_line,
    episodes,
    event_line,
    involves,
)
from turnkeeper_cli.underhive.views.headlines import headlines, with_deaths
from turnkeeper_cli.underhive.views.standings import standings_table
from turnkeeper_cli.underhive.views.statements import (
    assumption,
    correction,
    is_paid_bounty,
    to_enter,
)
from turnkeeper_cli.underhive.views.words import captives_in, lead, leaving_text

_INCOME = {journal.INCOME, journal.RECRUITING, journal.INJURED, journal.SICKENED, journal.JOKER}
# The event's effects that are told with a gang's income. The others are told above it.
_INCOME_EFFECTS = ("income", "land-income", "credits", "recruit-dice", "no-recruits", "recruits")
# Warnings that only the arbitrator can act on. `check` and `upkeep` give them.
_CHORES = ("week.unused-ruling", "roster.new-id", "roster.repeated")
_GANGS_OWN = _INCOME | ASIDES | {journal.EFFECT}
_UNTOLD = {
    *OPENING_KINDS,
    ROLL,
    journal.UNENTERED,
    journal.UPKEEP,
    journal.WEEK_OPENED,
    journal.CORRECTED,
    journal.GIFT,
    journal.ENDED,
    journal.POSTPONED,
    journal.NOTE,
    journal.ASSUMED,
}


def report(turn: ClosedTurn[State], speaker: Speaker, side: str | None = None) -> list[Block]:
    speaker = speaker.knowing(captives_in(turn.events))
    turn = turn._replace(events=[e for e in turn.events if e.facts.get("code") not in _CHORES])
    say, state = speaker.say, turn.after
    events = [event for event in turn.events if side is None or involves(event, side)]
    by_gang: dict[str, list[Event]] = defaultdict(list)
    for event in turn.events:
        by_gang[event.who].append(event)
    dates = board.week_dates(state, turn.number, speaker)
    gangs = [gang for _, gang in state.standings() if side in (None, gang.id)]
    rolls = [event_line(event, speaker) for event in events if event.kind == ROLL]
    standings: list[Block] = [Heading(say("report.standings")), standings_table(state, speaker)]
    return [
        Heading(say("report.title", name=state.name, number=turn.number, dates=dates), 1),
        Bullets([*headlines(turn, speaker, side), *note_lines(turn.events, speaker)]),
        *_past_event(turn, speaker),
        *([] if side else standings),
        *section(say("opening.title"), opening_lines(turn.events, speaker)),
        *_chronicle(turn, speaker, side),
        *([Heading(say("report.gangs"))] if gangs and not side else []),
        *(block for gang in gangs for block in _gang(turn, gang, by_gang[gang.id], speaker)),
        *(_final(state, speaker) if state.ended else _next_week(state, speaker, side)),
        Fold(say("report.dice"), [Bullets(rolls)]),
        Paragraph(Line(say("report.legend"), tone="quiet")),
    ]


def note_lines(events: Sequence[Event], speaker: Speaker) -> list[Line]:
    return [event_line(event, speaker) for event in events if event.kind == journal.NOTE]


def _past_event(turn: ClosedTurn[State], speaker: Speaker) -> list[Block]:
    """The effects of the closed week's event, if any of them acted."""
    acted = next((facts["event"] for _, facts in journal.EFFECT.among(turn.events)), "")
    event = turn.after.rules.event(acted)
    if not event.effects:
        return []
    lead = speaker.say("effect.past", number=turn.number, name=event.name)
    return [Paragraph(Line(effects_text(event, speaker), lead))]


def _chronicle(turn: ClosedTurn[State], speaker: Speaker, side: str | None) -> Iterator[Block]:
    active = {gang.id for gang in turn.after.active}
    closing = next(n for n, event in enumerate(turn.events) if event.kind == journal.UPKEEP)
    events = with_deaths(turn)
    parts = {"report.week": events[:closing], "report.upkeep": events[closing:]}
    fought = _shared(events)
    yield from section(speaker.say("report.battles"), battle_lines(fought, speaker, side))
    for title, part in parts.items():
        told = [e for e in part if e.kind not in _UNTOLD]
        # A gang that has left has no section of its own.
        own = [e for e in told if e.kind in _GANGS_OWN and e.who not in active]
        lines = [
            episode_line(episode, speaker)
            for episode in (*episodes(_shared(part)), *([event] for event in own))
            if episode[0].kind != journal.BATTLE
            and (side is None or any(involves(event, side) for event in episode))
        ]
        yield from section(speaker.say(title), lines)


def _shared(events: Sequence[Event]) -> list[Event]:
    """The events that the whole club is told. An injury is one if it cost a challenge slot."""
    return [
        event
        for event, after in zip_longest(events, events[1:])
        if (event.kind not in _UNTOLD and event.kind not in _GANGS_OWN)
        or (event.kind == journal.INJURED and after and after.kind == journal.CASUALTY)
    ]


def _gang(
    turn: ClosedTurn[State], gang: Gang, events: Sequence[Event], speaker: Speaker
) -> list[Block]:
    say = speaker.say
    title = say("report.gang", gang=gang.id, house=gang.house, player=gang.player)
    own = [e for e in events if e.kind in _GANGS_OWN and e.kind not in _UNTOLD]
    income, notes = [e for e in own if _is_income(e)], [e for e in own if not _is_income(e)]
    items = [event_line(e, speaker, cite=e.rule != "M11") for e in income]
    items += [Line(text) for text in _other_money(turn, gang, speaker)]
    enter = [*to_enter(turn, turn.after, gang, speaker), *assumption(events, gang, speaker)]
    lines = [line for line, _ in groupby(event_line(event, speaker) for event in notes)]
    lines += [Line("", say("report.income"), under=items)] if items else []
    return section(title, [*lines, Line("", say("report.enter"), "good", enter)], 3)


def _is_income(event: Event) -> bool:
    effect = journal.EFFECT.of(event)
    return effect["how"] in _INCOME_EFFECTS if effect else event.kind in _INCOME


def _other_money(turn: ClosedTurn[State], gang: Gang, speaker: Speaker) -> Iterator[str]:
    """Lists the credits of a gang's week that come from anything but its own rolls."""
    for event in turn.events:
        if (sale := journal.SOLD.of(event)) and event.who == gang.id:
            yield speaker.say("report.from-sale", **sale)
        elif (joker := journal.JOKER.of(event)) and joker["new"] == gang.id:
            yield speaker.say("report.from-joker", gang=event.who, credits=joker["credits"])
        elif (ruled := journal.RULING.of(event)) and event.who == gang.id and ruled.get("credits"):
            yield speaker.say("report.from-ruling", credits=ruled["credits"])
        elif (paid := journal.RANSOMED.of(event)) and gang.id in (event.who, paid["old"]):
            credits = paid["credits"] if gang.id == paid["old"] else -paid["credits"]
            yield speaker.say("report.from-ransom", stake=paid["stake"], credits=credits)
        elif event.who == gang.id and is_paid_bounty(event):
            yield speaker.say("report.from-bounty", **event.facts)
    if carried := correction(turn.before, gang.id):
        yield speaker.say("report.from-correction", credits=carried.credits)


def _final(state: State, speaker: Speaker) -> list[Block]:
    say, standings = speaker.say, state.standings()
    first = [gang.id for rank, gang in standings if rank == 1]
    lines = [say("report.final-first", weeks=state.ended, gangs=first)] if first else []
    for rank, gang in standings:
        land = [land.id for land in state.holdings(gang.id)]
        facts = {"rank": rank, "gang": gang.id, "player": gang.player, "stakes": land}
        lines.append(say("report.final-gang", **facts, **gang_figures(state, gang)))
    gone = [
        Line(leaving_text(gang, speaker), lead(speaker, id_))
        for id_, gang in sorted(state.gangs.items())
        if gang.left
    ]
    return [*section(say("report.final"), lines), *section(say("report.former"), gone, 3)]


def _next_week(state: State, speaker: Speaker, side: str | None) -> list[Block]:
    dates = board.week_dates(state, state.week, speaker)
    return [
        Heading(speaker.say("report.next", number=state.week, dates=dates)),
        *board.event_paragraph(state, speaker),
        *board.board_sections(play(state, (), Opening(Keys())), speaker, side, 3),
    ]
