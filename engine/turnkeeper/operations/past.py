"""Resolved turns, read from their records and journals and never replayed."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Generic, NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import refusal
from turnkeeper.operations.game import Game, GameState, Tallies
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.records import closed_numbers, need_record, read_head, read_journal

__all__ = ["closed_numbers"]  # for commands, which do not import the store


class ClosedTurn(NamedTuple, Generic[GameState]):
    """A resolved turn or week: all that its report is made from."""

    number: int
    events: Sequence[Event]
    before: GameState
    after: GameState


class Past(Generic[GameState]):
    def __init__(
        self,
        game: Game[GameState],
        folder: Folder,
        number: int,
        last: "Past[GameState] | None" = None,
    ) -> None:
        self.game, self.number, self._last = game, number, last
        self.record = need_record(folder, number)
        self.events = read_journal(folder, number, self.record.journal)

    @cached_property
    def after(self) -> GameState:
        return self.game.state(self.record.folder(self.game.layout, after=True))

    @cached_property
    def turn(self) -> ClosedTurn[GameState]:
        if self._last and self._last.record.after == self.record.before:
            before = self._last.after
        else:
            before = self.game.state(self.record.folder(self.game.layout))
        self._last = None  # or a long campaign would be held in memory whole
        return ClosedTurn(self.number, self.events, before, self.after)


def all_past(game: Game[GameState], folder: Folder) -> Iterator[Past[GameState]]:
    last = None
    for number in closed_numbers(folder):
        yield (last := Past(game, folder, number, last))


def all_figures(game: Game[GameState], folder: Folder) -> Iterator[tuple[int, Tallies]]:
    """Yields each closed turn's figures, from its record or else from its states."""
    last = None
    for number in closed_numbers(folder):
        stored = read_head(folder, number).get("figures")
        if stored and isinstance(stored, dict) and all(map(_is_a_tally, stored.values())):
            yield number, stored
        else:
            last = Past(game, folder, number, last)
            yield number, game.figures(last.turn)


def _is_a_tally(stored: object) -> bool:
    match stored:
        case {"name": [str(), str()], **measures}:
            return all(type(value) is int for value in measures.values())
    return False


def one_past(game: Game[GameState], folder: Folder, number: int | None = None) -> Past[GameState]:
    """Returns a closed turn, by default the last."""
    if number is None:
        numbers = closed_numbers(folder)
        if not numbers:
            raise refusal("record.none-yet")
        number = numbers[-1]
    return Past(game, folder, number)


def journal_of(folder: Folder, number: int) -> list[Event]:
    """Returns a closed turn's events, without loading its states."""
    return read_journal(folder, number)


def state_after(game: Game[GameState], folder: Folder, number: int | None) -> GameState:
    """Returns the state as that turn left it, or with no number as it is now."""
    if number is None:
        return game.state(folder)
    return game.state(need_record(folder, number).folder(folder.layout, after=True))


def fingerprint(folder: Folder, number: int) -> str:
    """Returns a hash that changes whenever the turn is resolved anew."""
    record = folder.files.read(folder.layout.record_path(number))
    return sha256(record or b"").hexdigest()
