"""A card as the GM sees it: each message, line by line, beside its reading. It is plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from turnkeeper.core.messages import NameBook
from turnkeeper.core.problems import Problem
from turnkeeper.reader.cards import Line
from turnkeeper.reader.decisions import LIKELY, SEEN, SKIPPED, YES, Change, Decision
from turnkeeper.reader.readings import Entry, doubt

SHORT_MARK = 6  # characters of a message's mark, with which the id of a question starts


class Kind(StrEnum):
    MESSAGE = "message"  # the head of a message, whose text is its author
    LINE = "line"
    JOINING = "joining"  # whether a later post adds or replaces
    ASSUMED = "assumed"  # what the message leaves out, filled in
    FOREIGN = "foreign"  # text that is not read, such as a quotation


class Choice(NamedTuple):
    label: str
    change: Change


class Slot(NamedTuple):
    """A part of a reading, by its key in `slot.yaml`. `place` is its entry's in the reading."""

    key: str
    shown: str
    place: int = 0


@dataclass(frozen=True, eq=False)
class CardRow:
    """One row of a card, from the message `mark`.

    One that `is_open` needs a decision, which `accept` makes if it can. `choices` are the answers
    besides the readings of its `line`, and `problems` say what is in doubt.
    """

    mark: str
    kind: Kind
    text: str = ""
    reading: str = ""
    is_ticked: bool = False
    is_open: bool = False
    problems: Sequence[Problem] = ()
    line: Line | None = None
    sent: datetime | None = None
    choices: Sequence[Choice] = ()
    accept: Change = field(default_factory=list)

    @property
    def id(self) -> str:
        about = str(self.line.key) if self.line else self.kind + self.text
        return question_id(self.mark, about)

    @property
    def is_talk(self) -> bool:
        return bool(self.line and self.line.is_talk)

    @property
    def needs_a_choice(self) -> bool:
        return self.is_open and not (self.is_ticked or self.is_talk)

    def taken_for(self, entries: Sequence[Entry]) -> Change:
        assert self.line is not None
        return [(self.mark, Decision({self.line.key: tuple(entries)}))]


@dataclass(frozen=True, eq=False)
class ReviewCard:
    """An empire's posts, a battle, one message, or all the talk.

    `summary` is what it comes to as it is ticked. `names` are those that its problems need.
    """

    title: str
    rows: Sequence[CardRow]
    summary: str = ""
    names: NameBook = field(default_factory=dict)
    is_talk: bool = False

    @property
    def is_open(self) -> bool:
        return any(row.is_open for row in self.rows)

    @property
    def id(self) -> str:
        """It changes with each new message, so that an earlier answer does not fit that."""
        return question_id(self.rows[-1].mark, f"card {self.title}")

    def accepted(self) -> Change:
        """Accepts all that is ticked. Talk stays open while any line has no tick."""
        keeps_talk = any(row.needs_a_choice for row in self.rows)
        rows = (row for row in self.rows if not (row.is_talk and keeps_talk))
        return [step for row in rows for step in row.accept] if self.is_open else []


def question_id(mark: str, about: str) -> str:
    return f"{mark[:SHORT_MARK]}-{sha256(about.encode(errors='replace')).hexdigest()[:3]}"


def message_row(
    mark: str, author: str, sent: datetime | None, decision: Decision, about: str
) -> CardRow:
    """Makes the row that heads a message. `about` names any doubt about the whole message."""
    is_ticked = SKIPPED not in decision.picks and about in ("", *LIKELY)
    picks = {SEEN: YES} | ({about: YES} if about else {})
    return CardRow(
        mark,
        Kind.MESSAGE,
        author,
        is_ticked=is_ticked,
        is_open=bool(about),
        problems=[doubt(about)] if about else (),
        sent=sent,
        accept=[(mark, Decision(picks=picks))] if is_ticked else [],
    )


def line_row(
    mark: str, line: Line, reading: str, problems: Sequence[Problem], *, is_refused: bool = False
) -> CardRow:
    """Makes the row of a line. It is open if it has problems."""
    is_ticked = line.is_ticked and not is_refused
    can_accept = problems and (is_ticked or line.is_talk)
    accept: Change = [(mark, Decision({line.key: line.entries}))] if can_accept else []
    return CardRow(
        mark,
        Kind.LINE,
        line.text,
        reading,
        is_ticked,
        bool(problems),
        problems,
        line,
        accept=accept,
    )
