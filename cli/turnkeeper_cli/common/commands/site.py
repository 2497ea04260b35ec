"""`site`: static pages that need no server."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Lang
from turnkeeper_cli.common.program import App, command, opened


def add_to(app: App) -> None:
    game = app.program.game
    own_runtime = typer.Option(
        metavar="PATH",
        help="A copy of Pyodide, for the site to serve itself. Default: its public CDN.",
        hidden=game != "mandate",  # only its pages run the engine
    )

    def site(
        out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the pages.")],
        runtime: Annotated[Path | None, own_runtime] = None,
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
    ) -> None:
        """Write static web pages of the whole campaign."""
        from turnkeeper.operations.locations import shown_path
        from turnkeeper.operations.outputs import owner_of, write_folder
        from turnkeeper_cli.site.pages import SitePages

        with opened(game, campaign, lang) as run:
            files = SitePages(run, out, runtime).files()
            write_folder(out, owner_of(out, "site", run.folder, run.root), files, dry_run)
            if dry_run:
                run.note("session.dry-run", count=len(files))
            else:
                run.say("site.written", count=len(files), path=shown_path(out, "index.html"))

    command(app, "site", site, f"{game} site --out public")
