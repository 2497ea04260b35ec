"""The week as it will stand once the messages read so far are filed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from turnkeeper.core.dice import Opening
from turnkeeper.core.problems import Problem, Where
from turnkeeper.reader.readings import Entry
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.phases.entries import apply_entries
from turnkeeper.underhive.play.week import Week

_MOST_PENDING = 12  # entries that are played again for each look ahead


@dataclass(frozen=True)
class Foresight:
    """Older entries are folded into `base`, so that a long chat takes no more than its length."""

    base: State
    opening: Opening
    pending: tuple[Entry, ...] = ()

    @cached_property
    def state(self) -> State:
        return self._played(self.pending).state if self.pending else self.base

    def plus(self, entry: Entry) -> "Foresight":
        if entry.keys() & {"report", "choose"}:  # no reading depends on these
            return self
        if len(self.pending) >= _MOST_PENDING:
            return Foresight(self.state, self.opening, (entry,))
        return Foresight(self.base, self.opening, (*self.pending, entry))

    def without(self, entry: Entry) -> "Foresight":
        return Foresight(self.base, self.opening, tuple(e for e in self.pending if e != entry))

    def refusals(self, entries: Sequence[Entry]) -> list[Problem]:
        errors = self._played((*self.pending, *entries)).problems.errors
        first = len(self.pending)
        return [error for error in errors if int(error.where.file or -1) >= first]

    def _played(self, entries: Sequence[Entry]) -> Week:
        read = [read_entry(entry, Where(str(n)), _no_roster) for n, entry in enumerate(entries)]
        return apply_entries(self.base, read, self.opening)


def _no_roster(name: str, where: Where) -> None:
    """Who holds what does not depend on a roster."""
