"""`withdraw`."""

import typer

from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.options import Entering, Gang, Stake


def withdraw(gang: Gang, stake: Stake, options: Entering) -> None:
    """Withdraw a gang's own challenge. Its slot returns next week."""
    options.enter({"withdraw": gang, "stake": stake})


def add_to(app: typer.Typer) -> None:
    command(app, "withdraw", withdraw, "underhive withdraw saints dome-1")
