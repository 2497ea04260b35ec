"""The ledger's private files in `.turnkeeper/`: the messages' text and the GM's decisions."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from turnkeeper.inbox.markup import Passage, Role
from turnkeeper.operations.ledger.records import Record
from turnkeeper.reader.decisions import Decision
from turnkeeper.store.folder import Folder
from turnkeeper.store.transactions import LOCAL

MESSAGES, DECISIONS = f"{LOCAL}/messages.json", f"{LOCAL}/decisions.json"
BOT_MEMORY = f"{LOCAL}/bot-messages.json"  # the store lets a file with this ending be large
_LOCAL_FIELDS = (
    "author",
    "account",
    "files",
    "doubt",
    "replaces",
    "is_apart",
    "received",
    "is_missed",
    "via_bot",
)


def read_local(folder: Folder, path: str) -> dict[str, Any]:
    return dict(json.loads(folder.files.read(path) or b"{}"))


def local_text(data: Mapping[str, Any]) -> bytes:
    return json.dumps(data, ensure_ascii=False, default=str).encode(errors="replace")


def dump_message(record: Record) -> dict[str, Any]:
    own = {name: getattr(record, name) for name in (*_LOCAL_FIELDS, "passages", "edited")}
    return {name: value for name, value in own.items() if value}


def load_message(record: Record, data: Mapping[str, Any]) -> None:
    for name in data.keys() & _LOCAL_FIELDS:
        setattr(record, name, data[name])
    passages, edited = data.get("passages", ()), data.get("edited", False)
    record.passages = tuple(Passage(n, text, Role(role), code) for n, text, role, code in passages)
    record.edited = datetime.fromisoformat(edited) if isinstance(edited, str) else edited


def dump_decision(decision: Decision) -> dict[str, Any]:
    own = vars(decision) | {"lines": [[*key, entries] for key, entries in decision.lines.items()]}
    return {name: value for name, value in own.items() if value}


def load_decision(data: Mapping[str, Any]) -> Decision:
    lines = {(row, text): tuple(entries) for row, text, entries in data.get("lines", ())}
    return Decision(**{**data, "lines": lines, "given": tuple(data.get("given", ()))})
