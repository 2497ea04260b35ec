"""The `why` command: explaining a result from the journal."""

from typing import Annotated

import typer

from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import week_of
from turnkeeper_cli.underhive.views.why import explain


@command("why saints", "why vipers mine-1", json=True)
def why(
    run: Session,
    subject: Annotated[list[str], typer.Argument(metavar="WHAT")],
    week: int | None = None,
) -> None:
    """Explain what happened to a gang, a fighter, a territory or a challenge, with the rules."""
    explain(run, week_of(run), subject, week)
