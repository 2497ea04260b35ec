"""What both games' Python APIs are built on."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from turnkeeper.core.problems import refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import MOST_BYTES, Memory, Staging, too_big
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import Layout

Source = str | PathLike[str] | Mapping[str, str | bytes]


def open_source(source: Source, layout: Layout) -> Folder:
    """Opens a campaign's folder, or a mapping of its files' paths to their contents."""
    if not isinstance(source, Mapping):
        return Folder.open(Path(source), layout)
    files = {
        str(path).replace("\\", "/"): raw.encode() if isinstance(raw, str) else raw
        for path, raw in source.items()
    }
    folder = Folder(Memory(files), layout)
    with folder.locating():
        folder.check_kind()
    return folder


def reopened(folder: Folder, supplied: Mapping[str, bytes | None] | None = None) -> Folder:
    """Returns the same campaign to be read again, with the `supplied` files staged over it."""
    for path, raw in (supplied or {}).items():
        if len(raw or b"") > MOST_BYTES:
            raise too_big(path, MOST_BYTES)
    return Folder(Staging(supplied or {}, folder.files), folder.layout)


def need_unaltered(held: object, from_files: object) -> None:
    """Refuse a value that a program has changed in memory since it came from the files.

    The two are compared as text, since a challenge or a squad is equal only to itself.
    """
    if repr(held) != repr(from_files):
        raise refusal("store.altered")


def saved(changes: Changes) -> dict[str, bytes | None]:
    changes.write()
    return changes.with_staged()
