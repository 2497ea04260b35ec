"""What was read from posts that were refused, so that a reply on its own cannot lose it.

It is a local note and no input of a turn: without it an import is only less watchful.
"""

import json
from typing import Any, NamedTuple

from turnkeeper.core.phones import without_phones
from turnkeeper.mandate.words.dossiers import missing, singly
from turnkeeper.mandate.words.printer import printed
from turnkeeper.mandate.words.receipts import Receipt
from turnkeeper.mandate.words.rows import Fate
from turnkeeper.mandate.words.wording import Edict
from turnkeeper.store.folder import Folder
from turnkeeper.store.transactions import LOCAL


class Held(NamedTuple):
    """Each order that was sound, with its plain line, and each line that drew a question."""

    orders: list[tuple[Edict, str]]
    questions: list[str]

    @property
    def lines(self) -> list[str]:
        return [*(line for _, line in self.orders), *self.questions]


def held_path(receipt: Receipt) -> str:
    return f"{LOCAL}/held/{receipt.dossier.realm.state.turn:03}-{receipt.empire}.json"


def held_text(receipt: Receipt, lacking: Held) -> str:
    """With what an earlier refused text had, and this one lacks."""
    asked = [query.finding for query in receipt.queries]
    sound = singly([edict for edict, found in receipt.dossier.standing if found not in asked])
    orders = [*lacking.orders, *zip(sound, printed(sound, receipt.dossier.realm), strict=True)]
    questions = [*lacking.questions, *(without_phones(found.text) for found in asked)]
    return json.dumps({"orders": orders, "questions": questions})


def left_behind(folder: Folder, receipt: Receipt) -> tuple[Held, bool]:
    """What the refused text had and this one lacks, and whether this is that text mended."""
    held, dossier = _read(folder, held_path(receipt)), receipt.dossier
    known = singly([*dossier.edicts, *(d for one in dossier.revisions for d in one.dropped)])
    gone = missing([edict for edict, _ in held.orders], [Edict(*d) for d in _plain(known)])
    orders = [pair for pair in held.orders if any(pair[0] is edict for edict in gone)]
    said = "\n".join(without_phones(row.body) for one in receipt.letters for row in one.rows)
    is_mended = len(orders) < len(held.orders) or any(
        set(text.split(" / ")) <= set(said.split("\n")) for text in held.questions
    )
    answers = sum(found.fate in (Fate.UNDERSTOOD, Fate.QUESTION) for _, found in dossier.findings)
    is_answered = is_mended or answers >= len(held.questions)
    return Held(orders, [] if is_answered else held.questions), is_mended


def _plain(value: object) -> Any:
    return json.loads(json.dumps(value))


def _read(folder: Folder, path: str) -> Held:
    try:
        data = json.loads(folder.files.read(path) or b"")
        orders = [(Edict(*edict), str(line)) for edict, line in data["orders"]]
        return Held(orders, [str(text) for text in data["questions"]])
    except (ValueError, TypeError, KeyError):
        return Held([], [])
