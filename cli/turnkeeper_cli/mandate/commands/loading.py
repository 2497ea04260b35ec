"""What most commands start with. It is imported only when one of them runs."""

from collections.abc import Iterable

from turnkeeper.core.problems import Where, refusal
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.turns import Campaign, open_campaign
from turnkeeper.mandate.preview import Outlook, preview
from turnkeeper.mandate.storage.inputs import load_gm
from turnkeeper.mandate.storage.state import load_state, save_state
from turnkeeper.store.changes import Changes
from turnkeeper.store.history.turns import log_setup
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.views.words import state_names


def state_of(run: Session) -> State:
    state = load_state(run.folder)
    run.learn(state_names(state))
    return state


def outlooks_of(run: Session, state: State) -> tuple[Gm, dict[str, Outlook]]:
    gm = load_gm(run.folder, Directory(state))
    run.folder.problems.raise_errors()
    return gm, preview(state, Inputs(gm=gm))


def player_named(run: Session, state: State, text: str) -> str:
    """The id of an empire that still plays."""
    id_ = run.side(text, run.speaker)
    if state.empires[id_].retired:
        raise refusal("setup.retired", empire=id_)
    return id_


def with_stand_ins(run: Session, loaded: Campaign, names: Iterable[str]) -> Campaign:
    """A bot never takes the place of orders that were sent."""
    from turnkeeper.mandate.bots import stand_in

    state, inputs = loaded.state, loaded.inputs
    ids = sorted({player_named(run, state, name) for name in names})
    for id_ in inputs.orders.keys() & ids:
        run.folder.problems.error("sheet.not-absent", Where(inputs.orders[id_].where.file), who=id_)
    run.folder.problems.raise_errors()
    return open_campaign(run.folder, state, {id_: stand_in(state, inputs, id_) for id_ in ids})


def save_setup(
    run: Session, before: State, after: State, command: str, dry_run: bool, note: str = ""
) -> None:
    """Write a change between turns, logged so that it is not taken for a hand edit."""
    from turnkeeper_cli.common.scaffold import schema_hint

    changes, hinted = Changes(run.folder), bool(run.folder.files.names(".schemas"))
    header = schema_hint("empires/", "mandate/empire") if hinted else ""
    save_state(changes, before, after, header)
    log_setup(changes, command, note)
    run.write(changes, dry_run)
    run.learn(state_names(after))
