"""Keeping the orders that the bot has taken out of git, until their turn is closed."""

from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.storage.inputs import orders_directory
from turnkeeper.operations.ledger.files import LEDGER, path_of
from turnkeeper.store.changes import Changes

_HEADER = "# Orders are private until their turn is closed, which removes this file.\n.gitignore\n"


def _ignore_files(state: State) -> dict[str, bytes]:
    """The ledger's hashes would confirm a guess at a short message."""
    patterns = {orders_directory(state): "*", LEDGER: path_of(state.turn).removeprefix(LEDGER)}
    return {f"{home}/.gitignore": f"{_HEADER}{one}\n".encode() for home, one in patterns.items()}


def hide(changes: Changes, state: State) -> None:
    for path, content in _ignore_files(state).items():
        changes.put(path, content)


def stop_hiding(changes: Changes, state: State) -> None:
    """Only this turn's, since a redo closes earlier turns while a later one is open."""
    for path, content in _ignore_files(state).items():
        if changes.folder.files.read(path) == content:
            changes.put(path, None)
