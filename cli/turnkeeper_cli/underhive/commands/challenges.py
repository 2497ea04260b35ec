"""Issuing, withdrawing and conceding challenges."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.commands.options import Gang, Stake, enter


def challenge(
    gang: Gang,
    stake: Stake,
    against: Annotated[
        str | None, typer.Option(metavar="GANG", help="Refuse unless this gang holds the stake.")
    ] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Challenge for a territory or a captive, or claim neutral land."""
    enter({"challenge": gang, "stake": stake, "against": against}, campaign, lang, dry_run, as_json)


def withdraw(
    gang: Gang,
    stake: Stake,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Withdraw a gang's own challenge. Its slot returns next week."""
    enter({"withdraw": gang, "stake": stake}, campaign, lang, dry_run, as_json)


def concede(
    gang: Gang,
    stake: Stake,
    to: Annotated[
        str | None, typer.Option(metavar="GANG", help="Default: the first challenger in the queue.")
    ] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """The defending GANG gives up a challenged stake without a game."""
    enter({"concede": gang, "stake": stake, "to": to}, campaign, lang, dry_run, as_json)


def add_to(app: typer.Typer) -> None:
    examples = "underhive challenge saints dome-1", "underhive challenge rats unexplored"
    command(app, "challenge", challenge, *examples)
    command(app, "withdraw", withdraw, "underhive withdraw saints dome-1")
    command(app, "concede", concede, "underhive concede vipers dome-1")
