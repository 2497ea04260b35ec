"""An empire's posts as the rows of one card."""

from collections import defaultdict
from collections.abc import Iterator

from turnkeeper.mandate.words.order_sets import ADDS, JOINS, REPLACES, Revision
from turnkeeper.mandate.words.posts import Post
from turnkeeper.mandate.words.printer import in_one_line
from turnkeeper.mandate.words.receipts import Receipt
from turnkeeper.reader.cards import Line
from turnkeeper.reader.decisions import picking
from turnkeeper.reader.readings import doubt
from turnkeeper.reader.review import CardRow, Choice, Kind, line_row


class ReceiptRows:
    def __init__(self, receipt: Receipt) -> None:
        self._receipt, self._say = receipt, receipt.speaker.say
        self._questions = {question.line: question for question in receipt.questions}
        self._revisions = {revision.post: revision for revision in receipt.orders.revisions}
        self._lines, self._orders = defaultdict(list), defaultdict[Line, list[str]](list)
        for post, line in receipt.orders.lines:
            self._lines[post].append(line)
        for one in receipt.understood:
            self._orders[one.source.line].append(one.line + f" — {one.cost}" * bool(one.cost))

    @property
    def by_hand(self) -> str:
        """The orders that stand from a file that no known post gave."""
        post = self._receipt.orders.by_hand
        lines = self._lines[post] if post else []
        return "; ".join(order for line in lines for order in self._orders[line])

    def of(self, post: Post) -> Iterator[CardRow]:
        """All its text, in order. What was not read, or has been replaced, has no reading."""
        revision, starts = self._revisions.get(post), defaultdict(list)
        if revision:
            yield self._joining(revision)
        lines = [line for line in self._lines[post] if not (revision and line is revision.question)]
        for line in lines:
            starts[line.rows[0]].append(line)
        read = {place for line in lines for place in line.rows}
        for place, row in enumerate(post.rows):
            yield from (self._row(post, line) for line in starts[place])
            if row.text.strip() and place not in read:
                yield CardRow(post.mark, Kind.FOREIGN, row.text.strip())

    def _row(self, post: Post, line: Line) -> CardRow:
        question, reading = self._questions.get(line), "\n".join(self._orders[line])
        if line.is_order and not reading:
            reading = in_one_line(line.readings[0].entries, self._receipt.draft)
            is_void = not (question or any("cancel" in entry for entry in line.entries))
            reading = self._say("receipt.dropped", line=reading) if is_void else reading
        problems, is_refused = (question.problems, question.is_refused) if question else ([], False)
        return line_row(post.mark, line, reading, problems, is_refused=is_refused)

    def _joining(self, revision: Revision) -> CardRow:
        mark, way = revision.post.mark, REPLACES if revision.replaces else ADDS
        is_open = revision.question in self._questions
        choices = {
            one: Choice(self._say(f"review.{one}"), picking(mark, JOINS, one))
            for one in (ADDS, REPLACES)
        }
        return CardRow(
            mark,
            Kind.JOINING,
            reading=choices[way].label,
            is_ticked=True,
            is_open=is_open,
            problems=[doubt("joins")] if is_open else (),
            choices=list(choices.values()),
            accept=choices[way].change if is_open else [],
        )
