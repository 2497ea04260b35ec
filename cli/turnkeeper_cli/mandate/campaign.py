"""Loading the state for a command."""

from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.storage.state import load_state
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.views.words import state_names


def state_of(run: Session) -> State:
    """Loads the state, and gives the session its names."""
    state = load_state(run.folder)
    run.learn(state_names(state))
    return state
