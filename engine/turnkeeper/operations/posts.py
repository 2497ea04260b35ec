"""Opening what a GM has saved from a chat or a forum, with the files that were sent there."""

import sys
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from datetime import date
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from turnkeeper.core.problems import Where, refusal
from turnkeeper.inbox.messages import Message
from turnkeeper.inbox.threads import IsPlayer, read_messages
from turnkeeper.operations.locations import STANDARD_INPUT
from turnkeeper.store.files import MOST_BYTES, inside, read_bytes
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.text import decode

MOST_EXPORT_BYTES = 64 * 2**20
MOST_ZIPPED_FILES = 20_000
_NOT_TEXT = {b"{\\rtf": "RTF", b"%PDF": "PDF", b"\xd0\xcf\x11\xe0": "Word", b"\x89PNG": "PNG"}
_NOT_TEXT |= {b"\xff\xd8\xff": "JPEG", b"From: <Saved by": "MHTML", b"MIME-Version:": "MHTML"}

Attached = Callable[[str], bytes | None]


class Export(NamedTuple):
    """`attached` gives one of a message's `attachments`, or None if it was not exported."""

    where: Where
    messages: list[Message]
    attached: Attached


def open_export(folder: Folder, path: Path, today: date, is_player: IsPlayer) -> Export:
    """`-` is standard input. The folder learns the text, so that it can show a problem's line."""
    piped = str(path) == "-"
    where = Where(STANDARD_INPUT if piped else str(path.absolute()))
    attached: Attached
    if not piped and path.is_file() and zipfile.is_zipfile(path):
        raw, attached = _unzipped(path, where)
    else:
        raw = _whole(None if piped else path, where)
        attached = (lambda name: None) if piped else _beside(path)
    if kind := next((kind for mark, kind in _NOT_TEXT.items() if raw.startswith(mark)), None):
        raise refusal("inbox.not-text", where, format=kind)
    if raw.startswith(b"PK\3\4"):
        raise refusal("inbox.bad-zip", where)
    text = unicodedata.normalize("NFC", decode(raw, where.file))  # a Mac may write «й» in two parts
    folder.read[where.file] = Document(where.file, text)
    return Export(where, read_messages(text, where, today, is_player, folder.problems), attached)


def _whole(path: Path | None, where: Where) -> bytes:
    most = MOST_EXPORT_BYTES
    raw = read_bytes(path, where.file, most) if path else sys.stdin.buffer.read(most + 1)
    if raw is None:
        raise refusal("file.missing", where)
    if len(raw) > most:
        raise refusal("file.too-big", where, most=most // 2**20)
    return raw


def _beside(export: Path) -> Attached:
    return lambda name: read_bytes(inside(export.parent, name), name)


def _unzipped(path: Path, where: Where) -> tuple[bytes, Attached]:
    """Nothing is unpacked to the disk, and no file is read before a message needs it."""
    try:
        with zipfile.ZipFile(path) as archive:
            listed = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise refusal("inbox.bad-zip", where) from None
    if len(listed) > MOST_ZIPPED_FILES:
        raise refusal("inbox.crowded-zip", where, most=MOST_ZIPPED_FILES)
    for info in listed:
        name = info.filename.replace("\\", "/")
        if name.startswith("/") or name[1:2] == ":" or ".." in name.split("/"):
            raise refusal("inbox.zip-path", where, path=info.filename)
    files = {_name(info): info for info in listed if not info.filename.startswith("__MACOSX/")}
    chat = PurePosixPath(_the_chat(list(files), where))

    def read(name: str, most: int = MOST_BYTES) -> bytes | None:
        info = files.get(str(chat.parent / unicodedata.normalize("NFC", name)))
        if info is None:
            return None
        if info.file_size > most:
            raise refusal("inbox.zip-too-big", where, path=name, most=most // 2**20)
        try:
            with zipfile.ZipFile(path) as archive, archive.open(info) as file:
                return file.read(most)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
            raise refusal("inbox.bad-zip", where) from None

    return read(chat.name, MOST_EXPORT_BYTES) or b"", read


def _name(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & 0x800:  # phones write UTF-8 names without saying so
        name = name.encode("cp437", "replace").decode("utf-8", "replace")
    return unicodedata.normalize("NFC", name)


def _the_chat(names: list[str], where: Where) -> str:
    texts = [name for name in names if name.endswith(".txt")]
    usual = [name for name in texts if name.endswith("_chat.txt") or "WhatsApp" in name]
    found = usual or [name for name in names if name.endswith("result.json")] or texts
    if len(found) != 1:
        raise refusal("inbox.no-chat", where)
    return found[0]
