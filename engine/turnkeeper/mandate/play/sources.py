"""Where an empire's effects come from: technologies, doctrines, buildings, deposits, miracles."""

from functools import partial

from turnkeeper.core.journal import Journal
from turnkeeper.mandate.model.effects import Effects, Spot
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.play.audience import chosen_effects
from turnkeeper.mandate.play.census import settle
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.play.turn_start import TurnStart
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import Item

_Placed = tuple[int, Item, str]  # a building or a deposit, after its hex and before its city


def index_effects(turn: Turn, side: Side) -> None:
    """Gathers the side's effects anew, after its glow, buildings or miracles have changed."""
    rules, empire = turn.rules, side.empire
    effects = side.effects = Effects(
        turn.state, empire, side.doctrines, partial(settle, turn, side.id)
    )
    effects.add(turn.start.shared)
    effects.add((*turn.start.inbound.get(side.id, ()), *turn.magic.inbound.get(side.id, ())))
    for id_ in empire.technologies:
        effects.add(rules.technologies[id_].held)
    for lasting in empire.effects:
        effects.add([lasting.effect], lasting.city)
    for effect, home in chosen_effects(turn.state, empire):
        effects.add([effect], home)
    for home in empire.cities:
        for id_ in side.doctrines.get(home, ()):
            effects.add(rules.doctrines[id_].held, home)
    # Buildings and deposits come last, as they work only where the light allows.
    built = _buildings(turn, empire)
    placed = [entry for entry in built + _worked_deposits(turn, empire, built) if entry[1].reaching]
    side.lit = _lit(turn, _lights(side, built, placed))
    for hex_, item, home in placed:
        usable = item.kind != "deposit" or effects.lack(item) is None
        if usable and rules.glow[turn.glow(side, hex_)].works:
            effects.add(item.reaching, home, hex_)


def bare_turn(start: TurnStart, empires: list[str], journal: Journal) -> Turn:
    """A turn of these empires with no orders, and with their effects at work."""
    turn = Turn(start, map(Orders, empires), journal)
    for side in turn.sides.values():
        index_effects(turn, side)
    return turn


def _buildings(turn: Turn, empire: Empire) -> list[_Placed]:
    items = turn.rules.items
    found = [(hex_, items[id_], "") for hex_, id_ in empire.structures.items()]
    for city in empire.cities.values():
        found += [(hex_, items[id_], city.id) for hex_, id_ in city.buildings()]
    return found


def _worked_deposits(turn: Turn, empire: Empire, built: list[_Placed]) -> list[_Placed]:
    hexes = [city.at for city in empire.cities.values()]
    hexes += [hex_ for hex_, item, home in built if home or item.has(EffectType.EXTRACT)]
    deposits, items = turn.map.deposits, turn.rules.items
    return [(hex_, items[deposits[hex_]], "") for hex_ in dict.fromkeys(hexes) if hex_ in deposits]


def _lights(side: Side, built: list[_Placed], placed: list[_Placed]) -> list[tuple[int, Effect]]:
    """The empire's `glow` effects, each with the hex from which it shines."""
    effects, cities = side.effects, side.empire.cities
    lights: list[tuple[int, Effect]] = []
    if effects.has(EffectType.GLOW):
        for city in cities.values():
            shining = effects.find(EffectType.GLOW, city)
            lights += [(city.at, effect) for effect in shining if effect.per != "building"]
        for hex_, item, home in built:
            found = effects.listed(EffectType.GLOW, cities.get(home))
            found = [e for e in found if e.per == "building" and e.covers(item.kind, item.id)]
            lights += [
                (hex_, e) for e in effects.settled(found, Spot(cities.get(home), hex_, item.id))
            ]
    for hex_, item, _ in placed:
        own = [e for e in item.reaching if e.type == EffectType.GLOW and not e.affects]
        lights += [(hex_, effect) for effect in effects.settled(own, Spot(None, hex_, item.id))]
    return lights


def _lit(turn: Turn, lights: list[tuple[int, Effect]]) -> dict[int, int]:
    """What the lights add to each hex."""
    lit: dict[int, int] = {}
    seen = set()
    for centre, light in lights:
        for hex_ in turn.geometry.within(centre, light.radius):
            if light.stacks or (light.source, hex_) not in seen:
                lit[hex_] = lit.get(hex_, 0) + light.value
                seen.add((light.source, hex_))
    return lit
