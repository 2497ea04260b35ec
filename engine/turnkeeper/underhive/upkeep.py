"""Closing a week."""

from collections.abc import Sequence
from typing import NamedTuple

from turnkeeper.core.dice import Opening
from turnkeeper.core.journal import Event
from turnkeeper.core.problems import Problem, refusal
from turnkeeper.underhive import challenges, income, playing, queues, rulings, stakes
from turnkeeper.underhive.entries import Entry
from turnkeeper.underhive.invariants import broken_invariants
from turnkeeper.underhive.model import Gang, State, Unentered
from turnkeeper.underhive.week import Week

# Long enough to notice a battle that is reported again, and short enough to keep the file small.
WEEKS_REMEMBERED = 4
LAST_WEEK = 19_000  # under the schemas' limit, with room for weeks excused ahead


class Resolution(NamedTuple):
    """A closed week: the state that the next one opens with, and the journal."""

    state: State
    events: tuple[Event, ...]
    warnings: tuple[Problem, ...]


def close_week(state: State, entries: Sequence[Entry], opening: Opening) -> Resolution:
    if state.week >= LAST_WEEK:
        raise refusal("file.too-large", key="week", limit=LAST_WEEK - 1)
    week = playing.play(state, entries, opening)
    playing.report_disputes(week, refuse=True)
    week.problems.raise_errors()
    _begin(week)
    challenges.force_withdrawals(week)
    challenges.expire(week)
    _apply_idleness(week)
    income.collect(week)
    _write_lines(week)
    _raise_alerts(week)
    _check(week, state)
    _open_next(week)
    week.problems.raise_errors()
    return Resolution(week.state, tuple(week.journal), tuple(week.problems))


def _begin(week: Week) -> None:
    week.closing = True
    week.log("upkeep", "", "M11", week=week.number, event=week.state.event)
    if week.paused:
        rulings.stop_clocks(week)


def _apply_idleness(week: Week) -> None:
    for gang in week.state.active:
        idle = gang.idle_at(week.number)
        if any(week.rules.rung(idle)) and week.number not in gang.excused:
            _penalise(week, gang, idle)
    queues.settle(week)


def _penalise(week: Week, gang: Gang, idle: int) -> None:
    rung, tally, state = week.rules.rung(idle), week.tallies[gang.id], week.state
    taken = min(rung.reputation, max(gang.own_reputation + tally.reputation, 0))
    tally.reputation -= taken
    week.log(
        "idle", gang.id, "M13", how="fined" if taken else "spent", weeks=idle, reputation=-taken
    )
    held = [land.id for land in state.land_of(gang.id)]
    if not (held and rung.territories):
        return
    if rung.roll:
        (face,) = week.dice.roll(f"idle/{gang.id}", who=gang.id, rule="M13")
        how = "lost" if face >= rung.roll else "kept"
        week.log("idle-roll", gang.id, "M13", how=how, face=face, needs=rung.roll)
        if face < rung.roll:
            return
    label = f"idle/{gang.id}/land"
    for id_ in week.dice.draw(label, held, rung.territories, who=gang.id, rule="M13"):
        stakes.move_land(week, state.territories[id_], "", "M13")


def _write_lines(week: Week) -> None:
    for gang in week.state.active:
        tally = week.tallies[gang.id]
        recruits, mishaps = tuple(tally.recruits), tuple(tally.mishaps)
        line = Unentered(week.number, tally.credits, tally.reputation, recruits, mishaps)
        gang.unentered += (line,)
        week.log("unentered", gang.id, "M11", credits=line.credits, reputation=line.reputation)


def _raise_alerts(week: Week) -> None:
    for gang in week.state.active:
        if gang.rating >= week.rules.triumph_rating:
            week.log("mighty", gang.id, "M28", rating=gang.rating, limit=week.rules.triumph_rating)


def _check(week: Week, before: State) -> None:
    added = sum(event.facts["added"] for event in week.journal if event.kind == "joined")
    if broken := list(broken_invariants(week.state, before, added)):
        raise AssertionError(f"upkeep broke its own invariants: {broken}")


def _open_next(week: Week) -> None:
    state = week.state
    events = [id_ for id_, event in week.rules.events.items() if event.pool]
    if week.next_event is not None:
        state.event = week.next_event
    else:
        state.event = week.dice.pick("event", events, rule="M12") if events else ""
    for label, fixed in week.dice.unused_overrides().items():
        week.warn("week.unused-ruling", fixed.where, "", "M10", label=label)
    state.week += 1
    oldest = state.first_day(state.week - WEEKS_REMEMBERED)
    state.played = sorted(played for played in state.played if played.date >= oldest)
    slots = {gang.id: state.slots(gang) for gang in state.active}
    week.log("week-opened", "", "R4", week=state.week, event=state.event, slots=slots)
