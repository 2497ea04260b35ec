"""Passing entries from one week's folder to another's, with the rosters that they name."""

from collections.abc import Iterable
from copy import deepcopy
from datetime import date
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.state import one_line_items


def reports_in(data: dict[str, Any]) -> list[dict[str, Any]]:
    """The parts of an entry that may hold a gang's figures."""
    if "battle" in data:
        return list(data.get("reports", {}).values())
    return [data] if "report" in data or "join" in data else []


def roster_path(report: Data, number: int) -> str:
    name = str(report["roster"]).replace("\\", "/").rpartition("/")[2]
    return f"{LAYOUT.directory(number)}/rosters/{name}"


def write_entries(changes: Changes, path: str, entries: list[dict[str, Any]]) -> None:
    """Write the entries as a new file."""
    dated = [e | {"date": date.fromisoformat(e["date"])} if "date" in e else e for e in entries]
    items = [one_line_items(entry) for entry in dated]
    changes.update(path, None, items if len(items) > 1 else items[0])


def copy_rosters(changes: Changes, data: dict[str, Any], source: int, target: int) -> None:
    folder = changes.folder
    for report in (report for report in reports_in(data) if "roster" in report):
        old = roster_path(report, source)
        raw = folder.files.read(folder.find(old) or old)
        if raw is None:
            directory, _, name = old.rpartition("/")
            raise refusal("roster.missing", Where(old), name=name, directory=directory)
        new = roster_path(report, target)
        while changes.after().files.read(new) not in (None, raw):
            new = new.replace("/rosters/", f"/rosters/{source}-")
        changes.put(new, raw)
        report["roster"] = f"rosters/{new.rpartition('/')[2]}"


def pass_on(changes: Changes, state: State, entries: Iterable[Entry]) -> None:
    """Copy into the next week the entries that are dated after the end of this one."""
    files: dict[str, list[dict[str, Any]]] = {}
    for entry in entries:
        if entry.day and state.week_of(entry.day) > state.week:
            data = deepcopy(changes.folder.data_at(entry.where)) | {"postponed": True}
            copy_rosters(changes, data, state.week, state.week + 1)
            for report in reports_in(data) if "join" not in data else ():
                # It was filed before this upkeep, so its figures cannot include that.
                if report.keys() & {"roster", *FIGURES}:
                    report.setdefault("entered", 0)
            files.setdefault(entry.where.file.rpartition("/")[2], []).append(data)
    for name, later in files.items():
        path = f"{LAYOUT.directory(state.week + 1)}/entries/{name}"
        if changes.folder.find(path) is None:  # an upkeep that was undone may have left it there
            write_entries(changes, path, later)
