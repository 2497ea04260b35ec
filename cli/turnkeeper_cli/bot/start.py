"""The `bot` command: its token, and the first run."""

import asyncio
import os
import re
import sys
from contextlib import suppress
from getpass import getpass
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

from turnkeeper.core.problems import refusal
from turnkeeper.operations.bot_files import kept_token, only_bot
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session


@command("bot")
def bot(
    run: Session,
    api_url: Annotated[str, typer.Option(metavar="URL")] = "https://api.telegram.org",
) -> None:
    """Run the campaign's Telegram bot, until Ctrl-C."""
    if find_spec("telegram") is None:
        raise refusal("bot.no-library")
    from turnkeeper_cli.bot.polling import Poller  # it needs that library, which is optional

    if not re.fullmatch(r"https?://[^\s/]\S*", api_url):
        raise refusal("bot.bad-url")
    run.folder.problems.raise_errors()
    with only_bot(run.root):
        known = os.environ.get("TURNKEEPER_TELEGRAM_TOKEN", "").strip() or kept_token(run.root)
        token = known or _ask_token(run)
        if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
            raise refusal("bot.bad-token")
        game = import_module(f"turnkeeper_cli.{run.game_name}.bot").BOT
        poller = Poller(run, game, token, api_url.rstrip("/"))
        with suppress(KeyboardInterrupt):
            asyncio.run(poller.serve(keeps_token=not known))


def _ask_token(run: Session) -> str:
    run.note("bot.botfather")
    prompt = run.speaker.say("bot.ask-token") + " "
    return (getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline()).strip()
