"""One update, as the Bot API gives it: who sent it, and what is done about it."""

import re
from dataclasses import replace

from turnkeeper.core.problems import NOWHERE
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.telegram import api_message
from turnkeeper.operations.bot_files import BotMemory, Data, attached_text
from turnkeeper.operations.inbox import Inbox
from turnkeeper.operations.ledger.records import Record, Status, record_of
from turnkeeper.reader.decisions import SKIPPED, picking
from turnkeeper_cli.bot import cards, commands, turns
from turnkeeper_cli.bot.base import Bot, Request, Seat, private

MOST_FILE_BYTES = 2**20
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_PRESSES = {"card": cards.pressed, "close": turns.pressed}


def message_of(update: Data) -> Data:
    """Returns the update's message. For a press, it is the one that has the button."""
    holder = update.get("callback_query", update)
    return dict(holder.get("message") or holder.get("edited_message") or {})


def request_of(update: Data) -> Request:
    """Returns who sent an update, and from where. An anonymous sender has no account."""
    message = message_of(update)
    sender = update.get("callback_query") or ({} if "sender_chat" in message else message)
    chat = private(str(message.get("chat", {}).get("id", "")))
    if message.get("is_topic_message"):
        chat["message_thread_id"] = message["message_thread_id"]
    if "callback_query" not in update and message.get("chat", {}).get("type") != "private":
        chat["reply_to"] = message.get("message_id")
    return Request(str(sender.get("from", {}).get("id", "")), chat)


def is_from_member(memory: BotMemory, request: Request) -> bool:
    """Whether it is from the GM or a player, in private or in the campaign's group."""
    is_known = request.account in memory.players or request.account == memory.gm != ""
    return is_known and request.chat["chat_id"] in (request.account, memory.group.get("chat_id"))


def is_plain_message(update: Data) -> bool:
    """Whether it is a message that is no command."""
    text = message_of(update).get("text", "").strip()
    return "callback_query" not in update and not _COMMAND.fullmatch(text)


def file_to_read(game: type[Bot], update: Data) -> Data:
    document = {} if "callback_query" in update else message_of(update).get("document", {})
    return document if document.get("file_name", "").lower().endswith(game.file_endings) else {}


def move_group(memory: BotMemory, old: str, new: str) -> None:
    """Follows a group that became a supergroup. Its messages get new ids, so none is quoted."""
    chats = [memory.group, *(item["to"] for item in memory.outbox if "to" in item)]
    for chat in (*chats, *(origin["chat"] for origin in memory.origins.values())):
        if chat.get("chat_id") == old:
            chat["chat_id"] = new
            chat.pop("reply_to", None)


def handle(bot: Bot, update: Data, file: bytes | None) -> None:
    """Acts on one update. `file` is its attachment, if that is one to read and was fetched."""
    message, request, memory = message_of(update), request_of(update), bot.memory
    command = _COMMAND.fullmatch(message.get("text", "").strip())
    if "migrate_to_chat_id" in message:
        move_group(memory, request.chat["chat_id"], str(message["migrate_to_chat_id"]))
    elif "migrate_from_chat_id" in message:
        move_group(memory, str(message["migrate_from_chat_id"]), request.chat["chat_id"])
    elif "is_flood" in update:
        if request.is_private or is_from_member(memory, request):
            bot.reply(request, "bot.flood")
    elif "callback_query" in update:
        _press(bot, request, update["callback_query"])
    elif _is_untracked_edit(memory, request, update):
        return
    elif command and "forward_origin" not in message:
        if (command[2] or "").lower() in ("", bot.host.username.lower()):
            _command(bot, request._replace(words=command[3] or ""), command[1].lower(), message)
    elif is_from_member(memory, request):
        _plain_message(bot, request, update, file)
    elif request.is_private:
        bot.reply(request, "bot.stranger")


def postpone_or_drop(bot: Bot, update: Data, *, may_wait: bool) -> None:
    """After a failure, keeps a message until the campaign is mended, and drops anything else."""
    request, pending = request_of(update), bot.memory.pending
    waits = may_wait and is_plain_message(update)
    if update in pending and "has_waited" not in update:
        pending[pending.index(update)]["has_waited"] = True
        if is_from_member(bot.memory, request) and (request.is_private or not waits):
            bot.reply(request, "bot.put-off" if waits else "bot.failed")
    if not waits:
        pending[:] = [other for other in pending if other["update_id"] != update["update_id"]]


def _is_untracked_edit(memory: BotMemory, request: Request, update: Data) -> bool:
    """Whether it edits, or reacts to, a message that is in no ledger."""
    known = ((one["account"], one["id"]) for one in memory.origins.values())
    edited = update.get("edited_message")
    return edited is not None and (request.account, edited["message_id"]) not in known


def _press(bot: Bot, request: Request, press: Data) -> None:
    kind, _, words = press.get("data", "").partition(" ")
    first = len(bot.memory.outbox)  # the answer goes before all that the press sends
    answer = "bot.not-yours"
    if is_from_member(bot.memory, request):
        answer = _PRESSES.get(kind, type(bot).pressed)(bot, request._replace(words=words))
    items = [{"press": press["id"], "text": bot.say(request.account, answer)}]
    if answer != "bot.not-yours":
        items.append({"to": request.chat, "spent": press["message"]["message_id"]})
    bot.memory.outbox[first:first] = items


def _command(bot: Bot, request: Request, name: str, message: Data) -> None:
    memory = bot.memory
    language = message.get("from", {}).get("language_code", "")[:2]
    if name == "start" and request.is_private and request.words in memory.invitations:
        if language in ("en", "ru"):
            memory.languages.setdefault(request.account, language)
        commands.join(bot, request)
    elif name == "start" and not request.is_private and request.account == memory.gm != "":
        commands.set_group(bot, request)
    elif is_from_member(memory, request):
        commands.run_command(bot, request, name)
    elif request.is_private:
        bot.reply(request, "bot.stranger")


def _plain_message(bot: Bot, request: Request, update: Data, file: bytes | None) -> None:
    """Handles a message that is no command: the GM's reply to a question, or a player's own."""
    message, memory = message_of(update), bot.memory
    answered = str(message.get("reply_to_message", {}).get("message_id"))
    if request.account == memory.gm and request.is_private and answered in memory.askers:
        bot.tell(memory.askers[answered], "bot.answer", text=api_message(message).said)
        bot.reply(request, "bot.answered")
        return
    seat, document = bot.seat_of(request.account), file_to_read(type(bot), update)
    origin = message.get("forward_origin", {"sender_user": message["from"]})
    if not seat or origin.get("sender_user", {}).get("id") != message["from"]["id"]:
        if request.is_private:
            bot.reply(request, "bot.forwarded" if seat else "bot.no-side")
    elif document and (text := attached_text(file)) is None:
        key = "bot.large-file" if document.get("file_size", 0) > MOST_FILE_BYTES else "bot.bad-file"
        bot.reply(request, key, most=MOST_FILE_BYTES // 2**20)
    else:
        files = {document["file_name"]: text} if document else {}
        _take(bot, request, _record(bot, seat, message, files), message["message_id"])


def _record(bot: Bot, seat: Seat, data: Data, files: dict[str, str | None]) -> Record:
    """Makes a message's record, under the player's name. A file of orders joins its text."""
    message = replace(api_message(data), author=seat.player or seat.sides[0])
    if bot.has_secret_orders:
        attached = (Stretch(f"\n{text}") for text in files.values())
        message, files = replace(message, body=(*message.body, *attached)), {}
    record = record_of(replace(message, attachments=tuple(files)), NOWHERE)
    record.sides, record.files = seat.sides, files
    return record


def _take(bot: Bot, request: Request, record: Record, message_id: int) -> None:
    """Reads a player's message, files what is certain in it and answers its author."""
    if not record.has_text:
        if request.is_private:
            bot.reply(request, "bot.unread", endings=bot.file_endings)
        return
    inbox = bot.open_inbox()
    if not bot.receive(inbox, record, request):
        return
    origin = {"account": request.account, "chat": request.chat, "id": message_id}
    bot.memory.origins[record.mark] = origin
    inbox.read()
    replies = len(bot.memory.outbox)
    cards.settle(bot, inbox, record.mark)
    if _asks_the_gm(inbox, record):
        commands.pass_question(bot, request.account, record.sides, record.text)
        if request.is_private:
            bot.reply(request, "bot.asked")
    elif request.is_private and replies == len(bot.memory.outbox):
        bot.reply(request, "bot.talk" if record.status is Status.TALK else "bot.waits")
        if bot.has_secret_orders and record.status is Status.TALK:
            # It is skipped, so that it holds up no later orders.
            inbox.decide(picking(record.mark, SKIPPED))
            bot.file(inbox, "")


def _asks_the_gm(inbox: Inbox, record: Record) -> bool:
    rows = (row for card in inbox.cards for row in card.rows if row.mark == record.mark)
    return any(row.line and row.line.asks_the_gm for row in rows)
