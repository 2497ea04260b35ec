"""`board`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Formatted, Json, Lang, Out
from turnkeeper_cli.common.program import command, opened
from turnkeeper_cli.render import Format


def board(
    gang: Annotated[str | None, typer.Argument(metavar="GANG", help="Only this gang.")] = None,
    format_: Formatted = Format.terminal,
    out: Out = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Show the queues, deadlines, claims, free slots, coming penalties and reports owed."""
    from turnkeeper_cli.underhive.campaign import week_of
    from turnkeeper_cli.underhive.views.status import show_board

    with opened("underhive", campaign, lang, as_json) as run:
        show_board(run, week_of(run), gang, format_, out, as_json)


def add_to(app: typer.Typer) -> None:
    command(app, "board", board, "underhive board --format chat", "underhive board saints")
