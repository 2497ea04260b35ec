"""A turn in progress: what its phases share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import zip_longest
from typing import TypeVar

from turnkeeper.core.dice import Dice
from turnkeeper.core.journal import Journal
from turnkeeper.mandate.model.empires import City, Empire
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.play.magic import Magic, seen_glow
from turnkeeper.mandate.play.refusal_log import RefusalLog
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.turn_start import TurnStart

Thing = TypeVar("Thing")


class Front:
    """Where the empires' squads meet."""

    def __init__(self) -> None:
        self.claimants: dict[int, list[Squad]] = {}
        self.duels: set[tuple[Squad, int]] = set()  # who has fought for which contested hex
        self.hunters: list[Squad] = []
        self.blows: Counter[str] = Counter()  # keeps the labels of rolls apart


class Turn:
    """`orders` come in initiative order. Without `dice` the turn is a rehearsal."""

    def __init__(
        self, start: TurnStart, orders: Iterable[Orders], journal: Journal, dice: Dice | None = None
    ) -> None:
        self.start, self.log, self._dice = start, journal.log, dice
        self.state = start.state.fork()
        self.rules, self.map, self.number = self.state.rules, self.state.map, self.state.turn
        self.geometry, self.name = self.map.geometry, self.map.geometry.name
        self.sites = dict(start.sites)
        self._own: set[str] = set()
        self.sides = {o.empire: Side(self.empire(o.empire), o) for o in orders}
        self.magic, self.front = Magic(self.state.glow_spells), Front()
        self.refusals = RefusalLog(journal, self.name, dice is None)

    @property
    def rehearsing(self) -> bool:
        return self._dice is None

    @property
    def dice(self) -> Dice:
        assert self._dice is not None, "a rehearsal rolls nothing"
        return self._dice

    def empire(self, id_: str) -> Empire:
        """The empire, ready to be changed. Only those that are asked for get copied."""
        if id_ not in self._own:
            self._own.add(id_)
            self.state.empires[id_] = self.state.empires[id_].copy()
        return self.state.empires[id_]

    def city_of(self, hex_: int | None) -> City | None:
        """The city, of any empire, that stands on the hex or has an annex there."""
        site = None if hex_ is None else self.sites.get(hex_)
        return self.state.empires[site.empire].cities.get(site.city) if site else None

    def fork(self, dice: Dice) -> "Turn":
        """A twin whose map and empires may be changed, and that logs nothing."""
        twin = copy(self)
        twin.state, twin.sites = self.state.copy(), dict(self.sites)
        twin.map, twin.front, twin.log, twin._dice = twin.state.map, Front(), Journal().log, dice
        twin._own = set(self.state.empires)
        twin.sides = {id_: copy(side) for id_, side in self.sides.items()}
        for side in twin.sides.values():
            side.empire = twin.state.empires[side.id]
        return twin

    def squads(self) -> list[Squad]:
        """The living ones, in the order in which they act. An idle one delays no other."""
        rounds: dict[Squad, int] = {}
        for side in self.sides.values():
            number = 0
            for squad in side.army.squads.values():
                if squad.alive:
                    rounds[squad] = number
                    number += not squad.is_idle
        return sorted(rounds, key=rounds.__getitem__)

    def glow(self, side: Side, hex_: int) -> int:
        return seen_glow(self.map.glow[hex_], self.magic.shift.get(hex_, 0), side.lit.get(hex_, 0))


def rotation(lists: Iterable[Sequence[Thing]]) -> Iterator[Thing]:
    """One from each list in turn."""
    return (thing for row in zip_longest(*lists) for thing in row if thing is not None)
