"""A message of the club's chat, as its reading needs it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from turnkeeper.reader.decisions import GUESSED, SEEN, UNDECIDED, Decision
from turnkeeper.underhive.model.reports import Roster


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
    """One that is not `fresh` is settled for good, and only gives the context.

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
