"""A message as lines that are certain, suggested or talk, and whether it may be filed unasked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from turnkeeper.core.problems import Problem
from turnkeeper.reader.matcher import Link, chained_match, whole_match
from turnkeeper.reader.readings import Context, Entry, Reading, doubt
from turnkeeper.reader.sentences import Sentence
from turnkeeper.reader.suggester import ADDRESS, ANYONE, NEGATION, suggestions

C = TypeVar("C", bound=Context)
LineKey = tuple[int, str]  # a line's first row, and its text
Answers = Mapping[LineKey, tuple[Entry, ...]]  # what a person took each line for. Nothing is talk
_MOST_JOINED = 8  # sentences in one order, as in a squad's card
_JOINERS = ("\u200d", "\ufe0f")  # the unseen parts of an emoji
_NOTHING = Reading((), silent=True)


class Outcome(StrEnum):
    CERTAIN = "certain"
    SUGGESTED = "suggested"
    TALK = "talk"


@dataclass(frozen=True, eq=False)
class Line:
    """One order's words, or a sentence of talk. The tick is on the first of its `readings`.

    `unused` are the places in `text` of the words that this reading leaves out.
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
    contenders: int = 0  # the first readings, if nothing but their number keeps the tick off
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
    def may_introduce(self) -> bool:
        """Whether it is talk that may bear on orders below it: «Если Орда нападёт», «Доступно:»."""
        is_heading = self.text.endswith(":") or bool(self.cues - {NEGATION})
        return self.is_talk and (self.is_marked or is_heading)

    @property
    def may_retract(self) -> bool:
        """Whether it is talk that may take back an earlier message. A question to all does not."""
        is_to_all = ANYONE in self.cues and self.text.endswith("?") and not self.names_a_thing
        return self.is_talk and not (is_to_all or self.is_confirmed)

    @property
    def unused_words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.unused]


@dataclass(frozen=True)
class Card:
    """All the lines of one message."""

    lines: tuple[Line, ...]

    @property
    def has_orders(self) -> bool:
        return any(line.is_order for line in self.lines)

    @property
    def entries(self) -> list[Entry]:
        """As it is ticked."""
        return [entry for line in self.lines for entry in line.entries]

    @property
    def talk(self) -> list[Line]:
        return [line for line in self.lines if line.is_talk]

    @property
    def open_lines(self) -> list[Line]:
        """What a person must see before it is filed: suggestions, and talk that may bear on them.

        That is all talk after the first order, and before it, talk that may introduce the orders.
        """
        found, is_begun = [], False
        for line in self.lines if self.has_orders else ():
            is_begun = is_begun or line.is_order
            is_unread = (line.is_talk and is_begun) or line.may_introduce
            if (is_unread or line.outcome is Outcome.SUGGESTED) and not line.is_confirmed:
                found.append(line)
        return found


class _Passage(NamedTuple, Generic[C]):
    """A sentence, or several that were joined. Those that the next may join are `is_loose`."""

    text: str
    lines: list[Line]
    context: C
    is_loose: bool

    @property
    def stands(self) -> bool:
        return all(line.is_ticked for line in self.lines)


class MessageReader(Generic[C]):
    """Takes a message row by row. `context` is the game after all that is ticked so far.

    `lent` is the verb of the sender's message just before, which the first line may go on from.
    """

    def __init__(self, context: C, answers: Answers | None = None, lent: str = "") -> None:
        self.context, self._answers, self._first_lent = context, answers or {}, lent
        self._passages: list[_Passage[C]] = []
        self._is_doubted = False  # under a doubtful heading, such as «На следующий ход:»

    @property
    def card(self) -> Card:
        return Card(tuple(line for passage in self._passages for line in passage.lines))

    @property
    def _lent(self) -> str:
        """The verb of the line just above."""
        above = [passage.lines[-1] for passage in self._passages[-1:] if passage.is_loose]
        return (
            above[0].readings[0].verb
            if above and above[0].is_order
            else ""
            if self._passages
            else self._first_lent
        )

    def read(self, row: int, text: str) -> None:
        sentence = Sentence(text, self.context)
        whole = whole_match(sentence, self.context, is_line=True)
        head, colon, rest = text.partition(":")
        if whole and whole.is_good and not whole.guessed:
            self._go_on(row, sentence, _matched((row,), sentence, [Link(whole, 0)], self.context))
        elif rest.strip() and self._is_a_heading(head + colon):
            self.read(row, head + colon)
            self.read(row, rest.strip())
        elif len(sentence.sentences) == 1:
            self._go_on(
                row, sentence, _lines((row,), sentence, self.context, is_line=True, lent=self._lent)
            )
        else:
            for piece in sentence.sentences:
                own = Sentence(piece, self.context)
                self._go_on(row, own, _lines((row,), own, self.context, lent=self._lent))

    def add(self, line: Line) -> None:
        """A line that the game has read in its own way."""
        self._take(line.text, [line], is_loose=False)

    def end_paragraph(self) -> None:
        if self._passages:
            self._passages[-1] = self._passages[-1]._replace(is_loose=False)

    def _is_a_heading(self, text: str) -> bool:
        reading = whole_match(Sentence(text, self.context), self.context, is_line=True)
        return bool(reading and reading.silent and not reading.guessed)

    def _take(self, text: str, lines: Sequence[Line], is_loose: bool = True) -> None:
        before, taken = self.context, []
        for line in lines:
            line = self._answered(replace(line, context=self.context))
            self.context = self.context.after(line.entries)
            taken.append(line)
        is_heading = all(line.is_ticked and not line.is_order for line in taken)
        is_loose = is_loose and not (is_heading or any(line.is_confirmed for line in taken))
        self._passages.append(_Passage(text, taken, before, is_loose))
        last = taken[-1]
        if last.outcome is Outcome.SUGGESTED and not (last.is_order or last.is_ticked):
            self._is_doubted = True
        elif text.endswith(":") and not (last.is_order or last.is_confirmed):
            self._is_doubted = bool(last.cues - {ADDRESS})

    def _answered(self, line: Line) -> Line:
        entries = self._answers.get(line.key)
        if entries is None and self._is_doubted and line.is_order:
            return replace(line, outcome=Outcome.SUGGESTED, is_ticked=False)
        if entries is None:
            return line
        if not entries:
            return replace(line, outcome=Outcome.TALK, is_ticked=False, is_confirmed=True)
        readings = (Reading(entries, silent=bool(line.readings) and not line.is_order),)
        return replace(
            line, outcome=Outcome.SUGGESTED, readings=readings, is_ticked=True, is_confirmed=True
        )

    def _go_on(self, row: int, sentence: Sentence, lines: list[Line]) -> None:
        """A sentence joins those above it, if one of them cannot stand without the other."""
        stands = all(line.is_ticked for line in lines)
        is_wanted = any(not above.stands for above in self._passages[-1:])
        may_join = any(
            span.strong or (is_wanted and len(span.terms) > 1) for span in sentence.spans
        )
        may_join = may_join and not sentence.text.endswith(":")
        text, rows = sentence.text, {row}
        for count, above in enumerate(self._passages[: -_MOST_JOINED - 1 : -1], 1):
            is_begun = above.lines[-1].is_order
            if not (may_join and above.is_loose) or (stands and (above.stands or not is_begun)):
                break
            text = f"{above.text.rstrip('.')} · {text}"
            rows.update(*(line.rows for line in above.lines))
            together = Sentence(text, above.context)
            joined = _lines(
                tuple(sorted(rows)), together, above.context, suggests=count == 1 and is_begun
            )
            if _is_better(joined, above.lines, lines):
                if above.stands and ":" not in sentence.text:  # only a label says that it goes on
                    joined = [replace(line, outcome=Outcome.SUGGESTED) for line in joined]
                del self._passages[-count:]
                self.context = above.context
                self._take(text, joined)
                return
            if above.stands:
                break
        self._take(sentence.text, lines)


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


def doubts_about(line: Line) -> list[Problem]:
    """Why a person must see the line."""
    if not line.readings:
        return [doubt("unread")]
    first, found = line.readings[0], list(line.readings[0].problems)
    if first.lack:
        found.append(doubt("lacks", slot=first.lack.key))
    if line.unused:
        found.append(doubt("unused", words=line.unused_words))
    is_tied = len(line.readings) > 1 and not line.is_ticked
    return found or [doubt("which" if is_tied else "guessed")]


def offers(line: Line) -> list[Reading]:
    """What the line could be taken for: each reading, with each thing that could fill its blank."""
    return [
        offer
        for reading in line.readings
        for offer in (map(reading.filled, reading.lack.options) if reading.lack else [reading])
        if offer.entries and not (reading.lack and not reading.lack.options)
    ]


def read_text(text: str, context: Context) -> Card:
    """A text with no markup, such as a line that the GM has typed."""
    reader = MessageReader(context)
    for row, words in enumerate(text.split("\n")):
        if words.strip():
            reader.read(row, words.strip())
    return reader.card


def _lines(
    rows: tuple[int, ...],
    sentence: Sentence,
    context: Context,
    *,
    is_line: bool = False,
    suggests: bool = True,
    lent: str = "",
) -> list[Line]:
    whole = whole_match(sentence, context, is_line=is_line)
    links = [Link(whole, 0)] if whole else chained_match(sentence, context)
    if links and all(link.reading.is_good for link in links):
        return _matched(rows, sentence, links, context)
    if all(span.is_filler for span in sentence.spans):
        return [Line(rows, sentence.text, Outcome.CERTAIN, (_NOTHING,), is_ticked=True)]
    found = list(_suggested(rows, sentence, context, lent)) if suggests else []
    if links and not (found and all(line.is_ticked for line in found)):
        return _matched(rows, sentence, links, context)
    if any(line.is_order for line in found):
        return found
    cues = frozenset(cue for span in sentence.spans for cue in span.cues)
    names = any(span.names_a_thing for span in sentence.spans)
    return [Line(rows, sentence.text, Outcome.TALK, cues=cues, names_a_thing=names)]


def _matched(
    rows: tuple[int, ...], sentence: Sentence, links: Sequence[Link], context: Context
) -> list[Line]:
    """A form that matches with a guess is a suggestion, so the rules are asked before its tick."""
    lines, start = [], 0
    for reading, end in links:
        end = end or len(sentence.tokens)
        if reading.guessed and reading.is_good:
            reading = replace(reading, problems=tuple(context.refusals(reading.entries)))
        is_certain = reading.is_good and not reading.guessed
        outcome = Outcome.CERTAIN if is_certain else Outcome.SUGGESTED
        lines.append(Line(rows, sentence.said(start, end), outcome, (reading,), reading.is_good))
        start = end
        context = context.after(lines[-1].entries) if len(links) > 1 else context
    return lines


def _suggested(
    rows: tuple[int, ...], sentence: Sentence, context: Context, lent: str
) -> Iterator[Line]:
    tokens = sentence.tokens
    for start, end, readings, used, contenders in suggestions(sentence, context, lent):
        spans = [s for s in sentence.spans if start <= s.start < end and s.start not in used]
        offset = tokens[start].start
        unused = tuple(
            (tokens[span.start].start - offset, tokens[span.end - 1].end - offset)
            for span in spans
            if not (span.is_filler or sentence.said(span.start, span.end) in _JOINERS)
        )
        cues = frozenset(cue for span in spans for cue in span.cues)
        text = sentence.said(start, end)
        is_ticked = contenders == 1
        yield Line(
            rows, text, Outcome.SUGGESTED, readings, is_ticked, unused, cues, contenders=contenders
        )
