"""`concede`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.dates import Day
from turnkeeper_cli.underhive.options import Gang, Stake, enter


def concede(
    gang: Gang,
    stake: Stake,
    to: Annotated[
        str | None, typer.Option(metavar="GANG", help="Default: the first challenger in the queue.")
    ] = None,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """The defending GANG gives up a challenged stake without a game."""
    enter(
        {"concede": gang, "stake": stake, "to": to, "date": date}, campaign, lang, dry_run, as_json
    )


def add_to(app: typer.Typer) -> None:
    command(app, "concede", concede, "underhive concede vipers dome-1")
