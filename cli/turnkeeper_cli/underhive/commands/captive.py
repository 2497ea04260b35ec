"""Put a captive to work, or sell, ransom or free one."""

from typing import Annotated

import typer

from turnkeeper_cli.underhive.filing import Entering, entry_command

Captive = Annotated[str, typer.Argument(metavar="CAPTIVE", help="The captive's name or id.")]


@entry_command("captive work Rusk")
def work(
    captive: Captive,
    mine: Annotated[str | None, typer.Option(metavar="ID", help="If there are several.")] = None,
    *,
    options: Entering,
) -> None:
    """Put a captive to work in the holder's Mine. That bars a sale for good."""
    options.enter({"captive": captive, "action": "work", "mine": mine})


@entry_command("captive sell Rusk")
def sell(
    captive: Captive,
    confirm: Annotated[
        str | None, typer.Option(metavar="REASON", help="Allow it though a rescue is live.")
    ] = None,
    cost: Annotated[int | None, typer.Option(metavar="N", help="If no roster gives it.")] = None,
    *,
    options: Entering,
) -> None:
    """Sell a captive to the guilders. The money comes with this week's upkeep."""
    options.enter({"captive": captive, "action": "sell", "cost": cost, "confirmed": confirm})


@entry_command("captive ransom Rusk 50")
def ransom(
    captive: Captive,
    credits: Annotated[int, typer.Argument(metavar="CREDITS", help="What its gang pays.")],
    options: Entering,
) -> None:
    """Let a captive go home for a price. The money moves with this week's upkeep."""
    options.enter({"captive": captive, "action": "ransom", "credits": credits})


@entry_command("captive free Rusk")
def free(captive: Captive, options: Entering) -> None:
    """Let a captive go home."""
    options.enter({"captive": captive, "action": "free"})
