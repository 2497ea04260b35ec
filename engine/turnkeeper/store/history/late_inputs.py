"""Inputs that reached a turn's folder, or changed there, after the turn was resolved."""

from collections.abc import Iterable

from turnkeeper.core.problems import Where
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.differences import digest
from turnkeeper.store.history.records import Record, read_head, read_record
from turnkeeper.store.layout import by_usual_name


def changed_inputs(folder: Folder, record: Record) -> list[str]:
    """Returns the inputs that were added, changed or removed since the record was made."""
    hashes, given = by_usual_name(record.inputs), by_usual_name(record.given)
    now = by_usual_name(folder.input_files(record.number))
    changed = (
        p for p, raw in now.items() if raw != given.get(p) and digest(p, raw) != hashes.get(p)
    )
    return sorted({*changed, *hashes.keys() - now.keys()})


def _is_untouched(folder: Folder, number: int) -> bool:
    """Whether the inputs surely are as recorded. It is quick, and may doubt ones that are."""
    head, files = read_head(folder, number), folder.input_files(number)
    given, hashes = head.get("given"), head.get("inputs")
    if not (isinstance(given, dict) and isinstance(hashes, dict)) or hashes.keys() != files.keys():
        return False
    return all(
        given.get(path) == raw.decode(errors="replace") or hashes[path] == digest(path, raw)
        for path, raw in files.items()
    )


def warn_of_late_inputs(folder: Folder, numbers: Iterable[int]) -> None:
    layout = folder.layout
    doubted = (number for number in numbers if not _is_untouched(folder, number))
    for record in filter(None, (read_record(folder, number) for number in doubted)):
        for path in changed_inputs(folder, record):
            code = "record.altered" if path in by_usual_name(record.inputs) else "record.late"
            inside = path.removeprefix(layout.directory(record.number))
            goal = layout.directory(folder.open_number) + inside
            folder.problems.warn(code, Where(path), number=record.number, path=path, goal=goal)
