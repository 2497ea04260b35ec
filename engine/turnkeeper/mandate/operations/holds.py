"""What was read from posts that were refused, so that a reply on its own cannot lose it.

It is a local note and no input of a turn: without it an import is only less watchful.
"""

import json
from typing import Any, NamedTuple

from turnkeeper.core.phones import without_phones
from turnkeeper.mandate.words.entries import missing
from turnkeeper.mandate.words.receipts import Receipt
from turnkeeper.reader.readings import Entry
from turnkeeper.store.folder import Folder
from turnkeeper.store.transactions import LOCAL


class Held(NamedTuple):
    """Each order that was sound, with its plain line, and each line that drew a question."""

    orders: list[tuple[Entry, str]]
    questions: list[str]

    @property
    def lines(self) -> list[str]:
        return [*(line for _, line in self.orders), *self.questions]


def held_path(receipt: Receipt) -> str:
    return f"{LOCAL}/held/{receipt.draft.sender.state.turn:03}-{receipt.empire}.json"


def held_text(receipt: Receipt, lacking: Held) -> str:
    """With what an earlier refused text had, and this one lacks."""
    orders = [*lacking.orders, *((one.entry, one.line) for one in receipt.understood)]
    asked = (without_phones(one.line.text) for one in receipt.questions if one.is_left_out)
    return json.dumps({"orders": orders, "questions": [*lacking.questions, *asked]})


def left_behind(folder: Folder, receipt: Receipt) -> tuple[Held, bool]:
    """What the refused text had and this one lacks, and whether this is that text mended."""
    held, now = _read(folder, held_path(receipt)), receipt.orders
    known = [*now.entries, *(entry for one in now.revisions for entry in one.dropped)]
    gone = missing([entry for entry, _ in held.orders], _plain(known))
    orders = [pair for pair in held.orders if any(pair[0] is entry for entry in gone)]
    said = {without_phones(line.text) for _, line in now.lines}
    is_mended = len(orders) < len(held.orders) or not said.isdisjoint(held.questions)
    is_answered = is_mended or sum(line.is_order for _, line in now.lines) >= len(held.questions)
    return Held(orders, [] if is_answered else held.questions), is_mended


def _plain(value: object) -> Any:
    return json.loads(json.dumps(value))


def _read(folder: Folder, path: str) -> Held:
    try:
        data = json.loads(folder.files.read(path) or b"")
        orders = [(dict(entry), str(line)) for entry, line in data["orders"]]
        return Held(orders, [str(text) for text in data["questions"]])
    except (ValueError, TypeError, KeyError):
        return Held([], [])
