"""The order in which entries act: by their dates, and otherwise as they were filed."""

from collections.abc import Mapping
from datetime import date
from functools import cache

from turnkeeper.core.names import fold
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.names import stake_names
from turnkeeper.underhive.play.week import Week


def in_order(week: Week, entries: Mapping[int, Entry]) -> list[int]:
    """The entries' numbers, in the order in which they act.

    A dated entry goes ahead of those with later dates. It never passes an undated one that names
    the same gang or stake.
    """
    moments = _moments(entries)

    @cache
    def concerns(number: int) -> set[str]:
        return _concerns(week, entries[number])

    placed: list[int] = []
    latest = date.min, ""
    for number in entries:
        at, moment = len(placed), moments.get(number)
        if moment and moment < latest:
            for place in reversed(range(len(placed))):
                other = placed[place]
                if other in moments and moments[other] > moment:
                    at = place
                elif other in moments or concerns(other) & concerns(number):
                    break
        placed.insert(at, number)
        latest = max(latest, moment or latest)
    return placed


def _moments(entries: Mapping[int, Entry]) -> dict[int, tuple[date, str]]:
    """Each dated entry's day and time. One with no time follows those filed before it."""
    latest: dict[date, str] = {}
    moments = {}
    for number, entry in entries.items():
        if entry.day:
            hours, _, rest = entry.time.partition(":")
            time = f"{hours:0>2}:{rest}:00"[:8] if entry.time else latest.get(entry.day, "")
            latest[entry.day] = max(latest.get(entry.day, ""), time)
            moments[number] = entry.day, time
    return moments


def _concerns(week: Week, entry: Entry) -> set[str]:
    """The gangs and stakes that it names, and the holders of those stakes."""
    stakes, found = stake_names(week.state), set()
    for text in entry.mentions:
        for id_ in week.names.gangs.matches(text) or stakes.matches(text) or [fold(text)]:
            found |= {id_, week.state.holder_of(id_)}
    return found - {"", "none"}
