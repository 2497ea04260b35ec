"""The commands that are the same in both games."""

import typer


def add_shared_commands(app: typer.Typer, game: str) -> None:
    """Add `report`, `history`, `site`, `undo`, `diff`, `verify`, `dice` and `schema`."""
