"""One week: state + entries + dice -> new state + journal. Nothing here touches a file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from turnkeeper.core.dice import Opening
from turnkeeper.core.journal import Event
from turnkeeper.core.problems import Problem, refusal
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.phases import deadlines, idleness, income, week_end, weekly_event
from turnkeeper.underhive.phases.entries import apply_entries, report_disputes
from turnkeeper.underhive.phases.ties import check_ties
from turnkeeper.underhive.play import briefings
from turnkeeper.underhive.play.week import Week

LAST_WEEK = 19_000  # under the schemas' limit, with room for weeks excused ahead


PHASES: tuple[Callable[[Week], None], ...] = (
    deadlines.begin,
    deadlines.force_withdrawals,
    deadlines.expire,
    idleness.apply_idleness,
    weekly_event.roll_recovery,
    income.collect,
    weekly_event.grant,
    deadlines.force_withdrawals,  # for those whom a Dome has hurt
    briefings.list_gifts,
    week_end.write_lines,
    week_end.raise_alerts,
    week_end.check_state,
    week_end.open_next,
)


class Resolution(NamedTuple):
    """A closed week: the state that the next one opens with, and the journal."""

    state: State
    events: tuple[Event, ...]
    warnings: tuple[Problem, ...]


def play(state: State, entries: Sequence[Entry], opening: Opening) -> Week:
    """Apply the week's entries, with no upkeep. What is wrong is in the result's `problems`."""
    week = apply_entries(state, entries, opening)
    check_ties(week, entries, opening)
    return week


def close_week(state: State, entries: Sequence[Entry], opening: Opening) -> Resolution:
    if state.ended:
        raise refusal("week.over", week=state.ended)
    if state.week >= LAST_WEEK:
        raise refusal("file.too-large", key="week", limit=LAST_WEEK - 1)
    week = play(state, entries, opening)
    report_disputes(week, refuse=True)
    week.problems.raise_errors()
    for phase in PHASES:
        phase(week)
    week.problems.raise_errors()
    return Resolution(week.state, tuple(week.journal), tuple(week.problems))
