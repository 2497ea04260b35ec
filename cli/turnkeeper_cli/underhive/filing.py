"""What the commands that add an entry share."""

from functools import partial
from typing import Annotated, Any, NamedTuple

import typer

from turnkeeper.underhive.operations.entries import submit
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Filed
from turnkeeper.underhive.operations.late_entries import as_late
from turnkeeper.underhive.operations.weeks import read_week
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher
from turnkeeper_cli.underhive.late import file_late
from turnkeeper_cli.underhive.views.entries import announce

entry_command = partial(command, dry_run=True, json=True)


class Entering(NamedTuple):
    """The session and the date of a command that adds an entry."""

    run: Session
    date: Annotated[str | None, typer.Option("--date", metavar="DATE", help="help.date")] = None

    def enter(self, data: dict[str, Any]) -> None:
        file_entry(self.run, data | {"date": self.date})


def entry_writer(run: Session) -> EntryWriter:
    return EntryWriter(read_week(run.folder, watcher(run)), watcher(run))


def file_entry(run: Session, data: dict[str, Any]) -> None:
    """Checks one entry against the week so far, writes it and says what it did."""
    announce(run, write_entry(run, data))


def write_entry(run: Session, data: dict[str, Any]) -> Filed | None:
    """Writes an entry into the week of its date. Returns None if it changes nothing."""
    writer = entry_writer(run)
    if late := as_late(writer.before, run.folder, data):
        return file_late(run, late)
    filed = submit(writer, data)
    if filed:
        run.write(filed.changes)
    return filed
