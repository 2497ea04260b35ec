"""Open cards as messages with buttons: what each asks, whom, and what a press does."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.operations.inbox import Inbox
from turnkeeper.operations.ledger.records import digest
from turnkeeper.reader.decisions import EDITED, SKIPPED, picking
from turnkeeper.reader.review import CardRow, Choice, Kind, ReviewCard
from turnkeeper_cli.bot.base import Bot, Request, private
from turnkeeper_cli.common.review.listing import heading, notes, sign
from turnkeeper_cli.render.blocks import Block, Heading, Paragraph

_FOR_THE_GM = ("disagrees", "gone", "own-city")  # doubts about a line
_MOST_CHOICES, _LONGEST_LABEL = 12, 60
_PASS = "gm"


class Question(NamedTuple):
    """One message's open rows. The `key` changes with all that it shows, and with whom it asks.

    One about nothing but talk `is_quiet`, and stays out of the group.
    """

    key: str
    mark: str
    account: str
    blocks: list[Block]
    choices: list[Choice]
    is_quiet: bool


def questions(bot: Bot, inbox: Inbox) -> Iterator[Question]:
    for card in inbox.cards:
        speaker = bot.speaker.knowing(card.names)
        for mark in dict.fromkeys(row.mark for row in card.rows if row.is_open):
            rows = [row for row in card.rows if row.mark == mark]
            is_authors = _is_the_authors(bot, card, rows)
            account = bot.memory.origins[mark]["account"] if is_authors else bot.memory.gm
            first = _first_open(rows)
            options = _options(inbox, first)
            shown = rows if is_authors else card.rows
            blocks: list[Block] = [
                Heading(card.title),
                *(Paragraph(x) for row in shown for x in _lines(row, speaker, not is_authors)),
                *(Paragraph(one.label) for one in options if len(one.label) > _LONGEST_LABEL),
            ]
            if is_authors and first.is_talk:
                blocks.append(Paragraph(speaker.say("bot.write-change")))
            choices = _choices(inbox, rows, first, options, speaker)
            key = digest(repr([mark, is_authors, blocks, choices]))
            is_quiet = not any(row.line and row.line.is_order for row in rows)
            yield Question(key, mark, account, blocks, choices, is_quiet)


def _is_the_authors(bot: Bot, card: ReviewCard, rows: Sequence[CardRow]) -> bool:
    """A doubt about a whole message is the GM's, unless it is an edit that concerns nobody else."""
    memory, mark = bot.memory, rows[0].mark
    if mark not in memory.origins or mark in memory.passed:
        return False
    if bot.is_private and (due := bot.deadline()) and bot.now >= due.timestamp() + 60:
        return False
    is_alone = len({row.text for row in card.rows if row.kind is Kind.MESSAGE}) == 1
    return not any(
        not (problem.code.endswith(EDITED) and is_alone)
        if row.kind is Kind.MESSAGE
        else problem.code.removeprefix("doubt.") in _FOR_THE_GM
        for row in rows
        for problem in (row.problems if row.is_open else ())
    )


def _first_open(rows: Sequence[CardRow]) -> CardRow:
    return min((row for row in rows if row.is_open), key=lambda row: not row.needs_a_choice)


def _lines(row: CardRow, speaker: Speaker, with_author: bool) -> Iterator[str]:
    if row.kind is Kind.MESSAGE and with_author:
        yield heading(row, speaker)
    elif row.line and (row.is_open or (with_author and row.reading)):
        yield speaker.say("bot.quoted", text=row.text)
    yield from (f"{sign(row)} {line}" for line in row.reading.splitlines())
    yield from notes(row, speaker)


def _options(inbox: Inbox, row: CardRow) -> list[Choice]:
    """Less the reading that the row has already, which is either ticked or refused."""
    taken = row.taken_for(row.line.entries) if row.line and row.line.is_ticked else row.accept
    others = [choice for choice in inbox.choices(row) if choice.change != taken]
    return [Choice(f"{n}. {one.label}", one.change) for n, one in enumerate(others, 1)][
        :_MOST_CHOICES
    ]


def _choices(
    inbox: Inbox, rows: Sequence[CardRow], first: CardRow, options: list[Choice], speaker: Speaker
) -> list[Choice]:
    if not first.needs_a_choice:
        key = "bot.only-talk" if all(r.is_talk for r in rows if r.is_open) else "bot.accept"
        options = [Choice(speaker.say(key), ReviewCard("", rows).accepted()), *options]
    elif first.kind is Kind.MESSAGE and not options:
        options = [Choice(speaker.say("bot.count"), inbox.toggled(first))]
    if first.line and not first.is_talk and sum(bool(row.reading) for row in rows) > 1:
        options.append(Choice(speaker.say("bot.skip-line", text=first.text), inbox.as_talk(first)))
    if any(row.reading for row in rows) or first.needs_a_choice or first.kind is Kind.MESSAGE:
        options.append(Choice(speaker.say("bot.skip"), picking(first.mark, SKIPPED)))
    return options


def send(bot: Bot, question: Question, account: str) -> None:
    """To its author where the message was written, and to the GM in private."""
    buttons = [
        (choice.label[:_LONGEST_LABEL], f"card {question.key} {number}")
        for number, choice in enumerate(question.choices)
    ]
    origin = bot.memory.origins.get(question.mark, {})
    if account != bot.memory.gm:
        buttons.append((bot.speaker.say("bot.pass"), f"card {question.key} {_PASS}"))
    is_in_place = origin.get("account") == account and not question.is_quiet
    bot.send(origin["chat"] if is_in_place else private(account), question.blocks, buttons)


def settle(bot: Bot, inbox: Inbox, mark: str = "") -> None:
    """Files what is settled, and sends each card that is new or has changed."""
    bot.file(inbox, mark)
    memory = bot.memory
    asked = [one for one in questions(bot, inbox) if one.mark in memory.origins]
    for question in (one for one in asked if one.key not in memory.shown):
        send(bot, question, question.account)
        origin = memory.origins[question.mark]
        if question.mark == mark and origin["account"] != question.account:
            chat = private(origin["account"]) if question.is_quiet else origin["chat"]
            bot.reply(Request(origin["account"], chat), "bot.with-gm")
    memory.shown = [question.key for question in asked]


def send_open(bot: Bot, request: Request) -> int:
    """The GM gets all, an export's too. Gives their number."""
    inbox = bot.open_inbox()
    inbox.read()
    own = [one for one in questions(bot, inbox) if request.account in (one.account, bot.memory.gm)]
    for question in own:
        send(bot, question, request.account)
    return len(own)


def pressed(bot: Bot, request: Request) -> str:
    """Gives the message with which the press is answered."""
    key, _, number = request.words.partition(" ")
    inbox, memory = bot.open_inbox(), bot.memory
    inbox.read()
    question = next((one for one in questions(bot, inbox) if one.key == key), None)
    changes = {str(n): one.change for n, one in enumerate(question.choices if question else ())}
    if not question or number not in (*changes, _PASS):
        settle(bot, inbox)  # it may stand in another form now
        return "bot.stale"
    if request.account not in (question.account, memory.gm):
        return "bot.not-yours"
    memory.shown = [other for other in memory.shown if other != key]
    if number == _PASS:
        memory.passed.append(question.mark)
    else:
        inbox.decide(changes[number])
    settle(bot, inbox, question.mark)
    return "bot.done"
