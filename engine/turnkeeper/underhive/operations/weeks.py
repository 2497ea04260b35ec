"""The open week: reading it, looking at it, and closing it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import CampaignError, Problem, Where, refusal
from turnkeeper.operations.game import Game
from turnkeeper.operations.ledger.files import open_messages
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.layout import CAMPAIGN
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.figures import figures
from turnkeeper.underhive.operations.rosters import weapon_warnings
from turnkeeper.underhive.operations.transfers import pass_on
from turnkeeper.underhive.phases.entries import report_disputes
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.resolution import close_week, play
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.entries import Rosters, entries_in, entry_documents
from turnkeeper.underhive.storage.marks import read_marks
from turnkeeper.underhive.storage.state import load_state, save_state

# Hears of each state and journal as soon as they are known, so that an error that stops the work
# can still be told with the names in them.
Watcher = Callable[[State, Iterable[Event]], None]


def unwatched(state: State, events: Iterable[Event]) -> None:
    """For callers that need no names."""


@dataclass(frozen=True)
class Campaign:
    """A campaign as it lies on disk: the state that the week opened with, and its entries."""

    state: State
    entries: tuple[Entry, ...]
    start: turns.Start = field(repr=False)
    folder: Folder = field(repr=False)


@dataclass(frozen=True)
class Result:
    """A closed week that is not saved yet: the new `state`, and the journal's `events`."""

    campaign: Campaign = field(repr=False)
    state: State
    events: Sequence[Event]
    warnings: Sequence[Problem]

    @property
    def closed(self) -> ClosedTurn[State]:
        before = self.campaign.state
        return ClosedTurn(before.week, self.events, before, self.state)


def resolve(campaign: Campaign) -> Result:
    """Close the open week in memory. Raises CampaignError."""
    folder = campaign.folder
    with folder.locating():
        turns.need_key(folder, campaign.start)
        state, events, warnings = close_week(
            campaign.state, campaign.entries, campaign.start.opening
        )
    return Result(campaign, state, events, folder.located(warnings))


def closing_changes(result: Result, report: str | None, *, again: bool = False) -> Changes:
    """Returns all the files of a closed week. One closed `again` passes no entries on."""
    changes = Changes(result.campaign.folder)
    save_state(changes, result.campaign.state, result.state)
    if not (again or result.state.ended):
        pass_on(changes, result.campaign.state, result.campaign.entries)
    turns.close(changes, result.campaign.start, result.events, {}, report, figures(result.closed))
    return changes


def read_week(
    folder: Folder, watch: Watcher = unwatched, start: turns.Start | None = None
) -> Campaign:
    """Reads the open week. Raises CampaignError with what is wrong in all of its files."""
    number = folder.open_number
    try:
        start = start or turns.start(folder, number)
    except CampaignError as error:
        folder.problems.extend(error.problems)  # the state's own errors are told with it
    try:
        state = load_state(folder)
    except CampaignError:
        entry_documents(folder, number)  # their mistakes belong in the same run
        raise
    assert start is not None, "load_state raises the errors so far"
    watch(state, ())
    folder.check_strays(number)
    rosters = Rosters(folder, number, state.rules)
    entries = [e for doc in entry_documents(folder, number) for e in entries_in(doc, rosters)]
    rosters.report_unused()
    week = Campaign(state, tuple(entries), start, folder)
    if folder.problems.errors:
        found = play(state, entries, week.start.opening).problems.errors
        raise CampaignError([*folder.problems, *found])
    return week


def played(campaign: Campaign, watch: Watcher = unwatched) -> Week:
    """The week so far, errors and all."""
    week = play(campaign.state, campaign.entries, campaign.start.opening)
    watch(week.state, week.journal)
    return week


def sound_week(folder: Folder, watch: Watcher = unwatched) -> Week:
    """Returns the week so far, or raises its errors. Its warnings are left to `checked`."""
    week = played(read_week(folder, watch), watch)
    if week.problems.errors:
        raise CampaignError(week.problems.errors)
    return week


def checked(campaign: Campaign, watch: Watcher = unwatched) -> Week:
    """The week so far, with all that would stop its upkeep among its problems."""
    week = played(campaign, watch)
    report_disputes(week, refuse=True)
    week.problems.extend(weapon_warnings(campaign.folder, week))
    for label in () if week.problems.errors else week.rolls.pending:
        week.problems.warn("week.pending", label=label)
    return week


def has_late_entries(campaign: Campaign) -> bool:
    opens = campaign.state.first_day(campaign.state.week)
    return any(entry.day and entry.day < opens for entry in campaign.entries)


def unfiled(folder: Folder) -> list[Problem]:
    """A warning if the open week's chat has cards left. Upkeep would close it without them."""
    asked = {mark: day for day, own in read_marks(folder).items() for mark in own if not own[mark]}
    if asked:
        state = load_state(folder)
        asked = {mark: day for mark, day in asked.items() if state.week_of(day) == state.week}
    return open_messages(folder, folder.open_number, asked)


def read_guarded(folder: Folder, number: int | None, watch: Watcher) -> Campaign:
    """Reads the open week, which `number` must name, so that no upkeep is run twice."""
    open_ = folder.open_number
    if number != open_:
        load_state(folder)  # the open week is only a guess while campaign.yaml is wrong
        if number is None:
            raise refusal("week.which", open=open_)
        code = "week.closed" if number < open_ else "week.not-open"
        raise refusal(code, Where(CAMPAIGN, ("week",)), number=number, open=open_)
    return read_week(folder, watch)


def resolve_watched(campaign: Campaign, watch: Watcher) -> Result:
    try:
        result = resolve(campaign)
    except CampaignError:
        played(campaign, watch)  # for the names of gangs and land that the week added
        raise
    watch(result.state, ())
    return result


def _replay(
    folder: Folder, begun: turns.Start, flags: Mapping[str, Any]
) -> tuple[Changes, Sequence[Event]]:
    campaign = read_week(folder, start=begun)
    result, changes = resolve(campaign), Changes(folder)
    save_state(changes, campaign.state, result.state)
    return changes, result.events


GAME = Game(LAYOUT, "gang", load_state, _replay, figures)
