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
_ATTEMPTS = 3
_WANTED = ("message", "edited_message", "callback_query")


class Poller:
    def __init__(self, terminal: Session, game: type[Bot], token: str, api_url: str) -> None:
        self._host, self._root = Host(terminal), terminal.root
        self._game, self._token = game, token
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
        self._paused_until: dict[str, float] = {}  # until when nothing is sent to each chat
        self._trouble = ""

    async def serve(self, *, keeps_token: bool) -> None:
        """Runs the bot until it is interrupted, or the token is refused."""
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
                        self._run_job(lambda bot: bot.alert("bot.conflict"))
                    else:
                        self._report("bot.offline", cause=type(error).__name__)
                    await sleep(_wait_after(error))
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
        if not (bot.has_secret_orders or self._host.reads_groups):
            terminal.note("bot.privacy")

    async def _step(self) -> None:
        """Handles the saved updates, runs the timed jobs, and then waits for new updates."""
        await self._handle_pending()
        await self._send()
        for job in (turns.finish_closing, turns.notice_new_turn, turns.remind):
            self._run_job(job)
        await self._send()
        pauses = [until - time() for until in self._paused_until.values() if until > time()]
        batch = await self._api.get_updates(
            self._offset, timeout=int(min([_POLL - 1, *pauses])) + 1, allowed_updates=_WANTED
        )
        self._report("")
        self._save([update.to_dict() for update in batch])
        # The next call acknowledges them. An offset is not kept: after a week the ids start anew.
        self._offset = batch[-1].update_id + 1 if batch else None

    def _save(self, batch: list[Data]) -> None:
        """Adds the new updates to the pending ones, before any of them is handled."""
        bot = self._game(self._host, time())
        memory = bot.memory
        if memory.heard and bot.now - memory.heard > DAY:
            bot.alert("bot.was-off", **turns.moment(memory.heard))
        if batch or bot.now - memory.heard > 10 * _MINUTE:
            new = (update for update in batch if update["update_id"] not in memory.received)
            memory.pending += [update for update in new if self._is_within_rate(update, memory)]
            memory.received, memory.heard = [update["update_id"] for update in batch], bot.now
            bot.save()

    def _is_within_rate(self, update: Data, memory: BotMemory) -> bool:
        """Whether to keep an update. The first of a flood is kept, and marked to be refused."""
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
        """Handles each saved update. If a message must wait, its author's later ones do too."""
        waiting: set[str] = set()
        for update in BotMemory.load(self._root).pending:
            account = updates.request_of(update).account
            if account in waiting and updates.is_plain_message(update):
                continue
            try:
                file = await self._fetch(update)
            except (errors.NetworkError, errors.RetryAfter):
                self._paused_until[""] = time() + _PAUSE
                waiting.add(account)
                continue
            self._run_job(turns.notice_new_turn)
            is_handled = self._run_job(partial(_handle, update, file), update)
            if not is_handled and updates.is_plain_message(update):
                waiting.add(account)

    async def _fetch(self, update: Data) -> bytes | None:
        """Downloads a member's attached file, if it is one to read and is not too large."""
        document = updates.file_to_read(self._game, update)
        if not document or document.get("file_size", 0) > updates.MOST_FILE_BYTES:
            return None
        if not updates.is_from_member(BotMemory.load(self._root), updates.request_of(update)):
            return None
        try:
            file = await self._api.get_file(document["file_id"])
            return bytes(await file.download_as_bytearray())
        except (errors.BadRequest, errors.InvalidToken):  # a file that is gone gives 404
            return None

    def _run_job(self, job: Callable[[Bot], object], update: Data | None = None) -> bool:
        """Runs a job and saves it, and returns whether that worked.

        A job that fails leaves no trace, and the GM is told why. One that met another program's
        write is tried again.
        """
        account = updates.request_of(update).account if update else ""
        for attempt in range(1, _ATTEMPTS + 1):
            bot = self._game(self._host, time(), account)
            try:
                job(bot)
                bot.save()
                return True
            except Exception as error:
                code = error.problems[0].code if isinstance(error, CampaignError) else ""
                if attempt == _ATTEMPTS or code != "store.changed":
                    self._failed(bot, error, update)
                    break
        return False

    def _failed(self, failed: Bot, error: Exception, update: Data | None) -> None:
        bot = self._game(self._host, time())
        if isinstance(error, CampaignError):
            bot.alert("bot.needs-gm", failed.run.problem_blocks(error.problems))
        else:  # its own words may hold an account's id
            self._host.terminal.print("".join(format_tb(error.__traceback__)), error=True)
            bot.alert("bot.fault", cause=type(error).__name__)
        if update:
            updates.postpone_or_drop(
                bot, update, may_wait=isinstance(error, CampaignError | OSError)
            )
        bot.save()

    async def _send(self) -> None:
        """Sends the outbox, in order within each chat. An item stays until the server answers."""
        while True:
            memory = BotMemory.load(self._root)
            free = (i for i in memory.outbox if self._paused_until.get(_chat_of(i), 0) <= time())
            if (item := next(free, None)) is None:
                return
            try:
                sent = await self._call(item)
            except errors.RetryAfter as error:
                self._paused_until[_chat_of(item)] = time() + _wait_after(error)
                continue
            except errors.ChatMigrated as error:
                updates.move_group(memory, _chat_of(item), str(error.new_chat_id))
                memory.save(self._root)
                continue
            except (errors.Forbidden, errors.BadRequest) as error:
                self._run_job(partial(_undelivered, item, isinstance(error, errors.Forbidden)))
                sent = None
            except errors.NetworkError:  # the other chats, and the polling, must not wait for it
                self._paused_until[_chat_of(item)] = time() + _PAUSE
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
            if self._run_job(lambda bot: drawn.append(bot.picture(item["picture"]))):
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
        """Notes on the terminal that a trouble has begun or, with none, that it has ended."""
        if trouble != self._trouble:
            self._trouble = trouble
            self._host.terminal.note(trouble or "bot.online", **facts)


def _handle(update: Data, file: bytes | None, bot: Bot) -> None:
    bot.memory.pending.remove(update)
    updates.handle(bot, update, file)


def _undelivered(item: Data, is_blocked: bool, bot: Bot) -> None:
    """Tells the GM of a message that was refused. An old button's answer is no loss."""
    if "buttons" not in item and "picture" not in item:
        return
    chat = _chat_of(item)
    how = "blocked" if is_blocked else "refused"
    if chat.startswith("-"):
        bot.alert("bot.unreached-group", how=how)
    elif seat := bot.seat_of(chat):
        bot.alert("bot.unreached-player", how=how, sides=seat.sides)
    elif chat == bot.memory.gm:
        bot.alert("bot.unreached-gm", how=how)


def _chat_of(item: Data) -> str:
    return str(item.get("to", {}).get("chat_id", ""))


def _wait_after(error: errors.TelegramError) -> float:
    """Returns the seconds to wait before the next call."""
    wait = error.retry_after if isinstance(error, errors.RetryAfter) else _PAUSE
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
