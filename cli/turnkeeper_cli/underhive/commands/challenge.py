"""`challenge`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.dates import Day
from turnkeeper_cli.underhive.options import Gang, Stake, enter


def challenge(
    gang: Gang,
    stake: Stake,
    against: Annotated[
        str | None, typer.Option(metavar="GANG", help="Refuse unless this gang holds the stake.")
    ] = None,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Challenge for a territory or a captive, or claim neutral land."""
    enter(
        {"challenge": gang, "stake": stake, "against": against, "date": date},
        campaign,
        lang,
        dry_run,
        as_json,
    )


def add_to(app: typer.Typer) -> None:
    examples = "underhive challenge saints dome-1", "underhive challenge rats unexplored"
    command(app, "challenge", challenge, *examples)
