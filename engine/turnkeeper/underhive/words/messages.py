"""A message of the club's chat as its reading needs it, and which ones the tool itself wrote."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from turnkeeper.reader.decisions import GUESSED, SEEN, UNDECIDED, Decision
from turnkeeper.underhive.model.reports import Roster

_TITLE = re.compile(r"[^\n]{0,200}(?:week|недел\w) \d+ \(\d[^\n]*20\d\d[^\n]{0,9}\n", re.IGNORECASE)
_REPLY = re.compile(r"Not filed\. |Запись не принята\. ")  # the refusal that `inbox` gives to paste
_A_DAY = timedelta(days=1)
_PART = re.compile(r"\((\d{1,3})/(\d{1,3})\)\s*\n")


class Attachment(NamedTuple):
    """A roster that was sent as a file. `path` is where an entry finds it; none if it is unfit.

    `gangs` are those that it is certainly of, by their id on YakTribe or their name.
    """

    name: str
    path: str = ""
    gangs: tuple[str, ...] = ()
    roster: Roster | None = None
    text: str = ""


@dataclass(eq=False)
class ChatMessage:
    """A chat message. One that is not `fresh` is settled for good, and only gives the context.

    `doubt` names what makes anything in it a question, such as an edit. `gangs` are its sender's,
    if the ledger knows them.
    """

    mark: str
    author: str
    sent: datetime
    text: str
    fresh: bool = True
    timed: bool = True
    line: int = 0
    doubt: str = ""
    rosters: tuple[Attachment, ...] = ()
    gangs: tuple[str, ...] = ()
    decision: Decision = UNDECIDED
    first_text: str = ""  # the player's own, if the arbitrator has retyped it

    @property
    def picks(self) -> Mapping[str, str]:
        return self.decision.picks

    @property
    def is_seen(self) -> bool:
        """Whether the arbitrator, or a guess, has accepted its card."""
        return SEEN in self.picks or GUESSED in self.picks


def announcements(messages: Iterable[ChatMessage]) -> Iterator[ChatMessage]:
    """Yields the boards, digests, reports and refusals that the arbitrator has posted.

    Players number their messages too, so a later part counts only after its titled first.
    """
    opened: dict[tuple[str, int], datetime] = {}  # by author and number of parts
    for message in messages:
        part = _PART.match(message.text)
        number, count = map(int, part.groups()) if part else (1, 1)
        since_first = message.sent - opened.get((message.author, count), datetime.min)
        if _TITLE.match(message.text, part.end() if part else 0):
            opened[message.author, count] = message.sent
            yield message
        elif _REPLY.match(message.text) or (number > 1 and since_first < _A_DAY):
            yield message
