"""`verify`."""

from functools import partial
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
        from turnkeeper_cli.common.views.presenter import reruns_of, stored_report
        from turnkeeper_cli.common.views.verdict import verdict_blocks, verdict_json

        with opened(game, campaign, lang, as_json) as run:
            report, problems = partial(stored_report, run.presenter), run.folder.problems
            verdict = verify_history(
                reruns_of(game), report, run.folder, run.root, base, allow_edits
            )
            if as_json:
                told = verdict_json(verdict) | {"problems": run.problems_json(problems)}
                run.json({"ok": not problems.errors, **told})
            else:
                run.tell(problems.warnings)
                run.show(verdict_blocks(verdict, problems, run.speaker))

    command(app, "verify", verify, f"{game} verify --base main")
