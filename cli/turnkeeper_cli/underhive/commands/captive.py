"""`captive work`, `sell` and `free`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command, group
from turnkeeper_cli.underhive.options import enter

Captive = Annotated[str, typer.Argument(metavar="CAPTIVE", help="The captive's name or id.")]


def work(
    captive: Captive,
    mine: Annotated[str | None, typer.Option(metavar="ID", help="If there are several.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Put a captive to work in the holder's Mine. That bars a sale for good."""
    enter({"captive": captive, "action": "work", "mine": mine}, campaign, lang, dry_run, as_json)


def sell(
    captive: Captive,
    confirm: Annotated[
        str | None, typer.Option(metavar="REASON", help="Allow it though a rescue is live.")
    ] = None,
    cost: Annotated[int | None, typer.Option(metavar="N", help="If no roster gives it.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Sell a captive to the guilders. The money comes with this week's upkeep."""
    data = {"captive": captive, "action": "sell", "cost": cost, "confirmed": confirm}
    enter(data, campaign, lang, dry_run, as_json)


def free(
    captive: Captive,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Let a captive go home."""
    enter({"captive": captive, "action": "free"}, campaign, lang, dry_run, as_json)


def add_to(app: typer.Typer) -> None:
    captive = group(app, "captive", "Put a captive to work, sell or free one.")
    command(captive, "work", work, "underhive captive work Rusk")
    command(captive, "sell", sell, "underhive captive sell Rusk")
    command(captive, "free", free, "underhive captive free Rusk")
