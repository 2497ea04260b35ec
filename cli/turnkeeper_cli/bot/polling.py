"""The loop, and all that touches the network: get updates, save them, handle them, send."""

import io
import logging
import sys
import warnings
from asyncio import sleep
from collections import defaultdict
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from time import time
from traceback import format_tb

import telegram
from telegram import error as errors
from telegram.request import HTTPXRequest
from telegram.warnings import PTBDeprecationWarning

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError, refusal
from turnkeeper.operations.bot_files import BotMemory, Data, keep_token
from turnkeeper_cli.bot import commands, turns, updates
from turnkeeper_cli.bot.base import DAY, Bot, Host
from turnkeeper_cli.common.session import Session

_POLL, _PAUSE, _MINUTE = 50, 15, 60  # seconds
_FLOOD = 30  # updates from one account in a minute
_WANTED = ("message", "edited_message", "callback_query")


class Poller:
    def __init__(self, terminal: Session, game: type[Bot], token: str, api_url: str) -> None:
        self._host, self._game, self._root, self._token = Host(terminal), game, terminal.root, token
        # The library's own reports quote addresses, which hold the token, and whole updates.
        for name in ("telegram", "httpx"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        warnings.simplefilter("ignore", PTBDeprecationWarning)
        try:
            patient = HTTPXRequest(read_timeout=30, write_timeout=30, connect_timeout=15)
            self._api = telegram.Bot(token, f"{api_url}/bot", f"{api_url}/file/bot", patient)
        except (ValueError, RuntimeError):
            raise refusal("bot.bad-proxy") from None
        self._offset: int | None = None
        self._recent: dict[str, list[float]] = defaultdict(list)
        self._resting: dict[str, float] = {}  # until when nothing is sent to each chat
        self._trouble = ""

    async def serve(self, *, keeps_token: bool) -> None:
        """Until it is interrupted, or the token is refused."""
        stdin, sys.stdin = sys.stdin, io.StringIO()  # no command may ask at the terminal
        try:
            while True:
                try:
                    if not self._host.username:
                        await self._start(keeps_token)
                    await self._step()
                except errors.InvalidToken:
                    raise refusal("bot.bad-token") from None
                except errors.TelegramError as error:
                    self._offset = None
                    if isinstance(error, errors.Conflict):
                        self._do(lambda bot: bot.alert("bot.conflict"))
                    else:
                        self._report("bot.offline", cause=type(error).__name__)
                    await sleep(_seconds(error))
        finally:
            sys.stdin = stdin
            await self._api.shutdown()

    async def _start(self, keeps_token: bool) -> None:
        await self._api.initialize()
        terminal, me = self._host.terminal, self._api.bot
        if keeps_token:
            keep_token(self._root, self._token)
        for language in LANGUAGES:
            say = Speaker(terminal.game_name, language).say
            menu = [(n, say(f"bot.about-{n}")) for n in commands.names_for_players(self._game)]
            await self._api.set_my_commands(menu, language_code="ru" if language == "ru" else None)
        self._host = Host(terminal, me.username or "", bool(me.can_read_all_group_messages))
        bot = self._game(self._host, time())
        terminal.note("bot.started", name=me.username, **turns.moment(bot.now))
        if not bot.memory.gm:
            terminal.note("bot.first-run", link=commands.invitation(bot, ""))
        bot.memory.itself = [f"telegram:user{me.id}", me.first_name]
        bot.save()
        if not (bot.is_private or self._host.reads_groups):
            terminal.note("bot.privacy")

    async def _step(self) -> None:
        """What was left from before comes first."""
        await self._handle_pending()
        await self._send()
        for job in (turns.finish_closing, turns.notice_turn, turns.remind):
            self._do(job)
        await self._send()
        rests = [until - time() for until in self._resting.values() if until > time()]
        batch = await self._api.get_updates(
            self._offset, timeout=int(min([_POLL - 1, *rests])) + 1, allowed_updates=_WANTED
        )
        self._report("")
        self._save([update.to_dict() for update in batch])
        # The next call acknowledges them. An offset is not kept: after a week the ids start anew.
        self._offset = batch[-1].update_id + 1 if batch else None

    def _save(self, batch: list[Data]) -> None:
        bot = self._game(self._host, time())
        memory = bot.memory
        if memory.heard and bot.now - memory.heard > DAY:
            bot.alert("bot.was-off", **turns.moment(memory.heard))
        if batch or bot.now - memory.heard > 10 * _MINUTE:
            new = (update for update in batch if update["update_id"] not in memory.received)
            memory.pending += [update for update in new if self._is_in_measure(update, memory)]
            memory.received, memory.heard = [update["update_id"] for update in batch], bot.now
            bot.save()

    def _is_in_measure(self, update: Data, memory: BotMemory) -> bool:
        """The first update of a flood is kept, marked, to be refused."""
        account, message = updates.request_of(update).account, updates.message_of(update)
        written: float = message.get("edit_date") or message.get("date", 0)
        sent = time() if "callback_query" in update else written
        recent = self._recent[account] = [t for t in self._recent[account] if sent - t < _MINUTE]
        recent.append(sent)
        if len(recent) <= _FLOOD or account == memory.gm:
            return True
        update["is_flood"] = True
        return len(recent) == _FLOOD + 1

    async def _handle_pending(self) -> None:
        """While the campaign cannot be read a message waits, and so do its author's later ones."""
        memory, waiting = BotMemory.load(self._root), set[str]()
        for update in memory.pending:
            account = updates.request_of(update).account
            if account in waiting and updates.is_words(update):
                continue
            try:
                file = await self._fetch(update)
            except (errors.NetworkError, errors.RetryAfter):
                self._resting[""] = time() + _PAUSE
                waiting.add(account)
                continue
            self._do(turns.notice_turn)
            if not self._do(partial(_handle, update, file), update) and updates.is_words(update):
                waiting.add(account)

    async def _fetch(self, update: Data) -> bytes | None:
        document = updates.file_to_read(self._game, update)
        if not document or document.get("file_size", 0) > updates.MOST_FILE_BYTES:
            return None
        if not updates.is_heard(BotMemory.load(self._root), updates.request_of(update)):
            return None
        try:
            file = await self._api.get_file(document["file_id"])
            return bytes(await file.download_as_bytearray())
        except (errors.BadRequest, errors.InvalidToken):  # a file that is gone gives 404
            return None

    def _do(self, job: Callable[[Bot], object], update: Data | None = None) -> bool:
        """A job that fails leaves no trace, and the GM is told why. Gives whether it was done."""
        account = updates.request_of(update).account if update else ""
        for is_last in (False, False, True):
            bot = self._game(self._host, time(), account)
            try:
                job(bot)
                bot.save()
                return True
            except Exception as error:
                code = error.problems[0].code if isinstance(error, CampaignError) else ""
                if is_last or code != "store.changed":
                    self._failed(bot, error, update)
                    break
        return False

    def _failed(self, failed: Bot, error: Exception, update: Data | None) -> None:
        bot = self._game(self._host, time())
        if isinstance(error, CampaignError):
            bot.alert("bot.needs-gm", failed.run.worded(error.problems))
        else:  # its own words may hold an account's id
            self._host.terminal.print("".join(format_tb(error.__traceback__)), error=True)
            bot.alert("bot.fault", cause=type(error).__name__)
        if update:
            updates.put_off(bot, update, may_wait=isinstance(error, CampaignError | OSError))
        bot.save()

    async def _send(self) -> None:
        """In order within each chat. An item leaves the outbox only once it is answered."""
        while True:
            memory = BotMemory.load(self._root)
            free = (i for i in memory.outbox if self._resting.get(_chat_of(i), 0) <= time())
            if (item := next(free, None)) is None:
                return
            try:
                sent = await self._call(item)
            except errors.RetryAfter as error:
                self._resting[_chat_of(item)] = time() + _seconds(error)
                continue
            except errors.ChatMigrated as error:
                updates.move_group(memory, _chat_of(item), str(error.new_chat_id))
                memory.save(self._root)
                continue
            except (errors.Forbidden, errors.BadRequest) as error:
                self._do(partial(_undelivered, item, isinstance(error, errors.Forbidden)))
                sent = None
            except errors.NetworkError:  # the other chats, and the polling, must not wait for it
                self._resting[_chat_of(item)] = time() + _PAUSE
                return
            memory = BotMemory.load(self._root)
            memory.outbox.remove(item)
            if sent and "asker" in item:
                memory.askers[str(sent.message_id)] = item["asker"]
            memory.save(self._root)

    async def _call(self, item: Data) -> telegram.Message | None:
        api, to = self._api, dict(item.get("to", {}))
        if reply_to := to.pop("reply_to", None):
            to["reply_parameters"] = telegram.ReplyParameters(reply_to, None, True)
        if "press" in item:
            await api.answer_callback_query(item["press"], item["text"])
        elif "spent" in item:
            await api.edit_message_reply_markup(to["chat_id"], item["spent"])
        elif "picture" in item:
            drawn: list[bytes] = []
            if self._do(lambda bot: drawn.append(bot.picture(item["picture"]))):
                await api.send_photo(photo=drawn[0], **to)
        else:
            rows = [[telegram.InlineKeyboardButton(a, callback_data=b)] for a, b in item["buttons"]]
            markup = telegram.InlineKeyboardMarkup(rows) if rows else None
            return await api.send_message(
                text=item["text"],
                parse_mode="HTML",
                reply_markup=markup,
                disable_web_page_preview=True,
                **to,
            )
        return None

    def _report(self, trouble: str, **facts: str) -> None:
        """On the terminal, as a trouble begins and as it ends."""
        if trouble != self._trouble:
            self._trouble = trouble
            self._host.terminal.note(trouble or "bot.online", **facts)


def _handle(update: Data, file: bytes | None, bot: Bot) -> None:
    bot.memory.pending.remove(update)
    updates.handle(bot, update, file)


def _undelivered(item: Data, is_blocked: bool, bot: Bot) -> None:
    """A button that is too old to answer or to take away is no loss."""
    if "buttons" in item or "picture" in item:
        chat = _chat_of(item)
        seat = bot.seat_of(chat)
        whom = "group" if chat.startswith("-") else "player" if seat else "gm"
        if seat or whom == "group" or chat == bot.memory.gm:
            how = "blocked" if is_blocked else "refused"
            bot.alert(f"bot.unreached-{whom}", how=how, sides=seat.sides if seat else ())


def _chat_of(item: Data) -> str:
    return str(item.get("to", {}).get("chat_id", ""))


def _seconds(error: errors.TelegramError) -> float:
    """How long to wait after it."""
    wait = error.retry_after if isinstance(error, errors.RetryAfter) else _PAUSE
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
