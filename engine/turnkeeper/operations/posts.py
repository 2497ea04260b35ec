"""Opening what a GM has saved from a chat or a forum, with the files that were sent there."""

import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from turnkeeper.core.problems import Where, refusal
from turnkeeper.inbox.messages import Message
from turnkeeper.inbox.threads import IsPlayer, read_messages
from turnkeeper.operations.locations import (
    OFFICE_FORMATS,
    STANDARD_INPUT,
    ZIP,
    decode_outside,
    outside_bytes,
    outside_place,
)
from turnkeeper.store.files import MOST_BYTES, inside, read_bytes
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import Document

MOST_EXPORT_BYTES = 64 * 2**20
MOST_ZIPPED_FILES = 20_000

Attached = Callable[[str], bytes | None]


class Export(NamedTuple):
    """`attached` gives one of a message's `attachments`, or None if it was not exported."""

    where: Where
    messages: list[Message]
    attached: Attached


def open_exports(
    folder: Folder, paths: Sequence[Path], today: date, is_player: IsPlayer
) -> list[Export]:
    """One for each file."""
    return [open_export(folder, path, today, is_player) for path in paths]


def open_export(folder: Folder, path: Path, today: date, is_player: IsPlayer) -> Export:
    """`-` is standard input. The folder learns the text, so that it can show a problem's line."""
    where = outside_place(path)
    attached: Attached
    if where.file == STANDARD_INPUT:
        raw, attached = outside_bytes(path, MOST_EXPORT_BYTES), lambda name: None
    elif path.is_file() and zipfile.is_zipfile(path):
        raw, attached = _unzipped(path, where)
    else:
        raw, attached = outside_bytes(path, MOST_EXPORT_BYTES), _beside(path)
        if raw.startswith(ZIP):
            raise refusal("inbox.bad-zip", where)
    text = _composed(decode_outside(raw, where))
    folder.read[where.file] = Document(where.file, text)
    return Export(where, read_messages(text, where, today, is_player, folder.problems), attached)


def _composed(text: str) -> str:
    """A Mac may write «й» as two characters."""
    return unicodedata.normalize("NFC", text)


def _beside(export: Path) -> Attached:
    return lambda name: read_bytes(inside(export.parent, name), name)


def _unzipped(path: Path, where: Where) -> tuple[bytes, Attached]:
    """Nothing is unpacked to the disk, and no file is read before a message needs it."""
    try:
        with _open_zip(path) as archive:
            listed = archive.infolist()
    except UnicodeDecodeError:
        raise refusal("inbox.zip-names", where) from None
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise refusal("inbox.bad-zip", where) from None
    if len(listed) > MOST_ZIPPED_FILES:
        raise refusal("inbox.crowded-zip", where, most=MOST_ZIPPED_FILES)
    for info in listed:
        name = info.filename.replace("\\", "/")
        if name.startswith("/") or name[1:2] == ":" or ".." in name.split("/"):
            raise refusal("inbox.zip-path", where, path=info.filename)
    files = {_composed(info.filename): info for info in listed}
    chat = PurePosixPath(_the_chat(list(files), where))

    def read(name: str, most: int = MOST_BYTES) -> bytes | None:
        info = files.get(str(chat.parent / _composed(name)))
        if info is None:
            return None
        if info.file_size > most:
            raise refusal("inbox.zip-too-big", where, path=name, most=most // 2**20)
        try:
            with _open_zip(path) as archive, archive.open(info) as file:
                return file.read(most)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
            raise refusal("inbox.bad-zip", where) from None

    return read(chat.name, MOST_EXPORT_BYTES) or b"", read


def _open_zip(path: Path) -> zipfile.ZipFile:
    return zipfile.ZipFile(path, metadata_encoding="utf-8")  # phones do not mark their UTF-8 names


def _the_chat(names: list[str], where: Where) -> str:
    for inner, format_ in OFFICE_FORMATS.items():
        if inner in names:
            raise refusal("inbox.not-text", where, format=format_)
    names = [name for name in names if not name.startswith("__MACOSX/")]
    texts = [name for name in names if name.endswith(".txt")]
    usual = [name for name in texts if name.endswith("_chat.txt") or "WhatsApp" in name]
    found = usual or [name for name in names if name.endswith("result.json")] or texts
    if not found:
        raise refusal("inbox.no-chat", where)
    if len(found) > 1:
        raise refusal("inbox.several-texts", where, names=", ".join(found))
    return found[0]
