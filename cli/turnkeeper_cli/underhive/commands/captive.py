"""Put a captive to work, or sell, ransom or free one."""

from typing import Annotated

import typer

from turnkeeper_cli.underhive.filing import Entering, entry_command

Captive = Annotated[str, typer.Argument(metavar="CAPTIVE", help="help.captive-name")]


@entry_command("captive work Rusk")
def work(
    options: Entering,
    captive: Captive,
    mine: Annotated[str | None, typer.Option(metavar="ID")] = None,
) -> None:
    """Put a captive to work in the holder's Mine. That bars a sale for good."""
    options.enter({"captive": captive, "action": "work", "mine": mine})


@entry_command("captive sell Rusk")
def sell(
    options: Entering,
    captive: Captive,
    confirm: Annotated[str | None, typer.Option(metavar="REASON")] = None,
    cost: int | None = None,
) -> None:
    """Sell a captive to the guilders. The money comes with this week's upkeep."""
    options.enter({"captive": captive, "action": "sell", "cost": cost, "confirmed": confirm})


@entry_command("captive ransom Rusk 50")
def ransom(options: Entering, captive: Captive, credits: int) -> None:
    """Let a captive go home for a price. The money moves with this week's upkeep."""
    options.enter({"captive": captive, "action": "ransom", "credits": credits})


@entry_command("captive free Rusk")
def free(options: Entering, captive: Captive) -> None:
    """Let a captive go home."""
    options.enter({"captive": captive, "action": "free"})
