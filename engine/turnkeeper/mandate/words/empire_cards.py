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
    """Makes the rows of a receipt's posts: each line with its orders, or with its question."""

    def __init__(self, receipt: Receipt) -> None:
        self._receipt, self._say = receipt, receipt.speaker.say
        self._questions = {question.line: question for question in receipt.questions}
        self._revisions = {revision.post: revision for revision in receipt.orders.revisions}
        self._lines: dict[Post, list[Line]] = defaultdict(list)
        self._orders: dict[Line, list[str]] = defaultdict(list)
        for post, line in receipt.orders.lines:
            self._lines[post].append(line)
        for one in receipt.understood:
            self._orders[one.source.line].append(one.line + (f" — {one.cost}" if one.cost else ""))

    @property
    def keeps_file(self) -> bool:
        """Whether no post replaces the orders of a file that the GM has written."""
        return not any(revision.replaces for revision in self._revisions.values())

    def of(self, post: Post) -> Iterator[CardRow]:
        """Yields rows for all the post's text. What is unread or replaced has no reading."""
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
        problems, is_void = (question.problems, question.is_refused) if question else ([], False)
        if line.is_order and not reading:
            reading = in_one_line(line.readings[0].entries, self._receipt.draft)
            if not (question or any("cancel" in entry for entry in line.entries)):
                reading, is_void = self._say("receipt.dropped", line=reading), True
        reading = reading or post.decision.replies.get(line.text, "")
        return line_row(post.mark, line, reading, problems, is_refused=is_void)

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
