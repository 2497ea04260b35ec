"""The week's end: each gang's line to enter, the invariants, and the next event."""

from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Unentered
from turnkeeper.underhive.model.invariants import broken_invariants
from turnkeeper.underhive.play.week import Week

# Long enough to notice a battle that is reported again, and short enough to keep the file small.
WEEKS_REMEMBERED = 4


def write_lines(week: Week) -> None:
    for gang in week.state.active:
        tally = week.tallies[gang.id]
        recruits, mishaps = tuple(tally.recruits), tuple(tally.mishaps)
        line = Unentered(week.number, tally.credits, tally.reputation, recruits, mishaps)
        gang.unentered += (line,)
        week.log(events.UNENTERED, gang.id, "M11", credits=line.credits, reputation=line.reputation)


def raise_alerts(week: Week) -> None:
    for gang in week.state.active:
        if gang.rating >= week.rules.triumph_rating:
            week.log(
                events.MIGHTY, gang.id, "M28", rating=gang.rating, limit=week.rules.triumph_rating
            )


def check_state(week: Week) -> None:
    added = sum(tally.land_brought for tally in week.tallies.values())
    if broken := list(broken_invariants(week.state, week.before, added)):
        raise refusal("record.invariant", breaches=broken)


def open_next(week: Week) -> None:
    state = week.state
    pool = [id_ for id_, event in week.rules.events.items() if event.pool]
    if week.decrees.next_event is not None:
        state.event = week.decrees.next_event
    else:
        state.event = week.dice.pick("event", pool, rule="M12") if pool else ""
    for label, fixed in week.dice.unused_overrides().items():
        week.warn("week.unused-ruling", fixed.where, "", "M10", label=label)
    state.week += 1
    oldest = state.first_day(state.week - WEEKS_REMEMBERED)
    state.played = sorted(played for played in state.played if played.date >= oldest)
    slots = {gang.id: state.slots(gang) for gang in state.active}
    week.log(events.WEEK_OPENED, "", "R4", week=state.week, event=state.event, slots=slots)
