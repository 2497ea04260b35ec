"""`post`: all that the GM has to send after a resolution."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import App, command, opened


class PlaceName(StrEnum):
    whatsapp = "whatsapp"
    telegram = "telegram"
    discord = "discord"
    vk = "vk"
    phpbb = "phpbb"
    xenforo = "xenforo"
    mybb = "mybb"


def add_to(app: App) -> None:
    game = app.program.game

    def post(
        to: Annotated[
            PlaceName | None,
            typer.Option(case_sensitive=False, help="Default: the remembered place."),
        ] = None,
        out: Annotated[
            Path | None, typer.Option(metavar="DIR", help="Default: post in the campaign.")
        ] = None,
        limit: Annotated[
            int | None,
            typer.Option(metavar="N", min=500, help="The longest post. Default: the place's own."),
        ] = None,
        site: Annotated[
            str | None, typer.Option(metavar="URL", help="The site's address, for the digest.")
        ] = None,
        remember: Annotated[
            bool, typer.Option("--remember", help="Keep the place, limit and site for next time.")
        ] = False,
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
        as_json: Json = False,
    ) -> None:
        """Write the digest, the report and all else to send, cut to fit a chat or forum."""
        from turnkeeper.core.problems import refusal
        from turnkeeper.operations import post_settings
        from turnkeeper.operations.locations import shown_path
        from turnkeeper.operations.outputs import owner_of, write_folder
        from turnkeeper_cli.common.views.posts import post_files, sending_lines
        from turnkeeper_cli.render.blocks import Bullets, Paragraph

        with opened(game, campaign, lang, as_json) as run:
            settings = post_settings.chosen(
                run.folder, post_settings.PostSettings(to and to.value, limit, site)
            )
            if settings.to is None:
                raise refusal("post.where", places=[place.value for place in PlaceName])
            files, folder = post_files(run, settings), out or run.root / "post"
            # Sheets may be private, and all of it can be made again.
            ignore = {".gitignore": "*\n"} if out is None else {}
            owner = owner_of(folder, "post", run.folder, run.root)
            if remember and not dry_run:
                write_folder(folder, owner, files | ignore, dry_run=True)  # it may be refused
                post_settings.remember(run.folder, settings).write()
            write_folder(folder, owner, files | ignore, dry_run)
            if as_json:
                run.json({"ok": True, "to": settings.to, "files": list(files)})
            elif dry_run:
                run.note("session.dry-run", count=len(files))
            else:
                said = run.speaker.say("post.written", path=shown_path(folder), to=settings.to)
                run.show([Paragraph(said), Bullets(sending_lines(files, run.speaker))])

    command(app, "post", post, f"{game} post --to telegram --remember", f"{game} post --out outbox")
