"""`orders template` and `orders import`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Lang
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
    """Write each empire an orders file to fill in, with its pool, prices and options."""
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
        bodies = {id_: suggestion(state, gm, id_) if suggest else "" for id_ in ids}
        texts = {id_: template_text(outlooks[id_], run.speaker, bodies[id_]) for id_ in ids}
        if not texts:
            raise refusal("turn.no-empires")
        if str(out) == "-":
            run.print("\n".join(texts.values()))
            return
        out = out or run.root / f"templates/{state.turn:03}"
        files = template_files(run.folder, run.root, out, texts, force)
        if dry_run:
            run.note("session.dry-run", count=len(files))
            return
        for path, content in files.items():
            write_output(path, content)
        run.say("sheet.written", count=len(files), path=shown_path(out))


def import_(
    file: Annotated[Path, typer.Argument(help="A post or a file; `-` is standard input.")] = Path(
        "-"
    ),
    campaign: Campaign = None,
    empire: Annotated[
        str | None, typer.Option(metavar="ID", help="Whose orders, if they do not say.")
    ] = None,
    force: Force = False,
    keep_invalid: Annotated[
        bool, typer.Option("--keep-invalid", help="File the orders even if some are wrong.")
    ] = False,
    dry_run: DryRun = False,
    lang: Lang = None,
) -> None:
    """Find the orders in a pasted post, check them and file them for the open turn."""
    from turnkeeper.mandate.operations.intake import file_orders
    from turnkeeper.mandate.operations.turns import player_named
    from turnkeeper_cli.mandate.campaign import state_of

    with opened("mandate", campaign, lang) as run:
        state = state_of(run)
        named = player_named(state, empire) if empire else None
        if str(file) == "-" and sys.stdin.isatty():
            run.note("sheet.paste")
        changes, filed = file_orders(
            run.folder, run.root, state, file, named, force=force, lenient=keep_invalid
        )
        run.write(changes, dry_run)
        for id_, path in {} if dry_run else filed.items():
            run.say("sheet.filed", empire=id_, path=path)


def add_to(app: typer.Typer) -> None:
    inner = group(app, "orders", "Hand out order templates, and take orders in.")
    command(inner, "template", template, "mandate orders template campaigns/dow")
    command(inner, "import", import_, "mandate orders import post.txt --empire aurelia")
