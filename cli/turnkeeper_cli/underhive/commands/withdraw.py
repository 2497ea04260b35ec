"""`withdraw`."""

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.dates import Day
from turnkeeper_cli.underhive.options import Gang, Stake, enter


def withdraw(
    gang: Gang,
    stake: Stake,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Withdraw a gang's own challenge. Its slot returns next week."""
    enter({"withdraw": gang, "stake": stake, "date": date}, campaign, lang, dry_run, as_json)


def add_to(app: typer.Typer) -> None:
    command(app, "withdraw", withdraw, "underhive withdraw saints dome-1")
