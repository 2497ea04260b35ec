"""`challenge`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.options import Entering, Gang, Stake


def challenge(
    gang: Gang,
    stake: Stake,
    against: Annotated[
        str | None, typer.Option(metavar="GANG", help="Refuse unless this gang holds the stake.")
    ] = None,
    *,
    options: Entering,
) -> None:
    """Challenge for a territory or a captive, or claim neutral land."""
    options.enter({"challenge": gang, "stake": stake, "against": against})


def add_to(app: typer.Typer) -> None:
    examples = "underhive challenge saints dome-1", "underhive challenge rats unexplored"
    command(app, "challenge", challenge, *examples)
