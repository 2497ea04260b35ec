"""`inbox.txt`, in which versions before the ledger listed each day's messages. It is only read."""

import re
from collections import defaultdict
from datetime import date

from turnkeeper.core.problems import Where, refusal
from turnkeeper.store.folder import Folder

MARKS = "inbox.txt"
_LINE = re.compile(r"(\d{4}-\d\d-\d\d)((?: +[0-9a-f]{12}\??)*)")


def read_marks(folder: Folder) -> dict[date, dict[str, bool]]:
    """Whether each message is settled, by its day and its mark."""
    days: dict[date, dict[str, bool]] = defaultdict(dict)
    for number, line in enumerate((folder.text(MARKS) or "").split("\n"), 1):
        if line.strip() and not line.startswith("#"):
            found = _LINE.fullmatch(line.strip())
            try:
                marks = days[date.fromisoformat(found[1] if found else "")]
            except ValueError:
                raise refusal("intake.bad-marks", Where(MARKS).inside(number)) from None
            for mark in found[2].split() if found else ():  # a merge may leave a day two lines
                marks[mark[:12]] = marks.get(mark[:12], False) or not mark.endswith("?")
    return dict(days)
