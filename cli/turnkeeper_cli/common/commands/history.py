"""`history`: each side's figures, turn by turn."""

from enum import StrEnum
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Json, Lang, Out
from turnkeeper_cli.common.program import App, command, opened


class HistoryFormat(StrEnum):
    terminal = "terminal"
    markdown = "markdown"
    bbcode = "bbcode"
    html = "html"
    chat = "chat"
    csv = "csv"


def add_to(app: App) -> None:
    game, side = app.program.game, app.program.side
    whose = typer.Option(f"--{side}", metavar=side.upper(), help=f"Only this {side}.")

    def history(
        measure: Annotated[str | None, typer.Option(help="Only this measure.")] = None,
        who: Annotated[str | None, whose] = None,
        format_: Annotated[
            HistoryFormat, typer.Option("--format", case_sensitive=False, help="csv has it all.")
        ] = HistoryFormat.terminal,
        out: Out = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Show trends over the campaign, or export them as CSV."""
        from turnkeeper.core.phones import without_phones
        from turnkeeper.operations.past import all_figures
        from turnkeeper_cli.common.views.history import Trends, show_history

        with opened(game, campaign, lang, as_json) as run:
            trends = Trends()
            for number, tallies in all_figures(run.game, run.folder):
                trends.add(number, without_phones(tallies))
            show_history(run, trends, measure, who, format_, out, as_json)

    command(app, "history", history, f"{game} history --format csv --out history.csv")
