"""A message of the club's chat, as its reading needs it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

REWORDED = "reworded"


class Attachment(NamedTuple):
    """A roster that was sent as a file. `path` is where an entry finds it; none if it is unfit.

    `gangs` are those that it is certainly of, by their id on YakTribe or their name.
    """

    name: str
    path: str = ""
    gangs: tuple[str, ...] = ()


@dataclass(eq=False)
class ChatMessage:
    """One that is not `fresh` was read in an earlier run, and only gives the context.

    `doubt` names what makes anything in it a question, such as an edit. `picks` are the
    arbitrator's answers, by what they were about.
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
    picks: dict[str, str] = field(default_factory=dict)

    @property
    def is_confirmed(self) -> bool:
        """Whether the arbitrator has seen it, and answered a question about it."""
        return bool(self.picks.keys() - {REWORDED})
