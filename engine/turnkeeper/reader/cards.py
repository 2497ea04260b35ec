"""A message as lines that are certain, suggested or talk, and whether it may be filed unasked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import accumulate

from turnkeeper.core.problems import Problem
from turnkeeper.reader.grammar import ADDRESS, ANYONE, NEGATION
from turnkeeper.reader.readings import Context, Entry, Reading, doubt

LineKey = tuple[int, str]  # a line's first row, and its text


class Outcome(StrEnum):
    CERTAIN = "certain"
    SUGGESTED = "suggested"
    TALK = "talk"


@dataclass(frozen=True, eq=False)
class Line:
    """One order's words, or a sentence of talk. The tick is on the first of its `readings`.

    `unused` are the places in `text` of the words that this reading leaves out, and `unsure` are
    the words that it mends or guesses at.
    """

    rows: tuple[int, ...]
    text: str
    outcome: Outcome
    readings: tuple[Reading, ...] = ()
    is_ticked: bool = False
    unused: tuple[tuple[int, int], ...] = ()
    cues: frozenset[str] = frozenset()
    names_a_thing: bool = False
    is_confirmed: bool = False
    contenders: int = 0  # how many of the first readings are good, undoubted and equally likely
    unsure: tuple[str, ...] = ()
    first_readings: tuple[Reading, ...] = ()  # as it was read, if a person has chosen since
    context: Context | None = field(default=None, repr=False)  # in which it was read

    @property
    def key(self) -> LineKey:
        return self.rows[0], self.text

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.readings[0].entries if self.is_ticked else ()

    @property
    def is_talk(self) -> bool:
        return self.outcome is Outcome.TALK

    @property
    def is_order(self) -> bool:
        """Whether it orders something, or may."""
        return not self.is_talk and not all(r.silent for r in self.readings)

    @property
    def is_marked(self) -> bool:
        """Whether it is talk that names a thing of the game, or addresses the GM."""
        return self.is_talk and (self.names_a_thing or ADDRESS in self.cues)

    @property
    def asks_the_gm(self) -> bool:
        return self.is_talk and ADDRESS in self.cues and "?" in self.text

    @property
    def may_introduce(self) -> bool:
        """Whether it is talk that may bear on orders below it: «Если Орда нападёт», «Доступно»."""
        is_unfinished = self.text[-1].isalnum() or self.text.endswith(":")
        is_heading = is_unfinished or bool(self.cues - {NEGATION})
        return self.is_talk and (self.is_marked or is_heading)

    @property
    def may_retract(self) -> bool:
        """Whether it is talk that may take back an earlier message. A question to all does not."""
        is_to_all = ANYONE in self.cues and self.text.endswith("?") and not self.names_a_thing
        return self.is_talk and not (is_to_all or self.is_confirmed)

    @property
    def unused_words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.unused]

    def answered(self, entries: tuple[Entry, ...]) -> "Line":
        """Returns the line as a person has decided it. With no entries it is talk."""
        if not entries:
            return replace(self, outcome=Outcome.TALK, is_ticked=False, is_confirmed=True)
        same = (reading for reading in self.readings if reading.entries == entries)
        reading = replace(next(same, Reading(entries)), problems=())
        return replace(
            self,
            outcome=Outcome.SUGGESTED,
            readings=(reading,),
            first_readings=self.readings,
            is_ticked=True,
            is_confirmed=True,
        )


class Answers:
    """What a person took the `lines` of a message with these `rows` for. No entries mean talk.

    One answer changes how the rows after it are cut into lines, so each keeps its words' place.
    """

    def __init__(self, lines: Mapping[LineKey, tuple[Entry, ...]], rows: Sequence[str]) -> None:
        words = [_words(row) for row in rows] if lines else []
        self.lines, self._text = lines, "".join(words)
        self._starts = dict(enumerate(accumulate(map(len, words), initial=0)))
        self._answered = {at for key in lines for at in self._place(key)}

    def applied(self, line: Line, *, is_doubted: bool = False) -> Line:
        """Gives a line its answer. With none, it has no tick if another line's covers its words."""
        if line.key in self.lines:
            return line.answered(self.lines[line.key])
        if line.is_order and (is_doubted or not self._answered.isdisjoint(self._place(line.key))):
            return replace(line, outcome=Outcome.SUGGESTED, is_ticked=False, contenders=0)
        return line

    def _place(self, key: LineKey) -> range:
        words = _words(key[1])
        start = self._text.find(words, self._starts.get(key[0], 0))
        return range(start, start + len(words)) if start >= 0 else range(0)


def _words(text: str) -> str:
    return "".join(f"<{word}>" for word in re.findall(r"\w+", text))


@dataclass(frozen=True)
class Card:
    """All the lines of one message. If it `is_brief`, as in a chat, any talk holds it up."""

    lines: tuple[Line, ...]
    is_brief: bool = False

    @property
    def has_orders(self) -> bool:
        return any(line.is_order for line in self.lines)

    @property
    def entries(self) -> list[Entry]:
        """The entries of the lines that are ticked."""
        return [entry for line in self.lines for entry in line.entries]

    @property
    def talk(self) -> list[Line]:
        return [line for line in self.lines if line.is_talk]

    @property
    def open_lines(self) -> list[Line]:
        """What a person must see before it is filed: suggestions, and talk that may bear on them.

        That is all talk after the first order, and before it, talk that may introduce the orders.
        """
        if not self.has_orders:
            return []
        found, is_begun = [], self.is_brief
        for line in self.lines:
            is_begun = is_begun or line.is_order
            is_unread = (line.is_talk and is_begun) or line.may_introduce
            if (is_unread or line.outcome is Outcome.SUGGESTED) and not line.is_confirmed:
                found.append(line)
        return found


def doubts_about(line: Line) -> list[Problem]:
    """Why a person must see the line."""
    if not line.readings:
        return [doubt("unread")]
    first, found = line.readings[0], list(line.readings[0].problems)
    if first.lack:
        found.append(doubt("lacks", slot=first.lack.key))
    if line.unused:
        found.append(doubt("unused", words=line.unused_words))
    if line.is_ticked and line.unsure:
        return found or [doubt("unsure-words", words=list(line.unsure))]
    if line.is_ticked:
        return found or [doubt("guessed")]
    return found or [doubt("which" if len(line.readings) > 1 else "cue")]


def offers(line: Line) -> list[Reading]:
    """What the line could be taken for: each reading, with each thing that could fill its blank."""
    found = [
        offer
        for reading in line.first_readings or line.readings
        for offer in (map(reading.filled, reading.lack.options) if reading.lack else [reading])
        if offer.entries
    ]
    return [offer for n, offer in enumerate(found) if offer not in found[:n]]
