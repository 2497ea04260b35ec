"""A turn in progress: what its phases share."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from typing import Any

from turnkeeper.core.dice import Dice
from turnkeeper.core.journal import Journal, Kind
from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import City, Empire
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.play.magic import Magic, Spell, seen_glow
from turnkeeper.mandate.play.refusals import RefusalLog
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.turn_start import TurnStart
from turnkeeper.mandate.rules.figures import Numbers


class Turn:
    """`orders` come in initiative order. Without `dice` the turn is a rehearsal."""

    def __init__(
        self, start: TurnStart, orders: Iterable[Orders], journal: Journal, dice: Dice | None = None
    ) -> None:
        self.start, self.log, self._dice = start, journal.log, dice
        self.state = start.state.copy()
        self.rules, self.map, self.number = self.state.rules, self.state.map, self.state.turn
        self.geometry, self.name = self.map.geometry, self.map.geometry.name
        self.sites = dict(start.sites)
        self.sides = {o.empire: Side(self.state.empires[o.empire], o) for o in orders}
        self.magic = Magic(self.state.glow_spells)
        self.claimants: dict[int, list[Squad]] = {}  # of each neutral hex
        self.hunters: dict[str, list[Squad]] = {}  # by the empire that they hunt
        self.killed: list[Squad] = []
        self._rolls: Counter[str] = Counter()
        self.refusals = RefusalLog(journal, self.name, dice is None)

    @property
    def rehearsing(self) -> bool:
        return self._dice is None

    @property
    def dice(self) -> Dice:
        assert self._dice is not None, "a rehearsal rolls nothing"
        return self._dice

    def next_label(self, stem: str) -> str:
        """A label for a roll: the stem, and a number that counts its uses from 1."""
        return f"{stem}/{self.next_number(stem)}"

    def next_number(self, stem: str) -> int:
        self._rolls[stem] += 1
        return self._rolls[stem]

    def log_spell(self, kind: Kind[..., Any], spell: Spell, **facts: Any) -> None:
        """Logs what a miracle or an action did, with the order that cast it."""
        self.log(kind, spell.caster.id, "miracles", **spell.named, **facts)

    def has_city(self, hex_: int) -> bool:
        return hex_ in self.sites and self.sites[hex_].is_city

    def city_of(self, hex_: int | None) -> City | None:
        """The city, of any empire, that stands on the hex or has an annex there."""
        site = None if hex_ is None else self.sites.get(hex_)
        return self.state.empires[site.empire].cities.get(site.city) if site else None

    def fork(self, dice: Dice) -> "Turn":
        """A copy that logs nothing, and whose map and empires may be changed."""
        twin = copy(self)
        twin.state = self.state.copy()
        twin.map, twin.sites = twin.state.map, dict(self.sites)
        twin.log, twin._dice, twin._rolls = Journal().log, dice, Counter()
        twin.sides = {id_: copy(side) for id_, side in self.sides.items()}
        for side in twin.sides.values():
            side.empire = twin.state.empires[side.id]
        return twin

    def squads(self) -> list[Squad]:
        """The living squads, in the order in which they act. An idle one delays no other."""
        rounds: dict[Squad, int] = {}
        for side in self.sides.values():
            number = 0
            for squad in side.army.squads.values():
                if squad.alive:
                    rounds[squad] = number
                    number += not squad.is_idle
        return sorted(rounds, key=rounds.__getitem__)

    def squads_of(self, empire: str) -> list[Squad]:
        """The empire's living squads, as listed."""
        side = self.sides.get(empire)
        return [squad for squad in side.army.squads.values() if squad.alive] if side else []

    def hunts(self, hunter: Squad, prey: Squad) -> bool:
        """Whether the one is ordered to hunt the other, and their empires are at war."""
        ref = hunter.mission.hunt
        return bool(ref and prey.answers_to(ref) and self.state.at_war(hunter.side.id, ref.empire))

    def glow(self, side: Side, hex_: int) -> int:
        """The hex's glow as this empire sees it."""
        return seen_glow(self.map.glow[hex_], self.magic.shift.get(hex_, 0), side.lit.get(hex_, 0))

    def numbers_of(self, empire: str, city: City | None = None) -> Numbers:
        """The empire's figures, or the rulebook's if it takes no part in this turn."""
        side = self.sides.get(empire)
        return side.effects.numbers(city) if side else self.rules.numbers

    def city_facts(self, empire: Empire, city: City) -> events.OfSite:
        return {"city": empire.ref(city.id), "at": self.name(city.at)}
