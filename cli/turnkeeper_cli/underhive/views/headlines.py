"""The headlines of a week: the few lines that open its report and digest."""

from collections.abc import Iterator, Sequence

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.model.state import State
from turnkeeper_cli.render.blocks import Line
from turnkeeper_cli.underhive.views.effects import boon_text
from turnkeeper_cli.underhive.views.events import event_line, involves, with_land_together

# Gangs and their leaders, then land, then captives, then penalties. Each keeps the week's order.
_GROUPS = (
    (journal.ENDED,),
    (journal.LEFT, journal.JOINED, journal.FIGHTERS_CHANGED, journal.INJURED),
    (journal.LAND_MOVED, journal.EXPLORED),
    (journal.CAPTURED, journal.RANSOMED, journal.FREED, journal.SOLD),
    (journal.IDLE, journal.CHALLENGE_ENDED),
    (journal.JOKER, journal.MIGHTY),
)
_PLACES = {str(kind): place for place, kinds in enumerate(_GROUPS) for kind in kinds}
_ENDED_BY_RULE = ("forced", "void", "cleared")  # a challenger may not know of these
_GREAT = 3  # how many of the groups are the week's great news
_MOST_JOININGS = 2  # more share one headline, as in the first week


def headlines(turn: ClosedTurn[State], speaker: Speaker, side: str | None = None) -> list[Line]:
    great, lesser = graded_headlines(turn, speaker, side)
    return [*great, *lesser]


def graded_headlines(
    turn: ClosedTurn[State], speaker: Speaker, side: str | None = None
) -> tuple[list[Line], list[Line]]:
    """Returns the great news (gangs, leaders and land), and the lesser news."""
    own = (event for event in turn.events if side is None or involves(event, side))
    found = with_land_together(filter(_is_news, own))
    found.sort(key=lambda event: _PLACES[event.kind])
    great = list(_lines([e for e in found if _PLACES[e.kind] < _GREAT], turn, speaker))
    lesser = list(_lines([e for e in found if _PLACES[e.kind] >= _GREAT], turn, speaker))
    return great, lesser if great or lesser else [Line(speaker.say("report.quiet"))]


def _is_news(event: Event) -> bool:
    if ended := journal.CHALLENGE_ENDED.of(event):
        return ended["how"] in _ENDED_BY_RULE
    return event.kind in _PLACES and event.facts.get("how") != "spent"


def _lines(events: Sequence[Event], turn: ClosedTurn[State], speaker: Speaker) -> Iterator[Line]:
    ransomed = {facts["stake"] for _, facts in journal.RANSOMED.among(events)}
    joined = [event for event in events if event.kind == journal.JOINED]
    for event in events:
        if event.kind in (journal.FIGHTERS_CHANGED, journal.INJURED):
            for name in _killed(event, turn.after):
                if _role_of_dead(turn, event.who, name) == "leader":
                    text = speaker.say("event.casualty-leader", who=event.who, fighter=name)
                    yield Line(text, tone="bad")
        elif event.kind == journal.JOINED and len(joined) > _MOST_JOININGS:
            if event is joined[0]:
                yield Line(speaker.say("report.many-joined", gangs=[e.who for e in joined]))
        elif not (event.kind == journal.FREED and event.facts["stake"] in ransomed):
            facts = {key: value for key, value in event.facts.items() if key != "reason"}
            line = event_line(event._replace(facts=facts), speaker, cite=False)
            more = (_unfought(event, turn, speaker), _benefit(event, turn.after, speaker))
            yield line._replace(text=" ".join(filter(None, (line.text, *more))), under=())


def _unfought(event: Event, turn: ClosedTurn[State], speaker: Speaker) -> str:
    """Why a territory changed hands with no battle."""
    if not (moved := journal.LAND_MOVED.of(event)):
        return ""
    for _, ended in journal.CHALLENGE_ENDED.among(turn.events):
        is_its = (ended["stake"], ended["by"]) == (moved["stake"], moved["new"])
        if is_its and ended["how"] in ("expired", "conceded"):
            return speaker.say(f"report.land-{ended['how']}")
    return ""


def _benefit(event: Event, state: State, speaker: Speaker) -> str:
    """What a territory gives to the gang that has just gained it, and still holds it."""
    if event.kind not in (journal.LAND_MOVED, journal.EXPLORED):
        return ""
    land, gang = state.territories.get(event.facts["stake"]), event.facts.get("new", event.who)
    return boon_text(state.boon(land), speaker) if land and gang and land.holder == gang else ""


def _killed(event: Event, state: State) -> list[str]:
    if injury := journal.INJURED.of(event):
        row = state.rules.injuries.get(injury["result"])
        return [injury["fighter"]] if row and row.status == "dead" else []
    return list(event.facts.get("died", ())) if event.kind == journal.FIGHTERS_CHANGED else []


def _role_of_dead(turn: ClosedTurn[State], gang: str, name: str) -> str:
    """The role of a leader or champion who died. It is "" if that was taken back or a namesake."""

    def heads(state: State) -> list[Fighter]:
        listed = state.gangs[gang].fighters if gang in state.gangs else ()
        return [fighter for fighter in listed if fighter.name == name and fighter.is_head]

    if still_listed := heads(turn.after):
        return next((fighter.role for fighter in still_listed if fighter.status == "dead"), "")
    return next((fighter.role for fighter in heads(turn.before)), "")


def with_deaths(turn: ClosedTurn[State]) -> list[Event]:
    """The week's events, in which each casualty who was killed has its role as its `fate`."""
    events, dead = [], set[tuple[str, str]]()
    for event in turn.events:
        dead |= {(event.who, name) for name in _killed(event, turn.after)}
        is_death = event.kind == journal.CASUALTY and (event.who, event.facts["fighter"]) in dead
        role = is_death and _role_of_dead(turn, event.who, event.facts["fighter"])
        events.append(event._replace(facts={**event.facts, "fate": role}) if role else event)
    return events
