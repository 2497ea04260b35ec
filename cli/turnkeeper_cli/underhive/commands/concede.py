"""`concede`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.options import Entering, Gang, Stake


def concede(
    gang: Gang,
    stake: Stake,
    to: Annotated[
        str | None, typer.Option(metavar="GANG", help="Default: the first challenger in the queue.")
    ] = None,
    *,
    options: Entering,
) -> None:
    """The defending GANG gives up a challenged stake without a game."""
    options.enter({"concede": gang, "stake": stake, "to": to})


def add_to(app: typer.Typer) -> None:
    command(app, "concede", concede, "underhive concede vipers dome-1")
