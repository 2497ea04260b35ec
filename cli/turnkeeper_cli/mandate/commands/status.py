"""The `status` command: the open turn, or one empire's sheet."""

from typing import Annotated

import typer

from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.storage.inputs import missed_turns, senders
from turnkeeper.operations.dice import commitment_of
from turnkeeper.operations.ledger.files import open_messages
from turnkeeper.operations.seen_warnings import drop_seen_warnings
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.dice_line import dice_line
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.views.status import empire_sheet, status_blocks, status_json
from turnkeeper_cli.render import Format


@command("status campaigns/dow", json=True)
def status(
    run: Session,
    empire: Annotated[str | None, typer.Option(metavar="EMPIRE")] = None,
    format_: Formatted = Format.terminal,
) -> None:
    """Show the open turn: each empire's pool, and who has yet to send orders."""
    state = state_of(run)
    speaker, directory = run.speaker, Directory(state)
    gm, outlooks = look_ahead(run.folder, state)
    sealed = commitment_of(run.folder)
    sent, missed = senders(run.folder, directory), missed_turns(run.folder, directory)
    unsettled = open_messages(run.folder, state.turn)
    run.folder.problems.extend(unsettled)
    id_ = run.side(empire, speaker) if empire else None
    is_first = run.as_json or not run.on_screen or drop_seen_warnings(run.folder, run.root)
    if run.as_json:
        shown = {key: outlook for key, outlook in outlooks.items() if id_ in (None, key)}
        run.json(status_json(state, shown, sent, missed, gm) | {"sealed": sealed or None})
    elif id_:
        run.show(empire_sheet(state, state.empires[id_], outlooks.get(id_), speaker), format_)
    else:
        dice = dice_line(sealed, is_first, speaker)
        blocks = status_blocks(state, outlooks, sent, missed, gm, speaker, bool(unsettled))
        run.show([*blocks, dice], format_)
