"""Adding many entries at once. The week is played a few times, and not once for each of them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from turnkeeper.core.problems import NOWHERE, Problem, unplaced
from turnkeeper.underhive.entries.battle import BattleEntry
from turnkeeper.underhive.operations.battles import (
    as_accepted,
    certain_errors,
    repeat_of,
    waiting_files,
)
from turnkeeper.underhive.operations.entries import changes_nothing
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Filed, Submission
from turnkeeper.underhive.operations.rosters import misnamed_rosters, weapon_warnings


class Result(NamedTuple):
    """An entry is `filed` unless it is refused or changes nothing."""

    filed: Filed | None
    problems: Sequence[Problem]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


def submit_all(writer: EntryWriter, entries: Sequence[dict[str, Any]]) -> list[Result]:
    """Files the entries that the rules take, and returns what came of each."""
    results: dict[int, Result] = {}
    while places := [place for place in range(len(entries)) if place not in results]:
        before = dict(writer.changes.contents)
        sound, dropped = dict[int, Submission](), dict[int, Result]()
        for place, one in zip(
            places, writer.attempt_all([entries[n] for n in places]), strict=True
        ):
            if isinstance(one, Submission):
                sound[place] = one
            else:
                dropped[place] = Result(None, one.problems)
        dropped = dropped or _dropped(writer, sound)
        errors = [] if dropped else sound[places[0]].week.problems.errors
        if not (dropped or errors):
            results |= _filed(writer, sound)
            break
        writer.changes.contents = before
        if not dropped and len(places) > 1:  # one of them breaks an entry that was filed earlier
            halves = places[: len(places) // 2], places[len(places) // 2 :]
            found = (r for half in halves for r in submit_all(writer, [entries[n] for n in half]))
            dropped = dict(zip(places, found, strict=True))
        results |= dropped or {places[0]: Result(None, errors)}
    return [results[place] for place in range(len(entries))]


def _dropped(writer: EntryWriter, sound: dict[int, Submission]) -> dict[int, Result]:
    """Returns the entries that the rules refuse, or else those that change nothing."""
    misnamed = {n: misnamed_rosters(one.week, one.entry) for n, one in sound.items()}
    if any(misnamed.values()):
        return {n: Result(None, errors) for n, errors in misnamed.items() if errors}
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
        refusals[paths[error.where.file]] += unplaced([error])
    for place, one in sound.items():
        if isinstance(one.entry, BattleEntry) and (repeat := repeat_of(writer, one.entry)):
            refusals[place] = [Problem("error", "battle.entered-twice", NOWHERE, {"file": repeat})]
    idle = {place: Result(None, ()) for place, one in sound.items() if changes_nothing(one)}
    return {place: Result(None, found) for place, found in refusals.items()} or idle


def _filed(writer: EntryWriter, sound: dict[int, Submission]) -> dict[int, Result]:
    """Files the entries, and returns each with its own warnings."""
    results = {}
    warnings = defaultdict[str, list[Problem]](list)
    for warning in next(iter(sound.values())).week.problems:
        warnings[warning.where.file].append(warning)
    for place, one in sound.items():
        own = unplaced(warnings[one.path]) + weapon_warnings(writer.folder, one.week, one.path)
        results[place] = Result(writer.file(one), own)
    writer.go_on(list(sound.values()))
    return results
