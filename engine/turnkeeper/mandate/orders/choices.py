"""Reads the keys of an orders file besides `orders`: a turn's choices, and new designs."""

from collections.abc import Callable, Mapping
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.names import check_id, fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.empires import Design
from turnkeeper.mandate.rules.amounts import Amount, is_force
from turnkeeper.mandate.rules.rulebook import Rules
from turnkeeper.mandate.rules.values import Reader, name_of


def read_designs(reader: Reader, rules: Rules, data: Data, where: Where) -> dict[str, Design]:
    designs: dict[str, Design] = {}
    for id_, entry in data.items():
        pieces = []
        for slot in ("weapon", "armour"):
            piece = reader.id("equipment", entry.get(slot), where.at(id_, slot))
            if piece and rules.equipment[piece].slot != slot:
                reader.problems.error("state.slot", where.at(id_, slot), item=piece, slot=slot)
            pieces.append(piece)
        gear = tuple(
            reader.id("equipment", text, where.at(id_, "gear", number))
            for number, text in enumerate(entry.get("gear", ()))
        )
        if check_id(id_, where.at(id_), reader.problems, designs):
            name, (weapon, armour) = name_of(entry, fallback=id_), pieces
            designs[id_] = Design(name, entry.get("description", ""), weapon, armour, gear)
    return designs


def read_any(reader: Reader, value: Any, where: Where) -> dict[str, Amount]:
    """Reads the choice for "any" points: by city, or under "" for the whole empire."""
    if value is None:
        return {}
    if isinstance(value, Mapping) and not all(
        is_force(key) and isinstance(item, int) for key, item in value.items()
    ):
        return {
            reader.id("city", city, where.at(city)): reader.amount(amount, where.at(city))
            for city, amount in value.items()
        }
    return {"": reader.amount(value, where)}


def read_choices(
    directory: Directory, reader: Reader, empire: str, data: Data, where: Where
) -> dict[str, Any]:
    """Returns the fields of `Orders` for those choices that are given and sound."""

    def by_city(read: Callable[[Any, Where], Any]) -> Callable[[Data, Where], Any]:
        return lambda value, at: {
            reader.id("city", city, at.at(city)): read(item, at.at(city))
            for city, item in value.items()
        }

    def conversion(value: Data, at: Where) -> Any:
        return tuple(reader.amount(value[key], at.at(key)) for key in ("from", "to"))

    def designs(value: Data, at: Where) -> Any:
        known = {fold(id_): id_ for id_ in directory.state.empires[empire].designs}
        found = read_designs(reader, directory.state.rules, value, at)
        return {known.get(fold(id_), id_): design for id_, design in found.items()}

    readers: dict[str, Callable[[Any, Where], Any]] = {
        "any": lambda value, at: read_any(reader, value, at),
        "equilibrium": by_city(lambda value, at: reader.id("doctrine", value, at)),
        "will": by_city(lambda value, at: reader.id("city", value, at)),
        "purity": lambda value, at: reader.ids("city", value, at),
        "dispersion": by_city(reader.hexes),
        "integration": by_city(conversion),
        "choice": lambda value, at: value,
        "vote": lambda value, at: value,
        "target": lambda value, at: value,
        "access": lambda value, at: reader.ids("empire", value, at),
        "designs": designs,
        "new_miracle": lambda value, at: reader.id("miracle", value, at),
    }
    choices = {}
    for key in filter(data.__contains__, readers):
        found = len(reader.problems)
        value = readers[key](data[key], where.at(key))
        if len(reader.problems) == found:
            choices[key] = value
    return choices
