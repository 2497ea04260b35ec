"""Reads a message row by row into a card, with each order in the context of those above it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from turnkeeper.reader.cards import Answers, Card, Line, Outcome
from turnkeeper.reader.grammar import ADDRESS
from turnkeeper.reader.matcher import Link, chained_match, whole_match
from turnkeeper.reader.readings import Context, Reading
from turnkeeper.reader.sentences import Sentence
from turnkeeper.reader.suggester import suggestions

C = TypeVar("C", bound=Context)
Memory = dict[object, list[Line]]  # lines that were read before, by all that they depend on
_MOST_JOINED = 8  # sentences in one order, as in a squad's card
_NOTHING = Reading((), silent=True)


class _Passage(NamedTuple, Generic[C]):
    """A sentence, or several that were joined, with the context before it."""

    text: str
    lines: list[Line]
    context: C
    may_go_on: bool


class MessageReader(Generic[C]):
    """Reads one message. `context` is the game after all that is ticked so far.

    `lent` is the verb of the line above, or at first that of the sender's message just before.
    """

    def __init__(
        self,
        context: C,
        answers: Answers | None = None,
        lent: str = "",
        memory: Memory | None = None,
    ) -> None:
        self.context, self._answers, self._lent = context, answers or Answers({}, ()), lent
        self._memory = {} if memory is None else memory
        self._passages: list[_Passage[C]] = []
        self._is_doubted = False  # under a doubtful heading, such as «На следующий ход:»

    @property
    def card(self) -> Card:
        return Card(tuple(line for passage in self._passages for line in passage.lines))

    def read(self, row: int, text: str) -> None:
        """Reads a row as one order, or else as a heading and the rest, or else by sentences."""
        sentence = Sentence(text, self.context)
        whole = whole_match(sentence, self.context, is_line=True)
        head, colon, rest = text.partition(":")
        if whole and whole.is_certain:
            self._read_sentence(row, sentence, is_line=True)
        elif rest.strip() and self._is_a_heading(head + colon):
            self.read(row, head + colon)
            self.read(row, rest.strip())
        elif len(sentence.sentences) == 1:
            self._read_sentence(row, sentence, is_line=True)
        else:
            for piece in sentence.sentences:
                self._read_sentence(row, Sentence(piece, self.context), is_line=False)

    def add(self, line: Line) -> None:
        """Adds a line that the game has read in its own way."""
        self._take(line.text, [line])
        self.end_paragraph()

    def end_paragraph(self) -> None:
        """Keeps the next row from being joined to those above, or borrowing their verb."""
        self._passages[-1:] = [last._replace(may_go_on=False) for last in self._passages[-1:]]
        self._lent = ""

    def _is_a_heading(self, text: str) -> bool:
        reading = whole_match(Sentence(text, self.context), self.context, is_line=True)
        return bool(reading and reading.silent and not reading.guessed)

    def _read_sentence(self, row: int, sentence: Sentence, *, is_line: bool) -> None:
        lines = self._lines((row,), sentence, self.context, is_line=is_line, lent=self._lent)
        if not (self._may_join(sentence, lines) and self._join(sentence, lines)):
            self._take(sentence.text, lines)

    def _lines(
        self, rows: tuple[int, ...], sentence: Sentence, context: C, **how: Any
    ) -> list[Line]:
        """Reads a sentence, or recalls it: each decision has its message read again."""
        key = (rows, sentence.text, context.key, *how.items())
        if key not in self._memory:
            self._memory[key] = _lines_of(rows, sentence, context, **how)
        return self._memory[key]

    def _may_join(self, sentence: Sentence, lines: list[Line]) -> bool:
        """Whether it or the sentence above cannot stand alone, and it has something to add."""
        is_answered = any(line.key in self._answers.lines for line in lines)
        if not self._passages or sentence.text.endswith(":") or is_answered:
            return False
        above = self._passages[-1].lines
        is_wanted = above[-1].is_order and not _are_ticked(above)
        adds = any(span.strong or (is_wanted and len(span.terms) > 1) for span in sentence.spans)
        return adds and (is_wanted or not _are_ticked(lines))

    def _join(self, sentence: Sentence, lines: list[Line]) -> bool:
        """Tries it together with up to eight sentences above. Returns whether they were joined."""
        text, rows = sentence.text, set(lines[0].rows)
        for count, above in enumerate(self._passages[: -_MOST_JOINED - 1 : -1], 1):
            if not above.may_go_on:
                break
            text = f"{above.text.rstrip('.')} · {text}"
            rows.update(*(line.rows for line in above.lines))
            together = Sentence(text, above.context)
            is_next = count == 1 and above.lines[-1].is_order
            joined = self._lines(tuple(sorted(rows)), together, above.context, suggests=is_next)
            if _is_better(joined, above.lines, lines):
                # A whole order goes on for certain only with a label, such as «Броня:».
                if _are_ticked(above.lines) and ":" not in sentence.text:
                    joined = [replace(line, outcome=Outcome.SUGGESTED) for line in joined]
                del self._passages[-count:]
                self.context = above.context
                self._take(text, joined)
                return True
            if _are_ticked(above.lines):
                break
        return False

    def _take(self, text: str, lines: Sequence[Line]) -> None:
        before, taken = self.context, []
        for line in lines:
            placed = replace(line, context=self.context)
            taken.append(self._answers.applied(placed, is_doubted=self._is_doubted))
            self.context = self.context.after(taken[-1].entries)
            if line.is_order and not taken[-1].is_ticked:
                self.context = self.context.after_unticked()
        last = taken[-1]
        is_heading = all(line.is_ticked and not line.is_order for line in taken)
        may_go_on = not (is_heading or any(line.is_confirmed for line in taken))
        self._passages.append(_Passage(text, taken, before, may_go_on))
        self._lent = last.readings[0].verb if last.is_order else ""
        heading = lines[-1] if last.is_talk else last  # to call it talk lifts no doubt
        if heading.outcome is Outcome.SUGGESTED and not (heading.is_order or heading.is_ticked):
            self._is_doubted = True
        elif text.endswith(":") and not (heading.is_order or heading.is_confirmed):
            self._is_doubted = bool(heading.cues - {ADDRESS})


def _are_ticked(lines: list[Line]) -> bool:
    return all(line.is_ticked for line in lines)


def _is_better(joined: list[Line], above: list[Line], below: list[Line]) -> bool:
    """Whether two sentences make no more orders together than the first alone, and lose no word."""
    if len(joined) > len(above) or not all(line.is_order for line in joined):
        return False
    unused, apart = (sum(len(line.unused) for line in one) for one in (joined, above + below))
    if all(line.is_ticked for line in joined):
        return unused <= apart or not above[-1].is_ticked
    return not unused and all(
        one[-1].readings and one[-1].readings[0].lack for one in (above, joined)
    )


def read_text(text: str, context: Context) -> Card:
    """Reads a text with no markup, such as a line that the GM has typed."""
    reader = MessageReader(context)
    for row, words in enumerate(text.split("\n")):
        if words.strip():
            reader.read(row, words.strip())
    return reader.card


def _lines_of(
    rows: tuple[int, ...],
    sentence: Sentence,
    context: Context,
    *,
    is_line: bool = False,
    suggests: bool = True,
    lent: str = "",
) -> list[Line]:
    """Reads one sentence into lines: certain if the forms match it, else suggested, else talk.

    `is_line` says that it has its row to itself, and `lent` is the verb of the line above.
    """
    whole = whole_match(sentence, context, is_line=is_line)
    links = [Link(whole, len(sentence.tokens))] if whole else chained_match(sentence, context)
    if links and all(link.reading.is_good for link in links):
        return _matched(rows, sentence, links, context)
    if all(span.is_filler for span in sentence.spans):
        return [Line(rows, sentence.text, Outcome.CERTAIN, (_NOTHING,), is_ticked=True)]
    found = suggestions(rows, sentence, context, lent) if suggests else []
    if links and not (found and all(line.is_ticked for line in found)):
        return _matched(rows, sentence, links, context)
    cues = frozenset(cue for span in sentence.spans for cue in span.cues)
    asks_the_gm = ADDRESS in cues and "?" in sentence.text  # then half an order is only its topic
    if any(line.is_order and not (asks_the_gm and line.readings[0].lack) for line in found):
        return found
    names = any(span.names_a_thing for span in sentence.spans)
    return [Line(rows, sentence.text, Outcome.TALK, cues=cues, names_a_thing=names)]


def _matched(
    rows: tuple[int, ...], sentence: Sentence, links: Sequence[Link], context: Context
) -> list[Line]:
    """Makes a line of each link. One with a guess is ticked only if the rules allow it.

    A doubt about one link is also a doubt about where it ends, so no order beside it is certain.
    """
    lines, start = [], 0
    is_sure = all(link.reading.is_certain for link in links)
    for reading, end in links:
        if reading.guessed and reading.is_good:
            reading = replace(reading, problems=tuple(context.refusals(reading.entries)))
        is_certain = reading.is_certain and (is_sure or reading.silent)
        outcome = Outcome.CERTAIN if is_certain else Outcome.SUGGESTED
        text, unsure = sentence.said(start, end), sentence.unsure_words(start, end)
        lines.append(Line(rows, text, outcome, (reading,), reading.is_good, unsure=unsure))
        start = end
        context = context.after(lines[-1].entries) if len(links) > 1 else context
    return lines
