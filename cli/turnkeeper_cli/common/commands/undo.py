"""`undo`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Lang
from turnkeeper_cli.common.program import App, command, opened


def add_to(app: App) -> None:
    game = app.program.game

    def undo(
        force: Annotated[
            bool, typer.Option("--force", help="Restore edited files too, and keep copies of them.")
        ] = False,
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
    ) -> None:
        """Take back the last resolution. Its inputs stay, and so do its dice."""
        from turnkeeper.operations.reviews import take_back

        with opened(game, campaign, lang) as run:
            undone = take_back(run.folder, force)
            run.write(undone.changes, dry_run)
            if not dry_run:
                run.say("undo.done", number=undone.number)
            if undone.revealed:
                run.note("undo.revealed")

    command(app, "undo", undo, f"{game} undo")
