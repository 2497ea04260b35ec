"""Checks that the map and the empires agree with each other."""

from collections.abc import Mapping

from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.state import State


def check_agreement(state: State, files: Mapping[str, Where], problems: Problems) -> None:
    """Reports buildings that are misplaced, and rival keys that are both held.

    `files` gives each empire's file.
    """
    map_, geometry = state.map, state.map.geometry
    taken: set[int] = set()

    def check_site(empire: Empire, hex_: int, where: Where) -> None:
        at = geometry.name(hex_)
        if hex_ in taken:
            problems.error("state.shared-hex", where, at=at)
        elif map_.owners[hex_] != empire.id:
            problems.error("state.foreign-site", where, at=at, tag=empire.tag)
        elif map_.is_water(hex_) and hex_ not in empire.special_sites:
            problems.error("order.water", where, at=at)
        taken.add(hex_)

    for empire in state.empires.values():
        file = files[empire.id]
        for hex_ in empire.structures:
            check_site(empire, hex_, file.at("structures", geometry.name(hex_)))
        for city in empire.cities.values():
            check_site(empire, city.at, file.at("cities", city.id, "at"))
            for hex_ in city.annexes:
                where = file.at("cities", city.id, "annexes", geometry.name(hex_))
                if geometry.distance(hex_, city.at) == 1 or hex_ in empire.special_sites:
                    check_site(empire, hex_, where)
                else:
                    problems.error("state.far-annex", where, at=geometry.name(hex_))
    for keys in state.rules.groups.values():
        holders = {
            key: e.id for e in state.empires.values() for key in e.technologies if key in keys
        }
        if len(holders) > 1:
            where = files[[*holders.values()][-1]].at("technologies")
            problems.error("state.rival-keys", where, keys=list(holders))
