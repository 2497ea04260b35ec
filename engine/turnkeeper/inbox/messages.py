"""A message, wherever it was posted, and the source that it is read from."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from turnkeeper.core.problems import Problems, Where
from turnkeeper.inbox.markup import Passage, Role, Stretch, passages

# The phone numbers that a mark leaves out. Campaigns store marks, so this must never change.
_UNMARKED = re.compile(
    r"\+\d[\d ()\-‐‑\u00a0]{7,18}\d"
    r"|(?<![\d.])[78][ (\-]*9\d\d[ )\-]*\d{3}(?:[ \-]?\d\d){2}\b|@\d{10,15}"
)

IsPlayer = Callable[[str], bool]


class Source(NamedTuple):
    """A file or paste that is being read. `today` fills in what its dates leave out."""

    where: Where
    today: date
    is_player: IsPlayer
    problems: Problems


@dataclass(frozen=True)
class Message:
    """One post or chat message. A bare paste has no `author`.

    `sent` is by the clock that the source shows. `line` is where its text starts in the source, or
    0 if the source has no lines. `id` is the source's own, and survives an edit. `account` is the
    service and the author's id there, as in `telegram:user1`. `doubt` says why it may not all be
    its author's: `page` or `header`.
    """

    author: str
    sent: datetime | None
    body: tuple[Stretch, ...]
    line: int = 0
    id: str = ""
    attachments: tuple[str, ...] = ()
    edited: datetime | bool = False
    account: str = ""
    doubt: str = ""

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        return tuple(passages(self.body))

    @property
    def said(self) -> str:
        """The author's own words."""
        return "\n".join(part.text for part in self.passages if part.role is Role.SAID)

    @cached_property
    def mark(self) -> str:
        """A hash of its time and words. The author is left out, as that may be a phone number."""
        words = _UNMARKED.sub("…", " ".join(part.text for part in self.body)).split()
        minute = self.sent.strftime("%Y%m%d%H%M") if self.sent else ""
        return sha256(" ".join([minute, *words]).encode(errors="replace")).hexdigest()[:12]
