"""What the commands that add an entry share."""

from typing import Any

from turnkeeper.underhive.operations.entries import submit
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Filed
from turnkeeper.underhive.operations.late_entries import as_late
from turnkeeper.underhive.operations.weeks import read_week
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher
from turnkeeper_cli.underhive.views.entries import announce


def entry_writer(run: Session) -> EntryWriter:
    return EntryWriter(read_week(run.folder, watcher(run)), watcher(run))


def file_entry(run: Session, data: dict[str, Any], dry_run: bool, as_json: bool) -> None:
    announce(run, written_entry(run, data, dry_run, as_json), dry_run, as_json)


def written_entry(run: Session, data: dict[str, Any], dry_run: bool, as_json: bool) -> Filed | None:
    writer = entry_writer(run)
    if late := as_late(writer.before, run.folder, data):
        from turnkeeper_cli.underhive.late import file_late

        return file_late(run, late, dry_run, as_json)
    filed = submit(writer, data)
    if filed:
        run.write(filed.changes, dry_run)
    return filed
