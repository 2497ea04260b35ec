"""Income: the pool and the credits that each empire has for this turn."""

from turnkeeper.mandate import events
from turnkeeper.mandate.phases.dispersion import remote_deposits
from turnkeeper.mandate.play.magic import glow_shift
from turnkeeper.mandate.play.purse import Credit
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.play.yields import Chooser, gather, hex_yield, share_of
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, J, only, summed, written
from turnkeeper.mandate.rules.effect_types import EffectType


def collect(turn: Turn) -> None:
    remote = remote_deposits(turn)
    for side in turn.sides.values():
        _earn(turn, side, remote[side.id])
        _convert(turn, side)
        _add_windfalls(turn, side)
        _deal_credits(turn, side)
        for city in side.empire.cities.values():
            city.exhausted = False
    turn.state.glow_spells = tuple(s for s in turn.state.glow_spells if s.until > turn.number)
    turn.magic.shift = glow_shift(turn.state.glow_spells)


def _earn(turn: Turn, side: Side, remote: list[int]) -> None:
    purse, ref = side.purse, side.empire.ref
    hexes, flat = gather(turn, side, remote), side.effects.per_empire(EffectType.INCOME)
    purse.free_points[""] = sum(effect.value for effect in flat if not effect.unit)
    for hex_, city, parts in hexes:
        if turn.rules.glow[turn.glow(side, hex_)].works:
            purse.free_points[city] += sum(free for _, _, free in parts)
    chooser = Chooser(side)
    total = turn.rules.numbers.base_income
    turn.log(events.EARNED, side.id, "income", source="base", amount=str(total))
    for hex_, city, parts in hexes:
        made = hex_yield(turn, side, hex_, city, parts, chooser)
        purse.yields.append(made)
        total = total.plus(made.total)
        turn.log(
            events.YIELD,
            side.id,
            "glow" if made.glow else "income",
            at=turn.name(hex_),
            city=city and ref(city),
            parts=[[source, str(amount)] for source, amount in made.parts],
            glow=made.glow,
            amount=str(made.total),
        )
    plain = total
    for effect in sorted(flat, key=lambda effect: bool(effect.unit)):
        if effect.unit:
            amount = share_of(plain, effect)
        else:
            amount = effect.amount.plus(chooser.take("", effect.value))
            plain = plain.plus(amount)
        total = total.plus(amount)
        turn.log(events.EARNED, side.id, "income", source=effect.source, amount=str(amount))
    purse.pool = purse.standing = total.floored()
    for id_ in [city.id for city in side.empire.cities.values() if city.exhausted]:
        turn.log(events.EXHAUSTED, side.id, "miracles", city=ref(id_))
    _settle_any(turn, side, chooser)


def _settle_any(turn: Turn, side: Side, chooser: Chooser) -> None:
    """Keeps a new choice for "any" points as the standing one, and logs what went by default."""
    free = side.purse.free_points
    for city in chooser.unused():
        with turn.refusals.of_choice(side.orders, "any", *filter(None, [city])):
            raise Refused("order.too-much-any", has=free[city] if city else free.total())
    if side.orders.any is not None:
        cities = ("", *side.empire.cities)
        side.empire.any = {key: a for key, a in side.orders.any.items() if a and key in cities}
    elif chooser.taken:
        turn.log(events.DEFAULT, side.id, "any", choice="any-kept", value=str(chooser.taken))
    if chooser.by_default:
        turn.log(events.DEFAULT, side.id, "any", choice="any", value=str(chooser.by_default))


def _convert(turn: Turn, side: Side) -> None:
    """Applies Purity, and then Integration to what the city makes after it."""
    orders, cities, ref = side.orders, side.empire.cities, side.empire.ref
    purified: dict[str, Amount] = {}

    def made(city: str) -> Amount:
        return purified.get(city) or summed(y.total for y in side.purse.yields if y.city == city)

    def exchange(city: str, power: str, given: Amount, gained: Amount) -> None:
        side.purse.pool = side.purse.pool.minus(given).plus(gained)
        facts = events.Converted(city=ref(city), power=power, given=str(given), gained=str(gained))
        turn.log(events.CONVERTED, side.id, "doctrines", **facts)

    for number, id_ in enumerate(orders.purity or ()):
        with turn.refusals.of_choice(orders, "purity", number):
            if id_ not in cities or not side.effects.find(EffectType.PURIFY, cities[id_]):
                raise Refused("order.no-power", city=ref(id_), power="purity")
            mined = summed(y.mined for y in side.purse.yields if y.city == id_)
            given = made(id_).minus(mined)._replace(J=0).capped(side.purse.pool)
            exchange(id_, "purity", given, only(J, given.total))
            purified[id_] = made(id_).minus(given).plus(only(J, given.total))
    for id_, (given, gained) in (orders.integration or {}).items():
        with turn.refusals.of_choice(orders, "integration", id_):
            most = side.effects.total(EffectType.CONVERT, cities[id_]) if id_ in cities else 0
            if not most:
                raise Refused("order.no-power", city=ref(id_), power="integration")
            if given.total != gained.total or given.total > most:
                raise Refused("order.bad-conversion", most=most)
            if not made(id_).capped(side.purse.pool).covers(given):
                raise Refused("order.not-made", city=ref(id_), made=str(made(id_)))
            exchange(id_, "integration", given, gained)


def _add_windfalls(turn: Turn, side: Side) -> None:
    rulings = (r for r in turn.start.gm.rulings if r.kind == "points" and r.empire == side.id)
    extras = {"windfall": side.empire.windfall, "ruling": summed(r.amount for r in rulings)}
    for source, amount in extras.items():
        if amount:
            side.purse.pool = side.purse.pool.plus(amount)
            turn.log(events.EARNED, side.id, "income", source=source, amount=str(amount))
    side.purse.income = side.purse.pool = side.purse.pool.floored()
    side.empire.windfall = NOTHING
    turn.log(events.INCOME, side.id, "income", pool=str(side.purse.pool))


def _deal_credits(turn: Turn, side: Side) -> None:
    found = [
        (effect, city.id)
        for city in side.empire.cities.values()
        for effect in side.effects.per_city(EffectType.CREDIT, city)
        # A building's own hex has been judged already.
        if turn.rules.glow[turn.glow(side, city.at)].works or effect.source in turn.rules.buildings
    ]
    found += [(effect, "") for effect in side.effects.per_empire(EffectType.CREDIT)]
    for effect, city in found:
        side.purse.credits.append(Credit(effect, city, effect.amount, effect.value))
        ref, amount = city and side.empire.ref(city), written(effect.amount, effect.value)
        turn.log(events.CREDIT, side.id, "credits", city=ref, source=effect.source, amount=amount)
