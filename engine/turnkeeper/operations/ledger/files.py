"""The ledger's files in the repository, with a line for each message.

They are neither state nor a turn's input, so `undo`, `redo` and `verify` never touch them. Closing
a turn reads them, so this module does not import the reader, which is slow to load.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from turnkeeper.core.problems import Problem, Where, refusal
from turnkeeper.store.folder import Folder

LEDGER = "ledger"
_HEADER = "# Each message that was read: when, whose, what came of it, and hashes to know it by.\n"
_NAME = re.compile(r"(\d{3,9})\.txt")
_LINE = re.compile(r"(\S+) +(\S+) +([a-z]+) +([0-9a-f]{12}) +([0-9a-f]{8})(?: +([0-9a-f]{8}))?")


class Status(StrEnum):
    OPEN = "open"
    FILED = "filed"
    TALK = "talk"
    REFUSED = "refused"
    REPLACED = "replaced"  # by an edit, or by `--force`
    EARLIER = "earlier"  # first read after its turn was closed


@dataclass(eq=False)
class LedgerLine:
    """What the repository keeps of a message.

    `mark` is its id, and `words` is a hash of what it says. `sides` are its empire or its gangs.
    `id` is a hash of the id that its chat gave it.
    """

    mark: str
    words: str
    sent: datetime | None = None
    sides: tuple[str, ...] = ()
    turn: int = 0
    status: Status = Status.OPEN
    id: str = ""


def path_of(turn: int) -> str:
    return f"{LEDGER}/{turn:03}.txt"


def turns_in(folder: Folder) -> list[int]:
    names = (_NAME.fullmatch(name) for name in folder.files.names(LEDGER))
    return sorted(int(found[1]) for found in names if found)


def read_turn(folder: Folder, turn: int) -> Iterator[LedgerLine]:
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
                yield LedgerLine(mark, words, sent, sides, turn, Status(status), id_)
            except ValueError:
                raise refusal("review.bad-ledger", Where(path).inside(number)) from None


def open_messages(folder: Folder, turn: int, asked: Iterable[str] = ()) -> list[Problem]:
    """Returns a warning if the turn has open cards.

    The marks in `asked` count as open unless the ledger has them.
    """
    is_open = dict.fromkeys(asked, True)
    is_open |= {line.mark: line.status is Status.OPEN for line in read_turn(folder, turn)}
    facts = {"count": sum(is_open.values()), "number": turn}
    return [Problem("warning", "intake.left", facts=facts)] if facts["count"] else []


def turn_text(lines: Iterable[LedgerLine]) -> bytes:
    text = [_HEADER]
    for line in lines:
        when = line.sent.isoformat(timespec="seconds").removesuffix(":00") if line.sent else "-"
        whose = "+".join(line.sides) or "-"
        text.append(
            f"{when} {whose} {line.status} {line.mark} {line.words} {line.id}".rstrip() + "\n"
        )
    return "".join(text).encode()
