"""What each hex yields: cities, buildings and deposits, with "any" points and glow."""

from collections.abc import Iterable

from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.play.purse import Yield
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, dealt, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import Item

Part = tuple[str, Amount, int]  # a source, its points, and its "any" points


class Chooser:
    """Deals "any" points: as the player chose, now or earlier, and then F, P, T, J in turn."""

    def __init__(self, side: Side) -> None:
        self._chosen = dict(side.empire.any if side.orders.any is None else side.orders.any)
        self._ordered = side.orders.any is not None
        self.taken = self.by_default = NOTHING
        # What was once chosen for a city beyond its points may serve the others.
        for city in [city for city in self._chosen if city and not self._ordered]:
            kept = self._chosen[city].first(side.purse.free_points[city])
            self._chosen[""] = self._chosen.get("", NOTHING).plus(self._chosen[city].minus(kept))
            self._chosen[city] = kept

    def take(self, city: str, points: int) -> Amount:
        """Returns so many of a city's "any" points as Forces."""
        taken = NOTHING
        for key in dict.fromkeys((city, "")):
            more = self._chosen.get(key, NOTHING).first(points - taken.total)
            self._chosen[key] = self._chosen.get(key, NOTHING).minus(more)
            taken = taken.plus(more)
        rest = dealt(points - taken.total, self.by_default.total)
        self.taken, self.by_default = self.taken.plus(taken), self.by_default.plus(rest)
        return taken.plus(rest)

    def unused(self) -> list[str]:
        """The cities ("" is the empire) for which more was ordered than they have."""
        return [city for city, amount in self._chosen.items() if amount and self._ordered]


def gather(turn: Turn, side: Side, remote: Iterable[int]) -> list[tuple[int, str, list[Part]]]:
    """Each working hex, the city that it counts toward, and all that is on it."""
    rules, found = turn.rules, []
    for city in side.empire.cities.values():
        size = rules.size(city.size)
        extras = side.effects.per_city(EffectType.INCOME, city)
        parts = _with([("size", size.income, size.free)], extras)
        for annex in city.inner_annexes:
            parts += _own(side, rules.buildings[annex], "building", city, city.at)
        found.append((city.at, city.id, parts + _deposit(turn, side, city.at, city)))
        for hex_, annex in city.annexes.items():
            parts = _own(side, rules.buildings[annex], "building", city, hex_)
            found.append((hex_, city.id, parts + _deposit(turn, side, hex_, city)))
    for hex_, id_ in side.empire.structures.items():
        parts = _own(side, rules.buildings[id_], "building", None, hex_)
        if rules.buildings[id_].has(EffectType.EXTRACT):
            parts += _deposit(turn, side, hex_, None)
        found.append((hex_, "", parts))
    found += [(hex_, "", _deposit(turn, side, hex_, None)) for hex_ in remote]
    for _, home, parts in found:
        if home and side.empire.cities[home].exhausted:
            parts[:] = [part for part in parts if part[0] in rules.doctrines]
    return [entry for entry in found if entry[2]]


def hex_yield(
    turn: Turn, side: Side, hex_: int, city: str, parts: list[Part], chooser: Chooser
) -> Yield:
    """What a hex yields, once its "any" points are dealt and its glow is counted."""
    rules, glow = turn.rules, turn.glow(side, hex_)
    row = rules.glow[glow]
    change = row.income + row.city_income * bool(city and side.empire.cities[city].at == hex_)

    def lit(amounts: Iterable[Amount]) -> Amount:
        total = summed(amounts).floored() if row.works else NOTHING
        return Amount(*[max(n + change, 0) if n else 0 for n in total]) if change else total

    named = tuple(
        (source, amount.plus(chooser.take(city, free)) if free and row.works else amount)
        for source, amount, free in parts
    )
    total = lit(amount for _, amount in named)
    plain = lit(amount for source, amount in named if source not in rules.doctrines)
    mined = NOTHING
    if hex_ in turn.map.deposits:
        mined = lit(amount for source, amount in named if source in rules.deposits).capped(total)
    return Yield(hex_, city, named, glow, total, mined, plain)


def share_of(base: Amount, effect: Effect) -> Amount:
    """What an effect with a `unit` adds to each Force. A share is rounded toward no change."""
    if effect.unit == "%":
        return Amount(*[int(n * effect.value / 100) for n in base])
    return Amount(*[effect.value if n > 0 else 0 for n in base])


def _with(parts: list[Part], effects: list[Effect]) -> list[Part]:
    """Adds the effects to the parts. Shares are taken of all the plain points together."""
    parts += [(effect.source, effect.amount, effect.value) for effect in effects if not effect.unit]
    if shares := [effect for effect in effects if effect.unit]:
        base = summed(amount for _, amount, _ in parts)
        parts += [(effect.source, share_of(base, effect), 0) for effect in shares]
    return parts


def _own(side: Side, item: Item, per: str, city: City | None, at: int) -> list[Part]:
    """A building's or deposit's own income, and what other effects add to it."""
    found = [effect for effect in item.income if side.effects.allows(effect, city)]
    more = side.effects.listed(EffectType.INCOME, city)
    found += [effect for effect in more if effect.per == per and effect.covers(item.kind, item.id)]
    return _with([], side.effects.settled(found, Spot(city, at, item.id)))


def _deposit(turn: Turn, side: Side, hex_: int, city: City | None) -> list[Part]:
    deposit = turn.rules.deposits.get(turn.map.deposits.get(hex_, ""))
    if deposit is None or side.effects.lack(deposit) is not None:
        return []
    parts = _own(side, deposit, "deposit", city, hex_)
    return [(deposit.id, summed(part[1] for part in parts), sum(part[2] for part in parts))]
