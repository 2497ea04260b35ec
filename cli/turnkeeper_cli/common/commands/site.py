"""The `site` command: static pages that need no server."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.outputs import owner_of, write_folder
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.site.pages import SitePages


@command("site --out public", dry_run=True)
def site(
    run: Session,
    out: Annotated[Path, typer.Option(metavar="DIR")],
    runtime: Annotated[Path | None, typer.Option(metavar="PATH")] = None,
) -> None:
    """Write static web pages of the whole campaign."""
    files = SitePages(run, out, runtime).files()
    write_folder(out, owner_of(out, "site", run.folder, run.root), files, run.dry_run)
    if run.dry_run:
        run.note("session.dry-run", count=len(files))
    else:
        run.say("site.written", count=len(files), path=shown_path(out, "index.html"))
