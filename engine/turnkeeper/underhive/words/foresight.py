"""The week as it will stand once the messages read so far are filed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from turnkeeper.core.dice import Opening
from turnkeeper.core.problems import Problem, Where
from turnkeeper.reader.readings import Entry
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.phases.entries import apply_entries
from turnkeeper.underhive.play.week import Week

_MOST_PENDING = 12  # entries that are played again for each look ahead


@dataclass(frozen=True, eq=False)
class Foresight:
    """A state and the entries that are still to be played on it.

    Older entries are folded into `base`, so that work grows only with the chat's length. The same
    step always gives the same object, so a chat that is read again plays nothing twice.
    """

    base: State
    opening: Opening
    pending: tuple[Entry, ...] = ()
    _next: dict[str, "Foresight"] = field(default_factory=dict)

    @cached_property
    def state(self) -> State:
        return self._played(self.pending).state if self.pending else self.base

    def plus(self, entry: Entry) -> "Foresight":
        if entry.keys() & {"report", "choose"}:  # no reading depends on these
            return self
        if len(self.pending) >= _MOST_PENDING:
            return self._step(self.state, (entry,))
        return self._step(self.base, (*self.pending, entry))

    def without(self, entry: Entry) -> "Foresight":
        left = tuple(other for other in self.pending if other != entry)
        return self if left == self.pending else self._step(self.base, left)

    def _step(self, base: State, pending: tuple[Entry, ...]) -> "Foresight":
        return self._next.setdefault(repr(pending), Foresight(base, self.opening, pending))

    def refusals(self, entries: Sequence[Entry]) -> list[Problem]:
        errors = self._played((*self.pending, *entries)).problems.errors
        first = len(self.pending)
        return [error for error in errors if int(error.where.file or -1) >= first]

    def _played(self, entries: Sequence[Entry]) -> Week:
        read = [read_entry(entry, Where(str(n)), _no_roster) for n, entry in enumerate(entries)]
        return apply_entries(self.base, read, self.opening)


def _no_roster(name: str, where: Where) -> None:
    """Who holds what does not depend on a roster."""
