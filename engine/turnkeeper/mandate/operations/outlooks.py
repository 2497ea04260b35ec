"""Looking at the open turn before it is resolved."""

from dataclasses import replace

from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.play.discoveries import unseal
from turnkeeper.mandate.preview import Outlook, preview
from turnkeeper.mandate.storage.inputs import Flags, load_gm, look_around
from turnkeeper.mandate.storage.secrets import read_secrets, read_stock, secret_data
from turnkeeper.store.folder import Folder


def look_ahead(folder: Folder, state: State) -> tuple[Gm, dict[str, Outlook]]:
    """The open turn as each empire will find it, under the GM's rulings."""
    gm = load_gm(folder, Directory(state))
    folder.problems.raise_errors()
    return gm, preview(state, Inputs(gm=gm))


def unsealed(folder: Folder, state: State) -> State:
    """With all that the secret file says in its rules, for the GM's eyes alone."""
    secrets = read_secrets(folder, state, look_around(folder, state, Flags()).secrets)
    state = with_stock(folder, state)
    unseal(state, secrets, secrets)
    return state


def with_stock(folder: Folder, state: State) -> State:
    """With the secret file's events among those of its rules."""
    stock = read_stock(Directory(state), secret_data(folder), folder.problems)
    folder.problems.raise_errors()
    state = state.copy()
    state.rules = replace(state.rules, events={**state.rules.events, **stock})
    return state
