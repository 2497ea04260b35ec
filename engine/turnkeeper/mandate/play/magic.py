"""The miracles at work during a turn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.model.state import GlowSpell
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import BRIGHTEST, DARKEST, Action


class Occasion(NamedTuple):
    """For whom and where an effect is given. What lasts starts after a `delay` in turns."""

    holder: str
    spot: Spot = Spot()
    other: str = ""
    source_ru: str = ""
    delay: int = 1
    triggered: bool = False  # it comes again and again, so coming to nothing is no news
    worldly: bool = False  # it befalls the world, and the holder only stands in
    owner: str | None = None  # of the hex that was aimed at. Land is not taken from a later one


@dataclass(eq=False)
class Spell:
    """A miracle, or another action, that was paid for and not cancelled.

    One that fires in a fight has the hex of that `battle`, and the `victims` that it chose there.
    """

    caster: Side
    cast: Invocation
    miracle: Action
    uses: int = 0
    ended: bool = False
    battle: int | None = None
    victims: list[Squad] = field(default_factory=list)

    @property
    def sender(self) -> str:
        """The empire that an Edict may shut out. It stops only miracles."""
        return self.caster.id if self.miracle.kind == "miracle" else ""

    @property
    def named(self) -> events.OfSpell:
        """The facts that keep an event with the order that cast it."""
        return {"number": self.cast.number, "item": self.miracle.id}

    def is_on(self, squad: Squad) -> bool:
        return any(map(squad.answers_to, self.cast.squads))


class Magic:
    def __init__(self, glow_spells: Iterable[GlowSpell]) -> None:
        self.spells: dict[Mechanism, list[Spell]] = {}  # under NONE, those with effects on squads
        self.unborn: list[Spell] = []  # those that wait for their city to be founded
        self.pending: list[tuple[Effect, Occasion]] = []  # actions, for when the squads are done
        self.inbound: dict[str, list[Effect]] = {}  # as `TurnStart`'s, from this turn's casts
        self.wards: dict[int, str] = {}  # whose Edict covers a hex
        self.traps: dict[int, frozenset[int]] = {}  # the zone that cannot be left from a hex
        self.shift = glow_shift(glow_spells)  # what miracles add to glow

    def is_warded(self, hex_: int, against: str) -> bool:
        """Whether another empire's Edict keeps this one's miracles from the hex."""
        return bool(against) and self.wards.get(hex_, against) != against


def glow_shift(spells: Iterable[GlowSpell]) -> dict[int, int]:
    """What miracles add to each hex. Of one miracle's casts, the strongest counts."""
    weakest_first = sorted(spells, key=lambda spell: abs(spell.value))
    strongest = {(s.source, s.value > 0, h): s.value for s in weakest_first for h in s.hexes}
    shift: dict[int, int] = {}
    for (_, _, hex_), value in strongest.items():
        shift[hex_] = shift.get(hex_, 0) + value
    return shift


def seen_glow(base: int, miracles: int, own: int) -> int:
    """The map's glow plus miracles, and then the empire's own light, which lifts to 0 at most."""
    glow = max(min(base + miracles, BRIGHTEST), DARKEST) if miracles else base
    return max(min(glow + own, max(glow, 0)), DARKEST) if own else glow
