"""`inbox`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.common.options import Campaign, DryRun, Guess, Json, Lang
from turnkeeper_cli.common.program import command, opened

if TYPE_CHECKING:
    from turnkeeper.underhive.operations.inbox import Import, Intake
    from turnkeeper_cli.common.session import Session


def inbox(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="An export, a saved thread, or `-` for a paste.")
    ],
    answer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID=TEXT",
            help="Settle a question: an option, `skip`, or the message in clearer words.",
        ),
    ] = None,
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
    from turnkeeper.underhive.operations.inbox import Intake
    from turnkeeper.underhive.operations.weeks import read_week
    from turnkeeper_cli.underhive.campaign import watcher
    from turnkeeper_cli.underhive.questions import confirm
    from turnkeeper_cli.underhive.views import inbox as views

    answers = [(mark.strip(), text) for mark, _, text in (a.partition("=") for a in answer or ())]
    if not all(mark and text.strip() for mark, text in answers):
        raise usage.error("usage.id-and-text", "--answer")
    asks = at_a_terminal() and not (yes or guess or as_json or str(file) == "-")
    with opened("underhive", campaign, lang, as_json) as run:
        week, speaker = read_week(run.folder, watcher(run)), run.speaker if guess else None
        intake = Intake(week, file, since, watcher(run), speaker)
        found = intake.answered(answers)
        if asks:
            found = _interview(run, intake, found)
            run.show(views.outcome(found, intake, run.speaker, written=False))
            if found.submitted and not dry_run:
                confirm(run, "intake.confirm", default=True)
        run.write(found.changes, dry_run)
        if as_json:
            run.json(views.as_json(found, intake, run))
        elif not asks:
            run.show(views.outcome(found, intake, run.speaker, written=not dry_run))
        elif found.submitted and not dry_run:
            run.say("intake.done", count=sum(bool(one.result.filed) for one in found.submitted))
    if found.questions or found.left_out:
        raise typer.Exit(1)


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _interview(run: "Session", intake: "Intake", found: "Import") -> "Import":
    """An answer may settle other questions or bring a new one, so all is read again after it."""
    from turnkeeper.core.problems import CampaignError, message
    from turnkeeper_cli.render.blocks import Bullets
    from turnkeeper_cli.underhive.views.inbox import question

    left = set()
    if found.questions:
        run.say("intake.how-to-answer")
    while asked := next((q for q in found.questions if (q.messages[0], q.key) not in left), None):
        run.show([Bullets([question(asked, intake, run.speaker, to_paste=False)])])
        text = typer.prompt(run.speaker.say("intake.prompt"), default="", show_default=False)
        text = text.strip() or (asked.options[0] if asked.is_ticked else "")
        if not text:
            left.add((asked.messages[0], asked.key))
            continue
        try:
            intake.answer(asked, text)
        except CampaignError as error:
            run.print(message(error.problems[0], run.speaker) + "\n")
        else:
            found = intake.read()
    return found


def add_to(app: typer.Typer) -> None:
    command(
        app,
        "inbox",
        inbox,
        'underhive inbox "WhatsApp Chat - Club.zip"',
        "underhive inbox result.json --answer 3fa9c1=hounds --answer 77b0e2=skip",
    )
