"""A receipt as an orders file, in which each entry stands under the player's own line."""

from collections.abc import Iterable, Iterator

from turnkeeper.core.phones import without_phones
from turnkeeper.core.text import one_line
from turnkeeper.mandate.storage.snippets import flow_text
from turnkeeper.mandate.words.entries import file_data, file_key
from turnkeeper.mandate.words.order_sets import PostLine
from turnkeeper.mandate.words.receipts import Receipt
from turnkeeper.reader.readings import Entry
from turnkeeper.reader.rows import Row


def comment(row: Row) -> str:
    text = "".join(char if char.isprintable() else " " for char in one_line(row.body))
    return f"# {without_phones(text)}".rstrip()


def file_text(receipt: Receipt, entries: list[Entry]) -> str:
    return "".join(f"{line}\n" for line in _lines(receipt, entries))


def _lines(receipt: Receipt, entries: list[Entry]) -> Iterator[str]:
    say, sources, data = receipt.speaker.say, receipt.orders.sources, file_data(entries)
    unconfirmed = receipt.orders.unconfirmed

    def note(own: Iterable[Entry]) -> str:
        is_open = any(sources[id(entry)] in unconfirmed for entry in own)
        return f"  # {say('sheet.unconfirmed')}" if is_open else ""

    yield f"empire: {flow_text(receipt.empire)}"
    yield f"turn: {receipt.draft.sender.state.turn}"
    for key in (key for key in data if key != "orders"):
        own = [entry for entry in entries if file_key(entry) == key]
        yield from _comments(sources[id(entry)] for entry in own)
        yield f"{key}: {flow_text(data[key])}{note(own)}"
    yield "orders:" if data["orders"] else "orders: []"
    above: list[str] = []
    for entry in data["orders"]:
        said = _comments([sources[id(entry)]])
        yield from (f"  {line}" for line in said if said != above)
        yield f"  - {flow_text(entry)}{note([entry])}"
        above = said
    filed = {sources[id(entry)] for entry in entries}
    left_out = (PostLine(q.post, q.line) for q in receipt.questions if q.is_left_out)
    if said := _comments(pair for pair in left_out if pair not in filed):
        yield from (f"# {say('sheet.unread')}", *said)


def _comments(lines: Iterable[PostLine]) -> list[str]:
    return list(dict.fromkeys(comment(row) for line in lines for row in line.rows))
