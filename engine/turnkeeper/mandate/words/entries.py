"""An orders file as a flat list of entries, one for each line, and back."""

from collections.abc import Iterable, Iterator
from typing import Any

from turnkeeper.mandate.orders import ORDERS, type_of
from turnkeeper.reader.readings import Entry

# The file's tables by city or id, each with its entries' verb and the key of their value.
# With no key, the value is a mapping, and its keys are the entry's.
_TABLES = {
    "designs": ("design", ""),
    "armies": ("army", "squads"),
    "integration": ("integration", ""),
    "equilibrium": ("equilibrium", "copied"),
    "will": ("will", "to"),
    "dispersion": ("dispersion", "at"),
}
_BY_VERB = {verb: (table, key) for table, (verb, key) in _TABLES.items()}


def verb_of(entry: Entry) -> str:
    return next(iter(entry))


def is_order(entry: Entry) -> bool:
    """Whether it goes under `orders`. The others are choices."""
    return verb_of(entry) in ORDERS


def is_among(entry: Entry, entries: Iterable[Entry]) -> bool:
    """Whether this very entry is one of them. An equal one does not count."""
    return any(entry is other for other in entries)


def file_key(entry: Entry) -> str:
    verb = verb_of(entry)
    return "orders" if verb in ORDERS else _BY_VERB.get(verb, (verb,))[0]


def entries_of(data: dict[str, Any]) -> Iterator[Entry]:
    """Yields a file's entries, with the designs first and the orders last."""
    for table in sorted(data, key=lambda key: (key != "designs", key in ("armies", "orders"))):
        value = data[table]
        if table == "orders":
            for order in value:
                type_ = type_of(order)
                yield ({str(type_.verb): None} if type_ else {}) | dict(order)
        elif table in _TABLES:
            verb, key = _TABLES[table]
            yield from ({verb: id_} | ({key: own} if key else own) for id_, own in value.items())
        elif table == "purity":
            yield from ({table: city} for city in value)
        else:
            yield {table: value}


def file_data(entries: Iterable[Entry]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    orders = []
    for entry in entries:
        (verb, what), *rest = entry.items()
        if verb in ORDERS:
            orders.append(entry)
        elif verb in _BY_VERB:
            table, key = _BY_VERB[verb]
            data.setdefault(table, {})[what] = entry[key] if key else dict(rest)
        elif verb == "purity":
            data.setdefault(verb, []).append(what)
        else:
            data[verb] = what
    return data | {"orders": orders}


def slot(entry: Entry) -> object:
    """Returns a key that is equal for two entries that cannot both stand."""
    verb = verb_of(entry)
    if verb in ("build", "found") and "at" in entry:
        return "site", entry["at"]
    if verb == "adopt":
        return verb, entry.get("city")
    if verb in ("cast", "use", "choose", "propose", "leave"):
        return verb, *(str(entry.get(key)) for key in (verb, "city", "squad", "at", "empire"))
    return (verb, entry[verb]) if verb in ORDERS or verb in (*_BY_VERB, "purity") else verb


def subject(entry: Entry) -> tuple[str, Any]:
    """What an entry is about, as a player would name it: a Camp, the Archers, the event."""
    verb = verb_of(entry)
    if verb in ("recruit", "found"):
        return verb, entry.get("design")
    return verb, entry[verb] if verb in ORDERS else None


def missing(earlier: Iterable[Entry], now: Iterable[Entry]) -> list[Entry]:
    """Returns the earlier entries that are gone. Squads that differ only in name are alike."""
    left, found = [_nameless(entry) for entry in now], []
    for old in earlier:
        if _nameless(old) in left:
            left.remove(_nameless(old))
        else:
            found.append(old)
    return found


def _nameless(entry: Entry) -> Entry:
    return entry | {"recruit": ""} if "recruit" in entry else entry
