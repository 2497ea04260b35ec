"""`orders template` and `orders import`."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Lang
from turnkeeper_cli.common.program import opened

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
    with opened("mandate", campaign, lang) as run:
        from turnkeeper_cli.mandate.commands.filing import suggestion, write_templates
        from turnkeeper_cli.mandate.commands.loading import outlooks_of, player_named, state_of
        from turnkeeper_cli.mandate.views.template import template as template_text

        state = state_of(run)
        gm, outlooks = outlooks_of(run, state)
        ids = [player_named(run, state, empire)] if empire else list(outlooks)
        bodies = {id_: suggestion(state, gm, id_) if suggest else "" for id_ in ids}
        texts = {id_: template_text(outlooks[id_], run.speaker, bodies[id_]) for id_ in ids}
        write_templates(run, state, texts, out, force=force, dry_run=dry_run)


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
    with opened("mandate", campaign, lang) as run:
        import sys

        from turnkeeper_cli.mandate.commands.filing import file_orders
        from turnkeeper_cli.mandate.commands.loading import player_named, state_of

        state = state_of(run)
        named = player_named(run, state, empire) if empire else None
        if str(file) == "-" and sys.stdin.isatty():
            run.note("sheet.paste")
        changes, filed = file_orders(run, state, file, named, force=force, lenient=keep_invalid)
        run.write(changes, dry_run)
        for id_, path in {} if dry_run else filed.items():
            run.say("sheet.filed", empire=id_, path=path)
