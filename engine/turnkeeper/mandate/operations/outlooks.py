"""Looking at the open turn before it is resolved."""

from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.play.discoveries import unseal
from turnkeeper.mandate.preview import Outlook, preview
from turnkeeper.mandate.storage.inputs import Flags, load_gm, look_around, read_secrets
from turnkeeper.store.folder import Folder


def look_ahead(folder: Folder, state: State) -> tuple[Gm, dict[str, Outlook]]:
    """The open turn as each empire will find it, under the GM's rulings."""
    gm = load_gm(folder, Directory(state))
    folder.problems.raise_errors()
    return gm, preview(state, Inputs(gm=gm))


def unsealed(folder: Folder, state: State) -> State:
    """With all that the secret file says in its rules, for the GM's eyes alone."""
    secrets = read_secrets(Directory(state), look_around(folder, state, Flags()), folder.problems)
    folder.problems.raise_errors()
    state = state.fork()
    unseal(state, secrets, secrets)
    return state
