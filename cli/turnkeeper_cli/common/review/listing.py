"""Cards in words: for the screen's rows, for a pipe, and as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Problem, message
from turnkeeper.core.text import one_line
from turnkeeper.operations.inbox import Inbox
from turnkeeper.reader.review import CardRow, Kind, ReviewCard
from turnkeeper_cli.render.blocks import Block, Line, Paragraph, capital, section


def heading(row: CardRow, speaker: Speaker) -> str:
    """Who sent a message, and when."""
    when = ""
    if row.sent:
        when = speaker.say("review.sent", day=row.sent.date(), time=f"{row.sent:%H:%M}")
    return ", ".join(filter(None, (one_line(row.text), when))) or "…"


def notes(problems: Iterable[Problem], speaker: Speaker) -> list[str]:
    """What is in doubt, as sentences."""
    texts = dict.fromkeys(message(problem, speaker) for problem in problems)
    return [capital(text) + "." * (text[-1] not in ".?") for text in texts]


def sign(row: CardRow) -> str:
    """A tick, a question mark where a choice is needed, or a cross for what is left out."""
    if row.needs_a_choice:
        return "?"
    if row.kind is Kind.MESSAGE:
        if row.is_ticked and not row.problems:
            return ""
    elif row.line and row.is_talk:
        if row.line.readings:
            return "✗"
        return "!" if row.line.is_marked else ""
    elif not row.reading:
        return ""
    return "✓" if row.is_ticked else "✗"


def open_cards(inbox: Inbox, speaker: Speaker) -> list[Block]:
    """Lists the open cards, with the ids that `--answer` takes."""
    cards = [card for card in inbox.cards if card.is_open]
    lines: list[Line | str] = [
        Line(card.title, card.id, under=list(_open_rows(inbox, card, speaker.knowing(card.names))))
        for card in cards
    ]
    hint = [Paragraph(speaker.say("review.how-to-answer", id=card.id)) for card in cards[:1]]
    return [*section(speaker.say("review.open-cards"), lines), *hint]


def _open_rows(inbox: Inbox, card: ReviewCard, speaker: Speaker) -> Iterator[Line]:
    for row in (row for row in card.rows if row.is_open):
        text = heading(row, speaker) if row.kind is Kind.MESSAGE else one_line(row.text)
        under = [f"{sign(row)} {one_line(row.reading)}"] if row.reading else []
        choices = [f"{n}) {choice.label}" for n, choice in enumerate(inbox.choices(row), 1)]
        under += [*notes(row.problems, speaker), *(choices if len(choices) > 1 else ())]
        yield Line(text, row.id, "warn", under)


def cards_json(inbox: Inbox, speaker: Speaker) -> list[dict[str, Any]]:
    """Returns the open cards as JSON data."""
    return [
        {
            "id": card.id,
            "title": card.title,
            "lines": [_row_json(inbox, row, speaker.knowing(card.names)) for row in card.rows],
        }
        for card in inbox.cards
        if card.is_open
    ]


def _row_json(inbox: Inbox, row: CardRow, speaker: Speaker) -> dict[str, Any]:
    return {
        "id": row.id,
        "text": row.text,
        "reading": row.reading,
        "ticked": row.is_ticked,
        "open": row.is_open,
        "doubts": notes(row.problems, speaker),
        "options": [choice.label for choice in inbox.choices(row)] if row.is_open else [],
    }
