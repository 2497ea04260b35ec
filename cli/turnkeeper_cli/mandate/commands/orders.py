"""Hand out order templates, and take orders in."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper.core.problems import refusal
from turnkeeper.mandate.operations.inbox import OrderInbox
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.operations.templates import suggestion, template_files
from turnkeeper.mandate.operations.turns import player_named
from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.outputs import write_output
from turnkeeper_cli.common import review
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Answers, Guess, id_and_text
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.importing import settle
from turnkeeper_cli.mandate.views.template import template_text

Force = Annotated[bool, typer.Option("--force", help="help.force")]


@command("orders template campaigns/dow", dry_run=True)
def template(
    run: Session,
    empire: Annotated[str | None, typer.Option(metavar="EMPIRE")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
    suggest: bool = False,
    force: Force = False,
) -> None:
    """Write each empire a sheet to fill in, with its pool, prices and examples."""
    state = state_of(run)
    gm, outlooks = look_ahead(run.folder, state)
    ids = [player_named(state, empire)] if empire else list(outlooks)
    plans = {id_: suggestion(state, gm, id_) if suggest else {} for id_ in ids}
    texts = {id_: template_text(outlooks[id_], run.speaker, plans[id_]) for id_ in ids}
    if not texts:
        raise refusal("turn.no-empires")
    if str(out) == "-":
        run.print("\n".join(texts.values()))
        return
    out = out or run.root / f"templates/{state.turn:03}"
    files = template_files(run.folder, out, texts, force)
    if run.dry_run:
        run.note("session.dry-run", count=len(files))
        return
    for path, content in files.items():
        write_output(path, content)
    run.say("sheet.written", count=len(files), path=shown_path(out))


@command(
    "orders import page1.html page2.html",
    "orders import post.txt --empire aurelia",
    dry_run=True,
    json=True,
)
def import_(
    run: Session,
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILE")] = None,
    empire: Annotated[str | None, typer.Option(metavar="EMPIRE")] = None,
    force: Force = False,
    keep_invalid: bool = False,
    pictures: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
    guess: Guess = False,
    answer: Answers = None,
) -> None:
    """Read the players' orders from a post or a thread, file them, and print each a receipt."""
    files, answers = files or [Path("-")], id_and_text(answer)
    state = state_of(run)
    if Path("-") in files and sys.stdin.isatty():
        run.note("sheet.paste")
    inbox = OrderInbox(run.folder, state, run.speaker)
    inbox.add(files, player_named(state, empire) if empire else "", force=force)
    inbox.read()
    inbox.answer(answers)
    if guess or keep_invalid:
        inbox.guess(keeps_refused=keep_invalid)
    asks = review.at_a_terminal() and not (guess or keep_invalid) and bool(inbox.open_empires())
    settle(run, inbox, opens_screen=asks, is_guess=guess and not keep_invalid, pictures=pictures)
