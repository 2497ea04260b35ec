"""The `choose` command: entering a holder's choice for a territory."""

from typing import Annotated

import typer

from turnkeeper_cli.underhive.filing import Entering, entry_command


@entry_command("choose dome-1 --dice 3")
def choose(
    territory: Annotated[str, typer.Argument(metavar="TERRITORY", help="A Dome or a Den.")],
    dice: Annotated[int | None, typer.Option(metavar="N", help="For a Collapsed Dome.")] = None,
    suit: Annotated[str | None, typer.Option(help="For a Gambling Den.")] = None,
    *,
    options: Entering,
) -> None:
    """Set a holder's standing choice: a Collapsed Dome's dice or a Gambling Den's suit."""
    options.enter({"choose": territory, "dice": dice, "suit": suit})
