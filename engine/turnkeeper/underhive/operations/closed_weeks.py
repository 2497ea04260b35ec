"""A closed week as it stood before its upkeep, and the entries that a late one may undo."""

from collections.abc import Container, Iterable, Iterator

from turnkeeper.core.problems import Problem, Where
from turnkeeper.operations.api import reopened
from turnkeeper.operations.redo import LeftOut, left_out
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.history.records import need_record
from turnkeeper.underhive.operations.weeks import Campaign, played, read_week
from turnkeeper.underhive.play.gathering import is_within

# The warnings with which an entry stays, and does not do its work.
_LAPSES = ("week.overtaken", "battle.holds-stake")


def read_any_week(folder: Folder, number: int) -> Campaign:
    """Returns a week's entries as they are now, with the state that it opened with."""
    if number == folder.open_number:
        return read_week(reopened(folder))
    record = need_record(folder, number)
    then = folder.with_files({**dict.fromkeys(folder.state_files()), **record.before})
    begun = turns.Start(number, record.dice, tuple(turns.opening_events(then, number)))
    with then.locating():
        return read_week(then, start=begun)


def entries_at(campaign: Campaign, problems: Iterable[Problem]) -> list[Where]:
    """The places of the entries that these problems are in."""
    places = [problem.where for problem in problems]
    return [e.where for e in campaign.entries if any(is_within(at, e.where) for at in places)]


def lapsed_entries(folder: Folder, first: int, new: Container[str]) -> Iterator[LeftOut]:
    """Yields the entries from week `first` on that have no effect, except in `new` files."""
    for number in range(first, folder.open_number + 1):
        campaign = read_any_week(folder, number)
        lapses = (p for p in played(campaign).problems if p.code in _LAPSES)
        for where in entries_at(campaign, (p for p in lapses if p.where.file not in new)):
            yield left_out(campaign.folder, number, where)


def wrong_entries(folder: Folder) -> list[Where]:
    """Returns the places of the open week's entries that the rules refuse."""
    campaign = read_any_week(folder, folder.open_number)
    return entries_at(campaign, played(campaign).problems.errors)
