"""Games by bots from the open turn, in memory."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from turnkeeper.core.overlay import overlay
from turnkeeper.core.problems import refusal
from turnkeeper.mandate.bots.games import Outcome, play
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.outlooks import with_stock
from turnkeeper.mandate.rules.reader import read_rules
from turnkeeper.mandate.storage.inputs import Flags, load_inputs, look_around
from turnkeeper.mandate.storage.rules import own_rules, shipped_data
from turnkeeper.operations.locations import read_outside
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import read_document


def prepare_games(
    folder: Folder, state: State, turns: int | None, games: int, seed: str, rules: Path | None
) -> tuple[State, list[Callable[[], Outcome]]]:
    """Returns a state and the games to play. With `rules`, each is played again under them."""
    if not state.playing:
        raise refusal("simulate.nobody")
    states = [state, *([_under(folder, state, rules)] if rules else [])]
    # No empire has this id, so nobody's orders are read.
    inputs = load_inputs(folder, state, look_around(folder, state, Flags()), only="-")
    folder.problems.raise_errors()
    starts = [(with_stock(folder, each), _unwritten_only(inputs, each)) for each in states]
    return states[-1], [
        partial(play, *start, turns, seed, n) for start in starts for n in range(games)
    ]


def _under(folder: Folder, state: State, file: Path) -> State:
    """The same state, with the file's rules over the campaign's own."""
    text, where = read_outside(folder, file)
    document = folder.read[where.file] = read_document(text, where.file, "mandate/rules")
    document.problems.raise_errors()
    data = overlay(own_rules(folder), document.data)
    rules = read_rules(shipped_data(), data, where, document.problems)
    document.problems.raise_errors()
    return replace(state, rules=rules)


def _unwritten_only(inputs: Inputs, state: State) -> Inputs:
    """Drops the secrets of the technologies that the rules on trial have written."""
    technologies = state.rules.technologies
    return replace(
        inputs, secrets={k: v for k, v in inputs.secrets.items() if not technologies[k].written}
    )
