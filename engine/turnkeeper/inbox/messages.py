"""A message, wherever it was posted."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from hashlib import sha256

from turnkeeper.inbox.markup import Passage, Role, Stretch, passages

# The phone numbers that a mark leaves out. Campaigns store marks, so this must never change.
_UNMARKED = re.compile(
    r"\+\d[\d ()\-‐‑\u00a0]{7,18}\d"
    r"|(?<![\d.])[78][ (\-]*9\d\d[ )\-]*\d{3}(?:[ \-]?\d\d){2}\b|@\d{10,15}"
)


@dataclass(frozen=True)
class Message:
    """`author` is empty in a bare paste, and `sent` is by the clock that the source shows.

    `line` is where its text starts in the source; 0 if the source has no lines, as JSON has none.
    `id` is the source's own, if it gives one, and survives an edit. `attachments` are files' names.
    `account` is the author's id after the service's name, as in `telegram:user1`. `doubt` says why
    it may not be its author's, or not all of it: `page` or `header`.
    """

    author: str
    sent: datetime | None
    body: tuple[Stretch, ...]
    line: int = 0
    id: str = ""
    reply_to: str = ""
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
        """The same in every export of this wording. No author goes in: it may be a phone number."""
        words = _UNMARKED.sub("…", " ".join(part.text for part in self.body)).split()
        minute = self.sent.strftime("%Y%m%d%H%M") if self.sent else ""
        return sha256(" ".join([minute, *words]).encode(errors="replace")).hexdigest()[:12]
