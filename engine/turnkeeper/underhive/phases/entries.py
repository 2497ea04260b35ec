"""Applying a week's entries in order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from turnkeeper.core.dice import Opening
from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.meetings import Meeting
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play import battles, meetings, queues, reports
from turnkeeper.underhive.play.lookup import HangsOnRoll
from turnkeeper.underhive.play.week import Week


def report_disputes(week: Week, *, refuse: bool) -> None:
    """Reports that disagree stop upkeep, but not the rest of the week."""
    tell = week.problems.error if refuse else week.problems.warn
    for meeting in week.meetings:
        for dispute in meeting.disputes:
            tell("battle.dispute", dispute.where, about=dispute.about, file=dispute.other.file)


def apply_entries(state: State, entries: Sequence[Entry], opening: Opening) -> Week:
    week = Week(state, opening)
    for entry in entries:
        entry.foresee(week)
    week.meetings = meetings.gather(week, entries)
    due = defaultdict(list)
    for meeting in sorted(week.meetings, key=lambda m: (m.played.date, m.order)):
        due[meeting.counts_at].append(meeting)
    queues.settle(week)
    for week.timeline.position, entry in enumerate(entries):
        start = len(week.journal.events)
        with _step(week, entry.where):
            entry.apply(week)
            if len(week.journal.events) == start and not entry.may_be_silent:
                raise refusal(
                    "record.invariant", entry.where, breaches=[f"no-outcome/{entry.verb}"]
                )
        for meeting in due[week.timeline.position]:
            with _step(week, entry.where):
                battles.fight(week, meeting)
        week.timeline.spans[entry.where] = range(start, len(week.journal.events))
    for meeting in week.meetings:
        if meeting.counts_at is None:
            with _step(week, meeting.where):
                _note_waiting(week, meeting)
    for label, fixed in week.dice.announced.items():
        if label not in week.dice.used:
            week.problems.warn("week.unused-roll", fixed.where, label=label)
    return week


@contextmanager
def _step(week: Week, where: Where) -> Iterator[None]:
    """A wrong entry is reported and passed over, so that one run finds them all."""
    try:
        yield
    except CampaignError as error:
        week.problems.extend(error.problems)
    except HangsOnRoll:
        week.problems.warn("week.hangs-on-roll", where)
    queues.settle(week)


def _note_waiting(week: Week, meeting: Meeting) -> None:
    played = meeting.played
    battles.opponents(week, played.gangs, meeting.where.at("battle"), late=True)
    for gang, (_, report) in meeting.reports.items():
        reports.check(week, week.state.gangs[gang], report)
    if meeting.missing:
        facts: events.Uncounted = {
            "gangs": list(played.gangs),
            "date": str(played.date),
            "missing": meeting.missing,
        }
        week.problems.warn("battle.waiting", meeting.where, **facts)
        week.log(events.UNCOUNTED, "", "R1", **facts)
