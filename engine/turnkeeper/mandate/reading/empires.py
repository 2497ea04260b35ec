"""An empire's file."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.languages import Name
from turnkeeper.core.names import Names, check_id
from turnkeeper.core.problems import Where
from turnkeeper.mandate.amounts import Amount, is_force
from turnkeeper.mandate.model import Boon, City, Design, Empire, God, Project, Veteran, oldest
from turnkeeper.mandate.reading.effects import read_effect
from turnkeeper.mandate.reading.values import Reader, name_of
from turnkeeper.mandate.rules import Rules

PROJECT_VERBS = ("research", "build", "adopt", "found", "recruit")
NAMED_BY_VERB = {"research": "technology", "build": "building", "adopt": "doctrine"}


def read_empire(outer: Reader, rules: Rules, id_: str, data: Data, where: Where) -> Empire:
    cities = _cities(outer, data.get("cities", {}), where.at("cities"))
    designs = read_designs(outer, rules, data.get("designs", {}), where.at("designs"))
    reader = outer.knowing(
        city=Names("city", ((city.id, city.name) for city in cities.values())),
        design=Names("design", ((key, design.name) for key, design in designs.items())),
    )
    projects = [
        _project(reader, entry, where.at("projects", number))
        for number, entry in enumerate(data.get("projects", ()))
    ]
    for number, project in enumerate(projects):
        if any(other.key == project.key for other in projects[:number]):
            reader.problems.error("value.repeated", where.at("projects", number), text=project.what)
    return Empire(
        id_,
        name_of(data, fallback=id_),
        data["tag"],
        _god(reader, data.get("god", {}), where.at("god")),
        data.get("player", ""),
        data.get("colour", ""),
        data.get("joined", 0),
        data.get("retired", False),
        reader.amount(data.get("windfall"), where.at("windfall"), signed=True),
        data.get("victory_points", 0),
        reader.id("city", data.get("capital"), where.at("capital")) or oldest(cities),
        cities,
        reader.by_hex("structure", data.get("structures"), where.at("structures")),
        reader.ids("technology", data.get("technologies"), where.at("technologies")),
        tuple(projects),
        designs,
        read_any(reader, data.get("any"), where.at("any")),
        _veterans(reader, data.get("kept", {}), where.at("kept")),
        _veterans(reader, data.get("fallen", {}), where.at("fallen")),
        tuple(
            _boon(reader, entry, where.at("effects", number))
            for number, entry in enumerate(data.get("effects", ()))
        ),
    )


def read_designs(reader: Reader, rules: Rules, data: Data, where: Where) -> dict[str, Design]:
    designs: dict[str, Design] = {}
    for id_, entry in data.items():
        pieces = []
        for slot in ("weapon", "armour"):
            piece = reader.id("equipment", entry.get(slot), where.at(id_, slot))
            if piece and rules.equipment[piece].slot != slot:
                reader.problems.error("state.slot", where.at(id_, slot), item=piece, slot=slot)
            pieces.append(piece)
        if check_id(id_, where.at(id_), reader.problems, designs):
            designs[id_] = Design(
                name_of(entry, fallback=id_), entry.get("description", ""), *pieces
            )
    return designs


def read_any(reader: Reader, value: Any, where: Where) -> dict[str, Amount]:
    """One amount for the whole empire, or one for each city."""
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


def _god(reader: Reader, data: Data, where: Where) -> God:
    return God(
        name_of(data),
        reader.ids("domain", data.get("domains"), where.at("domains")),
        reader.ids("miracle", data.get("open"), where.at("open")),
        reader.ids("miracle", data.get("closed"), where.at("closed")),
        reader.ids("empire", data.get("access"), where.at("access")),
        data.get("faith", 0),
    )


def _cities(reader: Reader, data: Data, where: Where) -> dict[str, City]:
    cities: dict[str, City] = {}
    for id_, entry in data.items():
        place = where.at(id_)
        inner = enumerate(entry.get("inner_annexes", ()))
        city = City(
            id_,
            name_of(entry, fallback=id_),
            reader.hex(entry["at"], place.at("at")) or 0,
            entry.get("size", 1),
            entry.get("founded", 0),
            reader.ids("doctrine", entry.get("doctrines"), place.at("doctrines")),
            reader.by_hex("annex", entry.get("annexes"), place.at("annexes")),
            tuple(reader.id("annex", text, place.at("inner_annexes", n)) for n, text in inner),
            reader.hexes(entry.get("dispersion"), place.at("dispersion")),
            entry.get("attacked", False),
            entry.get("exhausted", False),
            reader.hex(entry.get("moves_to"), place.at("moves_to")),
        )
        if check_id(id_, place, reader.problems, cities):
            cities[id_] = city
    return cities


def _project(reader: Reader, data: Data, where: Where) -> Project:
    verb = next(verb for verb in PROJECT_VERBS if verb in data)
    what = data[verb]
    if verb in NAMED_BY_VERB:
        what = reader.id(NAMED_BY_VERB[verb], what, where.at(verb))
    else:
        check_id(what, where.at(verb), reader.problems)
    return Project(
        verb,
        what,
        reader.hex(data.get("at"), where.at("at")),
        reader.id("city", data.get("city"), where.at("city")),
        reader.id("design", data.get("design"), where.at("design")),
        reader.id("doctrine", data.get("replace"), where.at("replace")),
        name_of(data, fallback=what) if verb == "found" else Name(""),
        reader.amount(data.get("paid"), where.at("paid")),
    )


def _veterans(reader: Reader, data: Data, where: Where) -> dict[str, Veteran]:
    veterans: dict[str, Veteran] = {}
    for id_, entry in data.items():
        design = reader.id("design", entry.get("design"), where.at(id_, "design"))
        city = reader.id("city", entry["city"], where.at(id_, "city"))
        if check_id(id_, where.at(id_), reader.problems, veterans):
            veterans[id_] = Veteran(design, city)
    return veterans


def _boon(reader: Reader, data: Data, where: Where) -> Boon:
    effect = read_effect(reader, data, where, data.get("source", ""), "state")
    city = reader.id("city", data.get("city"), where.at("city"))
    return Boon(effect, city, data.get("until", 0), data.get("source_ru", ""))
