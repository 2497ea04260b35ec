"""`report`: a past turn, from its record and journal."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Formatted, Json, Lang, Out
from turnkeeper_cli.common.program import App, command, opened
from turnkeeper_cli.render import Format


def add_to(app: App) -> None:
    game, _, _, period, side, someone = app.program
    which = typer.Option(f"--{period}", metavar="N", help=f"Default: the last {period} resolved.")
    whose = typer.Option(f"--{side}", metavar=side.upper(), help=f"Only this {side}.")

    def report(
        number: Annotated[int | None, which] = None,
        who: Annotated[str | None, whose] = None,
        format_: Formatted = Format.terminal,
        out: Out = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Show any past report, for a terminal, a forum or a chat."""
        from turnkeeper.core.phones import without_phones
        from turnkeeper.operations.past import one_past
        from turnkeeper_cli.common.outputs import present
        from turnkeeper_cli.common.views.presenter import speaker_for

        with opened(game, campaign, lang, as_json) as run:
            turn = one_past(run.game, run.folder, number).turn
            speaker = speaker_for(run.presenter, turn, run.speaker)
            only = run.side(who, speaker) if who else None
            if as_json:
                events = [event.as_json() for event in turn.events if only in (None, event.who)]
                run.json({"ok": True, period: turn.number, "events": without_phones(events)})
            else:
                present(run, run.presenter.report(turn, speaker, only), format_, out)

    command(
        app,
        "report",
        report,
        f"{game} report --format bbcode --lang ru --out post.txt",
        f"{game} report --{period} 3 --{side} {someone} --format chat",
    )
