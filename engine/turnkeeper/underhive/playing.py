"""Applying a week's entries in order. Every command that shows the open week starts here."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from turnkeeper.core.dice import Fixed, Opening, RollValue
from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.underhive import (
    battles,
    captives,
    challenges,
    gangs,
    meetings,
    prebattle,
    queues,
    reports,
    rulings,
    stakes,
)
from turnkeeper.underhive import entries as kinds
from turnkeeper.underhive.dumping import dump_state
from turnkeeper.underhive.entries import Entry
from turnkeeper.underhive.model import State
from turnkeeper.underhive.week import EARLY_LABELS, HangsOnRoll, Week

_APPLY: dict[type, Callable[[Week, Any], None]] = {
    kinds.Issue: challenges.issue,
    kinds.Withdraw: challenges.withdraw,
    kinds.Concede: challenges.concede,
    kinds.Update: reports.update,
    kinds.Join: gangs.join,
    kinds.Leave: gangs.leave,
    kinds.Dispose: captives.dispose,
    kinds.Choose: stakes.choose,
    kinds.Pray: prebattle.pray,
    kinds.Prebattle: prebattle.prepare,
    kinds.Ruling: rulings.rule,
}


def play(state: State, entries: Sequence[Entry], opening: Opening) -> Week:
    """The week so far. Its problems are in the result, and it makes no upkeep roll."""
    week = _apply(state, entries, opening)
    _check_ties(week, state, entries, opening)
    return week


def number_of(file: str) -> int | None:
    digits = re.match("[0-9]{1,9}", file.rpartition("/")[2])
    return int(digits[0]) if digits else None


def report_disputes(week: Week, *, refuse: bool) -> None:
    """Reports that disagree stop upkeep, but not the rest of the week."""
    tell = week.problems.error if refuse else week.problems.warn
    for meeting in week.meetings:
        for dispute in meeting.disputes:
            tell("battle.dispute", dispute.where, about=dispute.about, file=dispute.other.file)


def unrecorded_rolls(week: Week, entry: Where) -> dict[str, RollValue]:
    """The rolls that an entry caused and that no entry or ruling gives yet."""
    events = (week.journal.events[n] for n in week.spans[entry])
    rolls = (e.facts for e in events if e.kind == "roll" and "source" not in e.facts)
    shown = {facts["label"]: facts.get("drawn", facts["faces"]) for facts in rolls}
    return {label: values[0] if len(values) == 1 else values for label, values in shown.items()}


def _apply(state: State, entries: Sequence[Entry], opening: Opening) -> Week:
    week = Week(state, opening)
    for entry in entries:
        _read_ahead(week, entry)
    week.meetings = meetings.gather(week, entries)
    due = defaultdict(list)
    for meeting in sorted(week.meetings, key=lambda m: (m.played.date, m.order)):
        due[meeting.counts_at].append(meeting)
    queues.settle(week)
    for week.position, entry in enumerate(entries):
        start = len(week.journal.events)
        if not isinstance(entry, kinds.Battle):
            with _step(week, entry.where):
                _APPLY[type(entry)](week, entry)
        for meeting in due[week.position]:
            with _step(week, entry.where):
                battles.fight(week, meeting)
        week.spans[entry.where] = range(start, len(week.journal.events))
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


def _read_ahead(week: Week, entry: Entry) -> None:
    """Rolls and newcomers' names are known from the start, wherever their entries stand."""
    for label, value in entry.rolls.items():
        where = entry.where.at("rolls", label)
        if label.startswith(EARLY_LABELS):
            week.dice.announced.setdefault(label, Fixed(value, where))
        else:
            week.problems.error("week.not-an-early-roll", where, label=label)
    if isinstance(entry, kinds.Ruling) and entry.action == "roll" and entry.value != "":
        week.dice.overrides[entry.label] = Fixed(entry.value, entry.where.at("value"))
    if isinstance(entry, kinds.Join):
        week.gang_names.add(entry.gang, *gangs.name_in(entry))


def _note_waiting(week: Week, meeting: meetings.Meeting) -> None:
    played = meeting.played
    battles.opponents(week, played.gangs, meeting.where.at("battle"), late=True)
    for gang, (_, report) in meeting.reports.items():
        reports.check(week, week.state.gangs[gang], report)
    if meeting.missing:
        facts = {"gangs": list(played.gangs), "date": str(played.date), "missing": meeting.missing}
        week.problems.warn("battle.waiting", meeting.where, **facts)
        week.log("uncounted", "", "R1", **facts)


def _check_ties(week: Week, state: State, entries: Sequence[Entry], opening: Opening) -> None:
    """Files with one number, as from two branches, are tried the other way round as well."""
    files = [list(found) for _, found in groupby(entries, lambda entry: entry.where.file)]

    def number(file: list[Entry]) -> int | str:
        found = number_of(file[0].where.file)
        return file[0].where.file if found is None else found

    groups = [list(found) for _, found in groupby(files, number)]
    tied = [group for group in groups if len(group) > 1]

    def differs(swapped: Sequence[list[list[Entry]]]) -> bool:
        flipped = (group[::-1] if any(group is s for s in swapped) else group for group in groups)
        other = [entry for group in flipped for file in group for entry in file]
        return _outcome(_apply(state, other, opening)) != usual

    if tied:
        usual = _outcome(week)
        if differs(tied):
            for group in [group for group in tied if differs([group])] or tied:
                first, second = (file[0].where.file for file in group[:2])
                week.problems.error("week.same-number", Where(second), other=first)


def _outcome(week: Week) -> object:
    """All that later entries and upkeep can depend on."""
    state = week.state
    files = dump_state(state)
    del files["challenges.yaml"], files["territories.yaml"]["drawn"]
    lines = [*state.claims().values(), *(state.queue(gang.id) for gang in state.active)]
    return (
        files,
        [[(c.by, c.stake, c.extended, c.waived) for c in line] for line in lines],
        state.overloads,
        sorted(state.drawn),
        [
            (t.free, week.owed(gang.id), t.protected, t.corpses, t.credits, t.reputation)
            for gang in state.active
            for t in [week.tallies[gang.id]]
        ],
        (week.next_event, {label: fixed.value for label, fixed in week.dice.overrides.items()}),
        sorted((problem.where.file, problem.code) for problem in week.problems.errors),
    )
