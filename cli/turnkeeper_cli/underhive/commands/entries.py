"""The `entries` command: listing, correcting and removing a week's entries."""

from typing import Annotated

import typer

from turnkeeper.core.problems import refusal
from turnkeeper.underhive.operations import amendments
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import learn_past, watcher
from turnkeeper_cli.underhive.views.listing import show_change, show_listing


@command(
    "entries",
    "entries 5 --set winner=saints --set saints.credits=45",
    "entries 5 7 --remove",
    "entries --bring weeks/011/entries/009-challenge-rats.yaml",
    dry_run=True,
    json=True,
)
def entries(
    run: Session,
    numbers: Annotated[list[str] | None, typer.Argument(metavar="N")] = None,
    settings: Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE")] = None,
    remove: bool = False,
    bring: Annotated[str | None, typer.Option(metavar="FILE")] = None,
    week: Annotated[int | None, typer.Option(min=1)] = None,
) -> None:
    """List the week's entries, and correct or remove one."""
    pairs = _keys_and_values(settings or [])
    if sum(map(bool, (settings, remove, bring))) > 1 or (bring and (numbers or week)):
        raise usage.error("usage.one-change")
    if (remove and not numbers) or (settings and len(numbers or ()) != 1):
        raise usage.error("usage.entry-number")
    number = _week_number(run, week)
    troubles = amendments.troubles(run.folder, watcher(run))
    listed = amendments.listing(run.folder, number)
    chosen = amendments.picked_entries(listed, numbers) if numbers else listed
    if bring:
        path, changes = amendments.bring(run.folder, bring)
        listed = amendments.listing(changes.after(), number)
        how, chosen = "brought", [entry for entry in listed if entry.where.file == path]
    elif remove:
        how, changes = "removed", amendments.remove(run.folder, number, chosen)
    elif settings:
        changes = amendments.amend(run.folder, number, chosen[0], pairs)
        listed = amendments.listing(changes.after(), number)
        how, chosen = "amended", amendments.picked_entries(listed, [chosen[0].number])
    else:
        show_listing(run, number, chosen, troubles)
        return
    run.write(changes)
    show_change(run, number, how, chosen, sorted(changes.contents))


def _keys_and_values(settings: list[str]) -> list[tuple[str, str]]:
    if any("=" not in text for text in settings):
        raise usage.error("usage.key-and-value", "--set")
    halves = (text.split("=", 1) for text in settings)
    return [(key.strip(), value.strip()) for key, value in halves]


def _week_number(run: Session, week: int | None) -> int:
    """Returns the week that was asked for, or else the open one. Refuses a future week."""
    open_ = run.folder.open_number
    if week and week > open_:
        raise refusal("week.not-open", number=week, open=open_)
    if week and week < open_:
        learn_past(run, week)
    return week or open_
