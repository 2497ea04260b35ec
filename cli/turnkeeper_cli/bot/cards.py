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
_UNFIT = ("roster", "other-roster")  # with these it can only be left out
_MOST_CHOICES, _LONGEST_LABEL, _LONGEST_QUOTE = 12, 60, 300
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
        for mark in dict.fromkeys(row.mark for row in card.rows if row.is_open):
            yield _question(bot, inbox, card, mark)


def _question(bot: Bot, inbox: Inbox, card: ReviewCard, mark: str) -> Question:
    """Words the question about one message of a card.

    Lines that need a choice are asked one at a time. Then all the rest is accepted at once.
    """
    speaker = bot.speaker.knowing(card.names)
    own = [row for row in card.rows if row.mark == mark]
    unclear = [row for row in own if row.needs_a_choice]
    asked = unclear[:1] or [row for row in own if row.is_open]
    asks_author = _author_may_decide(bot, card, own)
    is_quiet = not any(row.line and row.line.is_order for row in own)
    shown = asked if unclear else own
    if not asks_author:
        about_message = [row for row in own if row in shown or not row.line]
        shown = about_message if bot.has_secret_orders else [*card.rows]

    lines = [line for row in shown for line in _lines(row, speaker, not asks_author)]
    options = _options(inbox, asked)
    lines += [one.label for one in options if len(one.label) > _LONGEST_LABEL]
    if len(unclear) > 1:
        lines.append(speaker.say("bot.more-lines", count=len(unclear) - 1))
    if is_quiet and asks_author:
        lines.append(speaker.say("bot.write-change"))
    choices = _choices(inbox, own, asked, options, speaker)
    key = digest(repr([mark, asks_author, lines, choices]))
    account = bot.memory.origins[mark]["account"] if asks_author else bot.memory.gm
    blocks: list[Block] = [Heading(card.title), *map(Paragraph, lines)]
    return Question(key, mark, account, blocks, choices, is_quiet)


def _author_may_decide(bot: Bot, card: ReviewCard, rows: Sequence[CardRow]) -> bool:
    """Whether a message's author is asked about it, rather than the GM.

    A doubt about a whole message is the GM's, unless it is an edit that concerns nobody else.
    """
    mark = rows[0].mark
    if mark not in bot.memory.origins or mark in bot.memory.passed:
        return False
    if bot.has_secret_orders and (due := bot.deadline()) and bot.now >= due.timestamp() + 60:
        return False
    is_alone = len({row.text for row in card.rows if row.kind is Kind.MESSAGE}) == 1
    return all(
        _doubts(row) == {EDITED} and is_alone
        if row.kind is Kind.MESSAGE
        else _doubts(row).isdisjoint(_FOR_THE_GM)
        for row in rows
        if row.is_open
    )


def _doubts(row: CardRow) -> set[str]:
    return {problem.code.removeprefix("doubt.") for problem in row.problems}


def _lines(row: CardRow, speaker: Speaker, with_author: bool) -> Iterator[str]:
    if row.kind is Kind.MESSAGE and with_author:
        yield heading(row, speaker)
    elif row.text and row.kind is not Kind.MESSAGE and (row.is_open or with_author):
        yield speaker.say("bot.quoted", text=row.text)
    yield from (f"{sign(row)} {line}" for line in row.reading.splitlines())
    yield from notes(row.problems, speaker)


def _options(inbox: Inbox, asked: Sequence[CardRow]) -> list[Choice]:
    """Returns the rows' other readings, numbered. A line has none if several are asked at once."""
    found: list[Choice] = []
    for row in (row for row in asked if _doubts(row).isdisjoint(_UNFIT)):
        taken = row.taken_for(row.line.entries) if row.line else row.accept
        if not row.line or sum(bool(other.line) for other in asked) == 1:
            found += [choice for choice in inbox.choices(row) if choice.change != taken]
    numbered = enumerate(found[:_MOST_CHOICES], 1)
    return [Choice(f"{number}. {one.label}", one.change) for number, one in numbered]


def _choices(
    inbox: Inbox,
    own: Sequence[CardRow],
    asked: Sequence[CardRow],
    options: list[Choice],
    speaker: Speaker,
) -> list[Choice]:
    """Returns the buttons: to accept, the `options`, and to leave out a line or the message."""
    first = asked[0]
    orders = [row for row in own if row.line and not row.is_talk]
    if not first.needs_a_choice:
        key = "bot.only-talk" if all(row.is_talk for row in asked) else "bot.accept"
        options = [Choice(speaker.say(key), ReviewCard("", own).accepted()), *options]
    elif first.kind is Kind.MESSAGE and not options:
        options = [Choice(speaker.say("bot.count"), inbox.toggled(first))]
    for row in [row for row in asked if row in orders and orders[1:]][:_MOST_CHOICES]:
        options.append(Choice(speaker.say("bot.skip-line", text=row.text), inbox.as_talk(row)))
    if orders or first.kind is Kind.MESSAGE:
        options.append(Choice(speaker.say("bot.skip"), picking(first.mark, SKIPPED)))
    return options


def send(bot: Bot, question: Question, account: str) -> None:
    """Sends a question: to its author where the message was written, or to the GM in private."""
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
    """Sends an account its open questions, and returns their number. The GM gets them all."""
    inbox = bot.open_inbox()
    inbox.read()
    own = [one for one in questions(bot, inbox) if request.account in (one.account, bot.memory.gm)]
    for question in own:
        send(bot, question, request.account)
    return len(own)


def pressed(bot: Bot, request: Request) -> str:
    """Handles a card's button. Returns the key of the message that answers the press."""
    key, _, number = request.words.partition(" ")
    memory = bot.memory
    inbox = bot.open_inbox()
    inbox.read()
    question = next((one for one in questions(bot, inbox) if one.key == key), None)
    chosen = {str(n): one for n, one in enumerate(question.choices if question else ())}
    if not question or number not in (*chosen, _PASS):
        settle(bot, inbox)  # it may stand in another form now
        return "bot.stale"
    if request.account not in (question.account, memory.gm):
        return "bot.not-yours"
    memory.shown = [other for other in memory.shown if other != key]
    if number == _PASS:
        memory.passed.append(question.mark)
    else:
        inbox.decide(chosen[number].change)
        author = memory.origins.get(question.mark, {}).get("account", request.account)
        if author != request.account:
            text = inbox.ledger.by_mark[question.mark].text[:_LONGEST_QUOTE]
            bot.tell(author, "bot.decided", text=text, choice=chosen[number].label)
    settle(bot, inbox, question.mark)
    return "bot.done"
