"""What `inbox` has read: a line for each day, with the marks of its messages and nothing else.

The file is neither state nor a week's input, so `undo`, `redo` and `verify` never touch it.
"""

import re
from collections import defaultdict
from datetime import date

from turnkeeper.core.problems import Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder

MARKS = "inbox.txt"
_HEADER = "# The chat messages that `inbox` has read, as hashes. `?` is a question that is left.\n"
_LINE = re.compile(r"(\d{4}-\d\d-\d\d)((?: +[0-9a-f]{12}\??)*)")


class Marks:
    """`days` tells of each mark whether its message is settled."""

    def __init__(self, folder: Folder) -> None:
        self.days: dict[date, dict[str, bool]] = defaultdict(dict)
        for number, line in enumerate((folder.text(MARKS) or "").split("\n"), 1):
            if line.strip() and not line.startswith("#"):
                self._read(line.strip(), Where(MARKS).inside(number))

    def _read(self, line: str, where: Where) -> None:
        found = _LINE.fullmatch(line)
        try:
            marks = self.days[date.fromisoformat(found[1] if found else "")]
        except ValueError:
            raise refusal("intake.bad-marks", where) from None
        for mark in found[2].split() if found else ():  # a merge may leave a day two lines
            marks[mark[:12]] = marks.get(mark[:12], False) or not mark.endswith("?")

    @property
    def settled(self) -> dict[str, date]:
        return {mark: day for day, marks in self.days.items() for mark in marks if marks[mark]}

    def left(self, first: date, last: date) -> int:
        """How many messages of these days hang on a question."""
        days = (marks for day, marks in self.days.items() if first <= day <= last)
        return sum(not settled for marks in days for settled in marks.values())

    def save(self, changes: Changes, more: dict[date, dict[str, bool]]) -> None:
        lines = []
        for day in sorted({*self.days, *more}):
            marks = self.days.get(day, {}) | more.get(day, {})
            words = (mark if settled else f"{mark}?" for mark, settled in marks.items())
            lines.append(" ".join([str(day), *words]) + "\n")
        changes.put(MARKS, _HEADER + "".join(lines))
