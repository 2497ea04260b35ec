"""The `challenge` command: entering a challenge or a claim."""

from typing import Annotated

import typer

from turnkeeper_cli.underhive.filing import Entering, entry_command
from turnkeeper_cli.underhive.options import Gang, Stake


@entry_command("challenge saints dome-1", "challenge rats unexplored")
def challenge(
    options: Entering,
    gang: Gang,
    stake: Stake,
    against: Annotated[str | None, typer.Option(metavar="GANG")] = None,
) -> None:
    """Challenge for a territory or a captive, or claim neutral land."""
    options.enter({"challenge": gang, "stake": stake, "against": against})
