"""The boards, digests and reports that the arbitrator has posted, which come back in the chat."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from turnkeeper.underhive.words.messages import ChatMessage

_TITLE = re.compile(r"[^\n]{0,200}(?:week|недел\w) \d+ \(\d[^\n]*20\d\d[^\n]{0,9}\n", re.IGNORECASE)
_REPLY = re.compile(
    "Not filed\\. |Запись не принята\\. "
)  # the refusal that `inbox` gives to paste
_A_DAY = timedelta(days=1)
_PART = re.compile(r"\((\d{1,3})/(\d{1,3})\)\s*\n")


def announcements(messages: Iterable[ChatMessage]) -> Iterator[ChatMessage]:
    """Players number their messages too, so a later part counts only after its titled first."""
    opened: dict[tuple[str, int], datetime] = {}  # by author and number of parts
    for message in messages:
        part = _PART.match(message.text)
        number, count = map(int, part.groups()) if part else (1, 1)
        if _TITLE.match(message.text, part.end() if part else 0):
            opened[message.author, count] = message.sent
            yield message
        elif _REPLY.match(message.text) or (
            number > 1 and message.sent - opened.get((message.author, count), datetime.min) < _A_DAY
        ):
            yield message
