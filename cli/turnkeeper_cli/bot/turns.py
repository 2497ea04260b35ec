"""The turn's course: the reminder, the GM's preview, closing, and what is sent after."""

from datetime import datetime

from turnkeeper.core.problems import CampaignError
from turnkeeper.operations.bot_files import commit_closed, inputs_digest
from turnkeeper.operations.past import closed_turn
from turnkeeper.operations.post_settings import remembered
from turnkeeper_cli.bot import cards
from turnkeeper_cli.bot.base import Bot, Request, private
from turnkeeper_cli.bot.texts import PLACE, BotSession, paragraphs, parts_of
from turnkeeper_cli.common.finish_turn import commit_message
from turnkeeper_cli.common.views.posts import post_files
from turnkeeper_cli.common.views.presenter import speaker_for

_GRACE = 60  # seconds by which a message may be older than the bot's first sight of its turn


def remind(bot: Bot) -> None:
    """Reminds each side that still has something to do, once for each deadline."""
    deadline, memory = bot.deadline(), bot.memory
    due = f"{memory.turn} {deadline}"
    if (
        deadline
        and memory.reminded != due
        and 0 < deadline.timestamp() - bot.now <= bot.reminder_seconds
    ):
        memory.reminded = due
        for side, blocks in bot.outstanding().items():
            account = bot.account_of(side)
            text = bot.say(account, "bot.reminder", side=side, **moment(deadline.timestamp()))
            bot.send(private(account), [*paragraphs(text), *blocks])


def moment(seconds: float) -> dict[str, object]:
    """Returns a time as the facts `day` and `time` of a message."""
    time = datetime.fromtimestamp(seconds)
    return {"day": time.date(), "time": f"{time:%H:%M}"}


def preview(bot: Bot, request: Request) -> None:
    """Sends the GM the open cards, a dry run of the turn, and the button that closes it."""
    run = bot.run
    number = run.folder.open_number
    fingerprint = inputs_digest(run.folder)
    count = cards.send_open(bot, request)
    run.dry_run = True
    try:
        bot.close(number)
    except CampaignError as error:
        refused = paragraphs(run.speaker.say("bot.cannot-close"))
        bot.send(request.chat, [*refused, *run.problem_blocks(error.problems)])
        return
    bot.send_shown(request.chat)
    say = run.speaker.say
    lines = [say("bot.preview", number=number)]
    if owing := list(bot.outstanding()):
        lines.append(say("bot.owing", sides=owing))
    if count:
        lines.append(say("bot.cards-left", count=count))
    button = say("bot.close", number=number), f"close {number} {fingerprint}"
    bot.send(
        request.chat,
        [*paragraphs("\n".join(lines)), *run.problem_blocks(run.folder.problems)],
        [button],
    )


def pressed(bot: Bot, request: Request) -> str:
    """Closes the turn if it is still as it was previewed. Returns the key of the answer."""
    run = bot.run
    number, _, fingerprint = request.words.partition(" ")
    if request.account != bot.memory.gm:
        return "bot.not-yours"
    if number != str(run.folder.open_number):
        return "bot.stale"
    if fingerprint != inputs_digest(run.folder):
        preview(bot, request._replace(chat=private(request.account)))
        return "bot.changed"
    bot.close(int(number))
    assert run.changes is not None
    bot.memory.closed = {"number": int(number), "paths": list(run.changes.with_staged())}
    resolved = paragraphs(run.speaker.say("bot.closed", number=number))
    bot.send(private(request.account), [*resolved, *run.problem_blocks(run.folder.problems)])
    return "bot.done"


def finish_closing(bot: Bot) -> None:
    """Commits and posts the turn that the bot has closed, unless the GM has undone it since."""
    if bot.memory.closed and bot.memory.closed["number"] == bot.run.folder.open_number - 1:
        _commit(bot)
        post(bot, Request(bot.memory.gm, {}))
    bot.memory.closed = {}


def notice_new_turn(bot: Bot) -> None:
    """If another turn has opened, by the bot or not, reads the messages that waited for it."""
    memory, number = bot.memory, bot.run.folder.open_number
    if memory.turn != number:
        memory.opened = bot.now - _GRACE if memory.turn else 0
        memory.turn = number
        inbox = bot.open_inbox()
        inbox.read()
        kept = {mark for mark in memory.origins if inbox.ledger.has_text([mark])}
        memory.origins = {mark: memory.origins[mark] for mark in kept}
        memory.passed = [mark for mark in memory.passed if mark in kept]
        cards.settle(bot, inbox)


def _commit(bot: Bot) -> None:
    run, closed = bot.run, bot.memory.closed
    turn = closed_turn(run.game, run.folder)
    speaker = speaker_for(run.presenter, turn, bot.speaker)
    message = commit_message(turn.number, run.presenter.report(turn, speaker), speaker)
    try:
        if made := commit_closed(run.root, run.folder, closed, message):
            bot.tell(bot.memory.gm, "session.committed", commit=made)
    except CampaignError as error:
        bot.alert("bot.not-committed", run.problem_blocks(error.problems), number=turn.number)


def post(bot: Bot, request: Request) -> None:
    """Sends the digest and picture to the group, or else to everyone, and each side its sheet."""
    memory = bot.memory
    run = BotSession(bot.run.game_name, bot.run.root)  # in the campaign's language
    files = post_files(run, remembered(run.folder)._replace(limit=None), PLACE)

    def texts(stem: str) -> list[str]:
        return [str(text) for name, text in files.items() if name.partition(".")[0] == stem]

    seats = {account: seat for account in memory.players if (seat := bot.seat_of(account))}
    for chat in [memory.group] if memory.group else map(private, {memory.gm, *seats}):
        bot.send_parts(chat, texts("digest"))
        bot.send_picture(chat)
    for account, seat in seats.items():
        for side in seat.sides:
            bot.send_parts(private(account), texts(f"sheet-{side}") or parts_of(bot.sheet(side)))
