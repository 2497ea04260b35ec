"""`orders template` and `orders import`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Guess, Lang
from turnkeeper_cli.common.program import command, group, opened

Force = Annotated[bool, typer.Option("--force", help="Replace a file that is already there.")]


def template(
    campaign: Campaign = None,
    empire: Annotated[str | None, typer.Option(metavar="ID", help="Only for this one.")] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Default: templates/NNN in the campaign. `-` prints."),
    ] = None,
    suggest: Annotated[bool, typer.Option("--suggest", help="Fill in a bot's orders.")] = False,
    force: Force = False,
    dry_run: DryRun = False,
    lang: Lang = None,
) -> None:
    """Write each empire a sheet to fill in, with its pool, prices and examples."""
    from turnkeeper.core.problems import refusal
    from turnkeeper.mandate.operations.outlooks import look_ahead
    from turnkeeper.mandate.operations.templates import suggestion, template_files
    from turnkeeper.mandate.operations.turns import player_named
    from turnkeeper.operations.locations import shown_path
    from turnkeeper.operations.outputs import write_output
    from turnkeeper_cli.mandate.campaign import state_of
    from turnkeeper_cli.mandate.views.template import template_text

    with opened("mandate", campaign, lang) as run:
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
        if dry_run:
            run.note("session.dry-run", count=len(files))
            return
        for path, content in files.items():
            write_output(path, content)
        run.say("sheet.written", count=len(files), path=shown_path(out))


def import_(
    file: Annotated[
        Path,
        typer.Argument(help="A post, a saved thread or a chat's export; `-` is standard input."),
    ] = Path("-"),
    campaign: Campaign = None,
    empire: Annotated[
        str | None, typer.Option(metavar="ID", help="Take only this one's, and any unsigned post.")
    ] = None,
    force: Force = False,
    keep_invalid: Annotated[
        bool, typer.Option("--keep-invalid", help="File orders that have errors or questions.")
    ] = False,
    guess: Guess = False,
    dry_run: DryRun = False,
    lang: Lang = None,
) -> None:
    """Read the players' orders from a post or a thread, file them, and print each a receipt."""
    from turnkeeper.mandate.operations.intake import is_filed
    from turnkeeper.mandate.operations.threads import ThreadImport
    from turnkeeper.mandate.operations.turns import player_named
    from turnkeeper_cli.mandate.campaign import state_of
    from turnkeeper_cli.mandate.interview import at_a_terminal, interview
    from turnkeeper_cli.mandate.views.receipt import receipt_text

    with opened("mandate", campaign, lang) as run:
        state = state_of(run)
        named = player_named(state, empire) if empire else ""
        if str(file) == "-" and sys.stdin.isatty():
            run.note("sheet.paste")
        thread = ThreadImport(run.folder, state, file, named, run.language)
        text = run.folder.read[thread.where.file].text
        if not force and all(
            not receipt.questions and is_filed(run.folder, state, id_, text)
            for id_, receipt in thread.receipts.items()
        ):
            for receipt in thread.receipts.values():
                run.print(receipt_text(receipt, is_filed=True) + "\n")
            return
        if at_a_terminal() and not guess:
            interview(run, thread)
        changes, filed = thread.filing(run.root, force=force, lenient=keep_invalid, guess=guess)
        run.write(changes, dry_run)
        for id_, receipt in thread.receipts.items():
            run.print(receipt_text(receipt, is_filed=id_ in filed) + "\n")
        for id_, path in {} if dry_run else filed.items():
            run.note("sheet.filed", empire=id_, path=path)


def add_to(app: typer.Typer) -> None:
    inner = group(app, "orders", "Hand out order templates, and take orders in.")
    command(inner, "template", template, "mandate orders template campaigns/dow")
    command(
        inner,
        "import",
        import_,
        "mandate orders import thread.html",
        "mandate orders import post.txt --empire aurelia",
    )
