"""Resolved turns, read from their records and journals and never replayed."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Generic, NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import refusal
from turnkeeper.operations.game import Game, GameState, Tallies
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.records import closed_numbers, need_record, read_head, read_journal

__all__ = ["closed_numbers", "read_journal"]  # for commands, which do not import the store


class ClosedTurn(NamedTuple, Generic[GameState]):
    """A resolved turn or week: all that its report is made from."""

    number: int
    events: Sequence[Event]
    before: GameState
    after: GameState


def last_turn(game: Game[GameState], folder: Folder) -> ClosedTurn[GameState] | None:
    """Returns the last closed turn, if there is one."""
    numbers = closed_numbers(folder)
    return closed_turn(game, folder, numbers[-1]) if numbers else None


def closed_turn(
    game: Game[GameState], folder: Folder, number: int | None = None
) -> ClosedTurn[GameState]:
    """Returns a closed turn, by default the last."""
    if number is None:
        numbers = closed_numbers(folder)
        if not numbers:
            raise refusal("record.none-yet")
        number = numbers[-1]
    record = need_record(folder, number)
    events = read_journal(folder, number, record.journal)
    before = game.state(record.folder(game.layout))
    after = game.state(record.folder(game.layout, after=True))
    return ClosedTurn(number, events, before, after)


def all_figures(game: Game[GameState], folder: Folder) -> Iterator[tuple[int, Tallies]]:
    """Yields each closed turn's figures, from its record or else from its states."""
    for number in closed_numbers(folder):
        stored = read_head(folder, number).get("figures")
        if stored and isinstance(stored, dict) and all(map(_is_a_tally, stored.values())):
            yield number, stored
        else:
            yield number, game.figures(closed_turn(game, folder, number))


def _is_a_tally(stored: object) -> bool:
    match stored:
        case {"name": [str(), str()], **measures}:
            return all(type(value) is int for value in measures.values())
    return False


def state_after(game: Game[GameState], folder: Folder, number: int | None) -> GameState:
    """Returns the state as that turn left it, or with no number as it is now."""
    if number is None:
        return game.state(folder)
    return game.state(need_record(folder, number).folder(folder.layout, after=True))


def fingerprint(folder: Folder, number: int) -> str:
    """Returns a hash that changes whenever the turn is resolved anew."""
    record = folder.files.read(folder.layout.record_path(number))
    return sha256(record or b"").hexdigest()
