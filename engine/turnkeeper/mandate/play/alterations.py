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
from turnkeeper.mandate.play.sites import check_building_site, demolish, erect, size_limit
from turnkeeper.mandate.play.targets import is_exact
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import BRIGHTEST, DARKEST, Building

_NEARBY = 5  # how far from a city `add` looks for a site


class Alteration(NamedTuple):
    make: Callable[[], object]
    at: int | None = None
    item: str = ""
    value: int = 0


def shift_glow(turn: Turn, shifts: Mapping[int, int]) -> list[int]:
    """Neighbours follow, so as to differ by no more than 1. Gives all the hexes that changed."""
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
    """At most one for each thing named. Each is planned only when the one before has been made."""
    if effect.type == EffectType.SIZE:
        found: Iterator[Alteration | None] = iter([_resize(turn, effect, spot)])
    elif effect.type == EffectType.ADD:
        found = (_addition(turn, side, effect, spot, id_) for id_ in effect.of)
    else:
        found = iter([_removal(turn, side, effect, spot)])
    return (alteration for alteration in found if alteration)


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
    empire, item = side.empire, turn.rules.items.get(id_)
    kind = item.kind if item else id_
    if kind == "technology":
        return _technology(turn, empire, id_)
    if kind == "miracle" and id_ not in (*empire.god.open, *empire.god.closed):
        god = empire.god._replace(open=(*empire.god.open, id_))
        return Alteration(partial(setattr, empire, "god", god), item=id_)
    if kind == "squad":
        return _squad(turn, empire, effect, spot)
    if kind == "option":
        return _option(turn, side, effect, spot, id_)
    if kind == "doctrine" and (found := _city_at(turn, effect, spot)):
        owner, city = found
        room = 1 + owner.effects.total(EffectType.DOCTRINE_SLOTS, city)
        if id_ not in city.doctrines and room > 0:  # it takes the oldest one's place if it must
            held = (*city.doctrines, id_)[-room:]
            return Alteration(partial(setattr, city, "doctrines", held), city.at, id_)
    if spot.at is None or kind not in ("land", "deposit", "annex", "structure"):
        return None
    hexes = [spot.at] if is_exact(effect) else _nearest_first(turn, spot.at)
    if kind != "land" and not is_exact(effect):
        hexes = [hex_ for hex_ in hexes if turn.map.owners[hex_] == turn.map.owners[spot.at]]
    if isinstance(item, Building):
        return next(filter(None, (_building(turn, item, hex_) for hex_ in hexes)), None)
    if kind == "land":
        seizes = effect.requires.land == "foreign"
        hexes = [spot.at] if seizes else hexes
        takes = (NEUTRAL, *turn.state.empires) if effect.at or seizes else (NEUTRAL,)
        free = (h for h in hexes if turn.map.owners[h] in takes and turn.map.owners[h] != side.id)
        return next(filter(None, (_handover(turn, hex_, side.id) for hex_ in free)), None)
    dry = (h for h in hexes if h not in turn.map.deposits and not turn.map.is_water(h))
    return next((Alteration(partial(_set_deposit, turn, h, id_), h, id_) for h in dry), None)


def _nearest_first(turn: Turn, centre: int) -> list[int]:
    return sorted(
        turn.geometry.within(centre, _NEARBY), key=partial(turn.geometry.distance, centre)
    )


def _technology(turn: Turn, empire: Empire, id_: str) -> Alteration | None:
    tree, known = Tree(turn.state), turn.rules.technologies
    if id_ not in known:
        open_ = (
            t for t in known.values() if t.epoch <= turn.state.epoch and not (t.locked or t.group)
        )
        ready = [
            t for t in open_ if t.id not in empire.technologies and tree.is_within_reach(empire, t)
        ]
        id_ = min(ready, key=lambda t: tree.price(t).total).id if ready else ""
    if not id_ or id_ in empire.technologies or tree.closed_by(known[id_]):
        return None
    return Alteration(
        partial(setattr, empire, "technologies", (*empire.technologies, id_)), item=id_
    )


def _squad(turn: Turn, empire: Empire, effect: Effect, spot: Spot) -> Alteration | None:
    """It joins those that are kept."""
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


def _handover(turn: Turn, hex_: int, owner: str) -> Alteration | None:
    if hex_ in turn.sites and turn.sites[hex_].is_city:
        return None

    def make() -> None:
        _clear(turn, hex_)
        turn.map.owners[hex_] = owner

    return Alteration(make, hex_, "land")


def _clear(turn: Turn, hex_: int) -> None:
    if site := turn.sites.pop(hex_, None):
        demolish(turn.empire(site.empire), site, hex_)


def _set_deposit(turn: Turn, hex_: int, id_: str) -> None:
    """The deposits are shared with the state before the turn, so they are replaced."""
    others = {at: old for at, old in turn.map.deposits.items() if at != hex_}
    turn.map.deposits = others | ({hex_: id_} if id_ else {})


def _removal(turn: Turn, side: Side, effect: Effect, spot: Spot) -> Alteration | None:
    """At a city it takes the newest thing that `of` covers; elsewhere, what is on the hex."""
    empire, found = side.empire, _city_at(turn, effect, spot)
    if "squad" in effect.of and (id_ := next(reversed([*empire.kept]), "")):
        return Alteration(partial(_dismiss, side, id_), item="squad")
    for id_ in (id_ for id_ in effect.of if id_ in turn.rules.options):
        if taken := _option(turn, side, effect, spot, id_):
            return taken
    hexes = [] if spot.at is None else [spot.at]
    if found:
        city = found[1]
        for id_ in (id_ for id_ in reversed(city.doctrines) if effect.covers("doctrine", id_)):
            held = tuple(other for other in city.doctrines if other != id_)
            return Alteration(partial(setattr, city, "doctrines", held), city.at, id_)
        if not is_exact(effect) and spot.at == city.at:
            own = (h for h in _nearest_first(turn, city.at) if turn.map.owners[h] == found[0].id)
            others = (h for h in own if h not in turn.sites or not turn.sites[h].is_annex)
            hexes = [*reversed(city.annexes), *others]
    for hex_ in hexes:
        site, deposit = turn.sites.get(hex_), turn.map.deposits.get(hex_)
        built = turn.rules.buildings.get(site.building) if site else None
        if built and effect.covers(built.kind, built.id):
            return Alteration(partial(_clear, turn, hex_), hex_, built.id)
        if deposit and effect.covers("deposit", deposit):
            return Alteration(partial(_set_deposit, turn, hex_, ""), hex_, deposit)
    owned = (hex_ for hex_ in reversed(hexes) if "land" in effect.of and turn.map.owners[hex_])
    return next(filter(None, (_handover(turn, hex_, NEUTRAL) for hex_ in owned)), None)


def _dismiss(side: Side, id_: str) -> None:
    side.empire.kept = {key: kept for key, kept in side.empire.kept.items() if key != id_}
