"""The ledger's files: a line for each message in the repository, and the rest in `.turnkeeper/`.

They are neither state nor a turn's input, so `undo`, `redo` and `verify` never touch them.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any

from turnkeeper.core.problems import Problem, Where, refusal
from turnkeeper.inbox.markup import Passage, Role
from turnkeeper.operations.ledger.records import Record, Status
from turnkeeper.reader.decisions import Decision
from turnkeeper.store.folder import Folder
from turnkeeper.store.transactions import LOCAL

LEDGER = "ledger"
MESSAGES, DECISIONS = f"{LOCAL}/messages.json", f"{LOCAL}/decisions.json"
BOT_MEMORY = f"{LOCAL}/bot-messages.json"  # the store lets a file with this ending be large
_HEADER = "# Each message that was read: when, whose, what came of it, and hashes to know it by.\n"
_NAME = re.compile(r"(\d{3,9})\.txt")
_LINE = re.compile(r"(\S+) +(\S+) +([a-z]+) +([0-9a-f]{12}) +([0-9a-f]{8})(?: +([0-9a-f]{8}))?")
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


def path_of(turn: int) -> str:
    return f"{LEDGER}/{turn:03}.txt"


def turns_in(folder: Folder) -> list[int]:
    names = (_NAME.fullmatch(name) for name in folder.files.names(LEDGER))
    return sorted(int(found[1]) for found in names if found)


def read_turn(folder: Folder, turn: int) -> Iterator[Record]:
    path = path_of(turn)
    text = folder.text(path)
    if text is not None and not text.strip():  # it always has its header
        raise refusal("review.bad-ledger", Where(path).inside(1))
    for number, line in enumerate((text or "").split("\n"), 1):
        if line.strip() and not line.startswith("#"):
            found = _LINE.fullmatch(line.strip())
            try:
                when, whose, status, mark, words, id_ = found.groups("") if found else ()
                sent = None if when == "-" else datetime.fromisoformat(when).replace(tzinfo=None)
                sides = () if whose == "-" else tuple(whose.split("+"))
                yield Record(mark, words, sent, sides, turn, Status(status), id_)
            except ValueError:
                raise refusal("review.bad-ledger", Where(path).inside(number)) from None


def open_messages(folder: Folder, turn: int, asked: Iterable[str] = ()) -> list[Problem]:
    """A warning if the turn has open cards. `asked` are open unless the ledger has them."""
    is_open = dict.fromkeys(asked, True)
    is_open |= {record.mark: record.status is Status.OPEN for record in read_turn(folder, turn)}
    facts = {"count": sum(is_open.values()), "number": turn}
    return [Problem("warning", "intake.left", facts=facts)] if facts["count"] else []


def turn_text(records: Iterable[Record]) -> bytes:
    lines = [_HEADER]
    for record in records:
        when = record.sent.isoformat(timespec="seconds").removesuffix(":00") if record.sent else "-"
        whose = "+".join(record.sides) or "-"
        line = f"{when} {whose} {record.status} {record.mark} {record.words} {record.id}"
        lines.append(line.rstrip() + "\n")
    return "".join(lines).encode()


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
