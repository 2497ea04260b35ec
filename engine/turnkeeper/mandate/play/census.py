"""Counts things for effects, and settles what an intricate effect comes to at one spot."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from turnkeeper.mandate.model.effects import Spot, SquadFacts, land_of
from turnkeeper.mandate.model.empires import City, Empire
from turnkeeper.mandate.model.map import NEUTRAL, Map
from turnkeeper.mandate.play.audience import neighbours_of, ranked
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import FORCES, MOST_POINTS
from turnkeeper.mandate.rules.effects import RANKS, Effect
from turnkeeper.mandate.rules.requirements import GROUNDS, SAME, Requirements, Tally


class _Counted(NamedTuple):
    """One thing that may be counted. `names` are what `of` may call it, its own id first."""

    names: tuple[str, ...] = ("",)
    at: int | None = None
    city: City | None = None
    weight: int = 1


def settle(turn: Turn, id_: str, effect: Effect, spot: Spot) -> Effect | None:
    """The plain effect that it is here for this empire, or None if it does not apply."""
    if found := applied(turn, id_, effect, spot):
        return found._replace(
            requires=effect.requires._replace(land="", terrain=""), intricate=False
        )
    return None


def applied(turn: Turn, id_: str, effect: Effect, spot: Spot) -> Effect | None:
    """The effect multiplied by its `for_each`, or None if it does not apply at this spot."""
    empire, asks = turn.state.empires[effect.holder or id_], effect.requires
    centres = _sources(turn, empire, effect) if spot.at is None else [spot.at]
    if not (
        _fits_place(turn, empire, effect, spot, centres)
        and _fits_squad(effect, spot)
        and _fits_foe(turn, effect, spot.foe)
        and _fits_item(turn, empire, asks, spot)
        and (not asks.option or _has_option(turn, empire, asks.option, spot.city, spot.squad))
        and (not asks.every_city or _in_every_city(empire, asks.every_city))
        and all(_has(turn, empire, tally, spot, centres) for tally in asks.has)
    ):
        return None
    if not effect.for_each:
        return effect
    times = effect.for_each.times(count(turn, empire, effect.for_each, spot, centres))
    times = min(times, MOST_POINTS // max(*map(abs, effect.amount), abs(effect.value), 1))
    multiplied = effect._replace(value=effect.value * times, amount=effect.amount.times(times))
    return multiplied if times else None


def _sources(turn: Turn, empire: Empire, effect: Effect) -> list[int]:
    """The hexes that an effect reaches out from: those it names, its source's, or the cities'."""
    if named := [hex_ for hex_ in map(turn.geometry.find, effect.at) if hex_ is not None]:
        return named
    if effect.origin is not None:
        return [effect.origin]
    return [city.at for city in empire.cities.values()]


def _fits_place(
    turn: Turn, empire: Empire, effect: Effect, spot: Spot, centres: Sequence[int]
) -> bool:
    radius = effect.within
    if radius is not None and not _is_near(turn, spot.at, _sources(turn, empire, effect), radius):
        return False
    # With no hex in question, its source's or any city's will do; but not for a placeless ware.
    if spot.at is not None or not centres or (spot.item and not effect.type.form.once):
        return _fits_ground(turn, empire.id, effect.requires, spot.at)
    return any(_fits_ground(turn, empire.id, effect.requires, at) for at in centres)


def _has(turn: Turn, empire: Empire, tally: Tally, spot: Spot, centres: Sequence[int]) -> bool:
    """Whether the number of things is within the tally's bounds."""
    number, bound = count(turn, empire, tally, spot, centres), tally.fewer_than
    if bound and number >= bound.times(count(turn, empire, bound, spot, centres)):
        return False
    return tally.admits(number)


def count(turn: Turn, empire: Empire, tally: Tally, spot: Spot, centres: Sequence[int]) -> int:
    """The number of things that the tally means. `within` is measured from the `centres`."""
    if tally.thing == "turns":
        return turn.number
    if tally.thing == "turns-kept":
        return spot.squad.turns_kept if spot.squad else 0
    if tally.thing == "wins":
        side = turn.sides.get(empire.id)
        won = sum(note.trigger == "win" for note in side.occurrences) if side else 0
        return spot.squad.wins if spot.squad else won
    if tally.thing in ("empires", "neighbours"):
        state = turn.state
        near = neighbours_of(state, empire.id) if tally.thing == "neighbours" else state.playing
        others = (id_ for id_ in near if id_ != empire.id)
        return sum(tally.at_war in (None, state.at_war(empire.id, id_)) for id_ in others)
    owners = _owners(turn, empire.id, tally.whose)
    if tally.thing == "hexes":
        return _count_hexes(turn, tally, owners, centres)
    things = _things(turn, tally, owners, centres)
    found = [thing for thing in things if _is_meant(turn, tally, thing, spot, centres)]
    if tally.worked is not None:
        worked = _worked_hexes(turn, empire.id)
        found = [thing for thing in found if (thing.at in worked) == tally.worked]
    if tally.different:
        return len({thing.names[0] for thing in found})
    return sum(thing.weight for thing in found)


def _worked_hexes(turn: Turn, id_: str) -> set[int]:
    """Those whose deposits were part of the empire's income this turn."""
    yields = turn.sides[id_].purse.yields if id_ in turn.sides else []
    return {
        made.at
        for made in yields
        if turn.rules.glow[made.glow].works
        and any(source in turn.rules.deposits for source, _ in made.parts)
    }


def _owners(turn: Turn, id_: str, whose: str) -> list[str]:
    """The owners whose things are counted, as the tally's `whose` names them."""
    match whose:
        case "own":
            return [id_]
        case "neutral":
            return [NEUTRAL]
        case "enemy":
            return turn.state.enemies(id_)
        case "foreign":
            return [other for other in turn.state.empires if other != id_]
    return [NEUTRAL, *turn.state.empires]


def _area(turn: Turn, tally: Tally, centres: Sequence[int]) -> Collection[int]:
    """The hexes within the tally's range."""
    if tally.within is None:
        return range(turn.geometry.size)
    return set().union(*(turn.geometry.within(centre, tally.within) for centre in centres))


def _count_hexes(turn: Turn, tally: Tally, owners: list[str], centres: Sequence[int]) -> int:
    map_ = turn.map
    hexes = [hex_ for hex_ in _area(turn, tally, centres) if map_.owners[hex_] in owners]
    if tally.terrain or tally.glow:
        return sum(_is_ground(map_, hex_, tally.terrain, tally.glow) for hex_ in hexes)
    return len(hexes)


def _things(
    turn: Turn, tally: Tally, owners: list[str], centres: Sequence[int]
) -> Iterator[_Counted]:
    """The things of the tally's kind that these owners have, to be narrowed by `_is_meant`."""
    map_, empires = turn.map, [turn.state.empires[owner] for owner in owners if owner]
    if tally.thing == "deposits":
        for hex_ in map_.deposits if tally.within is None else _area(turn, tally, centres):
            if hex_ in map_.deposits and map_.owners[hex_] in owners:
                yield _Counted((map_.deposits[hex_],), hex_, turn.city_of(hex_))
    elif tally.thing == "buildings":
        near = _area(turn, tally, centres)
        for empire in empires:
            built = empire.structures.items()
            yield from (_Counted((id_, "structure"), at) for at, id_ in built if at in near)
            for city in empire.cities.values():
                annexes = city.buildings()
                yield from (_Counted((id_, "annex"), at, city) for at, id_ in annexes if at in near)
    else:
        for empire in empires:
            yield from _holdings(turn, empire, tally.thing)


def _holdings(turn: Turn, empire: Empire, thing: str) -> Iterator[_Counted]:
    cities = empire.cities.values()
    match thing:
        case "cities" | "population":
            for city in cities:
                names = ("city", *city.doctrines, *city.annexes.values(), *city.inner_annexes)
                yield _Counted(names, city.at, city, 1 if thing == "cities" else city.size)
        case "doctrines":
            yield from (_Counted((id_,), c.at, c) for c in cities for id_ in c.doctrines)
        case "technologies":
            known = turn.rules.technologies
            yield from (_Counted((id_, FORCES[known[id_].branch])) for id_ in empire.technologies)
        case "options":
            for held in empire.options:
                home = empire.cities.get(held.city)
                yield _Counted((held.option,), home.at if home else None, home)
        case "pacts":
            yield from (_Counted((treaty.pact,)) for treaty in turn.state.treaties_of(empire.id))
        case "squads":
            yield from _squads(turn, empire)
        case "fallen":
            yield from (_Counted(("", *empire.equipment(v.design))) for v in empire.fallen.values())
        case "faith":
            yield _Counted(weight=empire.god.faith)


def _squads(turn: Turn, empire: Empire) -> Iterator[_Counted]:
    """Those in the field, and those kept that have yet to take it."""
    side = turn.sides.get(empire.id)
    raised = side.army.squads if side else {}  # a kept squad that died is among them
    for squad in raised.values():
        if squad.alive:
            yield _Counted(("", *squad.pieces), squad.at, squad.city)
    for id_, veteran in empire.kept.items():
        if id_ not in raised:
            city = empire.cities[veteran.city]
            yield _Counted(("", *empire.equipment(veteran.design)), city.at, city)


def _is_meant(
    turn: Turn, tally: Tally, thing: _Counted, spot: Spot, centres: Sequence[int]
) -> bool:
    """Whether the tally counts this thing."""
    same: tuple[str, ...] = (spot.item,)
    if spot.city and tally.thing == "doctrines" and spot.item not in turn.rules.doctrines:
        same = spot.city.doctrines
    wanted = [*tally.of, *same] if SAME in tally.of else tally.of
    if wanted and not any(name and name in thing.names for name in wanted):
        return False
    if tally.in_city and (spot.city or spot.at is not None):
        city = spot.city or turn.city_of(spot.at)
        if not (city and thing.city and thing.city.at == city.at):
            return False
    if tally.size and not (thing.city and thing.city.size >= tally.size):
        return False
    if thing.at is None:
        return True
    if tally.within and spot.item and (thing.at, thing.names[0]) == (spot.at, spot.item):
        return False  # nothing is its own neighbour
    near = tally.within is None or _is_near(turn, thing.at, centres, tally.within)
    return near and _is_ground(turn.map, thing.at, tally.terrain, tally.glow)


def _is_near(turn: Turn, hex_: int | None, centres: Sequence[int], radius: int) -> bool:
    return hex_ is not None and any(turn.geometry.distance(hex_, c) <= radius for c in centres)


def _is_ground(map_: Map, hex_: int, terrain: str, glow: tuple[int, ...]) -> bool:
    if glow and map_.glow[hex_] not in glow:
        return False
    if terrain in GROUNDS:
        return map_.terrain[hex_] == GROUNDS[terrain]
    return terrain in ("", "water" if map_.is_water(hex_) else "land")


def _fits_ground(turn: Turn, id_: str, asks: Requirements, hex_: int | None) -> bool:
    if hex_ is None:
        return not (asks.land or asks.terrain or asks.glow or asks.border or asks.empty)
    if asks.empty not in (None, hex_ not in turn.sites):
        return False
    if asks.border is not None:
        owners, around = turn.map.owners, turn.geometry.neighbours[hex_]
        if asks.border != any((owners[n] == id_) != (owners[hex_] == id_) for n in around):
            return False
    on_its_land = asks.land in ("", land_of(turn.map.owners[hex_], id_))
    return on_its_land and _is_ground(turn.map, hex_, asks.terrain, asks.glow)


def _fits_item(turn: Turn, empire: Empire, asks: Requirements, spot: Spot) -> bool:
    item = turn.rules.items.get(spot.item)
    if asks.item and not (item and (item.id in asks.item or item.kind in asks.item)):
        return False
    if not asks.god:
        return True
    is_own = spot.item in (*empire.god.open, *empire.god.closed) and spot.god in ("", empire.id)
    return is_own == (asks.god == "own")


def _fits_squad(effect: Effect, spot: Spot) -> bool:
    asks, squad = effect.requires, spot.squad
    first = 0 if effect.type.form.once else effect.first  # an action's counts its targets
    if squad is None:
        return not (first or asks.equipment or asks.duty)
    is_listed = not first or squad.place < first
    return is_listed and _carries(squad, asks.equipment) and asks.duty in ("", squad.duty)


def _fits_foe(turn: Turn, effect: Effect, foe: SquadFacts | None) -> bool:
    asks = effect.requires
    if foe is None:
        return not (asks.foe or asks.foe_equipment or asks.foe_option)
    if not _carries(foe, asks.foe_equipment):
        return False
    if asks.foe_option and not _has_option(
        turn, turn.state.empires[foe.empire], asks.foe_option, None, foe
    ):
        return False
    if asks.foe in RANKS:
        return foe.empire in ranked(turn.start.measures, asks.foe, effect.by)
    return asks.foe in ("", foe.empire)


def _carries(squad: SquadFacts, pieces: tuple[str, ...]) -> bool:
    """Whether it has one of the pieces, if any are asked for."""
    return not pieces or any(piece in squad.equipment for piece in pieces)


def _has_option(
    turn: Turn,
    empire: Empire,
    options: tuple[str, ...],
    city: City | None,
    squad: SquadFacts | None,
) -> bool:
    """Whether the empire holds one of them, or this squad of its own, or this city of anyone's."""
    squads = ("", squad.id) if squad and squad.empire == empire.id else ("",)
    held = [h for h in empire.options if not h.city and h.squad in squads]
    if city and (owner := turn.state.empires.get(turn.map.owners[city.at])):
        held += [h for h in owner.options if h.city == city.id]
    return any(h.option in options for h in held)


def _in_every_city(empire: Empire, asks: Requirements) -> bool:
    cities = list(empire.cities.values())

    def have(wanted: str, held: list[set[str]]) -> bool:
        common = set.intersection(*held)
        return not wanted or (bool(common) if wanted == SAME else wanted in common)

    return (
        bool(cities)
        and all(city.size >= asks.size for city in cities)
        and have(asks.doctrine, [set(city.doctrines) for city in cities])
        and have(asks.annex, [{id_ for _, id_ in city.buildings()} for city in cities])
    )
