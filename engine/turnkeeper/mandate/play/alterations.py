"""What `size`, `shift-glow`, `add` and `remove` do to the world.

Each function but the glow's only plans its change, so that a lot is drawn among what can be done.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.core.names import make_id
from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.model.empires import (
    MOST_DESIGNS,
    MOST_KEPT,
    City,
    Design,
    Empire,
    Held,
    Veteran,
)
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sites import check_building_site, clear_hex, erect, size_limit
from turnkeeper.mandate.play.targets import is_exact
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import BRIGHTEST, DARKEST, Building

_NEARBY = 5  # how far from a city `add` looks for a site


class Alteration(NamedTuple):
    """A planned change, which `make` carries out. The other fields are for the journal."""

    make: Callable[[], object]
    at: int | None = None
    item: str = ""
    value: int = 0


def shift_glow(turn: Turn, shifts: Mapping[int, int]) -> list[int]:
    """Shifts the glow, and neighbours follow to stay within 1. Returns all changed hexes."""
    glow, before = turn.map.glow, turn.map.glow[:]
    for hex_, value in shifts.items():
        glow[hex_] = max(min(glow[hex_] + value, BRIGHTEST), DARKEST)
    moved = [hex_ for hex_ in shifts if glow[hex_] != before[hex_]]
    for here in moved:
        step = 1 if glow[here] > before[here] else -1
        for other in turn.geometry.neighbours[here]:
            if (glow[here] - glow[other]) * step > 1 and (glow[other] - before[other]) * step >= 0:
                glow[other] = glow[here] - step
                moved.append(other)
    return sorted(set(moved))


def alterations(turn: Turn, side: Side, effect: Effect, spot: Spot) -> Iterator[Alteration]:
    """Plans at most one change for each thing named, each only once the one before is made."""
    if effect.type == EffectType.ADD:
        return filter(None, (_addition(turn, side, effect, spot, id_) for id_ in effect.of))
    if effect.type == EffectType.SIZE:
        return filter(None, [_resize(turn, effect, spot)])
    return filter(None, [_removal(turn, side, effect, spot)])


def _city_at(turn: Turn, effect: Effect, spot: Spot) -> tuple[Side, City] | None:
    """The city on the hex. An annex stands for its city, and so does a squad's hex for its home."""
    site = None if spot.at is None else turn.sites.get(spot.at)
    if not (site and site.is_city) and spot.city and not is_exact(effect):
        site = turn.sites.get(spot.city.at)
    if site and site.is_city and site.empire in turn.sides:
        return turn.sides[site.empire], turn.sides[site.empire].empire.cities[site.city]
    return None


def _resize(turn: Turn, effect: Effect, spot: Spot) -> Alteration | None:
    if not (found := _city_at(turn, effect, spot)):
        return None
    side, city = found
    size = max(min(city.size + effect.value, size_limit(turn, side, city)), 1)
    change = Alteration(partial(setattr, city, "size", size), city.at, value=size - city.size)
    return change if change.value else None


def _addition(turn: Turn, side: Side, effect: Effect, spot: Spot, id_: str) -> Alteration | None:
    item, god = turn.rules.items.get(id_), side.empire.god
    match item.kind if item else id_:
        case "technology":
            return _technology(turn, side.empire, id_)
        case "miracle" if id_ not in (*god.open, *god.closed):
            god = god._replace(open=(*god.open, id_))
            return Alteration(partial(setattr, side.empire, "god", god), item=id_)
        case "squad":
            return _squad(turn, side.empire, effect, spot)
        case "option":
            return _option(turn, side, effect, spot, id_)
        case "doctrine":
            return _doctrine(turn, effect, spot, id_)
        case "land" if spot.at is not None:
            return _land(turn, side, effect, spot.at)
        case "deposit" | "annex" | "structure" if spot.at is not None:
            return _placement(turn, effect, spot.at, id_)
    return None


def _doctrine(turn: Turn, effect: Effect, spot: Spot, id_: str) -> Alteration | None:
    """It takes the place of the city's oldest doctrine if it must."""
    if not (found := _city_at(turn, effect, spot)):
        return None
    owner, city = found
    room = 1 + owner.effects.total(EffectType.DOCTRINE_SLOTS, city)
    if id_ in city.doctrines or room <= 0:
        return None
    held = (*city.doctrines, id_)[-room:]
    return Alteration(partial(setattr, city, "doctrines", held), city.at, id_)


def _land(turn: Turn, side: Side, effect: Effect, at: int) -> Alteration | None:
    """The nearest neutral hex. Another empire's is taken only where the effect asks for it."""
    seizes = effect.requires.land == "foreign"
    for hex_ in [at] if seizes or is_exact(effect) else _nearest_first(turn, at):
        owner = turn.map.owners[hex_]
        is_open = owner == NEUTRAL or (owner != side.id and (seizes or effect.at))
        if is_open and not turn.has_city(hex_):
            return _handover(turn, hex_, side.id)
    return None


def _placement(turn: Turn, effect: Effect, at: int, id_: str) -> Alteration | None:
    """A building or a deposit, on the nearest hex of the same owner that can take it."""
    map_, building = turn.map, turn.rules.buildings.get(id_)
    near = [at] if is_exact(effect) else _nearest_first(turn, at)
    hexes = (hex_ for hex_ in near if map_.owners[hex_] == map_.owners[at])
    if building:
        return next(filter(None, (_building(turn, building, hex_) for hex_ in hexes)), None)
    for hex_ in hexes:
        if hex_ not in map_.deposits and not map_.is_water(hex_):
            return Alteration(partial(map_.deposits.update, {hex_: id_}), hex_, id_)
    return None


def _nearest_first(turn: Turn, centre: int) -> list[int]:
    hexes = turn.geometry.within(centre, _NEARBY)
    return sorted(hexes, key=partial(turn.geometry.distance, centre))


def _technology(turn: Turn, empire: Empire, id_: str) -> Alteration | None:
    """The one named, or else the cheapest ordinary one that the empire could research."""
    tree, known = Tree(turn.state), turn.rules.technologies
    if id_ not in known:
        ready = [
            tech
            for tech in known.values()
            if tech.epoch <= turn.state.epoch
            and not (tech.locked or tech.group or tech.id in empire.technologies)
            and tree.is_within_reach(empire, tech)
        ]
        id_ = min(ready, key=lambda tech: tree.price(tech).total).id if ready else ""
    if not id_ or id_ in empire.technologies or tree.closed_by(known[id_]):
        return None
    held = (*empire.technologies, id_)
    return Alteration(partial(setattr, empire, "technologies", held), item=id_)


def _squad(turn: Turn, empire: Empire, effect: Effect, spot: Spot) -> Alteration | None:
    """A new kept squad, with the equipment that the effect names."""
    city = spot.city if spot.city in empire.cities.values() else empire.cities.get(empire.capital)
    if city is None or len(empire.designs) >= MOST_DESIGNS or len(empire.kept) >= MOST_KEPT:
        return None
    pieces = sorted(id_ for id_ in effect.of if id_ in turn.rules.equipment)

    def make() -> None:
        like = (id_ for id_, old in empire.designs.items() if sorted(old.equipment) == pieces)
        design = next(like, make_id("levy", empire.designs)) if pieces else ""
        if design and design not in empire.designs:
            made = Design(Name("Levy", "Ополчение"), gear=tuple(pieces))
            empire.designs = {**empire.designs, design: made}
        id_ = make_id("levy", (*empire.kept, *empire.fallen))
        empire.kept = {**empire.kept, id_: Veteran(design, city.id)}

    return Alteration(make, city.at, "squad")


def _option(turn: Turn, side: Side, effect: Effect, spot: Spot, id_: str) -> Alteration | None:
    """Gives it in place of any rival, or takes it: from the empire, or the city or squad there."""
    option, empire, at = turn.rules.options[id_], side.empire, None
    new = Held(id_, since=turn.number)
    if option.target == "own-city" and (found := _city_at(turn, effect, spot)):
        empire, at, new = found[0].empire, found[1].at, new._replace(city=found[1].id)
    elif option.target == "own-squad" and spot.squad and spot.squad.empire == side.id:
        new = new._replace(squad=spot.squad.id)
    elif option.target != "self":
        return None
    own = [held for held in empire.options if (held.city, held.squad) == (new.city, new.squad)]
    gives = effect.type == EffectType.ADD
    if gives == any(held.option == id_ for held in own):
        return None
    gone = [held for held in own if held.option in (id_, *option.rivals)]
    options = (*(held for held in empire.options if held not in gone), *([new] if gives else []))
    return Alteration(partial(setattr, empire, "options", options), at, id_)


def _building(turn: Turn, building: Building, hex_: int) -> Alteration | None:
    if (owner := turn.sides.get(turn.map.owners[hex_])) is None:
        return None
    try:
        city = check_building_site(turn, owner, building, hex_)
    except Refused:
        return None

    def make() -> None:
        if site := erect(turn, owner.empire, building.id, hex_, city):
            turn.sites[hex_] = site

    return Alteration(make, hex_, building.id)


def _handover(turn: Turn, hex_: int, owner: str) -> Alteration:
    def make() -> None:
        clear_hex(turn, hex_)
        turn.map.owners[hex_] = owner

    return Alteration(make, hex_, "land")


def _removal(turn: Turn, side: Side, effect: Effect, spot: Spot) -> Alteration | None:
    """At a city it takes the newest thing that `of` covers; elsewhere, what is on the hex."""
    if "squad" in effect.of and side.empire.kept:
        kept = dict([*side.empire.kept.items()][:-1])
        return Alteration(partial(setattr, side.empire, "kept", kept), item="squad")
    for id_ in effect.of:
        if id_ in turn.rules.options and (taken := _option(turn, side, effect, spot, id_)):
            return taken
    hexes = [] if spot.at is None else [spot.at]
    if found := _city_at(turn, effect, spot):
        owner, city = found
        if covered := [id_ for id_ in city.doctrines if effect.covers("doctrine", id_)]:
            held = tuple(id_ for id_ in city.doctrines if id_ != covered[-1])
            return Alteration(partial(setattr, city, "doctrines", held), city.at, covered[-1])
        if not is_exact(effect) and spot.at == city.at:
            own = (h for h in _nearest_first(turn, city.at) if turn.map.owners[h] == owner.id)
            others = (h for h in own if h not in turn.sites or not turn.sites[h].is_annex)
            hexes = [*reversed(city.annexes), *others]
    return _removal_among(turn, effect, hexes)


def _removal_among(turn: Turn, effect: Effect, hexes: list[int]) -> Alteration | None:
    """The first building or deposit on these hexes that `of` covers, or else the last land."""
    for hex_ in hexes:
        site, deposit = turn.sites.get(hex_), turn.map.deposits.get(hex_)
        built = turn.rules.buildings.get(site.building) if site else None
        if built and effect.covers(built.kind, built.id):
            return Alteration(partial(clear_hex, turn, hex_), hex_, built.id)
        if deposit and effect.covers("deposit", deposit):
            return Alteration(partial(turn.map.deposits.pop, hex_), hex_, deposit)
    for hex_ in reversed(hexes):
        if "land" in effect.of and turn.map.owners[hex_] and not turn.has_city(hex_):
            return _handover(turn, hex_, NEUTRAL)
    return None
