"""The `post` command: all that the GM has to send after a resolution."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from turnkeeper.core.problems import refusal
from turnkeeper.operations import post_settings
from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.outputs import owner_of, write_folder
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.posts import post_files, sending_lines
from turnkeeper_cli.render.blocks import Bullets, Paragraph
from turnkeeper_cli.render.parts import LEAST_LIMIT
from turnkeeper_cli.render.places import PLACES

PlaceName = Literal["whatsapp", "telegram", "discord", "vk", "phpbb", "xenforo", "mybb"]


@command("post --to telegram --remember", "post --out outbox", dry_run=True, json=True)
def post(
    run: Session,
    to: Annotated[PlaceName | None, typer.Option(case_sensitive=False)] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
    limit: Annotated[int | None, typer.Option(min=LEAST_LIMIT)] = None,
    site: Annotated[str | None, typer.Option(metavar="URL")] = None,
    remember: bool = False,
) -> None:
    """Write the digest, the report and all else to send, cut to fit a chat or forum."""
    settings = post_settings.chosen(run.folder, post_settings.PostSettings(to, limit, site))
    if settings.to is None:
        raise refusal("post.where", places=list(PLACES))
    files = post_files(run, settings)
    folder = out or run.root / "post"
    # Sheets may be private, and all of it can be made again.
    ignore = {".gitignore": "*\n"} if out is None else {}
    owner = owner_of(folder, "post", run.folder, run.root)
    if remember and not run.dry_run:
        write_folder(folder, owner, files | ignore, dry_run=True)  # it may be refused
        post_settings.remember(run.folder, settings).write()
    write_folder(folder, owner, files | ignore, run.dry_run)
    if run.as_json:
        run.json({"ok": True, "to": settings.to, "files": list(files)})
    elif run.dry_run:
        run.note("session.dry-run", count=len(files))
    else:
        said = run.speaker.say("post.written", path=shown_path(folder), to=settings.to)
        run.show([Paragraph(said), Bullets(sending_lines(files, run.speaker))])
