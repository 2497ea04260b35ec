"""`entries`."""

from typing import Annotated

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command, opened


def entries(
    numbers: Annotated[
        list[str] | None,
        typer.Argument(metavar="N", help="Entries, as the list numbers them."),
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="KEY=VALUE",
            help="Correct a key; in a battle's report, GANG.KEY. With no value, remove it.",
        ),
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Remove these entries.")] = False,
    bring: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Move in a file that came after its week was closed."),
    ] = None,
    week: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="A closed week, to `redo` afterwards.")
    ] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """List the week's entries, and correct or remove one."""
    from turnkeeper.core.problems import refusal
    from turnkeeper.underhive.operations import amendments
    from turnkeeper_cli.underhive.campaign import learn_past, watcher
    from turnkeeper_cli.underhive.views.listing import show_change, show_listing

    pairs = [
        (key.strip(), value.strip())
        for text in settings or ()
        for key, _, value in [text.partition("=")]
    ]
    if any("=" not in text for text in settings or ()):
        raise usage.error("usage.key-and-value", "--set")
    if sum(map(bool, (settings, remove, bring))) > 1 or (bring and (numbers or week)):
        raise usage.error("usage.one-change")
    if (remove and not numbers) or (settings and len(numbers or ()) != 1):
        raise usage.error("usage.entry-number")
    with opened("underhive", campaign, lang, as_json) as run:
        folder = run.folder
        number = week or folder.open_number
        if number > folder.open_number:
            raise refusal("week.not-open", number=number, open=folder.open_number)
        if number < folder.open_number:
            learn_past(run, number)
        troubles, listed = (
            amendments.troubles(folder, watcher(run)),
            amendments.listing(folder, number),
        )
        chosen = amendments.picked_entries(listed, numbers) if numbers else listed
        if not (settings or remove or bring):
            show_listing(run, number, chosen, troubles, as_json)
            return
        if bring:
            path, changes = amendments.bring(folder, bring)
            chosen = [
                e for e in amendments.listing(changes.after(), number) if e.where.file == path
            ]
        elif remove:
            changes = amendments.remove(folder, number, chosen)
        else:
            changes = amendments.amend(folder, number, chosen[0], pairs)
            chosen = amendments.picked_entries(
                amendments.listing(changes.after(), number), [chosen[0].number]
            )
        run.write(changes, dry_run)
        how = "brought" if bring else "removed" if remove else "amended"
        show_change(run, number, how, chosen, sorted(changes.contents), as_json)


def add_to(app: typer.Typer) -> None:
    command(
        app,
        "entries",
        entries,
        "underhive entries",
        "underhive entries 5 --set winner=saints --set saints.credits=45",
        "underhive entries 5 7 --remove",
        "underhive entries --bring weeks/011/entries/009-challenge-rats.yaml",
    )
