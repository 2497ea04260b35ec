"""Reading single values. A wrong one is reported, and a harmless value is returned."""

from collections.abc import Iterable, Mapping
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.languages import Name
from turnkeeper.core.names import Names
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, read_amount
from turnkeeper.mandate.rules.hexes import Geometry, coordinates


def name_of(data: Data, key: str = "name", fallback: str = "") -> Name:
    russian = data.get(f"{key}_ru", "")
    return Name(data.get(key) or ("" if russian else fallback), russian)


class Reader:
    """Reads ids, amounts and hexes. `names` holds what may be named, by kind."""

    def __init__(
        self, problems: Problems, names: Mapping[str, Names], geometry: Geometry | None = None
    ) -> None:
        self.problems, self.names, self.geometry = problems, names, geometry
        self.blanks: tuple[str, ...] = ()  # words that stand for what an order will name

    def with_blanks(self, *words: str) -> "Reader":
        reader = self.knowing()
        reader.blanks = words
        return reader

    def knowing(self, **names: Names) -> "Reader":
        return Reader(self.problems, {**self.names, **names}, self.geometry)

    def id(self, kind: str, text: Any, where: Where) -> str:
        if text is None:
            return ""
        return self.names[kind].find(str(text), where, self.problems) or ""

    def ids(self, kind: str, texts: Iterable[Any] | None, where: Where) -> tuple[str, ...]:
        found: list[str] = []
        for number, text in enumerate(texts or ()):
            id_ = self.id(kind, text, where.at(number))
            if id_ in found:
                self.problems.error("value.repeated", where.at(number), text=str(text))
            elif id_:
                found.append(id_)
        return tuple(found)

    def mixed_amount(self, value: Any, where: Where, signed: bool = False) -> tuple[Amount, int]:
        """An amount that may hold "any" points."""
        found = (NOTHING, 0) if value is None else read_amount(value)
        if found is None:
            self.problems.error("value.amount", where, text=_shown(value))
        elif not signed and min(*found[0], found[1]) < 0:
            self.problems.error("value.negative", where, text=_shown(value))
        else:
            return found
        return NOTHING, 0

    def amount(self, value: Any, where: Where, signed: bool = False) -> Amount:
        amount, free = self.mixed_amount(value, where, signed)
        if free:
            self.problems.error("value.name-forces", where)
        return amount

    def hex(self, text: Any, where: Where) -> int | None:
        if text is None or self.geometry is None:
            return None
        hex_ = self.geometry.find(str(text))
        if hex_ is None:
            last = self.geometry.name(self.geometry.size - 1)
            code = "value.off-map" if coordinates(str(text)) else "value.hex"
            self.problems.error(code, where, text=str(text), last=last)
        return hex_

    def hexes(self, texts: Iterable[Any] | None, where: Where) -> tuple[int, ...]:
        """Read a list of hexes. One text may hold several, as in `H5, H6`."""
        found = (
            self.hex(part.strip(), where.at(number))
            for number, text in enumerate(texts or ())
            for part in str(text).split(",")
        )
        return tuple(hex_ for hex_ in found if hex_ is not None)

    def by_hex(self, kind: str, data: Data | None, where: Where) -> dict[int, str]:
        found: dict[int, str] = {}
        for text, value in (data or {}).items():
            hex_, id_ = self.hex(text, where.at(text)), self.id(kind, value, where.at(text))
            if hex_ in found:
                self.problems.error("value.repeated", where.at(text), text=text)
            elif hex_ is not None and id_:
                found[hex_] = id_
        return found


def _shown(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {item}" for key, item in value.items())
    return str(value)
