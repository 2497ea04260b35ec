"""The chat's entries put to the rules: the late ones in their weeks, and then the open week's."""

from collections.abc import Sequence
from typing import NamedTuple

from turnkeeper.reader.readings import Entry
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.underhive.operations.backdating import Backdated, Reporter, backdate, no_report
from turnkeeper.underhive.operations.batches import submit_all
from turnkeeper.underhive.operations.entry_writer import EntryWriter
from turnkeeper.underhive.operations.late_entries import LateEntry, as_late
from turnkeeper.underhive.operations.weeks import Campaign, Watcher, played, read_week


class Offered(NamedTuple):
    """An entry, which `is_allowed` if the arbitrator has agreed to what it makes illegal."""

    entry: Entry
    is_allowed: bool = False


class ChatEntries:
    """Submits the chat's entries to `base`, the open week without them.

    By an entry's place, `results` has what came of it, or `conflicts` what it would make illegal.
    `changes` are the open week's files. Nothing is done again for the same entries.
    """

    def __init__(self, folder: Folder, base: Campaign, report: Reporter, watch: Watcher) -> None:
        self._folder, self._base, self._report, self._watch = folder, base, report, watch
        self.week = played(base, watch)
        self._offered: Sequence[Offered] | None = None
        self._late: list[tuple[LateEntry, bool]] = []
        self._undone: list[list[str]] = []  # for each of the late ones, if it must wait
        self._done: Backdated | None = None

    @property
    def late(self) -> Backdated | None:
        """The campaign as the late entries leave it, if any of them counts."""
        return self._done if self._done and self._done.redone.numbers else None

    def submit(self, offered: Sequence[Offered]) -> None:
        if offered == self._offered:
            return
        self._offered = offered
        found = [as_late(self.week, self._folder, one.entry) for one in offered]
        late = {n: (entry, offered[n].is_allowed) for n, entry in enumerate(found) if entry}
        self._backdate(list(late.values()))
        self.conflicts = {n: texts for n, texts in zip(late, self._undone, strict=True) if texts}
        taken = (place for place in late if place not in self.conflicts)
        self.results = dict(zip(taken, self._done.results if self._done else (), strict=True))
        campaign = read_week(self.late.folder, self._watch) if self.late else self._base
        writer = EntryWriter(campaign, self._watch)
        own = {place: one.entry for place, one in enumerate(offered) if place not in late}
        self.results |= zip(own, submit_all(writer, list(own.values())), strict=True)
        self.changes: Changes = writer.changes

    def _backdate(self, late: list[tuple[LateEntry, bool]]) -> None:
        if late == self._late:
            return
        self._late, entries = late, [entry for entry, _ in late]
        self._undone = self._each_conflict() if self._left_out(entries) else [[] for _ in late]
        free = [entry for entry, texts in zip(entries, self._undone, strict=True) if not texts]
        self._done = backdate(self._base.folder, free, self._report, self._watch) if free else None

    def _left_out(self, entries: Sequence[LateEntry]) -> list[str]:
        skipped = (
            backdate(self._folder.afresh(), entries, no_report).redone.skipped if entries else ()
        )
        return [entry.excerpt for entry in skipped]

    def _each_conflict(self) -> list[list[str]]:
        taken, allowed, found = list[LateEntry](), list[str](), []
        for entry, is_allowed in self._late:
            new = [text for text in self._left_out([*taken, entry]) if text not in allowed]
            found.append([] if is_allowed else new)
            if not found[-1]:
                taken.append(entry)
                allowed += new
        return found
