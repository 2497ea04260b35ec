"""`choose`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.dates import Day
from turnkeeper_cli.underhive.options import enter


def choose(
    territory: Annotated[str, typer.Argument(metavar="TERRITORY", help="A Dome or a Den.")],
    dice: Annotated[int | None, typer.Option(metavar="N", help="For a Collapsed Dome.")] = None,
    suit: Annotated[str | None, typer.Option(help="For a Gambling Den.")] = None,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Set a holder's standing choice: a Collapsed Dome's dice or a Gambling Den's suit."""
    enter(
        {"choose": territory, "dice": dice, "suit": suit, "date": date},
        campaign,
        lang,
        dry_run,
        as_json,
    )


def add_to(app: typer.Typer) -> None:
    command(app, "choose", choose, "underhive choose dome-1 --dice 3")
