"""The effects at work for one empire, indexed by type."""

from collections.abc import Iterable, Mapping

from turnkeeper.mandate.model.empires import City, Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import ALWAYS, Effect
from turnkeeper.mandate.rules.rulebook import Item


class Effects:
    """An effect is local to one city, or wide. `doctrines` are those in force, by city."""

    def __init__(
        self, state: State, empire: Empire, doctrines: Mapping[str, tuple[str, ...]]
    ) -> None:
        self._state, self._empire, self._doctrines = state, empire, doctrines
        self._index: dict[tuple[EffectType, str], list[Effect]] = {}

    def add(self, effects: Iterable[Effect], city: str = "") -> None:
        """`city` is where their source is."""
        for effect in effects:
            if effect.requires is ALWAYS or holds_for(self._state, self._empire, effect):
                home = self._empire.capital if effect.per == "capital" else city
                if effect.per == "capital" and not home:
                    continue
                place = home if effect.per in ("", "capital") else ""
                found = self._index.setdefault((effect.type, place), [])
                if (
                    effect.type != EffectType.MOVEMENT or effect not in found
                ):  # two Ports are as one
                    found.append(effect)

    def find(self, type_: EffectType, city: City | None = None) -> list[Effect]:
        """What applies in a city; without one, what applies to the empire as a whole."""
        found = self._index.get((type_, ""), [])
        if city is not None:
            found = found + self._index.get((type_, city.id), [])
        return found and [effect for effect in found if self.suits(effect, city)]

    def total(self, type_: EffectType, city: City | None = None) -> int:
        return sum([effect.value for effect in self.find(type_, city)])

    def per_city(self, type_: EffectType, city: City) -> list[Effect]:
        """For income and credits: what this one city gets."""
        each = [effect for effect in self._index.get((type_, ""), ()) if effect.per == "city"]
        found = each + self._index.get((type_, city.id), [])
        return [effect for effect in found if self.suits(effect, city)]

    def per_empire(self, type_: EffectType) -> list[Effect]:
        """For income and credits: what the empire gets once."""
        return [effect for effect in self.find(type_) if effect.per in ("", "empire")]

    def suits(self, effect: Effect, city: City | None) -> bool:
        """Without a city, any of the empire's may meet the requirements."""
        asks = effect.requires
        if not (asks.size or asks.doctrine or asks.annex):
            return True
        if city is None:
            return any(self.suits(effect, city) for city in self._empire.cities.values())
        return (
            city.size >= asks.size
            and asks.doctrine in ("", *self._doctrines.get(city.id, ()))
            and asks.annex in ("", *city.annexes.values(), *city.inner_annexes)
        )

    def allows(self, effect: Effect, city: City | None) -> bool:
        """For an effect that is not in the index: whether its holder and city qualify."""
        return holds_for(self._state, self._empire, effect) and self.suits(effect, city)

    def lack(self, item: Item) -> str | None:
        """None if the item can be used. Otherwise the technology that would open it, or ""."""
        if item.needs and item.needs not in self._empire.technologies:
            return item.needs
        if item.epoch > self._state.epoch:
            return ""
        if not item.locked or any(
            e.covers(item.kind, item.id) for e in self.find(EffectType.UNLOCK)
        ):
            return None
        known = (tech for tech in self._state.rules.technologies.values() if not tech.hidden)
        keys = (e for tech in known for e in tech.effects if e.type == EffectType.UNLOCK)
        return next((e.source for e in keys if e.covers(item.kind, item.id)), "")


def holds_for(state: State, empire: Empire, effect: Effect) -> bool:
    asks = effect.requires
    if asks.technology and asks.technology not in empire.technologies:
        return False
    return asks.at_war is None or asks.at_war == bool(state.enemies(empire.id))


def fits_hex(effect: Effect, land: str, water: bool) -> bool:
    """`land` is `own`, `neutral` or `foreign`."""
    asks = effect.requires
    return asks.land in ("", land) and asks.terrain in ("", "water" if water else "land")


def land_of(owner: str, empire: str) -> str:
    return "own" if owner == empire else "foreign" if owner else "neutral"


def shared_effects(state: State) -> list[Effect]:
    """What works for everyone because someone holds its source."""
    if not state.rules.shared:
        return []
    held = {id_ for empire in state.empires.values() for id_ in empire.technologies}
    for _, city in state.cities():
        held.update(city.doctrines, city.inner_annexes)
    for hex_, site in state.sites().items():
        held.update((site.building, state.map.deposits.get(hex_, "")))
    return [effect for effect in state.rules.shared if effect.source in held]
