"""What each hex yields: cities, buildings and deposits, with "any" points and glow."""

from collections.abc import Iterable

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

    def reserve(self, wanted: dict[str, int]) -> None:
        """What was chosen for a city that no longer needs it may serve another."""
        for city in [city for city in self._chosen if city and not self._ordered]:
            kept = self._chosen[city].first(wanted.get(city, 0))
            self._chosen[""] = self._chosen.get("", NOTHING).plus(self._chosen[city].minus(kept))
            self._chosen[city] = kept

    def take(self, city: str, points: int) -> Amount:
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
        parts = [
            ("size", size.income, size.free),
            *_parts(side.effects.per_city(EffectType.INCOME, city)),
        ]
        for annex in city.inner_annexes:
            parts += _own(side, rules.buildings[annex], "building", city)
        found.append((city.at, city.id, parts + _deposit(turn, side, city.at, city)))
        for hex_, annex in city.annexes.items():
            parts = _own(side, rules.buildings[annex], "building", city)
            found.append((hex_, city.id, parts + _deposit(turn, side, hex_, city)))
    for hex_, id_ in side.empire.structures.items():
        parts = _own(side, rules.buildings[id_], "building", None)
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
    total = plain = lit([amount for _, amount in named])
    if any(source in rules.doctrines for source, _ in named):
        plain = lit([amount for source, amount in named if source not in rules.doctrines])
    mined = NOTHING
    if hex_ in turn.map.deposits:
        mined = lit([a for source, a in named if source in rules.deposits]).capped(total)
    return Yield(hex_, city, named, glow, total, mined, plain)


def _parts(effects: Iterable[Effect]) -> list[Part]:
    return [(effect.source, effect.amount, effect.value) for effect in effects]


def _own(side: Side, item: Item, per: str, city: City | None) -> list[Part]:
    """A building's or deposit's own income, and what other effects add to it."""
    own = [effect for effect in item.income if side.effects.allows(effect, city)]
    more = [e for e in side.effects.find(EffectType.INCOME, city) if e.per == per]
    return _parts(own + [effect for effect in more if effect.covers(item.kind, item.id)])


def _deposit(turn: Turn, side: Side, hex_: int, city: City | None) -> list[Part]:
    deposit = turn.rules.deposits.get(turn.map.deposits.get(hex_, ""))
    if deposit is None or side.effects.lack(deposit) is not None:
        return []
    parts = _own(side, deposit, "deposit", city)
    return [(deposit.id, summed(part[1] for part in parts), sum(part[2] for part in parts))]
