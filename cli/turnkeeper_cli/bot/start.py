"""The `bot` command: its token, and the first run."""

import os
import re
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Lang
from turnkeeper_cli.common.program import App, command, opened

if TYPE_CHECKING:
    from turnkeeper_cli.common.session import Session


def add_to(app: App) -> None:
    game = app.program.game

    def bot(
        campaign: Campaign = None,
        api_url: Annotated[
            str, typer.Option(metavar="URL", help="Another server of Telegram's Bot API.")
        ] = "https://api.telegram.org",
        lang: Lang = None,
    ) -> None:
        """Run the campaign's Telegram bot, until Ctrl-C."""
        from turnkeeper.core.problems import refusal

        with opened(game, campaign, lang) as run:
            if find_spec("telegram") is None:
                raise refusal("bot.no-library")
            if not re.fullmatch(r"https?://[^\s/]\S*", api_url):
                raise refusal("bot.bad-url")
            run.folder.problems.raise_errors()
            _serve(run, game, api_url.rstrip("/"))

    command(app, "bot", bot, f"{game} bot")


def _serve(run: "Session", game: str, api_url: str) -> None:
    import asyncio
    from contextlib import suppress
    from getpass import getpass

    from turnkeeper.core.problems import refusal
    from turnkeeper.operations.bot_files import kept_token, only_bot
    from turnkeeper_cli.bot.polling import Poller

    with only_bot(run.root):
        token = os.environ.get("TURNKEEPER_TELEGRAM_TOKEN", "").strip() or kept_token(run.root)
        is_typed = not token
        if is_typed:
            run.note("bot.botfather")
            prompt = run.speaker.say("bot.ask-token") + " "
            token = (getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline()).strip()
        if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
            raise refusal("bot.bad-token")
        poller = Poller(run, import_module(f"turnkeeper_cli.{game}.bot").BOT, token, api_url)
        with suppress(KeyboardInterrupt):
            asyncio.run(poller.serve(keeps_token=is_typed))
