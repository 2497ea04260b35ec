"""What the shared commands need from a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.problems import refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.records import need_record, read_journal, resolved_numbers
from turnkeeper.store.history.turns import Start
from turnkeeper.store.layout import Layout
from turnkeeper_cli.render.blocks import Block, Line

State = TypeVar("State")


class Turn(NamedTuple, Generic[State]):
    """A resolved turn or week: all that its report is made from."""

    number: int
    events: Sequence[Event]
    before: State
    after: State


class Topic(NamedTuple):
    """A titled part of a `diff`."""

    title: str
    lines: Sequence[Line | str]


class Page(NamedTuple):
    """A page of the site. `name` is its file's stem; with `searchable` it gets a filter box."""

    name: str
    title: str
    blocks: Sequence[Block]
    searchable: bool = False


class Game(ABC, Generic[State]):
    """Each game's `game` module holds one, as `GAME`. Its methods import their code when called."""

    layout: Layout
    side: str  # "empire" or "gang": the kind of thing that a player runs
    measures: tuple[str, ...]  # what `history` shows; each has a message `measure.NAME`

    @abstractmethod
    def state(self, folder: Folder) -> State:
        """Read the state files alone. Raises CampaignError."""

    @abstractmethod
    def names(self, state: State) -> NameBook:
        """The names of everything that a message may mention by id."""

    @abstractmethod
    def replay(
        self, folder: Folder, begun: Start, flags: Mapping[str, Any]
    ) -> tuple[Changes, Sequence[Event]]:
        """Resolve as a record says it was done. The changes hold the new state, unwritten."""

    @abstractmethod
    def report(self, turn: Turn[State], speaker: Speaker, side: str | None = None) -> list[Block]:
        """The whole report, or one empire's or gang's part of it."""

    @abstractmethod
    def changes(self, old: State, new: State, speaker: Speaker) -> list[Topic]:
        """What differs between two states, in the game's terms."""

    @abstractmethod
    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        """What one input file says, a line for each order or entry. Raises CampaignError."""

    @abstractmethod
    def figures(self, turn: Turn[State]) -> Mapping[str, Mapping[str, int]]:
        """Each empire's or gang's `measures` when the turn ended."""

    @abstractmethod
    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        """The site's own pages for this game: `index`, `SIDE-ID` for each side, and any others."""


def find_game(name: str) -> Game[Any]:
    game: Game[Any] = import_module(f"turnkeeper_cli.{name}.game").GAME
    return game


class Past(Generic[State]):
    """A resolved turn, read from its record and journal and never replayed."""

    def __init__(
        self, game: Game[State], folder: Folder, number: int, last: "Past[State] | None" = None
    ) -> None:
        self.game, self.number, self._last = game, number, last
        self.record = need_record(folder, number)
        self.events = read_journal(folder, number, self.record.journal)

    @cached_property
    def after(self) -> State:
        return self.game.state(self.record.folder(self.game.layout, after=True))

    @cached_property
    def turn(self) -> Turn[State]:
        if self._last and self._last.record.after == self.record.before:
            before = self._last.after
        else:
            before = self.game.state(self.record.folder(self.game.layout))
        self._last = None  # or a long campaign would be held in memory whole
        return Turn(self.number, self.events, before, self.after)


def all_past(game: Game[State], folder: Folder) -> Iterator[Past[State]]:
    last = None
    for number in resolved_numbers(folder):
        yield (last := Past(game, folder, number, last))


def one_past(game: Game[State], folder: Folder, number: int | None = None) -> Past[State]:
    """By default the last one."""
    if number is None:
        numbers = resolved_numbers(folder)
        if not numbers:
            raise refusal("record.none-yet")
        number = numbers[-1]
    return Past(game, folder, number)


def speaker_for(game: Game[State], turn: Turn[State], speaker: Speaker) -> Speaker:
    """A speaker who also knows what vanished during the turn."""
    return speaker.knowing(game.names(turn.before)).knowing(game.names(turn.after))
