"""A turn's record and journal: all that is needed to show, check or take back that turn."""

import base64
import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from turnkeeper.core.journal import Event, from_line
from turnkeeper.core.problems import Where, refusal
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.keys import TurnKey
from turnkeeper.store.layout import FORMAT, Layout
from turnkeeper.store.text import decode
from turnkeeper.store.transactions import LOCAL


class Record(NamedTuple):
    """A turn's `record.json`. `before` has every state file, `changed` those it wrote or removed.

    `given` holds the YAML inputs, so that a later change in one can be named key by key.
    `inputs`, `results`, `journal` and `report` are hashes. `figures` spare the history from
    loading every state; format 1 may lack them.
    """

    number: int
    version: str
    flags: Mapping[str, Any]
    dice: TurnKey
    inputs: Mapping[str, str]
    results: Mapping[str, str]
    journal: str
    report: str
    figures: Mapping[str, Any]
    given: Mapping[str, bytes]
    before: Mapping[str, bytes]
    changed: Mapping[str, bytes | None]

    @property
    def after(self) -> dict[str, bytes]:
        files = {**self.before, **self.changed}
        return {path: raw for path, raw in files.items() if raw is not None}

    def folder(self, layout: Layout, *, after: bool = False) -> Folder:
        """The state alone, as the turn found it or as it left it."""
        return Folder(Memory(self.after if after else self.before), layout)

    def to_json(self, layout: Layout) -> str:
        data = {
            "format": FORMAT,
            "game": layout.game,
            **self._asdict(),
            "dice": self.dice._asdict(),
        }
        for side in ("given", "before", "changed"):
            data[side] = {path: _packed(raw) for path, raw in getattr(self, side).items()}
        text = json.dumps(data, ensure_ascii=False, indent=1) + "\n"
        # Reading drops these marks, and the stored files must come back byte for byte.
        return text.replace("\ufeff", "\\ufeff").replace("\u200b", "\\u200b")


def read_record(folder: Folder, number: int) -> Record | None:
    path = folder.layout.record_path(number)
    if folder.files.read(path) is None:
        return None
    data = folder.json(path)
    try:
        if data["format"] > FORMAT:
            raise refusal("file.newer-format", Where(path), found=data["format"], known=FORMAT)
        record = Record(
            int(data["number"]),
            str(data["version"]),
            dict(data["flags"]),
            TurnKey(**{key: str(value) for key, value in data["dice"].items()}),
            dict(data["inputs"]),
            dict(data["results"]),
            str(data["journal"]),
            str(data["report"]),
            dict(data.get("figures", {})),
            {file: _unpacked(text) or b"" for file, text in data["given"].items()},
            {file: _unpacked(text) or b"" for file, text in data["before"].items()},
            {file: _unpacked(text) for file, text in data["changed"].items()},
        )
    except (LookupError, TypeError, ValueError, AttributeError):
        raise refusal("record.damaged", Where(path)) from None
    # `undo` writes these paths, and a record can arrive in anybody's pull request.
    files = dict.fromkeys((*record.before, *record.changed), b"")
    state = Folder(Memory(files), folder.layout).state_files()
    ours = (data["format"], data.get("game")) == (FORMAT, folder.layout.game)
    if not ours or record.number != number or files.keys() != state.keys():
        raise refusal("record.damaged", Where(path))
    return record


def read_head(folder: Folder, number: int) -> dict[str, Any]:
    """Returns a record's keys before its states, quickly and unchecked. Empty if unreadable."""
    raw = folder.files.read(folder.layout.record_path(number)) or b""
    try:
        return dict(json.loads(raw[: raw.index(b'\n "before"')].rstrip(b",\r") + b"}"))
    except (ValueError, TypeError, RecursionError):
        return {}


def need_record(folder: Folder, number: int) -> Record:
    record = read_record(folder, number)
    if record is None:
        raise refusal("record.none", number=number)
    return record


def closed_numbers(folder: Folder) -> list[int]:
    """Every turn that has a record, oldest first."""
    layout = folder.layout
    names = (name.strip("/") for name in folder.files.names(f"{layout.period}s") if "/" in name)
    numbers = sorted({int(name) for name in names if name.isdecimal() and len(name) < 10})
    return [n for n in numbers if "record.json" in folder.files.names(layout.directory(n))]


def read_journal(folder: Folder, number: int, digest: str | None = None) -> list[Event]:
    """Returns a turn's events. Given the record's `digest`, it refuses an edited journal."""
    path = f"{folder.layout.directory(number)}/journal.jsonl"
    text = folder.text(path)
    if text is None:
        raise refusal("file.missing", Where(path))
    if digest not in (None, text_digest(text)):
        raise refusal("record.journal-edited", Where(path))
    events = []
    for line, written in enumerate(text.split("\n"), 1):
        try:
            events += [from_line(written)] if written.strip() else []
        except (ValueError, RecursionError):
            raise refusal("record.damaged", Where(path, (), line, 1)) from None
    return events


def text_digest(text: str | None) -> str:
    """A hash that git's change of line ends leaves as it is."""
    return "" if text is None else hashlib.sha256(decode(text.encode()).encode()).hexdigest()


def _packed(raw: bytes | None) -> Any:
    try:
        return None if raw is None else raw.decode()
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(raw or b"").decode()}


def _unpacked(text: Any) -> bytes | None:
    if isinstance(text, dict):
        return base64.b64decode(text["base64"])
    return None if text is None else bytes(text.encode())


def revealed_note(record: Record) -> str:
    """Returns the path of the local note on the inputs that this key was revealed with."""
    return f"{LOCAL}/revealed/{record.number}-{record.dice.commitment[:16]}.json"
