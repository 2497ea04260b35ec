"""The commands that run a Mandate of Heaven campaign."""

import typer


def add_commands(app: typer.Typer) -> None:
    """Register them."""
