"""The `concede` command: entering that a defender gives up a stake."""

from typing import Annotated

import typer

from turnkeeper_cli.underhive.filing import Entering, entry_command
from turnkeeper_cli.underhive.options import Gang, Stake


@entry_command("concede vipers dome-1")
def concede(
    options: Entering,
    gang: Gang,
    stake: Stake,
    to: Annotated[str | None, typer.Option(metavar="GANG")] = None,
) -> None:
    """The defending GANG gives up a challenged stake without a game."""
    options.enter({"concede": gang, "stake": stake, "to": to})
