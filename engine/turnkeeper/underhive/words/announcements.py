"""The boards, digests and reports that the arbitrator has posted, which come back in the chat."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from turnkeeper.underhive.words.accounts import ONE_DAY
from turnkeeper.underhive.words.proposals import Remark

_TITLE = re.compile(r"[^\n]{0,200}(?:week|недел\w) \d+ \(\d[^\n]*20\d\d[^\n]{0,9}\n", re.IGNORECASE)
_PART = re.compile(r"\((\d{1,3})/(\d{1,3})\)\s*\n")


def announcements(remarks: Iterable[Remark]) -> Iterator[Remark]:
    """Players number their messages too, so a later part counts only after its titled first."""
    opened: dict[tuple[str, int], datetime] = {}  # by author and number of parts
    for remark in remarks:
        part = _PART.match(remark.text)
        number, count = map(int, part.groups()) if part else (1, 1)
        if _TITLE.match(remark.text, part.end() if part else 0):
            opened[remark.author, count] = remark.sent
            yield remark
        elif (
            number > 1 and remark.sent - opened.get((remark.author, count), datetime.min) < ONE_DAY
        ):
            yield remark
