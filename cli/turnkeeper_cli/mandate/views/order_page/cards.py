"""The order page's cards. Each option on a card holds the post as that answer rewrites it."""

from collections.abc import Iterator, Mapping
from typing import Any

from turnkeeper.core.problems import Problem
from turnkeeper.mandate.words.order_sets import PostLine
from turnkeeper.mandate.words.printer import in_one_line
from turnkeeper.mandate.words.receipts import Question, Receipt
from turnkeeper.reader.cards import Line, Outcome
from turnkeeper.reader.readings import doubt
from turnkeeper_cli.mandate.views.receipt import question_lines

_MOST_CARDS = 10
Answers = Mapping[Line, str]  # what to write in a line's place; with no words it is a comment


def cards(receipt: Receipt, post: str) -> Iterator[dict[str, Any]]:
    for question in receipt.questions[:_MOST_CARDS]:
        text, *notes = map(str.strip, question_lines(question, receipt))
        no_order = receipt.speaker.say(f"order_page.{'talk' if question.line.is_talk else 'drop'}")
        offers = (offer for one, offer in question.offers if all(map(_is_settled, one.problems)))
        choices = [*((offer, offer) for offer in offers), (no_order, "")]
        options = [
            {
                "label": label,
                "ticked": words == _ticked(question),
                "post": rewritten(post, receipt, {question.line: words}),
            }
            for label, words in choices
        ]
        yield {"text": text, "notes": " ".join(notes), "options": options}


def _is_settled(problem: Problem) -> bool:
    """Whether writing the reading out in full would end this problem."""
    return problem.code.startswith("doubt.") and problem != doubt("twice")


def as_ticked(receipt: Receipt, post: str) -> str | None:
    """The post with every tick accepted. None unless there are several cards, all ticked."""
    answers = {question.line: _ticked(question) for question in receipt.questions}
    ticks = {line: words for line, words in answers.items() if words is not None}
    is_whole = 1 < len(ticks) == len(receipt.questions) <= _MOST_CARDS
    return rewritten(post, receipt, ticks) if is_whole else None


def _ticked(question: Question) -> str | None:
    if question.line.is_talk:
        return ""
    ticked = (offer for one, offer in question.offers if one.entries == question.line.entries)
    return next(ticked, None) if question.is_ticked else None


def rewritten(post: str, receipt: Receipt, answers: Answers) -> str:
    """The post with the answers in place of their lines. Lines that shared a row get one each."""
    rows = post.split("\n")
    for first, last, lines in reversed(_blocks(receipt.orders.lines)):
        if len(lines) == 1 < last - first and answers.get(lines[0]) == "":
            rows[first:last] = (f"# {row}" for row in rows[first:last])
        elif not answers.keys().isdisjoint(lines):
            rows[first:last] = (_words(line, answers, receipt) for line in lines)
    return "\n".join(rows)


def _blocks(pairs: list[PostLine]) -> list[tuple[int, int, list[Line]]]:
    """The lines that share rows, each group with its slice of the post's rows."""
    blocks: list[tuple[int, int, list[Line]]] = []
    for pair in pairs:
        first, last, lines = pair.rows[0].line - 1, pair.rows[-1].line, [pair.line]
        if blocks and first < blocks[-1][1]:
            first, _, earlier = blocks.pop()
            lines = earlier + lines
        blocks.append((first, last, lines))
    return blocks


def _words(line: Line, answers: Answers, receipt: Receipt) -> str:
    """The text that stands for a line in the rewritten post.

    Words that an answer leaves out stay as a comment.
    A certain order is printed, as it may have leant on the words before it in its row.
    """
    if line in answers:
        comment = f"# {line.text}" if line.unused or not answers[line] else ""
        return f"{comment}\n{answers[line]}".strip()
    is_certain = line.is_order and line.outcome is Outcome.CERTAIN
    return (is_certain and in_one_line(line.entries, receipt.draft)) or line.text
