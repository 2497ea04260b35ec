"""Keeping the orders that the bot has taken out of git, until their turn is closed."""

from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.storage.inputs import orders_directory
from turnkeeper.operations.ledger.files import LEDGER, path_of
from turnkeeper.store.changes import Changes

_HEADER = "# Orders are private until their turn is closed, which removes this file.\n.gitignore\n"


def _ignore_files(state: State) -> dict[str, bytes]:
    """Returns `.gitignore` files for the orders and the ledger, whose hashes could leak them."""
    patterns = {orders_directory(state): "*", LEDGER: path_of(state.turn).removeprefix(LEDGER)}
    return {f"{home}/.gitignore": f"{_HEADER}{one}\n".encode() for home, one in patterns.items()}


def hide(changes: Changes, state: State) -> None:
    for path, content in _ignore_files(state).items():
        changes.put(path, content)


def stop_hiding(changes: Changes, state: State) -> None:
    """Remove the files that hide this turn. In a redo, a later turn's must stay."""
    for path, content in _ignore_files(state).items():
        if changes.folder.files.read(path) == content:
            changes.put(path, None)
