"""The turn's first choices, and the growth of cities."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.play.movement import reach_from
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sites import cities_beside, size_limit
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType


def choose_doctrines(turn: Turn) -> None:
    for side in turn.sides.values():
        for id_, chosen in (side.orders.equilibrium or {}).items():
            with turn.refusals.of_choice(side.orders, "equilibrium", id_):
                _copy_doctrine(turn, side, id_, chosen)
        index_effects(turn, side)


def _copy_doctrine(turn: Turn, side: Side, id_: str, chosen: str) -> None:
    """Lets the city's Equilibrium stand for a cheaper doctrine, for this turn."""
    doctrines, held, city = turn.rules.doctrines, side.doctrines.get(id_, ()), side.empire.ref(id_)
    mirror = next((d for d in held if doctrines[d].has(EffectType.COPY_DOCTRINE)), None)
    if mirror is None:
        raise Refused("order.no-power", city=city, power="equilibrium")
    if doctrines[chosen].price.total >= doctrines[mirror].price.total:
        raise Refused("order.too-dear", item=chosen, mirror=mirror)
    if chosen in held:
        raise Refused("order.has-doctrine", city=city, item=chosen)
    index_effects(turn, side)
    if side.effects.lack(doctrines[chosen]) is not None:
        raise Refused("order.locked", item=chosen)
    side.doctrines[id_] = tuple(chosen if old == mirror else old for old in held)
    turn.log(events.COPIED, side.id, "doctrines", city=city, item=chosen)


def grow(turn: Turn) -> None:
    for side in turn.sides.values():
        spare = {city.id: _grow(turn, side, city) for city in side.empire.cities.values()}
        for giver, taker in (side.orders.will or {}).items():
            with turn.refusals.of_choice(side.orders, "will", giver):
                _transfer(turn, side, giver, taker, spare.get(giver, 0))


def growth_of(turn: Turn, side: Side, city: City, attacked: bool) -> int:
    """A city's growth for one turn. An attack cuts it down, but for what miracles add."""
    numbers, effects = side.effects.numbers(city), side.effects.find(EffectType.GROWTH, city)
    blessed = sum(effect.value for effect in effects if effect.source in turn.rules.miracles)
    usual = numbers.growth + sum(effect.value for effect in effects) - blessed
    return max((min(usual, numbers.attacked_growth) if attacked else usual) + blessed, 0)


def _grow(turn: Turn, side: Side, city: City) -> int:
    """Grows the city. Returns the growth that the size limit left over."""
    facts, was, attacked = turn.city_facts(side.empire, city), city.size, city.attacked
    city.attacked = False
    if turn.number in (1, side.empire.joined):
        return 0
    if cities_beside(turn, city.at):
        turn.log(events.STUNTED, side.id, "spacing", **facts)
        return 0
    wanted = was + growth_of(turn, side, city, attacked)
    size = city.size = min(wanted, size_limit(turn, side, city))
    if size != was:
        turn.log(events.GREW, side.id, "growth", **facts, was=was, size=size, attacked=attacked)
    return wanted - size


def _transfer(turn: Turn, side: Side, giver: str, taker: str, spare: int) -> None:
    """Passes spare growth to another city, by Will."""
    cities, ref = side.empire.cities, side.empire.ref
    most = side.effects.total(EffectType.GROWTH_TRANSFER, cities[giver]) if giver in cities else 0
    if not most:
        raise Refused("order.no-power", city=ref(giver), power="will")
    if not spare:
        raise Refused("order.no-spare", city=ref(giver))
    if taker not in cities:
        raise Refused("order.city-gone", city=ref(taker))
    city = cities[taker]
    if not reach_from(turn, side, cities[giver]).covers(city.at):
        raise Refused("order.too-far", at=turn.name(city.at), city=ref(giver))
    room = 0 if cities_beside(turn, city.at) else size_limit(turn, side, city) - city.size
    points = min(most, spare, room)
    if not points:
        raise Refused("order.cannot-grow", city=ref(taker))
    city.size += points
    facts = events.Willed(city=ref(taker), giver=ref(giver), size=city.size, points=points)
    turn.log(events.WILL, side.id, "growth", **facts)
