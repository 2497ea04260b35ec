"""Looking at the open turn before it is resolved."""

from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.preview import Outlook, preview
from turnkeeper.mandate.storage.inputs import load_gm
from turnkeeper.store.folder import Folder


def look_ahead(folder: Folder, state: State) -> tuple[Gm, dict[str, Outlook]]:
    """The open turn as each empire will find it, under the GM's rulings."""
    gm = load_gm(folder, Directory(state))
    folder.problems.raise_errors()
    return gm, preview(state, Inputs(gm=gm))
