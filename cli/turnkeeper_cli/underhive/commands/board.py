"""The `board` command: the week's challenges and what each gang owes."""

from typing import Annotated

import typer

from turnkeeper.underhive.operations.spellings import gang_named
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted, Out
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render import Format
from turnkeeper_cli.underhive.campaign import week_of
from turnkeeper_cli.underhive.views.board import board_blocks
from turnkeeper_cli.underhive.views.status import board_json


@command("board --format chat", "board saints", json=True)
def board(
    run: Session,
    gang: Annotated[str | None, typer.Argument(help="help.one-side")] = None,
    format_: Formatted = Format.terminal,
    out: Out = None,
) -> None:
    """Show the queues, deadlines, claims, free slots, coming penalties and reports owed."""
    week = week_of(run)
    only = gang_named(week, gang).id if gang else None
    if run.as_json:
        run.json(board_json(week, only))
    else:
        run.present(board_blocks(week, run.speaker, only), format_, out)
