"""Finding a campaign, and the files that a command names outside it."""

import os
import sys
from pathlib import Path

from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.core.text import one_line
from turnkeeper.store.files import MOST_BYTES, Disk, read_bytes, too_big
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import Layout
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.text import decode
from turnkeeper.store.yaml.repairs import refuse_foreign

STANDARD_INPUT = "<stdin>"
ZIP = b"PK\3\4"
# Office documents are zips. Each is known by a file inside it.
OFFICE_FORMATS = {
    "word/document.xml": "Word",
    "xl/workbook.xml": "Excel",
    "ppt/presentation.xml": "PowerPoint",
    "META-INF/manifest.xml": "OpenDocument",
}
_NOT_TEXT = {
    ZIP: "ZIP",
    b"{\\rtf": "RTF",
    b"%PDF": "PDF",
    b"\xd0\xcf\x11\xe0": "Word",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"From: <Saved by": "MHTML",
    b"MIME-Version:": "MHTML",
}


def holds_campaign(directory: Path) -> bool:
    try:
        names = {path.name.lower() for path in directory.iterdir()}
    except (OSError, ValueError):
        return False
    return bool(names & {"campaign.yaml", "campaign.yml"})


def shown_path(root: Path, file: str = "") -> str:
    """Returns a path to show: relative to the working directory, if it lies below that."""
    if file == STANDARD_INPUT:
        return file
    path = Path(os.path.abspath(root / file))  # noqa: PTH100 (links are not to be resolved)
    inside = path.is_relative_to(Path.cwd())
    return one_line(str(path.relative_to(Path.cwd()) if inside else os.path.normpath(root / file)))


def find_root(layout: Layout, named: Path | None) -> Path:
    """Returns the named campaign, or the one around the working directory, or the one below."""
    if named is not None:
        return named.parent if named.name.lower() in ("campaign.yaml", "campaign.yml") else named
    here = Path.cwd()
    if around := next((path for path in (here, *here.parents) if holds_campaign(path)), None):
        return around
    found = [path for path in sorted(Path("campaigns").glob("*")) if _plays(layout, path)]
    if len(found) == 1:
        return found[0]
    if found:
        raise refusal("session.several", found=list(map(str, found)))
    if below := [path.name for path in sorted(here.glob("*")) if _plays(layout, path)]:
        raise refusal("session.below", found=below, first=below[0])
    raise refusal("session.no-campaign", game=layout.game)


def language_of(folder: Folder) -> str:
    return "ru" if folder.setting("language").lower().startswith(("ru", "ру")) else "en"


def peek(layout: Layout, root: Path) -> Folder:
    """A folder that is neither checked nor mended, for reading a setting before it is opened."""
    return Folder(Disk(root), layout)


def outside_place(path: Path) -> Where:
    """Returns the place of a file that a command names. `-` is standard input."""
    return Where(STANDARD_INPUT if str(path) == "-" else str(path.absolute()))


def outside_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    where = outside_place(path)
    piped = where.file == STANDARD_INPUT
    raw = sys.stdin.buffer.read(most + 1) if piped else read_bytes(path, where.file, most)
    if raw is None:
        raise refusal("file.missing", where)
    if len(raw) > most:
        raise too_big(where.file, most)
    return raw


def decode_outside(raw: bytes, where: Where) -> str:
    """`decode`, but a document, picture or archive is refused with the name of its format."""
    formats = [name for mark, name in _NOT_TEXT.items() if raw.startswith(mark)]
    if raw.startswith(ZIP):
        formats += [name for inner, name in OFFICE_FORMATS.items() if inner.encode() in raw]
    if formats:
        raise refusal("inbox.not-text", where, format=formats[-1])
    return decode(raw, where.file)


def outside_text(path: Path) -> tuple[str, Where]:
    where = outside_place(path)
    return decode_outside(outside_bytes(path), where), where


def read_outside(folder: Folder, path: Path) -> tuple[str, Where]:
    """Reads a file that a command names, so that the folder can point to lines in it."""
    text, where = outside_text(path)
    folder.read[where.file] = Document(where.file, text)
    refuse_foreign(text, where.file)
    return text, where


def _plays(layout: Layout, directory: Path) -> bool:
    if not holds_campaign(directory):
        return False
    folder = peek(layout, directory)
    try:
        return folder.setting("game").lower().rstrip(".") == layout.game
    except CampaignError:  # too broken to say, so its folders must
        return any(name in layout.state for name in folder.files.names("") if "/" in name)
