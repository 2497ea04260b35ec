"""What things cost one empire this turn."""

from typing import NamedTuple

from turnkeeper.mandate.model.effects import Spot, SquadFacts
from turnkeeper.mandate.model.empires import City, Design, Veteran
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, only, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import Item, Technology


class Ware(NamedTuple):
    """What is bought, and where. A miracle is a `god`'s, and may be cast `at_home`."""

    kind: str
    id: str = ""
    city: City | None = None
    at: int | None = None
    at_home: bool = False
    god: str = ""

    @property
    def spot(self) -> Spot:
        at = self.city.at if self.city and self.at is None else self.at
        return Spot(self.city, at, self.id, god=self.god)


def item_price(
    turn: Turn, side: Side, item: Item, city: City | None = None, at: int | None = None
) -> Amount:
    price = item.price
    if isinstance(item, Technology):
        price = turn.start.tree.price(item, side.effects.numbers().discount)
    return ware_price(side, Ware(item.kind, item.id, city, at), price)


def ware_price(side: Side, ware: Ware, listed: Amount) -> Amount:
    """The listed price as the empire's effects change it."""
    return _adjusted(listed, _effects(side, ware))


def squad_price(turn: Turn, side: Side, design: Design, city: City | None) -> Amount:
    soldiers = ware_price(side, Ware("squad", city=city), turn.rules.numbers.squad_price)
    pieces = (turn.rules.equipment[id_] for id_ in design.equipment)
    return soldiers.plus(summed(item_price(turn, side, piece, city) for piece in pieces))


def upkeep(turn: Turn, side: Side, veteran: Veteran) -> Amount:
    """What a kept squad costs this turn."""
    city, pieces = side.empire.cities[veteran.city], side.empire.equipment(veteran.design)
    own = (e for id_ in pieces for e in turn.rules.equipment[id_].effects)
    effects = side.effects.listed(EffectType.UPKEEP, city)
    effects += [e for e in own if e.type == EffectType.UPKEEP and side.effects.allows(e, city)]
    squad = SquadFacts(side.id, pieces, wins=veteran.wins, turns_kept=veteran.turns_kept)
    spot = Spot(city, city.at, squad=squad)
    return _adjusted(NOTHING, side.effects.settled(effects, spot))


def city_price(turn: Turn, side: Side, at: int | None = None) -> int:
    """The points, in any Forces, that a new city costs."""
    price, effects = side.effects.numbers().city_price, _effects(side, Ware("city", at=at))
    changes = (e.amount.total + e.value for e in effects if not e.unit)
    return max(price + sum(changes) + _share(price, effects), _least(price, effects))


def use_bargains(side: Side, ware: Ware) -> None:
    """Counts a use of each price effect that holds only so many `times` a turn."""
    for effect in _effects(side, ware):
        if effect.times:
            side.works.bargains[_bargain(effect, ware)] += 1


def _bargain(effect: Effect, ware: Ware) -> tuple[object, ...]:
    """The key of an effect's uses: each source has its own, and each city with `per: city`."""
    city = ware.city.id if ware.city and effect.per == "city" else ""
    return effect.source, effect.of, effect.origin if effect.stacks else None, city


def need_points(side: Side, price: Amount) -> None:
    """Raises `Refused` if the pool does not cover the price."""
    pool = side.purse.pool
    if not pool.covers(price):
        raise Refused("order.short", needs=str(price), has=str(pool), lacks=str(price.less(pool)))


def need_allowed(turn: Turn, side: Side, ware: Ware, replaces: str = "") -> None:
    """Raises `Refused` if an effect forbids the thing here, or its own requirements fail.

    The doctrine that it `replaces` does not stand in its way.
    """
    item, effects = turn.rules.items.get(ware.id), side.effects
    condition = item and item.condition
    if not (condition or effects.has(EffectType.FORBID)):
        return
    holders = sum(replaces in city.doctrines for city in side.empire.cities.values())
    for effect in effects.settled(effects.listed(EffectType.FORBID, ware.city), ware.spot):
        leaves = effect.source == replaces and (holders == 1 or not effect.per)
        if effect.covers(ware.kind, ware.id) and not (leaves and ware.id in effect.of):
            raise Refused("order.forbidden", by=effect.source)
    if condition and not any(_is_met(side, condition, ware, gone) for gone in {"", replaces}):
        parts = condition.requires.parts().items()
        unmet = (
            key
            for key, asks in parts
            if not _is_met(side, condition._replace(requires=asks), ware, replaces)
        )
        failing = [f"{ware.id}/{key}" for key in list(unmet) or dict(parts)]
        raise Refused("order.unmet", item=ware.id, unmet=failing)


def _is_met(side: Side, condition: Effect, ware: Ware, gone: str) -> bool:
    """Whether the condition holds, as if the ware's city lacked the doctrine that is `gone`."""
    if gone and (city := ware.city):
        held, city.doctrines = city.doctrines, tuple(d for d in city.doctrines if d != gone)
        met = _is_met(side, condition, ware, "")
        city.doctrines = held
        return met
    effects = side.effects
    return effects.allows(condition, ware.city) and bool(effects.settled([condition], ware.spot))


def _effects(side: Side, ware: Ware) -> list[Effect]:
    """The price effects that apply to the ware and are not used up."""
    found = [
        effect
        for effect in side.effects.listed(EffectType.PRICE, ware.city)
        if effect.covers(ware.kind, ware.id)
        and (ware.at_home or not effect.requires.target)
        and not 0 < effect.times <= side.works.bargains[_bargain(effect, ware)]
    ]
    return side.effects.settled(found, ware.spot) if found else found


def _least(points: int, effects: list[Effect]) -> int:
    """The points below which the effects may not bring a price."""
    return min(max((effect.least for effect in effects), default=0), points)


def _share(points: int, effects: list[Effect]) -> int:
    """The change that percentages make to a price. They add up, and it is rounded down."""
    share = sum(effect.value for effect in effects if effect.unit)
    return points * share // 100 if share > 0 else -(points * -share // 100)


def _adjusted(price: Amount, effects: list[Effect]) -> Amount:
    """The price with the effects. "Any" points and shares fall on the dearest Force first."""
    if not effects:
        return price
    free = sum(e.value for e in effects if not e.unit) + _share(price.total, effects)
    changed = price.plus(summed(effect.amount for effect in effects)).floored()
    if free < 0:
        changed = changed.minus(changed.dearest(-free))
    else:
        changed = changed.plus(only(changed.index(max(changed)), free))
    return changed.plus(price.less(changed).dearest(_least(price.total, effects) - changed.total))
