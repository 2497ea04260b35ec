"""The effects at work for one empire, indexed by type."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from turnkeeper.mandate.model.empires import City, Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.figures import Numbers, adjusted
from turnkeeper.mandate.rules.requirements import ALWAYS
from turnkeeper.mandate.rules.rulebook import Item


class SquadFacts(NamedTuple):
    """What effects may ask about a squad. `place` counts from 0 in its empire's list."""

    empire: str
    equipment: tuple[str, ...] = ()
    place: int = 0
    wins: int = 0
    duty: str = ""
    id: str = ""
    turns_kept: int = 0


class Spot(NamedTuple):
    """Where an effect is asked about. `item` is the thing in question, which may stand there."""

    city: City | None = None
    at: int | None = None
    item: str = ""
    squad: SquadFacts | None = None
    foe: SquadFacts | None = None
    god: str = ""  # whose miracle the item is, if that is known


def spot_of(city: City | None) -> Spot:
    return Spot(city, city.at) if city else Spot()


Settler = Callable[[Effect, Spot], Effect | None]


class Effects:
    """One empire's effects. Each is local to one city, or serves the whole empire.

    `doctrines` are those in force, by city. `settle` gives the plain effect that an intricate one
    is at a spot.
    """

    def __init__(
        self,
        state: State,
        empire: Empire,
        doctrines: Mapping[str, tuple[str, ...]],
        settle: Settler,
    ) -> None:
        self._state, self._empire, self._doctrines, self._settle = state, empire, doctrines, settle
        self._index: dict[tuple[EffectType, str], list[Effect]] = {}
        self.plain_numbers = state.rules.numbers
        self._types: set[EffectType] = set()
        self.triggered: list[tuple[Effect, str]] = []  # each with the city that it is local to

    def add(self, effects: Iterable[Effect], city: str = "", at: int | None = None) -> None:
        """Indexes those that the empire qualifies for. Their source is in `city`, `at` a hex."""
        for effect in effects:
            if effect.requires is not ALWAYS and not holds_for(self._state, self._empire, effect):
                continue
            home = self._empire.capital if effect.per == "capital" else city
            if effect.per == "capital" and not home:
                continue
            place = home if effect.per in ("", "capital") else ""
            if effect.intricate or effect.type == EffectType.OUTPOST:
                if effect.affects and not effect.when:
                    continue  # it comes to others from `TurnStart.inbound`
                if effect.origin is None:
                    source = self._empire.cities.get(city)
                    effect = effect._replace(origin=source.at if source and at is None else at)
                if effect.when:
                    self.triggered.append((effect, city))
                    continue
                if effect.within is not None and effect.per != "capital":
                    place = ""
            self._types.add(effect.type)
            found = self._index.setdefault((effect.type, place), [])
            if effect.type != EffectType.MOVEMENT or effect not in found:  # two Ports are as one
                found.append(effect)

    def has(self, type_: EffectType) -> bool:
        return type_ in self._types

    def listed(self, type_: EffectType, city: City | None = None) -> list[Effect]:
        """As `find`, but the intricate ones are not yet settled."""
        if type_ not in self._types:
            return []
        found = self._index.get((type_, ""), [])
        if city is not None and self.owns(city):
            found = found + self._index.get((type_, city.id), [])
        return [e for e in found if e.requires is ALWAYS or self.suits(e, city)]

    def find(self, type_: EffectType, city: City | None = None) -> list[Effect]:
        """What applies in a city; without one, what applies to the empire as a whole."""
        found = self.listed(type_, city)
        return self.settled(found, spot_of(city)) if found else found

    def settled(self, effects: Iterable[Effect], spot: Spot) -> list[Effect]:
        """Those that apply at the spot, as plain effects. One that does not stack counts once."""
        found, seen = [], set()
        for effect in effects:
            plain = self._settle(effect, spot) if effect.intricate else effect
            if plain and effect.stacks:
                found.append(plain)
            elif plain and (like := effect._replace(origin=None, holder="")) not in seen:
                found.append(plain)
                seen.add(like)
        return found

    def total(self, type_: EffectType, city: City | None = None) -> int:
        return sum([effect.value for effect in self.find(type_, city)])

    def numbers(self, city: City | None = None) -> Numbers:
        """The rulebook's figures, as effects change them in a city or for the empire."""
        return adjusted(self.plain_numbers, self.find(EffectType.NUMBER, city))

    def per_city(self, type_: EffectType, city: City) -> list[Effect]:
        """For income, credits and points: what this one city gets."""
        each = [effect for effect in self._index.get((type_, ""), ()) if effect.per == "city"]
        found = [e for e in each + self._index.get((type_, city.id), []) if self.suits(e, city)]
        return self.settled(found, Spot(city, city.at, "city"))

    def per_empire(self, type_: EffectType) -> list[Effect]:
        """For income, credits and points: what the empire gets once."""
        found = [effect for effect in self.listed(type_) if effect.per in ("", "empire")]
        return self.settled(found, Spot())

    def suits(self, effect: Effect, city: City | None) -> bool:
        """Whether the city meets the effect's requirements, or without one, any own city does."""
        asks = effect.requires
        if not (asks.size or asks.doctrine or asks.annex):
            return True
        if city is None:
            return any(self.suits(effect, city) for city in self._empire.cities.values())
        doctrines = self._doctrines.get(city.id, ()) if self.owns(city) else city.doctrines
        return (
            city.size >= asks.size
            and asks.doctrine in ("", *doctrines)
            and asks.annex in ("", *city.annexes.values(), *city.inner_annexes)
        )

    def owns(self, city: City) -> bool:
        """Whether the city is the empire's. Its id does not tell, as others may have the same."""
        own = self._empire.cities.get(city.id)
        return own is not None and own.at == city.at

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
    """Whether the empire meets the effect's `technology` and `at_war` requirements."""
    asks = effect.requires
    if asks.technology and asks.technology not in empire.technologies:
        return False
    return asks.at_war is None or asks.at_war == bool(state.enemies(empire.id))


def fits_hex(effect: Effect, land: str, water: bool) -> bool:
    """Whether a hex meets the effect's `land` and `terrain`. `land` is as `land_of` gives it."""
    asks = effect.requires
    return asks.land in ("", land) and asks.terrain in ("", "water" if water else "land")


def land_of(owner: str, empire: str) -> str:
    """What a hex of this owner is to the empire: `own`, `foreign` or `neutral`."""
    if owner == empire:
        return "own"
    return "foreign" if owner else "neutral"


def shared_effects(state: State) -> list[Effect]:
    """What works for everyone because someone holds its source, or its Epoch has come."""
    begun = (epoch for number, epoch in state.rules.epochs.items() if number <= state.epoch)
    epochal = [effect for epoch in begun for effect in epoch.effects if effect.standing]
    held = {id_ for empire in state.empires.values() for id_ in empire.technologies}
    for _, city in state.cities():
        held.update(city.doctrines, city.inner_annexes)
    for hex_, site in state.sites().items():
        held.update((site.building, state.map.deposits.get(hex_, "")))
    return epochal + [effect for effect in state.rules.shared if effect.source in held]
