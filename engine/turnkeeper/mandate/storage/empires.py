"""Reading and dumping an empire's file."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.data import Data, given
from turnkeeper.core.languages import Name
from turnkeeper.core.names import Names, check_id
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.empires import (
    City,
    Design,
    Empire,
    God,
    Held,
    LastingEffect,
    Project,
    Veteran,
    oldest,
)
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders import type_of
from turnkeeper.mandate.orders.choices import read_any, read_designs
from turnkeeper.mandate.rules.effect_reader import read_effect
from turnkeeper.mandate.rules.effects import effect_data
from turnkeeper.mandate.rules.hexes import Namer
from turnkeeper.mandate.rules.rulebook import Rules
from turnkeeper.mandate.rules.values import Reader, name_of
from turnkeeper.mandate.storage import EMPIRES
from turnkeeper.store.yaml.emitter import Flow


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
            _lasting(reader, entry, where.at("effects", number))
            for number, entry in enumerate(data.get("effects", ()))
        ),
        tuple(data.get("aliases", ())),
        reader.hexes(data.get("special_sites"), where.at("special_sites")),
        {
            reader.id("item", text, where.at("used", text)): turn
            for text, turn in data.get("used", {}).items()
        },
        tuple(
            _held(reader, rules, entry, where.at("options", number))
            for number, entry in enumerate(data.get("options", ()))
        ),
    )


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
    type_ = type_of(data)
    assert type_, "the schema asks for a verb"
    verb, what, place = type_.verb, data[type_.verb], where.at(type_.verb.value)
    if type_.introduces:
        check_id(what, place, reader.problems)
    else:
        what = reader.id(type_.names, what, place)
    return Project(
        verb,
        what,
        reader.hex(data.get("at"), where.at("at")),
        reader.id("city", data.get("city"), where.at("city")),
        reader.id("design", data.get("design"), where.at("design")),
        reader.id("doctrine", data.get("replace"), where.at("replace")),
        name_of(data, fallback=what) if verb == Verb.FOUND else Name(""),
        reader.amount(data.get("paid"), where.at("paid")),
    )


def _veterans(reader: Reader, data: Data, where: Where) -> dict[str, Veteran]:
    veterans: dict[str, Veteran] = {}
    for id_, entry in data.items():
        design = reader.id("design", entry.get("design"), where.at(id_, "design"))
        city = reader.id("city", entry["city"], where.at(id_, "city"))
        if check_id(id_, where.at(id_), reader.problems, veterans):
            veterans[id_] = Veteran(design, city, entry.get("wins", 0), entry.get("turns_kept", 0))
    return veterans


def _lasting(reader: Reader, data: Data, where: Where) -> LastingEffect:
    effect = read_effect(reader, data, where, data.get("source", ""), "state")
    city = reader.id("city", data.get("city"), where.at("city"))
    return LastingEffect(effect, city, data.get("until", 0), data.get("source_ru", ""))


def _held(reader: Reader, rules: Rules, data: Data, where: Where) -> Held:
    id_ = reader.id("option", data["option"], where.at("option"))
    holder = rules.options[id_].target.removeprefix("own-") if id_ else ""
    for key in ("city", "squad") if id_ else ():
        if key == holder and key not in data:
            reader.problems.error("file.missing-key", where, keys=[key])
        elif key != holder and key in data:
            reader.problems.error("rules.idle-key", where.at(key), key=key)
    city = reader.id("city", data.get("city"), where.at("city"))
    return Held(id_, city, data.get("squad", ""), data.get("since", 0))


def empire_path(id_: str) -> str:
    return f"{EMPIRES}/{id_}.yaml"


def dump_empire(empire: Empire, name: Namer) -> dict[str, Any]:
    god = empire.god
    chosen = {city: str(amount) for city, amount in empire.any.items()}
    return {
        **_named(empire.name),
        "player": empire.player or None,
        "aliases": list(empire.aliases) or None,
        "tag": empire.tag,
        "colour": empire.colour or None,
        "joined": empire.joined or None,
        "retired": empire.retired or None,
        "god": {
            **_named(god.name),
            "domains": list(god.domains),
            "open": list(god.open),
            "closed": list(god.closed),
            "access": list(god.access),
            "faith": god.faith,
        },
        "windfall": str(empire.windfall) if empire.windfall else None,
        "victory_points": empire.victory_points or None,
        "any": chosen.get("") or chosen or None,
        "capital": empire.capital or None,
        "cities": {id_: _dump_city(city, name) for id_, city in empire.cities.items()},
        "structures": {name(hex_): id_ for hex_, id_ in empire.structures.items()},
        "special_sites": list(map(name, empire.special_sites)) or None,
        "technologies": list(empire.technologies),
        "projects": [_dump_project(project, name) for project in empire.projects],
        "designs": {id_: _dump_design(design) for id_, design in empire.designs.items()},
        "kept": _dump_veterans(empire.kept),
        "fallen": _dump_veterans(empire.fallen),
        "effects": [_dump_lasting(lasting) for lasting in empire.effects] or None,
        "used": dict(empire.used) or None,
        "options": [Flow(given(**held._asdict())) for held in empire.options] or None,
    }


def _named(name: Name) -> dict[str, str | None]:
    return {"name": name.en or None, "name_ru": name.ru or None}


def _dump_city(city: City, name: Namer) -> dict[str, Any]:
    return {
        **_named(city.name),
        "at": name(city.at),
        "size": city.size,
        "founded": city.founded or None,
        "doctrines": list(city.doctrines),
        "annexes": {name(hex_): id_ for hex_, id_ in city.annexes.items()},
        "inner_annexes": list(city.inner_annexes) or None,
        "dispersion": list(map(name, city.dispersion)) or None,
        "attacked": city.attacked or None,
        "exhausted": city.exhausted or None,
        "moves_to": None if city.moves_to is None else name(city.moves_to),
    }


def _dump_design(design: Design) -> dict[str, Any]:
    return {
        **_named(design.name),
        "description": design.description or None,
        "weapon": design.weapon or None,
        "armour": design.armour or None,
        "gear": list(design.gear) or None,
    }


def _dump_project(project: Project, name: Namer) -> Flow:
    return Flow(
        {
            project.verb.value: project.what,
            **_named(project.name),
            "at": None if project.at is None else name(project.at),
            "city": project.city or None,
            "design": project.design or None,
            "replace": project.replace or None,
            "paid": str(project.paid),
        }
    )


def _dump_veterans(veterans: Mapping[str, Veteran]) -> dict[str, Flow] | None:
    dumped = {
        id_: Flow(
            design=v.design or None,
            city=v.city,
            **given(wins=v.wins or None, turns_kept=v.turns_kept or None),
        )
        for id_, v in veterans.items()
    }
    return dumped or None


def _dump_lasting(lasting: LastingEffect) -> Flow:
    return Flow(
        effect_data(lasting.effect),
        source=lasting.effect.source or None,
        source_ru=lasting.source_ru or None,
        city=lasting.city or None,
        until=lasting.until or None,
    )
