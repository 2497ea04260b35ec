"""The base class of each game's bot: its memory, its outbox, and what a game must supply."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import refusal
from turnkeeper.operations.bot_files import BotMemory, Data
from turnkeeper.operations.inbox import Inbox
from turnkeeper.operations.ledger.records import Record, digest
from turnkeeper_cli.bot.texts import BotSession, as_html, paragraphs, parts_of
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Block

DAY = 24 * 3600
_MOST_PARTS = 3  # messages in the answer to one command
Button = tuple[str, str]  # its label and its data


class Host(NamedTuple):
    """The command's own session, the bot's name, and whether it sees all of a group."""

    terminal: Session
    username: str = ""
    reads_groups: bool = False


class Request(NamedTuple):
    """Who wrote or pressed, where to answer, and the words after a command."""

    account: str
    chat: Data
    words: str = ""

    @property
    def is_private(self) -> bool:
        return self.account == self.chat.get("chat_id")


class Seat(NamedTuple):
    """A player, by the campaign's name for them, with the sides that they play now."""

    player: str
    sides: tuple[str, ...]


def private(account: str) -> Data:
    return {"chat_id": account}


class Bot(ABC):
    """The bot during one job, such as handling an update. Nothing is kept or sent before `save`."""

    commands: ClassVar[tuple[str, ...]]  # the game's own, each a method that takes a `Request`
    file_endings: ClassVar[tuple[str, ...]]  # of the files that are read
    has_secret_orders: ClassVar[bool]  # whether what players file is kept from each other
    reminder_seconds: ClassVar[float]  # how long before a deadline it reminds

    def __init__(self, host: Host, now: float, account: str = "") -> None:
        self.host, self.now = host, now
        terminal = host.terminal
        self.memory = BotMemory.load(terminal.root)
        language = self.memory.languages.get(account or self.memory.gm)
        self.run = BotSession(terminal.game_name, terminal.root, language)

    @cached_property
    @abstractmethod
    def seats(self) -> dict[str, Seat]:
        """The seat of each side that has or had a player."""

    @abstractmethod
    def open_inbox(self) -> Inbox:
        """Returns the game's inbox in the campaign's language. The caller reads it."""

    @abstractmethod
    def receive(self, inbox: Any, record: Record, request: Request) -> bool:
        """Adds a player's message to the inbox. Returns whether it is new and was accepted."""

    @abstractmethod
    def file(self, inbox: Any, mark: str) -> None:
        """Sets `run.changes`, and tells what is filed. `mark` is the message at hand, if any."""

    @abstractmethod
    def sheet(self, side: str) -> list[Block]:
        """Returns all that is public about a side."""

    @abstractmethod
    def picture(self, side: str) -> bytes:
        """Draws the map or the board as PNG, or with a side that side's orders."""

    @abstractmethod
    def deadline(self) -> datetime | None:
        """Returns when the open turn ends, by this computer's clock."""

    @abstractmethod
    def outstanding(self) -> dict[str, list[Block]]:
        """Returns what each side still has to do before the deadline."""

    @abstractmethod
    def close(self, number: int) -> None:
        """Runs `resolve-turn` or `upkeep` in the bot's session."""

    def pressed(self, request: Request) -> str:
        """Handles a game's own button, whose data is `words`. Returns the key of the answer."""
        return "bot.stale"

    @property
    def speaker(self) -> Speaker:
        """A speaker of the campaign's language, for what more than one person reads."""
        return replace(self.run.speaker, language=self.run.campaign_language)

    def seat_of(self, account: str) -> Seat | None:
        """Returns an account's seat, or None if it has none or its side was handed over."""
        seat = self.seats.get(side) if (side := self.memory.players.get(account)) else None
        if seat and seat.sides and self.memory.names.get(account, seat.player) == seat.player:
            return seat
        return None

    def sides_of(self, account: str) -> tuple[str, ...]:
        """Returns the sides that an account plays. Raises CampaignError if it plays none."""
        if not (seat := self.seat_of(account)):
            raise refusal("bot.no-side")
        return seat.sides

    def account_of(self, side: str) -> str:
        seated = ((account, self.seat_of(account)) for account in self.memory.players)
        return next((account for account, seat in seated if seat and side in seat.sides), "")

    def say(self, account: str, key: str, /, **facts: Any) -> str:
        language = self.memory.languages.get(account, self.run.campaign_language)
        speaker = replace(self.run.speaker, language=language)
        sides = speaker.names.get(self.run.game.side, {})
        return speaker.knowing({"side": sides}).say(key, **facts)

    def send(self, chat: Data, blocks: Sequence[Block], buttons: Sequence[Button] = ()) -> None:
        self.send_parts(chat, parts_of(blocks), buttons)

    def send_parts(self, chat: Data, texts: Sequence[str], buttons: Sequence[Button] = ()) -> None:
        """Queues a message for each text, with the buttons on the last one."""
        if not chat.get("chat_id"):
            return
        for number, text in enumerate(texts, 1):
            item = {"to": chat, "text": as_html(text)}
            self.memory.outbox.append(item | {"buttons": buttons if number == len(texts) else ()})

    def send_picture(self, chat: Data, side: str = "") -> None:
        """Queues a picture. It is drawn only when sent, so that earlier texts do not wait."""
        self.memory.outbox.append({"to": chat, "picture": side})

    def send_shown(self, chat: Data) -> None:
        """Queues what a command has shown, cut short if it is long."""
        texts = parts_of(self.run.shown) if self.run.shown else []
        self.run.shown = ()
        if len(texts) > _MOST_PARTS:
            texts[_MOST_PARTS:] = [self.run.speaker.say("bot.cut-short")]
        self.send_parts(chat, texts)

    def reply(self, request: Request, key: str, /, **facts: Any) -> None:
        self.send(request.chat, paragraphs(self.say(request.account, key, **facts)))

    def tell(self, account: str, key: str, /, **facts: Any) -> None:
        self.reply(Request(account, private(account)), key, **facts)

    def alert(self, key: str, details: Sequence[Block] = (), /, **facts: Any) -> None:
        """Tells the GM, in the chat and on the terminal, at most once a day."""
        memory = self.memory
        blocks = paragraphs(self.say(memory.gm, key, **facts))
        text = "".join(parts_of([*blocks, *details])[:1])
        memory.alerts = {one: time for one, time in memory.alerts.items() if self.now - time < DAY}
        if digest(text) not in memory.alerts:
            memory.alerts[digest(text)] = self.now
            self.host.terminal.print(text, error=True)
            self.send_parts(private(memory.gm), [text])

    def save(self) -> None:
        self.memory.save(self.run.root, self.run.changes)
