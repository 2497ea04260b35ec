"""Filing late entries in the weeks of their dates, and resolving the weeks since then again."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError, Problem, Problems, Where
from turnkeeper.operations.api import reopened
from turnkeeper.operations.locations import language_of
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.operations.redo import LeftOut, Redone, left_out, redo
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.amendments import rewritten
from turnkeeper.underhive.operations.batches import Result, submit_all
from turnkeeper.underhive.operations.closed_weeks import (
    entries_at,
    lapsed_entries,
    read_any_week,
    wrong_entries,
)
from turnkeeper.underhive.operations.entries import submit
from turnkeeper.underhive.operations.entry_writer import EntryWriter
from turnkeeper.underhive.operations.finds import hold_finds
from turnkeeper.underhive.operations.late_entries import LateEntry, Prepared, as_late, prepared
from turnkeeper.underhive.operations.notices import notices
from turnkeeper.underhive.operations.reruns import RERUNS, set_aside
from turnkeeper.underhive.operations.transfers import reports_in, roster_path
from turnkeeper.underhive.operations.weeks import GAME, Campaign, Watcher, played, unwatched
from turnkeeper.underhive.storage import LAYOUT

Reporter = Callable[[ClosedTurn[State]], str | None]  # gives the text of a week's `report.md`


def no_report(turn: ClosedTurn[State]) -> None:
    """Writes no report, for a program that has no views."""


class Backdated(NamedTuple):
    """What came of each late entry, and the campaign with them all. Nothing is written yet.

    The `skipped` of `redone` are the later entries that no longer count.
    """

    results: list[Result]
    folder: Folder
    redone: Redone[State]

    @property
    def conflicts(self) -> list[Problem]:
        facts = [{"week": one.number, "text": one.excerpt} for one in self.redone.skipped]
        return [Problem("error", "late.conflict", facts=own) for own in facts]

    def unasked(self) -> Folder:
        """Returns the campaign, or refuses if a later entry would be left out."""
        Problems(self.conflicts).raise_errors()
        return self.folder


def backdate(
    folder: Folder, entries: Sequence[LateEntry], report: Reporter, watch: Watcher = unwatched
) -> Backdated:
    """Files the entries that the rules take. Raises CampaignError if a week cannot be redone."""
    run, first = _Run(folder, report, watch), min(entry.week for entry in entries)
    results: dict[int, Result] = {}
    for number in sorted({entry.week for entry in entries}):
        places = [place for place, entry in enumerate(entries) if entry.week == number]
        results |= zip(places, run.enter(number, [entries[n].data for n in places]), strict=True)
    redone = run.finish(first)
    return Backdated([results[n] for n in range(len(entries))], run.folder, redone)


def backdate_one(
    folder: Folder, entry: LateEntry, report: Reporter, watch: Watcher = unwatched
) -> Backdated:
    """Files one entry and passes on its warnings. Raises CampaignError if it is refused."""
    done = backdate(folder, [entry], report, watch)
    if done.results[0].errors:
        raise CampaignError(done.results[0].errors)
    folder.problems.extend(done.results[0].problems)
    return done


def backdate_own(
    campaign: Campaign, report: Reporter, watch: Watcher = unwatched
) -> Backdated | None:
    """Moves the late entries that lie in the open week's folder, as those written by hand do."""
    folder, found = campaign.folder, late_in(campaign)
    if not found:
        return None
    rest = rewritten(folder, campaign.state.week, dict.fromkeys(found))
    done = backdate(reopened(folder, rest.contents), list(found.values()), report, watch)
    problems = Problems(
        problem if problem.where.file else replace(problem, where=where)
        for where, result in zip(found, done.results, strict=True)
        for problem in result.problems
    )
    problems.raise_errors()
    folder.problems.extend(problems)
    return done


def misplaced(campaign: Campaign) -> list[Problem]:
    """A warning for each entry that upkeep will move."""
    late = late_in(campaign).items()
    return [Problem("warning", "late.misplaced", at, {"week": one.week}) for at, one in late]


def late_in(campaign: Campaign) -> dict[Where, LateEntry]:
    """Those of the open week's entries that belong in a closed one, with their rosters' text."""
    folder, state, found = campaign.folder, campaign.state, {}
    early = [e.where for e in campaign.entries if e.day and state.week_of(e.day) < state.week]
    week = played(campaign) if early else None
    for where in early:
        data = deepcopy(folder.data_at(where))
        for own in (own for own in reports_in(data) if "roster" in own):
            own["roster"] = folder.text(roster_path(own, state.week))
        if week and (late := as_late(week, folder, data)):
            found[where] = late
    return found


class _Run:
    """One backdating. `folder` is the campaign so far, and `_figures` the open week's reports."""

    def __init__(self, folder: Folder, report: Reporter, watch: Watcher) -> None:
        self._start, self.folder = folder, reopened(folder)
        self._report, self._watch = report, watch
        self._open = played(read_any_week(folder, folder.open_number))
        self._speaker = Speaker("underhive", language_of(folder))
        self._figures: list[dict[str, Any]] = []
        self._filed: list[str] = []
        self._left_out: list[LeftOut] = []
        self._versions: dict[str, list[int]] = {}

    def _adopt(self, changes: Changes) -> None:
        self.folder = reopened(self.folder, changes.contents)

    def _leave_out(self, campaign: Campaign, entry: Where) -> None:
        self._left_out.append(left_out(campaign.folder, campaign.state.week, entry))
        self._adopt(set_aside(campaign.folder, entry))

    def enter(self, number: int, entries: list[dict[str, Any]]) -> list[Result]:
        weeks = [read_any_week(self.folder, n) for n in range(number, self._open.number + 1)]
        found = list(prepared(weeks, self._open, entries))
        results = iter(self._file(number, [one.data for one in found if isinstance(one, Prepared)]))
        return [
            self._noted(one, next(results))
            if isinstance(one, Prepared)
            else Result(None, one.problems)
            for one in found
        ]

    def _noted(self, entry: Prepared, result: Result) -> Result:
        if not result.filed:
            return result
        self._filed.append(result.filed.path)
        self._figures += entry.figures
        return Result(result.filed, [*result.problems, *entry.warnings])

    def _file(self, number: int, entries: list[dict[str, Any]]) -> list[Result]:
        if not entries:
            return []
        writer, results = self._with_room(number, entries)
        if any(result.filed for result in results):
            changes = Changes(self.folder)
            changes.contents |= writer.changes.contents
            before = played(read_any_week(self.folder, number))
            after = played(read_any_week(changes.after(), number))
            hold_finds(changes, before, after, self._speaker)
            self._adopt(changes)
            self._redo(number, [result.filed.path for result in results if result.filed])
        return results

    def _file_figures(self) -> None:
        """File the late battles' figures in the open week, dated after its other figures."""
        campaign, state = read_any_week(self.folder, self._open.number), self._open.state
        days = (entry.day for entry in campaign.entries if entry.day and entry.own_reports)
        day = min(max([state.first_day(state.week), *days]), state.last_day(state.week))
        writer = EntryWriter(campaign)
        for result in submit_all(writer, [figures | {"date": day} for figures in self._figures]):
            self._start.problems.extend(replace(p, severity="warning") for p in result.problems)
        self._adopt(writer.changes)

    def _with_room(
        self, number: int, entries: list[dict[str, Any]]
    ) -> tuple[EntryWriter, list[Result]]:
        """Submits the entries, leaving out one of that week's if that lets more of them in."""
        campaign, as_it_was = read_any_week(self.folder, number), (self.folder, [*self._left_out])
        writer = EntryWriter(campaign, self._watch)
        results = _submitted(writer, entries)
        for other in entries_at(campaign, (e for result in results for e in result.errors))[:1]:
            self._leave_out(campaign, other)
            again = self._with_room(number, entries)
            if sum(not one.errors for one in again[1]) > sum(not one.errors for one in results):
                return again
            self.folder, self._left_out = as_it_was
        return writer, results

    def _redo(self, number: int, late: list[str]) -> None:
        with self.folder.locating():
            redone = redo(RERUNS, self.folder, number, self._report, skip_invalid=True, late=late)
        self._start.problems.extend(self.folder.problems)
        self._left_out += redone.skipped
        self._versions = redone.versions | self._versions
        self._adopt(redone.changes)

    def finish(self, first: int) -> Redone[State]:
        """Leaves out what has become illegal in the open week, and tells the players."""
        old, number = self._open.before, self._open.number
        if not self._filed:
            self.folder = reopened(self._start)
            return Redone([], [], [], old, old, Changes(self.folder), {})
        known = wrong_entries(self._start)
        while wrong := [where for where in wrong_entries(self.folder) if where not in known]:
            self._leave_out(read_any_week(self.folder, number), wrong[0])
        self._file_figures()
        idle = list(lapsed_entries(self._start, first, ()))  # nothing is lost with these
        lapsed = lapsed_entries(self.folder, first, self._filed)
        dropped = [entry for entry in (*self._left_out, *lapsed) if entry not in idle]
        new = GAME.state(reopened(self.folder))
        self._watch(new, ())
        numbers = list(range(min(LAYOUT.number_of(path) or number for path in self._filed), number))
        redone = Redone(
            numbers, self._filed, dropped, old, new, Changes(self.folder), self._versions
        )
        if not new.ended:
            self._adopt(notices(self._start, self.folder, redone, self._speaker))
        return redone


def _submitted(writer: EntryWriter, entries: list[dict[str, Any]]) -> list[Result]:
    """Submits the entries: a single one with the fuller checks that a command makes."""
    if len(entries) > 1:
        return submit_all(writer, entries)
    known = len(writer.folder.problems)
    try:
        return [Result(submit(writer, entries[0]), writer.folder.problems[known:])]
    except CampaignError as error:
        return [Result(None, error.problems)]
