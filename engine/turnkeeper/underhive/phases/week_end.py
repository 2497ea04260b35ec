"""The week's end: each gang's line to enter, the invariants, and the next event."""

from functools import reduce

from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Unentered
from turnkeeper.underhive.model.invariants import broken_invariants
from turnkeeper.underhive.model.state import WEEKS_REMEMBERED
from turnkeeper.underhive.play import boons, briefings, corrections, effects
from turnkeeper.underhive.play.week import Week

MOST_LINES = 12  # older ones are added up, or a gang that enters nothing would slow every upkeep
KEPT_APART = 5  # a report that comes weeks late may name any of these as entered


def write_lines(week: Week) -> None:
    for gang in week.state.active:
        tally = week.tallies[gang.id]
        recruits, mishaps = tuple(tally.recruits), tuple(tally.mishaps)
        line = Unentered(week.number, tally.credits, tally.reputation, recruits, mishaps)
        carried = (other for other in gang.unentered if other.week == week.number)
        line, *owed = corrections.as_told(week, gang, reduce(Unentered.plus, (*carried, line)))
        lines = [*gang.lines_before(week.number), line]
        if len(lines) > MOST_LINES or lines[0].first:
            lines = _added_up(lines)
        gang.unentered = (*lines, *owed)
        week.log(events.UNENTERED, gang.id, "M11", credits=line.credits, reputation=line.reputation)


def _added_up(lines: list[Unentered]) -> list[Unentered]:
    """The lines, with all but the last few added up into one."""
    if len(lines) <= KEPT_APART + 1:
        return lines
    old = reduce(Unentered.plus, lines[:-KEPT_APART])
    return [old._replace(recruits=tuple(sorted(old.recruits))), *lines[-KEPT_APART:]]


def raise_alerts(week: Week) -> None:
    limit = week.rules.triumph_rating
    for gang in week.state.active:
        if gang.rating >= limit:
            week.log(events.MIGHTY, gang.id, "M28", rating=gang.rating, limit=limit)


def check_state(week: Week) -> None:
    added = sum(tally.land_brought for tally in week.tallies.values())
    if broken := list(broken_invariants(week.state, week.before, added)):
        raise refusal("record.invariant", breaches=broken)


def open_next(week: Week) -> None:
    state, event = week.state, week.state.event
    if week.rulings.last_week:
        state.event, state.ended = "", week.number
    else:
        state.event = _next_event(week)
    for label, fixed in week.dice.unused_overrides().items():
        week.warn("week.unused-ruling", fixed.where, "M10", label=label)
    state.announced = briefings.unplayed(week)
    state.week += 1
    if state.paused_until < state.week:
        state.paused_until, state.pause_pays = 0, True
    oldest = state.week - WEEKS_REMEMBERED
    state.played = sorted(p for p in state.played if p.date >= state.remembered_from)
    state.waiting = tuple(sorted(state.waiting, key=lambda battle: battle.played))
    state.bounties = tuple(kill for kill in state.bounties if kill.week >= oldest)
    _date_figures(week)
    boons.keep_told(week)
    if state.ended:
        week.log(events.ENDED, "", "M8", week=week.number, event=event)
        return
    changes = effects.slot_changes(state, state)
    slots = {gang.id: max(state.slots(gang) + changes[gang.id], 0) for gang in state.active}
    week.log(events.WEEK_OPENED, "", "R4", week=state.week, event=state.event, slots=slots)


def _date_figures(week: Week) -> None:
    """Keep the date of each gang's figures, so that an older report cannot replace them."""
    state, battles = week.state, week.state.battles_reported()
    for gang in state.gangs.values():
        day, _ = week.tallies[gang.id].figures_from
        shown = (played.date for played in battles.get(gang.id, ()))
        gang.reported = day if day > max([state.remembered_from, *shown]) else None


def _next_event(week: Week) -> str:
    if week.rulings.next_event is not None:
        return week.rulings.next_event
    pool = [id_ for id_, event in week.rules.events.items() if event.pool]
    if week.state.events == "vary":
        pool = [id_ for id_ in pool if id_ != week.state.event]
        if not pool:
            week.problems.warn("week.name-event", week=week.number + 1)
    return week.dice.pick("event", pool, rule="M12") if pool else ""
