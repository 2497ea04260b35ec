"""The `history` command: each side's figures, turn by turn."""

from typing import Annotated, Literal

import typer

from turnkeeper.core.phones import without_phones
from turnkeeper.operations.past import all_figures
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import OneSide, Out
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.history import Trends, as_csv, history_blocks, measure_named
from turnkeeper_cli.render import Format

HistoryFormat = Literal["terminal", "markdown", "bbcode", "html", "chat", "csv"]


@command("history --format csv --out history.csv", json=True)
def history(
    run: Session,
    measure: str | None = None,
    who: OneSide = None,
    format_: Annotated[HistoryFormat, typer.Option("--format", case_sensitive=False)] = "terminal",
    out: Out = None,
) -> None:
    """Show trends over the campaign, or export them as CSV."""
    trends = Trends()
    for number, tallies in all_figures(run.game, run.folder):
        trends.add(number, without_phones(tallies))
    game, known = run.game, run.presenter.measures
    speaker = run.speaker.knowing({game.side: trends.names})
    sides = [run.side(who, speaker)] if who else list(trends.names)
    measures = [measure_named(measure, known, speaker)] if measure else list(known)
    rows = [
        {game.layout.period: number, game.side: side, "name": speaker.name(game.side, side)}
        | {name: figures[side].get(name, 0) for name in measures}
        for number, figures in trends.figures.items()
        for side in sides
        if side in figures
    ]
    if run.as_json:
        run.json({"ok": True, "rows": rows})
    elif format_ == "csv":
        text = as_csv([game.layout.period, game.side, "name", *measures], rows)
        run.export(out, "\ufeff" + text if out else text)  # Excel needs the mark to read UTF-8
    else:
        run.present(history_blocks(trends, sides, measures, speaker), Format(format_), out)
