"""The `challenge` command: entering a challenge or a claim."""

from typing import Annotated

import typer

from turnkeeper_cli.underhive.filing import Entering, entry_command
from turnkeeper_cli.underhive.options import Gang, Stake


@entry_command("challenge saints dome-1", "challenge rats unexplored")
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
