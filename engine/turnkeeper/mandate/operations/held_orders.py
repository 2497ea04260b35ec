"""Posts that version 0.2.0 refused, and held in a local note until their author replied."""

from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.state import State
from turnkeeper.store.folder import Folder
from turnkeeper.store.transactions import LOCAL


def warn_of_held_orders(folder: Folder, state: State) -> None:
    """Quote what was held in the open turn, since the ledger has never seen those posts."""
    for empire in state.playing:
        path = f"{LOCAL}/held/{state.turn:03}-{empire}.json"
        if folder.files.read(path) is None:
            continue
        match folder.json(path):
            case {"orders": [*orders], "questions": [*questions]}:
                lines = [*(order[-1] for order in orders), *questions]
                folder.problems.warn("turn.held", Where(path), empire=empire, lines=lines)
