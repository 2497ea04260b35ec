"""Arguments and options that several Underhive commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

Gang = Annotated[str, typer.Argument(metavar="GANG", help="The gang's id or name.")]
Stake = Annotated[
    str, typer.Argument(metavar="STAKE", help="A territory, a captive or `unexplored`.")
]
Gangs = Annotated[list[str], typer.Argument(metavar="GANG GANG...", help="Who fights.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why. The report shows it.")]
Figure = Annotated[int | None, typer.Option(metavar="N", help="As on the roster.")]
Starts = Annotated[
    str | None,
    typer.Option(metavar="DATE", help="The first day of week 1. Default: so that the week is now."),
]
FirstWeek = Annotated[int, typer.Option("--week", min=1, max=9999, help="The week to open.")]
Directory = Annotated[Path | None, typer.Argument(metavar="DIR", help="The campaign's folder.")]


def enter(
    data: dict[str, Any], campaign: Path | None, lang: str | None, dry_run: bool, as_json: bool
) -> None:
    """Check one entry against the week so far, write it and say what it did."""
    from turnkeeper_cli.common.session import session
    from turnkeeper_cli.underhive.entering import add_entry

    with session("underhive", campaign, lang, as_json) as run:
        add_entry(run, data, dry_run=dry_run, as_json=as_json)
