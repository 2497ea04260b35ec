"""What `verify` and `redo` need from a game. Each game has it in `operations.reruns.RERUNS`."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import Step, Where
from turnkeeper.operations.game import Game, GameState
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.history.records import Record


class Role(Enum):
    GM = auto()
    PLAYER = auto()
    NOTICE = auto()  # the GM's, but no rule reads it


class InputPart(NamedTuple):
    """An entry, a ruling or another whole thing in an input file."""

    role: Role
    path: tuple[Step, ...] = ()
    value: Any = None


class RedoneTurn(NamedTuple, Generic[GameState]):
    """A turn resolved anew. `closing` takes its report, and gives all its files.

    `skipped` are the places of the orders or entries that no longer count.
    """

    turn: ClosedTurn[GameState]
    closing: Callable[[str | None], Changes]
    skipped: list[Where]


class Reruns(NamedTuple, Generic[GameState]):
    game: Game[GameState]
    # Resolves a turn anew, given its record and the later ones, its old journal, and whether to
    # skip what has become illegal.
    again: Callable[[Folder, turns.Start, list[Record], list[Event], bool], RedoneTurn[GameState]]
    # Splits an input file. Raises CampaignError if it cannot be read.
    input_parts: Callable[[Folder, str], list[InputPart]]
    # Those of a record's flags that made a difference, given its journal.
    decisive_flags: Callable[[Mapping[str, Any], Sequence[Event]], dict[str, Any]]
    # The sides whose bot would not have ordered what a record's flags say.
    forged: Callable[[Folder, Mapping[str, Any]], list[str]]
