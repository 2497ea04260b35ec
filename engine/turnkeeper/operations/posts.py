"""Opening what a GM has saved from a chat or a forum, with the files that were sent there."""

import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from turnkeeper.core.problems import CampaignError, Problems, Where, refusal
from turnkeeper.inbox.messages import Message
from turnkeeper.inbox.threads import IsPlayer, read_messages
from turnkeeper.operations.ledger.local import BOT_MEMORY, read_local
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
_EXPORTS = (".txt", ".json", ".html", ".htm", ".mhtml", ".mht", ".zip")
_DOCUMENTS = (".yaml", ".yml", ".md", ".doc", ".docx", ".odt", ".rtf", ".pdf")
# Where Telegram, a browser and DiscordChatExporter keep what goes with an export.
_SIDE_FOLDER = re.compile(r"(?:.*[_.])?files|__MACOSX|\..*", re.IGNORECASE)
_MHTML = re.compile(rb"(?i)(?:[\w-]+:.*\n(?:[ \t].*\n)*){1,20}?content-type: *multipart/related")
_COMMAND = re.compile(r"\s*/\w+(?:[@\s]|$)")

Attached = Callable[[str], bytes | None]


class Export(NamedTuple):
    """`attached` gives one of a message's `attachments`, or None if it was not exported.

    `stamp` is the file's name and the time of its last change; empty for standard input.
    """

    where: Where
    messages: list[Message]
    attached: Attached
    stamp: str = ""


def open_exports(
    folder: Folder, paths: Sequence[Path], today: date, is_player: IsPlayer
) -> list[Export]:
    """Opens files, zips, folders and `-`, which is standard input.

    A folder gives its exports in the order of their names. The size limit is for all together.
    """
    listed = {path: _files_in(path) for path in paths if str(path) != "-" and path.is_dir()}
    files = dict.fromkeys(file for path in paths for file in listed.get(path, [path]))
    named = set(paths)
    loaded, failed = _load_all(files, named)
    exports, warnings = dict[Path, Export](), {file: Problems() for file in files}
    for file, (raw, attached) in loaded.items():
        try:
            where = outside_place(file)
            text = _composed(decode_outside(_page_of(raw, where), where))
            if file in named or not _is_other_data(file, text):
                folder.read[where.file] = Document(where.file, text)  # to show a problem's line
                messages = read_messages(text, where, today, is_player, warnings[file])
                messages = _without_the_bot(folder, messages)
                exports[file] = Export(where, messages, attached, _stamp(file))
        except CampaignError as error:
            failed[file] = error
    # Only now is it known which files were sent in a chat, and so need not be exports.
    sent = {name for file, export in exports.items() for name in _attachments(file, export)}
    for file in files:
        if file not in named and _composed(str(file)) in sent:
            exports.pop(file, None)
        elif file in failed:
            raise failed[file]
        elif file in exports:
            folder.problems.extend(warnings[file])
        elif file.suffix.lower() in _DOCUMENTS:
            folder.problems.warn("inbox.passed-over", outside_place(file))
    for path, found in listed.items():
        if exports.keys().isdisjoint(found):
            raise refusal("inbox.no-exports", outside_place(path))
    return list(exports.values())


def _without_the_bot(folder: Folder, messages: list[Message]) -> list[Message]:
    """Drops what the campaign's bot has said, and the commands to it."""
    with suppress(ValueError, TypeError):  # the bot itself reports a damaged memory
        if bot := read_local(folder, BOT_MEMORY).get("itself"):
            others = (one for one in messages if (one.account or one.author) not in bot)
            return [one for one in others if not _COMMAND.match(one.said)]
    return messages


def _files_in(directory: Path) -> list[Path]:
    """The files in and below a directory that may be exports or documents."""
    files, seen = list[Path](), 0
    for root, folders, names in os.walk(directory):
        if (seen := seen + len(folders) + len(names)) > MOST_ZIPPED_FILES:
            raise refusal("inbox.crowded-folder", outside_place(directory), most=MOST_ZIPPED_FILES)
        folders[:] = [name for name in folders if not _SIDE_FOLDER.fullmatch(name)]
        names = [name for name in names if name.lower().endswith(_EXPORTS + _DOCUMENTS)]
        files += [Path(root, name) for name in names if not name.startswith(".")]
    return sorted(files, key=lambda file: _natural_order(str(file)))


def _natural_order(name: str) -> tuple[str, str]:
    """Puts `page` before `page2`, and that before `page10`."""
    return re.sub(r"\d+", lambda n: n[0].zfill(20), name.rpartition(".")[0].casefold()), name


def _load_all(
    files: Iterable[Path], named: set[Path]
) -> tuple[dict[Path, tuple[bytes, Attached]], dict[Path, CampaignError]]:
    """The files' bytes, and why any that was only found in a folder could not be loaded."""
    loaded, failed, size = {}, {}, 0
    for file in files:
        try:
            if file in named or file.suffix.lower() in _EXPORTS:
                loaded[file] = _load(file)
                size += len(loaded[file][0])
        except CampaignError as error:
            if file in named or error.problems[0].code.endswith("too-big"):
                raise
            if error.problems[0].code != "inbox.no-chat":  # a zip of photos
                failed[file] = error
        if size > MOST_EXPORT_BYTES:
            raise refusal("inbox.too-much", most=MOST_EXPORT_BYTES // 2**20)
    return loaded, failed


def _load(path: Path) -> tuple[bytes, Attached]:
    where = outside_place(path)
    if where.file == STANDARD_INPUT:
        return outside_bytes(path, MOST_EXPORT_BYTES), lambda name: None
    if path.is_file() and zipfile.is_zipfile(path):
        return _unzipped(path, where)
    raw = outside_bytes(path, MOST_EXPORT_BYTES)
    if raw.startswith(ZIP):
        raise refusal("inbox.bad-zip", where)
    return raw, _beside(path)


def _page_of(raw: bytes, where: Where) -> bytes:
    """Takes the page out of an MHTML file. Anything else is returned as it is."""
    if not _MHTML.match(raw, 0, 8000):
        return raw
    from email import message_from_bytes

    with suppress(RecursionError):
        for part in message_from_bytes(raw).walk():
            page = part.get_content_type() == "text/html" and part.get_payload(decode=True)
            if isinstance(page, bytes):
                return page
    raise refusal("inbox.not-a-thread", where)


def _is_other_data(file: Path, text: str) -> bool:
    """Whether it is JSON of another kind than a chat, such as a roster."""
    is_json = file.suffix.lower() == ".json" or re.match(r'\s*\{\s*"gang"', text)
    return bool(is_json) and '"messages"' not in text and file.name != "result.json"


def _stamp(file: Path) -> str:
    return "" if str(file) == "-" else f"{file.name} {file.stat().st_mtime_ns}"


def _attachments(file: Path, export: Export) -> Iterator[str]:
    """The paths of the files that an export's messages name."""
    for message in export.messages:
        for name in message.attachments:
            if name != file.name:
                yield _composed(str(file.parent / name))


def _composed(text: str) -> str:
    """Returns the text in NFC, since a Mac may write «й» as two characters."""
    return unicodedata.normalize("NFC", text)


def _beside(export: Path) -> Attached:
    return lambda name: read_bytes(inside(export.parent, name), name)


def _unzipped(path: Path, where: Where) -> tuple[bytes, Attached]:
    """Returns a zip's chat and a reader of its other files. Nothing goes to the disk."""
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
    parts = _the_chat(list(files), where)
    if len(parts) > 1 and sum(files[name].file_size for name in parts) > MOST_EXPORT_BYTES:
        raise refusal("inbox.too-much", most=MOST_EXPORT_BYTES // 2**20)

    def read(name: str, most: int = MOST_BYTES) -> bytes | None:
        info = files.get(str(PurePosixPath(parts[0]).parent / _composed(name)))
        if info is None:
            return None
        if info.file_size > most:
            raise refusal("inbox.zip-too-big", where, path=name, most=most // 2**20)
        try:
            with _open_zip(path) as archive, archive.open(info) as file:
                return file.read(most)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
            raise refusal("inbox.bad-zip", where) from None

    texts = (read(PurePosixPath(name).name, MOST_EXPORT_BYTES) or b"" for name in parts)
    return b"".join(texts), read


def _open_zip(path: Path) -> zipfile.ZipFile:
    return zipfile.ZipFile(path, metadata_encoding="utf-8")  # phones do not mark their UTF-8 names


def _the_chat(names: list[str], where: Where) -> list[str]:
    """The name of the chat's file, or those of the pages of Telegram's HTML export."""
    for inner, format_ in OFFICE_FORMATS.items():
        if inner in names:
            raise refusal("inbox.not-text", where, format=format_)
    names = [name for name in names if not name.startswith("__MACOSX/")]
    texts = [name for name in names if name.endswith(".txt")]
    usual = [name for name in texts if name.endswith("_chat.txt") or "WhatsApp" in name]
    found = usual or [name for name in names if name.endswith("result.json")]
    pages = [name for name in names if re.fullmatch(r"(?:.*/)?messages\d{0,3}\.html", name)]
    if not found and len({PurePosixPath(name).parent for name in pages}) == 1:
        return sorted(pages, key=_natural_order)
    found = found or pages or texts
    if not found:
        raise refusal("inbox.no-chat", where)
    if len(found) > 1:
        raise refusal("inbox.several-texts", where, names=", ".join(found))
    return found
