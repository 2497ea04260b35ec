"""What the arbitrator is asked about a message, and what an answer does to its card."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from turnkeeper.core.problems import Problem
from turnkeeper.reader.cards import Card, Line, doubts_about
from turnkeeper.underhive.words.messages import REWORDED, ChatMessage

YES, READING, WORDS = "yes", "reading", "words"
_UNFIT = ("doubt.roster", "doubt.gone")  # a line with one of these can only be skipped or reworded


@dataclass(eq=False)
class Question:
    """A question about the first of its `messages`. It `holds` others that it may change."""

    about: str
    options: tuple[str, ...]
    messages: list[ChatMessage]
    problems: Sequence[Problem]
    card: Card = field(default_factory=lambda: Card(()))
    line: Line | None = None
    holds: list[ChatMessage] = field(default_factory=list)
    waiting: list[ChatMessage] = field(
        default_factory=list
    )  # with it, and in no question themselves

    @property
    def key(self) -> str:
        """That of its answer among the message's picks."""
        return _key_of(self.line) if self.line and self.about == READING else self.about

    @property
    def is_ticked(self) -> bool:
        """Whether its first option takes the card as it is shown, and leaves no order out."""
        is_plain = self.about in (READING, WORDS) and bool(self.options)
        return is_plain and all(line.is_ticked for line in self.card.lines if line.is_order)


def about_a_line(card: Card, messages: list[ChatMessage]) -> Question | None:
    """The question about the first line that has no tick, or else the first that is open."""
    lines = [line for line in card.open_lines if not _is_confirmed(line, messages[0])]
    if not lines:
        return None
    line = next((line for line in lines if line.is_order and not line.is_ticked), lines[0])
    problems = doubts_about(line)
    if problems[0].code in _UNFIT:
        return Question(problems[0].code.partition(".")[2], (), messages, problems[:1], card)
    if line.readings and (lack := line.readings[0].lack):
        return Question(lack.key, tuple(map(str, lack.options)), messages, problems, card, line)
    numbers = tuple(str(n) for n, reading in enumerate(line.readings, 1) if not reading.lack)
    options = numbers if len(line.readings) > 1 else (YES,)
    return Question(READING, options, messages, problems, card, line)


def answered(card: Card, message: ChatMessage) -> Card:
    """With the tick on each reading that the arbitrator has picked."""

    def picked(line: Line) -> Line:
        answer = message.picks.get(_key_of(line))
        readings = line.readings[0 if answer == YES else int(answer or 1) - 1 :][:1]
        return replace(line, readings=readings, is_ticked=True) if answer and readings else line

    return replace(card, lines=tuple(map(picked, card.lines)))


def _key_of(line: Line) -> str:
    return f"{READING}: {line.text}"


def _is_confirmed(line: Line, message: ChatMessage) -> bool:
    """An answer covers all but a card's unticked lines, and a rewording those that use it all."""
    if message.is_confirmed:
        return line.is_ticked or not line.is_order
    return REWORDED in message.picks and line.is_ticked and not line.unused
