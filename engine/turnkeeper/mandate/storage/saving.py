"""The state as plain data, and the edits that carry one state's files to another's."""

from collections.abc import Callable, Mapping
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.mandate.model import Boon, City, Empire, Project, Settings, State, Veteran
from turnkeeper.mandate.reading.effects import effect_data
from turnkeeper.mandate.storage import EMPIRES, MAP
from turnkeeper.mandate.storage.maps import dump_map
from turnkeeper.store.changes import Changes
from turnkeeper.store.layout import CAMPAIGN
from turnkeeper.store.yaml.emitter import Flow

Namer = Callable[[int], str]


def empire_path(id_: str) -> str:
    return f"{EMPIRES}/{id_}.yaml"


def save_state(changes: Changes, before: State, after: State, header: str = "") -> None:
    """`header` opens the file of a new empire."""
    changes.update(CAMPAIGN, dump_campaign(before), dump_campaign(after))
    if before.map != after.map:
        maps = [
            dump_map(state.map, {id_: empire.tag for id_, empire in state.empires.items()})
            for state in (before, after)
        ]
        changes.update(MAP, *maps)
    name = after.map.geometry.name
    for id_, empire in after.empires.items():
        old = before.empires.get(id_)
        if old != empire:
            dumps = old and dump_empire(old, name), dump_empire(empire, name)
            changes.update(empire_path(id_), *dumps, header=header)


def default_settings() -> dict[str, Any]:
    return Settings()._asdict()


def dump_campaign(state: State) -> dict[str, Any]:
    """The keys that play changes."""
    name = state.map.geometry.name
    spells = [
        Flow(source=spell.source, value=spell.value, hexes=list(map(name, spell.hexes)))
        | {"until": spell.until}
        for spell in state.glow_spells
    ]
    return {
        "turn": state.turn,
        "wars": [list(pair) for pair in state.wars],
        "discounted_since": dict(state.discounted_since) or None,
        "glow_spells": spells or None,
        "epoch": state.epoch if state.epoch > 1 else None,
        "epoch_ends": state.epoch_ends or None,
        "scores": [{"epoch": n, "points": dict(p)} for n, p in state.scores.items()] or None,
    }


def dump_empire(empire: Empire, name: Namer) -> dict[str, Any]:
    god, chosen = empire.god, {city: str(amount) for city, amount in empire.any.items()}
    designs = {
        id_: {
            **_named(design.name),
            "description": design.description or None,
            "weapon": design.weapon or None,
            "armour": design.armour or None,
        }
        for id_, design in empire.designs.items()
    }
    return {
        **_named(empire.name),
        "player": empire.player or None,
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
        "cities": {id_: _city(city, name) for id_, city in empire.cities.items()},
        "structures": {name(hex_): id_ for hex_, id_ in empire.structures.items()},
        "technologies": list(empire.technologies),
        "projects": [_project(project, name) for project in empire.projects],
        "designs": designs,
        "kept": _veterans(empire.kept),
        "fallen": _veterans(empire.fallen),
        "effects": [_boon(boon) for boon in empire.effects] or None,
    }


def _named(name: Name) -> dict[str, str | None]:
    return {"name": name.en or None, "name_ru": name.ru or None}


def _city(city: City, name: Namer) -> dict[str, Any]:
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


def _project(project: Project, name: Namer) -> Flow:
    return Flow(
        {
            project.verb: project.what,
            **_named(project.name),
            "at": None if project.at is None else name(project.at),
            "city": project.city or None,
            "design": project.design or None,
            "replace": project.replace or None,
            "paid": str(project.paid),
        }
    )


def _veterans(veterans: Mapping[str, Veteran]) -> dict[str, Flow] | None:
    dumped = {id_: Flow(design=v.design or None, city=v.city) for id_, v in veterans.items()}
    return dumped or None


def _boon(boon: Boon) -> Flow:
    return Flow(
        effect_data(boon.effect),
        source=boon.effect.source or None,
        source_ru=boon.source_ru or None,
        city=boon.city or None,
        until=boon.until or None,
    )
