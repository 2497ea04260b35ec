"""Adding many entries at once. The week is played a few times, and not once for each of them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Problems
from turnkeeper.underhive.entries.battle import BattleEntry
from turnkeeper.underhive.operations.battles import (
    as_accepted,
    certain_errors,
    repeat_of,
    waiting_files,
)
from turnkeeper.underhive.operations.entries import changes_nothing
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Filed, Submission
from turnkeeper.underhive.operations.rosters import misnamed_rosters
from turnkeeper.underhive.operations.weapons import weapon_warnings


class Result(NamedTuple):
    """An entry is `filed` unless it is refused or changes nothing."""

    filed: Filed | None
    problems: Sequence[Problem]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


def submit_all(writer: EntryWriter, entries: Sequence[dict[str, Any]]) -> list[Result]:
    """Files those that the rules take. A refused one does nothing, so all such go at once."""
    results: dict[int, Result] = {}
    while places := [place for place in range(len(entries)) if place not in results]:
        before = dict(writer.changes.contents)
        submissions = dict(
            zip(places, writer.attempt_all([entries[n] for n in places]), strict=True)
        )
        dropped = _dropped(writer, submissions)
        week = next((one.week for one in submissions.values() if isinstance(one, Submission)), None)
        if not dropped and week and not week.problems.errors:
            results |= _filed(writer, submissions)
            break
        writer.changes.contents = before
        if not dropped and len(places) > 1:  # one of them breaks an entry that was filed earlier
            halves = places[: len(places) // 2], places[len(places) // 2 :]
            found = (r for half in halves for r in submit_all(writer, [entries[n] for n in half]))
            dropped = dict(zip(places, found, strict=True))
        results |= dropped or {places[0]: Result(None, week.problems.errors if week else ())}
    return [results[place] for place in range(len(entries))]


def _dropped(
    writer: EntryWriter, submissions: dict[int, Submission | CampaignError]
) -> dict[int, Result]:
    """Those that are refused, or else those that change nothing."""
    failed = {
        n: Result(None, e.problems) for n, e in submissions.items() if isinstance(e, CampaignError)
    }
    sound = {n: one for n, one in submissions.items() if isinstance(one, Submission)}
    if failed or not sound:
        return failed
    if misnamed := {n: Result(None, e) for n, one in sound.items() if (e := misnamed_rosters(one))}:
        return misnamed
    week, paths = next(iter(sound.values())).week, {one.path: n for n, one in sound.items()}
    errors = [error for error in week.problems.errors if error.where.file in paths]
    waiting = waiting_files(week) & paths.keys()
    if waiting and not errors:
        entries = [
            as_accepted(one.entry) if one.path in waiting else one.entry for one in sound.values()
        ]
        errors = certain_errors(writer.played_with(entries).problems.errors, waiting)
    refusals = defaultdict[int, list[Problem]](list)
    for error in errors:
        refusals[paths[error.where.file]] += writer.placed(sound[paths[error.where.file]], [error])
    for place, one in sound.items():
        if isinstance(one.entry, BattleEntry) and (repeat := repeat_of(writer, one.entry)):
            refusals[place] = [Problem("error", "battle.entered-twice", NOWHERE, {"file": repeat})]
    idle = {place: Result(None, ()) for place, one in sound.items() if changes_nothing(one)}
    return {place: Result(None, found) for place, found in refusals.items()} or idle


def _filed(
    writer: EntryWriter, submissions: dict[int, Submission | CampaignError]
) -> dict[int, Result]:
    """Each with its own warnings."""
    sound = {n: one for n, one in submissions.items() if isinstance(one, Submission)}
    week, warnings = next(iter(sound.values())).week, defaultdict[str, Problems](Problems)
    for warning in week.problems:
        warnings[warning.where.file].extend([warning])
    results = {}
    for place, one in sound.items():
        own = [
            *writer.placed(one, warnings[one.path]),
            *weapon_warnings(writer.folder, week, one.path),
        ]
        results[place] = Result(writer.file(one), own)
    writer.go_on(list(sound.values()))
    return results
