"""What the commands that add an entry share."""

from typing import Any

from turnkeeper.underhive.operations.entries import submit
from turnkeeper.underhive.operations.entry_writer import EntryWriter
from turnkeeper.underhive.operations.weeks import read_week
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher
from turnkeeper_cli.underhive.views.entries import announce


def entry_writer(run: Session) -> EntryWriter:
    return EntryWriter(read_week(run.folder, watcher(run)), watcher(run))


def file_entry(run: Session, data: dict[str, Any], dry_run: bool, as_json: bool) -> None:
    filed = submit(entry_writer(run), data)
    if filed:
        run.write(filed.changes, dry_run)
    announce(run, filed, dry_run, as_json)
