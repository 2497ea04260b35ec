"""`verify`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Json, Lang
from turnkeeper_cli.common.program import App, command, opened


def add_to(app: App) -> None:
    game = app.program.game

    def verify(
        base: Annotated[
            str | None,
            typer.Option(metavar="REV", help="Check all since it. Default: the last resolution."),
        ] = None,
        allow_edits: Annotated[
            bool, typer.Option("--allow-edits", help="Make hand edits warnings.")
        ] = False,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Replay what was resolved, and name any change that the rules do not explain."""
        from turnkeeper.operations.reviews import verify_history
        from turnkeeper_cli.common.views.preface import opening_lines
        from turnkeeper_cli.render.blocks import Line, Paragraph, section

        with opened(game, campaign, lang, as_json) as run:
            replayed, disclosed = verify_history(run.game, run.folder, run.root, base, allow_edits)
            speaker, sound = run.speaker, not run.folder.problems.errors
            if as_json:
                told = {"replayed": replayed, "disclosed": [event.as_json() for event in disclosed]}
                run.json({"ok": sound, **told, "problems": run.problems_json(run.folder.problems)})
                return
            blocks = section(speaker.say("verify.disclosed"), opening_lines(disclosed, speaker), 3)
            if sound:
                key = "verify.sound" if replayed else "verify.nothing"
                blocks.append(Paragraph(Line(speaker.say(key, numbers=replayed), tone="good")))
            run.show(blocks)

    command(app, "verify", verify, f"{game} verify --base main")
