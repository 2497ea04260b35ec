"""`inbox`."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Answers, Campaign, DryRun, Guess, Json, Lang, id_and_text
from turnkeeper_cli.common.program import command, opened


def inbox(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE", help="Exports, saved pages or their folder, or `-` for a paste."
        ),
    ],
    answer: Answers = None,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="Read older messages too, from this day.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Ask nothing, even at a terminal.")] = False,
    guess: Guess = False,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """File the entries in the club's chat. Exits with 1 while a question is left."""
    from turnkeeper.underhive.operations.inbox import ChatInbox
    from turnkeeper_cli.underhive.campaign import watcher
    from turnkeeper_cli.underhive.importing import settle
    from turnkeeper_cli.underhive.late import reporter

    answers = id_and_text(answer)
    with opened("underhive", campaign, lang, as_json) as run:
        chat = ChatInbox(run.folder, run.speaker, watcher(run), reporter(run))
        chat.add(files, since)
        chat.read()
        chat.answer(answers)
        if guess:
            chat.guess()
        has_cards = bool(chat.questions) and not guess
        is_settled = settle(
            run, chat, asks=not yes, has_cards=has_cards, dry_run=dry_run, as_json=as_json
        )
    if not is_settled:
        raise typer.Exit(1)


def add_to(app: typer.Typer) -> None:
    command(
        app,
        "inbox",
        inbox,
        'underhive inbox "WhatsApp Chat - Club.zip"',
        "underhive inbox result.json --answer 3fa9c1=hounds --answer 77b0e2=skip",
    )
