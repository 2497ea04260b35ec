"""The bot as it does one job: its memory, the campaign, and what each game must supply."""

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
    """It is made anew for each job, and nothing that it did counts before `save`."""

    commands: ClassVar[tuple[str, ...]]  # the game's own, each a method that takes a `Request`
    file_endings: ClassVar[tuple[str, ...]]  # of the files that are read
    is_private: ClassVar[bool]  # whether what players file is kept from each other
    notice: ClassVar[float]  # how long before a deadline it reminds

    def __init__(self, host: Host, now: float, account: str = "") -> None:
        self.host, self.now, terminal = host, now, host.terminal
        self.memory = BotMemory.load(terminal.root)
        language = self.memory.languages.get(account or self.memory.gm)
        self.run = BotSession(terminal.game_name, terminal.root, language)

    @cached_property
    @abstractmethod
    def seats(self) -> dict[str, Seat]:
        """By each side that has or had a player."""

    @abstractmethod
    def open_inbox(self) -> Inbox:
        """In the campaign's language, and not yet read."""

    @abstractmethod
    def receive(self, inbox: Any, record: Record, request: Request) -> bool:
        """Adds a player's message. Gives whether it is new, and is taken."""

    @abstractmethod
    def file(self, inbox: Any, mark: str) -> None:
        """Sets `run.changes`, and tells what is filed. `mark` is the message at hand, if any."""

    @abstractmethod
    def sheet(self, side: str) -> list[Block]:
        """All that is public about a side."""

    @abstractmethod
    def picture(self, side: str) -> bytes:
        """The map or the board. With a side, its orders."""

    @abstractmethod
    def deadline(self) -> datetime | None:
        """By this computer's clock."""

    @abstractmethod
    def owing(self) -> dict[str, list[Block]]:
        """What each side still has to do before the deadline."""

    @abstractmethod
    def close(self, number: int) -> None:
        """Runs the game's command."""

    def pressed(self, request: Request) -> str:
        """A button of the game's own, by its data in `words`. Gives the answer's message."""
        return "bot.stale"

    @property
    def speaker(self) -> Speaker:
        """For what more than one person reads."""
        return replace(self.run.speaker, language=self.run.campaign_language)

    def seat_of(self, account: str) -> Seat | None:
        """None once its side is handed over to another player."""
        side = self.memory.players.get(account)
        seat = self.seats.get(side) if side else None
        is_own = seat and self.memory.names.get(account, seat.player) == seat.player
        return seat if seat and seat.sides and is_own else None

    def sides_of(self, account: str) -> tuple[str, ...]:
        """For a command that needs some."""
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
        for number, text in enumerate(texts if chat.get("chat_id") else (), 1):
            item = {"to": chat, "text": as_html(text)}
            self.memory.outbox.append(item | {"buttons": buttons if number == len(texts) else ()})

    def send_picture(self, chat: Data, side: str = "") -> None:
        """It is drawn when its turn comes, so that the words before it do not wait."""
        self.memory.outbox.append({"to": chat, "picture": side})

    def send_shown(self, chat: Data, most: int = 3) -> None:
        """What a command has shown, cut short after `most` messages."""
        texts, self.run.shown = parts_of(self.run.shown) if self.run.shown else [], ()
        more = [self.run.speaker.say("bot.cut-short")] if len(texts) > most else []
        self.send_parts(chat, [*texts[:most], *more])

    def reply(self, request: Request, key: str, /, **facts: Any) -> None:
        self.send(request.chat, paragraphs(self.say(request.account, key, **facts)))

    def tell(self, account: str, key: str, /, **facts: Any) -> None:
        self.reply(Request(account, private(account)), key, **facts)

    def alert(self, key: str, details: Sequence[Block] = (), /, **facts: Any) -> None:
        """Tells the GM, in the chat and on the terminal, at most once a day."""
        memory, blocks = self.memory, paragraphs(self.say(self.memory.gm, key, **facts))
        text = "".join(parts_of([*blocks, *details])[:1])
        memory.alerts = {one: time for one, time in memory.alerts.items() if self.now - time < DAY}
        if digest(text) not in memory.alerts:
            memory.alerts[digest(text)] = self.now
            self.host.terminal.print(text, error=True)
            self.send_parts(private(memory.gm), [text])

    def save(self) -> None:
        self.memory.save(self.run.root, self.run.changes)
