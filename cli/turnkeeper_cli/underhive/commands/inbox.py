"""`inbox`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command, opened

if TYPE_CHECKING:
    from turnkeeper.underhive.operations.inbox import Haul, Intake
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
    asks = at_a_terminal() and not (yes or as_json or str(file) == "-")
    with opened("underhive", campaign, lang, as_json) as run:
        intake = Intake(read_week(run.folder, watcher(run)), file, since, watcher(run))
        haul = intake.answered(answers)
        if asks:
            haul = _interview(run, intake, haul)
            run.show(views.outcome(haul, intake, run.speaker, written=False))
            if haul.submitted and not dry_run:
                confirm(run, "intake.confirm", default=True)
        run.write(haul.changes, dry_run)
        if as_json:
            run.json(views.as_json(haul, intake, run))
        elif not asks:
            run.show(views.outcome(haul, intake, run.speaker, written=not dry_run))
        elif haul.submitted and not dry_run:
            run.say("intake.done", count=sum(bool(one.filed) for one in haul.submitted))
    if haul.queries:
        raise typer.Exit(1)


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _interview(run: "Session", intake: "Intake", haul: "Haul") -> "Haul":
    """An answer may settle other questions or bring a new one, so all is read again after it."""
    from turnkeeper.core.problems import CampaignError, message
    from turnkeeper_cli.render.blocks import Bullets
    from turnkeeper_cli.underhive.views.inbox import question

    left = set()
    if haul.queries:
        run.say("intake.how-to-answer")
    while query := next((q for q in haul.queries if (q.remarks[0], q.point) not in left), None):
        run.show([Bullets([question(query, intake, run.speaker, to_paste=False)])])
        text = typer.prompt(run.speaker.say("intake.prompt"), default="", show_default=False)
        if not text.strip():
            left.add((query.remarks[0], query.point))
            continue
        try:
            intake.answer(query, text)
        except CampaignError as error:
            run.print(message(error.problems[0], run.speaker) + "\n")
        else:
            haul = intake.read()
    return haul


def add_to(app: typer.Typer) -> None:
    command(
        app,
        "inbox",
        inbox,
        'underhive inbox "WhatsApp Chat - Club.zip"',
        "underhive inbox result.json --answer 3fa9c1=hounds --answer 77b0e2=skip",
    )
