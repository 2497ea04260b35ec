"""What the arbitrator is asked about a message, and which entries wait for the answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from turnkeeper.core.problems import Problem
from turnkeeper.reader.cards import Card, Line, doubts_about
from turnkeeper.reader.decisions import UNDECIDED, YES
from turnkeeper.reader.review import SHORT_MARK, question_id
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.proposals import Proposal

READING, WORDS, ENTERED, CONFLICT = "reading", "words", "entered", "conflict"
_UNFIT = ("doubt.roster", "doubt.other-roster", "doubt.gone")  # it can only be skipped or reworded


@dataclass(eq=False)
class Question:
    """A question about the first of its `messages`. It `holds` others that it may change.

    One about a `line` of a card that was accepted holds up no other line. One about an entry as a
    whole has its `proposal`.
    """

    about: str
    options: tuple[str, ...]
    messages: list[ChatMessage]
    problems: Sequence[Problem]
    card: Card = field(default_factory=lambda: Card(()))
    line: Line | None = None
    holds: list[ChatMessage] = field(default_factory=list)
    proposal: Proposal | None = None
    cause: Problem | None = None  # names an earlier card, after which it may read otherwise

    @property
    def id(self) -> str:
        """A message's later questions have ids of their own, so that no answer fits two."""
        first = self.messages[0]
        about = f"{self.about} {self.line.key if self.line else ''}"
        is_first = first.decision == UNDECIDED
        return first.mark[:SHORT_MARK] if is_first else question_id(first.mark, about)


def about_a_line(card: Card, messages: list[ChatMessage]) -> Question | None:
    """The question about the first line that has no tick, or else the first that is open."""
    lines = card.open_lines
    if not lines:
        return None
    line = next((line for line in lines if line.is_order and not line.is_ticked), lines[0])
    problems = doubts_about(line)
    if problems[0].code in _UNFIT:
        return Question(problems[0].code.partition(".")[2], (), messages, problems[:1], card, line)
    if line.readings and (lack := line.readings[0].lack):
        return Question(lack.key, tuple(map(str, lack.options)), messages, problems, card, line)
    numbers = tuple(str(n) for n, reading in enumerate(line.readings, 1) if not reading.lack)
    options = numbers if len(line.readings) > 1 else (YES,)
    return Question(READING, options, messages, problems, card, line)


def held_by(
    proposals: Iterable[Proposal], questions: Iterable[Question]
) -> dict[Proposal, Question]:
    """The entries that wait, each with a question that it waits for."""
    asked: dict[object, Question] = {}
    for question in questions:
        is_narrow = question.proposal or (question.line and question.messages[0].is_seen)
        causes = [*question.card.open_lines, question.proposal] if is_narrow else question.messages
        asked |= dict.fromkeys((*causes, *question.holds), question)
    return {
        proposal: asked[cause]
        for proposal in proposals
        for cause in (proposal, *proposal.lines, *proposal.messages)
        if cause in asked
    }
