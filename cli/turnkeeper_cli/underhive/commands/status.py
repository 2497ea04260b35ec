"""`status`."""

import typer

from turnkeeper_cli.common.options import Campaign, Json, Lang
from turnkeeper_cli.common.program import command, opened


def status(campaign: Campaign = None, lang: Lang = None, as_json: Json = False) -> None:
    """Show the standings with this week's entries applied, and what is still owed."""
    from turnkeeper.operations.dice import commitment_of
    from turnkeeper.operations.seen_warnings import drop_seen_warnings
    from turnkeeper.underhive.operations.weeks import unfiled
    from turnkeeper_cli.underhive.campaign import week_of
    from turnkeeper_cli.underhive.views.status import show_status

    with opened("underhive", campaign, lang, as_json) as run:
        week = week_of(run)
        left = unfiled(run.folder)
        is_first = as_json or not run.on_screen or drop_seen_warnings(run.folder, run.root)
        show_status(run, week, commitment_of(run.folder), is_first, as_json)
        run.tell(left)


def add_to(app: typer.Typer) -> None:
    command(app, "status", status, "underhive status")
