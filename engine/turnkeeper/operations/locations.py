"""Finding a campaign, and the files that a command names outside it."""

import os
import sys
from pathlib import Path

from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.core.text import one_line
from turnkeeper.store.files import MOST_BYTES, Disk, read_bytes
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import Layout
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.text import decode
from turnkeeper.store.yaml.repairs import refuse_foreign


def holds_campaign(directory: Path) -> bool:
    try:
        names = {path.name.lower() for path in directory.iterdir()}
    except (OSError, ValueError):
        return False
    return bool(names & {"campaign.yaml", "campaign.yml"})


STANDARD_INPUT = "<stdin>"


def shown_path(root: Path, file: str = "") -> str:
    """From the working directory if it lies below that, so that terminals can link to it."""
    if file == STANDARD_INPUT:
        return file
    path = Path(os.path.abspath(root / file))  # noqa: PTH100 (links are not to be resolved)
    inside = path.is_relative_to(Path.cwd())
    return one_line(str(path.relative_to(Path.cwd()) if inside else os.path.normpath(root / file)))


def find_root(layout: Layout, named: Path | None) -> Path:
    """The named one, else the one around the working directory, else the only one below it."""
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


def outside_text(path: Path) -> tuple[str, Where]:
    """`-` is standard input."""
    piped = str(path) == "-"
    where = Where(STANDARD_INPUT if piped else str(path.absolute()))
    raw = sys.stdin.buffer.read(MOST_BYTES + 1) if piped else read_bytes(path, where.file)
    if raw is None:
        raise refusal("file.missing", where)
    if len(raw) > MOST_BYTES:
        raise refusal("file.too-big", where, most=MOST_BYTES // 2**20)
    return decode(raw, where.file), where


def read_outside(folder: Folder, path: Path) -> tuple[str, Where]:
    """The folder learns the text, so that it can point to a problem's line in it."""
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
