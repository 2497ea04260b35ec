"""The open week: reading it, looking at it, and closing it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import CampaignError, Problem
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.resolution import close_week, play
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.entries import Rosters, entries_in, entry_documents
from turnkeeper.underhive.storage.state import load_state, save_state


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


def load(path: str | Path) -> Campaign:
    """Read a campaign's folder. Raises CampaignError."""
    folder = Folder.open(Path(path), LAYOUT)
    with folder.locating():
        return read_week(folder)


def resolve(campaign: Campaign) -> Result:
    """Close the open week in memory. Raises CampaignError."""
    folder = campaign.folder
    with folder.locating():
        turns.need_key(folder, campaign.start)
        state, events, warnings = close_week(
            campaign.state, campaign.entries, campaign.start.opening
        )
    return Result(campaign, state, events, folder.located(warnings))


def save(result: Result, *, report: str | None = None) -> None:
    """Write the new state, the journal and the record, all or nothing. Raises CampaignError."""
    with result.campaign.folder.locating():
        closing_changes(result, report).write()


def closing_changes(result: Result, report: str | None) -> Changes:
    changes = Changes(result.campaign.folder)
    save_state(changes, result.campaign.state, result.state)
    turns.close(changes, result.campaign.start, result.events, {}, report)
    return changes


def read_week(
    folder: Folder,
    start: turns.Start | None = None,
    on_state: Callable[[State], None] | None = None,
) -> Campaign:
    """Raises CampaignError if any file cannot be read, with what is wrong in the others too.

    `on_state` hears of the state first, so that those errors can be told with its names.
    """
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
    assert start is not None, "read_state raises the errors so far"
    if on_state:
        on_state(state)
    folder.check_strays(number)
    rosters = Rosters(folder, number, state.rules)
    entries = [e for doc in entry_documents(folder, number) for e in entries_in(doc, rosters)]
    rosters.report_unused()
    week = Campaign(state, tuple(entries), start, folder)
    if folder.problems.errors:
        found = play(state, entries, week.start.opening).problems.errors
        raise CampaignError([*folder.problems, *found])
    return week
