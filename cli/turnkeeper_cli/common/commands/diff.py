"""The `diff` command: what changed between two revisions, in the game's terms."""

from typing import Annotated

import typer

from turnkeeper.operations.revisions import Comparison
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted, Out
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.diff import show_diff
from turnkeeper_cli.render import Format


@command("diff", "diff main HEAD --format markdown", json=True)
def diff(
    run: Session,
    old: Annotated[str, typer.Argument(metavar="REV")] = "HEAD",
    new: Annotated[str | None, typer.Argument(metavar="REV")] = None,
    format_: Formatted = Format.terminal,
    out: Out = None,
) -> None:
    """Say in game terms what changed between two git revisions."""
    compared = Comparison(lambda: run.folder, run.game.layout, run.root, old, new)
    show_diff(run, compared, format_, out, run.as_json)
