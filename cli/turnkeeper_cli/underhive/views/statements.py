"""What a gang must enter on YakTribe. The report, the digest and its page all tell it from here."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.gangs import RECOVERED, SICK, SOLD, Gang, Unentered
from turnkeeper.underhive.model.state import State
from turnkeeper_cli.underhive.views.events import event_line
from turnkeeper_cli.underhive.views.words import (
    amounts_text,
    fighter_news,
    fighter_text,
    recruits_text,
)

_MISHAPS = {SOLD: "digest.sold", SICK: "digest.sick", RECOVERED: "digest.recovered"}


class _Owed(NamedTuple):
    """The lines that wait, the land that has come and gone, and the figures that must result."""

    lines: list[Unentered]
    gained: list[str]
    lost: list[str]
    credits: int
    reputation: int


def correction(state: State, gang: str) -> Unentered | None:
    """The line that a redo has left for the gang in the state's open week, if any."""
    lines = state.gangs[gang].unentered if gang in state.gangs else ()
    return next((line for line in lines if line.week == state.week), None)


def is_paid_bounty(event: Event) -> bool:
    """Whether this is a bounty that the tool paid. The first release left that to the player."""
    return event.kind == journal.BOUNTY and "how" in event.facts


def _owed(since: State, closed: State, state: State, gang: Gang) -> _Owed:
    """What the gang has yet to enter, with the land that moved between `since` and `closed`.

    Land that moved later is left to the next list. The rules add its boons to a reported
    reputation, so entering it now would count them twice.
    """
    old, new = ([land.id for land in side.land_of(gang.id)] for side in (since, closed))
    boons = 0 if gang.left else state.boon_reputation(closed.holdings(gang.id))
    later = correction(state, gang.id) or Unentered(state.week)
    return _Owed(
        gang.lines_before(state.week),
        [id_ for id_ in new if id_ not in old],
        [id_ for id_ in old if id_ not in new],
        gang.balance - later.credits,
        gang.own_reputation + boons - later.reputation - later.boons,
    )


def to_enter(turn: ClosedTurn[State], state: State, gang: Gang, speaker: Speaker) -> Iterator[str]:
    """Lists what to enter. `state` is the one that `turn` left, or the open week's so far."""
    say = speaker.say
    events = [event for event in turn.events if event.who == gang.id]
    redone = [event for event in events if event.kind == journal.CORRECTED]
    waits = bool(gang.lines_before(state.week))
    owed = _owed(turn.before if waits else turn.after, turn.after, state, gang)
    for line in owed.lines:
        if line.week == turn.number:
            yield say("report.add-credits", credits=line.credits)
            if line.reputation:
                yield say("report.add-reputation", reputation=line.reputation)
            if not redone:
                yield from _besides(events, correction(turn.before, gang.id), speaker)
            yield from fighter_news(line, speaker)
    if not waits:
        yield say("report.all-entered")
    if owed.gained:
        yield say("report.add-land", stakes=owed.gained)
    if owed.lost:
        yield say("report.remove-land", stakes=owed.lost)
    yield from _earlier(gang.lines_before(turn.number), speaker)
    if waits and (gang.lines_before(turn.number) or correction(turn.before, gang.id)):
        yield _all_land("report", turn, gang, speaker)
    key = "report.totals" if waits else "report.totals-now"
    yield say(key, number=turn.number, credits=owed.credits, reputation=owed.reputation)
    for event in redone:
        told = event_line(event, speaker, cite=False)
        yield " ".join([told.text, *map(str, told.under)])


def assumption(
    events: Iterable[Event], gang: Gang, speaker: Speaker, view: str = "event"
) -> list[str]:
    """The sentence that ends the gang's list, if the last word on `entered` was a guess."""
    own = [facts for who, facts in journal.ASSUMED.among(events) if who == gang.id]
    if not own or own[-1]["how"] == "stated":
        return []
    return [speaker.say(f"{view}.assumed-{own[-1]['how']}", who=gang.id, week=own[-1]["week"])]


def in_short(turn: ClosedTurn[State], gang: Gang, speaker: Speaker) -> str:
    """What to enter, on one line. A House Favour or a correction is left to the report."""
    say, owed = speaker.say, _owed(turn.before, turn.after, turn.after, gang)
    last = next((line for line in owed.lines if line.week == turn.number), Unentered(turn.number))
    earlier = gang.lines_before(turn.number)
    more = [say("digest.add-land", stake=id_) for id_ in owed.gained]
    more += [say("digest.remove-land", stake=id_) for id_ in owed.lost]
    if _has_older_land(turn, gang, earlier):
        more.append(_all_land("digest", turn, gang, speaker))
    parts = _gains([last], speaker) or [say("digest.credits", credits=0)]
    text = ", ".join([*parts, *more])
    if before := _gains(earlier, speaker):
        text += "; " + say("digest.earlier", parts=before, **_weeks(earlier))
    own = (event for event in turn.events if event.who == gang.id)
    untold = any(event.kind in (journal.GIFT, journal.CORRECTED) for event in own)
    key = "digest.enter-more" if untold else "digest.enter"
    line = say(key, parts=text, credits=owed.credits, reputation=owed.reputation)
    return " ".join([line, *assumption(turn.events, gang, speaker, "digest")])


def _gains(lines: list[Unentered], speaker: Speaker) -> list[str]:
    """Lists what these weeks brought, leaving out a sum of zero."""
    say = speaker.say
    sums = {key: sum(getattr(line, key) for line in lines) for key in ("credits", "reputation")}
    parts = [say(f"digest.{key}", **sums) for key, amount in sums.items() if amount]
    recruits = recruits_text(speaker, (recruit for line in lines for recruit in line.recruits))
    parts += [say("digest.recruit", recruit=recruit) for recruit in recruits]
    for mishap in (mishap for line in lines for mishap in line.mishaps):
        key = _MISHAPS.get(mishap.result, "digest.injury")
        parts.append(say(key, fighter=fighter_text(speaker, mishap.fighter), result=mishap.result))
    return parts


def _all_land(view: str, turn: ClosedTurn[State], gang: Gang, speaker: Speaker) -> str:
    """Names all the gang's land, for a player who may have missed a change to it."""
    held = [land.id for land in turn.after.land_of(gang.id)]
    return speaker.say(f"{view}.all-land" if held else f"{view}.no-land", stakes=held)


def _has_older_land(turn: ClosedTurn[State], gang: Gang, earlier: list[Unentered]) -> bool:
    """Whether land may have come or gone through a redo, or in a week that still waits."""
    if correction(turn.before, gang.id):
        return True
    state = turn.before
    return bool(earlier) and any(
        gang.id in (land.holder, land.former)
        and land.since is not None
        and land.since >= state.first_day(earlier[0].first or earlier[0].week)
        for land in state.territories.values()
    )


def _weeks(lines: list[Unentered]) -> dict[str, Any]:
    """The facts that name these lines' weeks, with a range for three or more in a row."""
    runs: list[list[int]] = []
    for week in (w for line in lines for w in range(line.first or line.week, line.week + 1)):
        if runs and runs[-1][-1] == week - 1:
            runs[-1].append(week)
        else:
            runs.append([week])
    texts = [f"{run[0]}–{run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in runs]
    return {"weeks": texts, "count": min(sum(map(len, runs)), 2)}


def _besides(events: list[Event], carried: Unentered | None, speaker: Speaker) -> Iterator[str]:
    for event in events:
        if is_paid_bounty(event):
            yield speaker.say("report.includes-bounty", **event.facts)
        elif event.kind == journal.GIFT:
            yield event_line(event, speaker, cite=False).text
    yield from _from_event(events, speaker)
    if carried:
        if parts := amounts_text(speaker, carried.credits, carried.reputation):
            yield speaker.say("report.includes-correction", parts=parts)
        if carried.boons:
            yield speaker.say("event.corrected-boons", boons=carried.boons)


def _from_event(events: list[Event], speaker: Speaker) -> Iterator[str]:
    """How much of the line's credits and reputation is the event's doing."""
    effects = [facts for _, facts in journal.EFFECT.among(events)]
    credits = sum(facts.get("credits", 0) for facts in effects)
    reputation = sum(facts.get("reputation", 0) for facts in effects)
    if parts := amounts_text(speaker, credits, reputation):
        yield speaker.say("report.includes-event", event=effects[0]["event"], parts=parts)


def _earlier(lines: list[Unentered], speaker: Speaker) -> Iterator[str]:
    credits, reputation = sum(one.credits for one in lines), sum(one.reputation for one in lines)
    if parts := amounts_text(speaker, credits, reputation):
        yield speaker.say("report.earlier", **_weeks(lines), parts=parts)
    for line in lines:
        for text in fighter_news(line, speaker):
            key = "report.from-weeks" if line.first else "report.from-week"
            yield speaker.say(key, first=line.first, number=line.week, text=text)
