"""Reads a miracle's `when`. Free text is replaced by the GM's answer to it."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.orders import Condition
from turnkeeper.mandate.orders.author import Author

_CONSTANTS = {fold(word): True for word in ("always", "всегда")}
_CONSTANTS |= {fold(word): False for word in ("never", "никогда")}


def read_condition(author: Author, value: Any, where: Where, answering: bool = False) -> Condition:
    """With `answering`, the value is the GM's answer, which may not be free text again."""
    reader = author.reader
    value = _CONSTANTS.get(fold(value), value) if isinstance(value, str) else value
    if isinstance(value, str) and answering:
        reader.problems.error("gm.text-answer", where)
    elif isinstance(value, str):
        answer, place = author.ask(value, "when", where)
        return read_condition(author, False if answer is None else answer, place, True)
    if not isinstance(value, Mapping):
        return Condition(never=not value)

    def parts(key: str) -> tuple[Condition, ...]:
        entries = enumerate(value.get(key, ()))
        return tuple(read_condition(author, v, where.at(key, n), answering) for n, v in entries)

    return Condition(
        hexes=reader.hexes(value.get("hex"), where.at("hex")),
        city=author.city(value["city"], where.at("city")) if "city" in value else None,
        enemy=reader.id("empire", value.get("enemy"), where.at("enemy")),
        squad=author.squad(value["squad"], where.at("squad")) if "squad" in value else None,
        role=value.get("role", ""),
        fight=value.get("fight", 0),
        enemy_attack=value.get("enemy_attack"),
        enemy_defence=value.get("enemy_defence"),
        all_of=parts("all"),
        any_of=parts("any"),
        none_of=(read_condition(author, value["not"], where.at("not"), answering),)
        if "not" in value
        else (),
    )
