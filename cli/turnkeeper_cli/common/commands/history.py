"""The `history` command: each side's figures, turn by turn."""

from enum import StrEnum
from typing import Annotated

import typer

from turnkeeper.core.phones import without_phones
from turnkeeper.operations.past import all_figures
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import OneSide, Out
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.history import Trends, show_history


class HistoryFormat(StrEnum):
    terminal = "terminal"
    markdown = "markdown"
    bbcode = "bbcode"
    html = "html"
    chat = "chat"
    csv = "csv"


@command("history --format csv --out history.csv", json=True)
def history(
    run: Session,
    measure: str | None = None,
    who: OneSide = None,
    format_: Annotated[
        HistoryFormat, typer.Option("--format", case_sensitive=False)
    ] = HistoryFormat.terminal,
    out: Out = None,
) -> None:
    """Show trends over the campaign, or export them as CSV."""
    trends = Trends()
    for number, tallies in all_figures(run.game, run.folder):
        trends.add(number, without_phones(tallies))
    show_history(run, trends, measure, who, format_, out, run.as_json)
