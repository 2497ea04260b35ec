"""The turn's first choices, and the growth of cities."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.play.movement import reach_from
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sites import cities_beside, size_limit
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType


def choose_doctrines(turn: Turn) -> None:
    """Equilibrium stands for a cheaper doctrine, for this turn."""
    doctrines = turn.rules.doctrines
    for side in turn.sides.values():
        for id_, chosen in (side.orders.equilibrium or {}).items():
            where, city = side.orders.where.at("equilibrium", id_), side.empire.ref(id_)
            held = side.doctrines.get(id_, ())
            mirror = next(
                (doctrines[d] for d in held if doctrines[d].has(EffectType.COPY_DOCTRINE)), None
            )
            if mirror is None:
                turn.refusals.refuse_choice(
                    side, where, "order.no-power", city=city, power="equilibrium"
                )
            elif doctrines[chosen].price.total >= mirror.price.total:
                turn.refusals.refuse_choice(
                    side, where, "order.too-dear", item=chosen, mirror=mirror.id
                )
            elif chosen in held:
                turn.refusals.refuse_choice(
                    side, where, "order.has-doctrine", city=city, item=chosen
                )
            elif doctrines[chosen].locked or doctrines[chosen].needs or doctrines[chosen].epoch > 1:
                index_effects(turn, side)
                if side.effects.lack(doctrines[chosen]) is None:
                    _copy(turn, side, id_, mirror.id, chosen)
                else:
                    turn.refusals.refuse_choice(side, where, "order.locked", item=chosen)
            else:
                _copy(turn, side, id_, mirror.id, chosen)
        index_effects(turn, side)


def _copy(turn: Turn, side: Side, city: str, mirror: str, chosen: str) -> None:
    side.doctrines[city] = tuple(chosen if id_ == mirror else id_ for id_ in side.doctrines[city])
    turn.log(events.COPIED, side.id, "doctrines", city=side.empire.ref(city), item=chosen)


def grow(turn: Turn) -> None:
    for side in turn.sides.values():
        spare = {city.id: _grow(turn, side, city) for city in side.empire.cities.values()}
        for giver, taker in (side.orders.will or {}).items():
            _transfer(turn, side, giver, taker, spare.get(giver, 0))


def _is_stunted(turn: Turn, city: City) -> bool:
    return bool(cities_beside(turn.state, turn.sites, city.at))


def growth_of(turn: Turn, side: Side, city: City, attacked: bool) -> int:
    """An attack cuts all growth down, but for what miracles add."""
    numbers, effects = side.effects.numbers(city), side.effects.find(EffectType.GROWTH, city)
    blessed = sum(effect.value for effect in effects if effect.source in turn.rules.miracles)
    usual = numbers.growth + sum(effect.value for effect in effects) - blessed
    return max((min(usual, numbers.attacked_growth) if attacked else usual) + blessed, 0)


def _grow(turn: Turn, side: Side, city: City) -> int:
    """Gives the growth that the size limit left over."""
    ref, was = side.empire.ref(city.id), city.size
    attacked, city.attacked = city.attacked, False
    if turn.number in (1, side.empire.joined):
        return 0
    if _is_stunted(turn, city):
        turn.log(events.STUNTED, side.id, "spacing", city=ref, at=turn.name(city.at))
        return 0
    wanted = was + growth_of(turn, side, city, attacked)
    city.size = min(wanted, size_limit(turn, side, city))
    if city.size != was:
        turn.log(
            events.GREW,
            side.id,
            "growth",
            city=ref,
            at=turn.name(city.at),
            was=was,
            size=city.size,
            attacked=attacked,
        )
    return wanted - city.size


def _transfer(turn: Turn, side: Side, giver: str, taker: str, spare: int) -> None:
    where, cities, ref = side.orders.where.at("will", giver), side.empire.cities, side.empire.ref
    most = side.effects.total(EffectType.GROWTH_TRANSFER, cities[giver]) if giver in cities else 0
    if not most:
        turn.refusals.refuse_choice(side, where, "order.no-power", city=ref(giver), power="will")
    elif not spare:
        turn.refusals.refuse_choice(side, where, "order.no-spare", city=ref(giver))
    elif taker not in cities:
        turn.refusals.refuse_choice(side, where, "order.city-gone", city=ref(taker))
    elif not reach_from(turn, side, cities[giver]).covers(cities[taker].at):
        at = turn.name(cities[taker].at)
        turn.refusals.refuse_choice(side, where, "order.too-far", at=at, city=ref(giver))
    else:
        city = cities[taker]
        room = 0 if _is_stunted(turn, city) else size_limit(turn, side, city) - city.size
        if points := min(most, spare, room):
            city.size += points
            turn.log(
                events.WILL,
                side.id,
                "growth",
                city=ref(taker),
                giver=ref(giver),
                size=city.size,
                points=points,
            )
        else:
            turn.refusals.refuse_choice(side, where, "order.cannot-grow", city=ref(taker))
