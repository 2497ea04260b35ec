"""The entries that the chat has filed, which are made again whenever it is read.

So a later message or a changed decision can amend one, and the order of the exports does not count.
Once anything else in the week has changed they stand for good, as later entries may rest on them.
"""

from collections.abc import Iterable, Mapping

from turnkeeper import __version__
from turnkeeper.operations.ledger.book import Ledger
from turnkeeper.operations.ledger.records import Record, Status, digest
from turnkeeper.reader.decisions import EDITED
from turnkeeper.reader.readings import Entry
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder


class ChatFiles:
    """The chat's entry files. `base` is the campaign without them; `entries` what they held."""

    def __init__(self, folder: Folder, ledger: Ledger) -> None:
        self._folder, self._ledger, self._note = folder, ledger, ledger.notes
        files = folder.input_files(ledger.turn)
        if self._note.get("digest") != _digest(files) or not ledger.has_text(self._note["live"]):
            live = (ledger.by_mark.get(mark) for mark in self._note.get("live", ()))
            talk = [r.mark for r in live if r and r.has_text and r.status is Status.TALK]
            self._note |= {"files": [], "entries": [], "tables": [], "live": talk}
        self._hidden: dict[str, bytes | None] = dict.fromkeys(self._note["files"])
        self._others = {path: raw for path, raw in files.items() if path not in self._hidden}
        self._live = set(self._note["live"])
        ledger.steps[:] = [s for s in ledger.steps if all(map(self._is_live, s.decisions))]
        self.entries = [entry for _, entry in self.filed]
        self.base = folder.with_files(self._hidden)
        self.base.problems, self.base.read = folder.problems, folder.read

    @property
    def filed(self) -> list[tuple[list[str], Entry]]:
        """Each entry in those files now, after the marks of its messages."""
        return list(self._note["entries"])

    @property
    def tables(self) -> list[tuple[str, Entry]]:
        """The bot's `prebattle` entries, each after the time of the last message before it."""
        tables: list[tuple[str, Entry]] = self._note.setdefault("tables", [])
        return tables

    def is_live(self, record: Record) -> bool:
        """Whether it is read afresh. One that is still open passes to the open week."""
        is_due = record.status is Status.OPEN or record.mark in self._live
        return record.has_text and is_due and record.turn <= self._ledger.turn

    def _is_live(self, mark: str) -> bool:
        return self.is_live(self._ledger.by_mark[mark])

    def keep_live(self, records: Iterable[Record]) -> None:
        self._live.update(record.mark for record in records)
        for edit in map(self._ledger.by_mark.__getitem__, self._live):
            if edit.open_doubt == EDITED and edit.replaces not in self._live:
                self._ledger.keep_first_wording(edit)

    def leave_open(self, marks: Iterable[str]) -> None:
        """Reopen those of these messages that are in no file, for a save that writes no entry."""
        written = {mark for own, _ in self.filed for mark in own}
        for record in (self._ledger.by_mark[mark] for mark in marks if mark not in written):
            if record.status in (Status.FILED, Status.REFUSED):
                record.status = Status.OPEN

    def changes(
        self, files: Mapping[str, bytes | None], entries: list[tuple[list[str], Entry]]
    ) -> Changes:
        """Returns the changes that replace the chat's files with these, which hold `entries`."""
        changes = Changes(self._folder)
        self._hidden |= dict.fromkeys(files)
        for path in self._hidden:
            if _digest({path: files.get(path)}) != _digest({path: self._folder.files.read(path)}):
                changes.put(path, files.get(path))
        self._note |= {"files": list(files), "entries": entries, "live": sorted(self._live)}
        self._note["digest"] = _digest({**self._others, **files})
        return changes


def _digest(files: Mapping[str, bytes | None]) -> str:
    """Returns a hash of the files and of this version, which may read a chat differently."""
    texts = {path: (raw or b"").replace(b"\r\n", b"\n") for path, raw in files.items()}
    return digest(repr([__version__, *sorted(texts.items())]))
