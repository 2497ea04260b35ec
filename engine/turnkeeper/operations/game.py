"""What the shared operations need from a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from turnkeeper.core.journal import Event
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.turns import Start
from turnkeeper.store.layout import Layout

GameState = TypeVar("GameState")
Tallies = dict[str, dict[str, Any]]  # by side: its `name` in both languages, and each measure


class Game(NamedTuple, Generic[GameState]):
    """`state` reads the state files alone. `replay` resolves a turn as its record says it was."""

    layout: Layout
    side: str  # "empire" or "gang": the kind of thing that a player runs
    state: Callable[[Folder], GameState]
    replay: Callable[[Folder, Start, Mapping[str, Any]], tuple[Changes, Sequence[Event]]]
    figures: Callable[[Any], Tallies]  # of a `ClosedTurn`
