"""`diff`: what changed between two revisions, in the game's terms."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Formatted, Json, Lang, Out
from turnkeeper_cli.common.program import App, command, opened
from turnkeeper_cli.render import Format


def add_to(app: App) -> None:
    game = app.program.game

    def diff(
        old: Annotated[str, typer.Argument(metavar="REV", help="The earlier one.")] = "HEAD",
        new: Annotated[
            str | None, typer.Argument(metavar="REV", help="Default: the working tree.")
        ] = None,
        format_: Formatted = Format.terminal,
        out: Out = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Say in game terms what changed between two git revisions."""
        from turnkeeper.operations.revisions import Comparison
        from turnkeeper_cli.common.views.diff import show_diff

        with opened(game, campaign, lang, as_json) as run:
            compared = Comparison(lambda: run.folder, run.game.layout, run.root, old, new)
            show_diff(run, compared, format_, out, as_json)

    command(app, "diff", diff, f"{game} diff", f"{game} diff main HEAD --format markdown")
