"""What things cost one empire this turn."""

from turnkeeper.mandate.model.empires import City, Design
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import Amount, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import Item, Technology


def item_price(
    turn: Turn, side: Side, item: Item, city: City | None = None, at_home: bool = False
) -> Amount:
    """`at_home` says that a miracle is cast on the caster's own empire."""
    price = turn.dawn.tree.price(item) if isinstance(item, Technology) else item.price
    return _adjusted(price, _effects(side, item.kind, item.id, city, at_home))


def equipment_price(turn: Turn, side: Side, design: Design, city: City | None) -> Amount:
    pieces = (turn.rules.equipment[id_] for id_ in design.equipment)
    return summed(item_price(turn, side, piece, city) for piece in pieces)


def squad_price(turn: Turn, side: Side, design: Design, city: City | None) -> Amount:
    soldiers = _adjusted(turn.rules.numbers.squad_price, _effects(side, "squad", "", city))
    return soldiers.plus(equipment_price(turn, side, design, city))


def city_price(turn: Turn, side: Side) -> int:
    """In any Forces."""
    changes = (e.amount.total + e.value for e in _effects(side, "city", "", None))
    return max(turn.rules.numbers.city_price + sum(changes), 0)


def _effects(
    side: Side, kind: str, id_: str, city: City | None, at_home: bool = False
) -> list[Effect]:
    found = side.effects.find(EffectType.PRICE, city)
    return [e for e in found if e.covers(kind, id_) and (at_home or not e.requires.target)]


def _adjusted(price: Amount, effects: list[Effect]) -> Amount:
    """A change in "any" points falls on the dearest Force first."""
    if not effects:
        return price
    price = price.plus(summed(effect.amount for effect in effects)).floored()
    free = sum(effect.value for effect in effects)
    order = sorted(range(4), key=lambda force: -price[force])
    if free < 0:
        return price.minus(price.first(-free, order))
    return price.plus(Amount(free, free, free, free).first(free, order))
