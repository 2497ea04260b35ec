"""The `inbox` command: reading entries from the club's chat."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper.underhive.operations.inbox import ChatInbox
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Answers, Guess, id_and_text
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher
from turnkeeper_cli.underhive.importing import settle
from turnkeeper_cli.underhive.late import reporter


@command(
    'inbox "WhatsApp Chat - Club.zip"',
    "inbox result.json --answer 3fa9c1=hounds --answer 77b0e2=skip",
    dry_run=True,
    json=True,
)
def inbox(
    run: Session,
    files: Annotated[list[Path], typer.Argument(metavar="FILE")],
    answer: Answers = None,
    since: Annotated[str | None, typer.Option(metavar="DATE")] = None,
    yes: bool = False,
    guess: Guess = False,
) -> None:
    """File the entries in the club's chat. Exits with 1 while a question is left."""
    answers = id_and_text(answer)
    chat = ChatInbox(run.folder, run.speaker, watcher(run), reporter(run))
    chat.add(files, since)
    chat.read()
    chat.answer(answers)
    if guess:
        chat.guess()
    if not settle(run, chat, asks=not yes, has_cards=bool(chat.questions) and not guess):
        run.exit_code = 1
