"""The `report` command: a past turn, from its record and journal."""

from typing import Annotated

import typer

from turnkeeper.core.phones import without_phones
from turnkeeper.operations.past import closed_turn
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted, OneSide, Out
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.presenter import speaker_for
from turnkeeper_cli.render import Format


@command(
    "report --format bbcode --lang ru --out post.txt",
    "report --{period} 3 --{side} {someone} --format chat",
    json=True,
)
def report(
    run: Session,
    number: Annotated[int | None, typer.Option("--{period}")] = None,
    who: OneSide = None,
    format_: Formatted = Format.terminal,
    out: Out = None,
) -> None:
    """Show any past report, for a terminal, a forum or a chat."""
    turn = closed_turn(run.game, run.folder, number)
    speaker = speaker_for(run.presenter, turn, run.speaker)
    only = run.side(who, speaker) if who else None
    if run.as_json:
        events = [event.as_json() for event in turn.events if only in (None, event.who)]
        period = run.game.layout.period
        run.json({"ok": True, period: turn.number, "events": without_phones(events)})
    else:
        run.present(run.presenter.report(turn, speaker, only), format_, out)
