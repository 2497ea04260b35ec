"""The chat's late entries, less those that wait for the arbitrator to let a later entry go."""

from collections.abc import Sequence
from typing import NamedTuple

from turnkeeper.store.folder import Folder
from turnkeeper.underhive.operations.backdating import Backdated, Reporter, backdate, no_report
from turnkeeper.underhive.operations.late_entries import LateEntry
from turnkeeper.underhive.operations.weeks import Watcher


class Offered(NamedTuple):
    """`is_allowed` if the arbitrator has agreed to what it makes illegal."""

    entry: LateEntry
    is_allowed: bool


class ChatBackdating:
    """`folder` is the campaign as it is filed, and `base` the same without the chat's entries.

    `conflicts` has, by its place, what each entry that waits would make illegal. `done` has the
    others, in their order.
    """

    def __init__(self, folder: Folder, base: Folder, report: Reporter, watch: Watcher) -> None:
        self._folder, self._base, self._report, self._watch = folder, base, report, watch
        self._offered: Sequence[Offered] = []
        self.conflicts: dict[int, list[str]] = {}
        self.done: Backdated | None = None

    def take(self, offered: Sequence[Offered]) -> None:
        if offered == self._offered:
            return
        self._offered, self.conflicts = offered, {}
        if offered and self._left_out([one.entry for one in offered]):
            self._find_conflicts()
        entries = [one.entry for place, one in enumerate(offered) if place not in self.conflicts]
        self.done = backdate(self._base, entries, self._report, self._watch) if entries else None

    def _left_out(self, entries: Sequence[LateEntry]) -> list[str]:
        apart = Folder(self._folder.files, self._folder.layout)
        return [text for _, text in backdate(apart, entries, no_report).redone.skipped]

    def _find_conflicts(self) -> None:
        taken, allowed = list[LateEntry](), list[str]()
        for place, (entry, is_allowed) in enumerate(self._offered):
            new = [text for text in self._left_out([*taken, entry]) if text not in allowed]
            if new and not is_allowed:
                self.conflicts[place] = new
            else:
                taken.append(entry)
                allowed += new
