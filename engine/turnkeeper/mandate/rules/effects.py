"""An effect: a type, a value, and what must hold."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from turnkeeper.core.data import given
from turnkeeper.core.languages import Name
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, written
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.requirements import (
    ALWAYS,
    GROUNDS,
    SAME,
    Requirements,
    Tally,
    requirements_data,
    tally_data,
)

PERMANENT = -1
# What an effect's `of` may name besides single things.
KINDS = (
    "technology",
    "annex",
    "structure",
    "doctrine",
    "city",
    "squad",
    "equipment",
    "miracle",
    "deposit",
)
# The kinds of thing that give a player something to do. `of` names them only by their ids.
ORDERED = ("action", "option", "pact")
# What the player names in an order: an empire for `affects`, and a thing for `of`.
PARTNER, CHOSEN = "partner", "chosen"

# Whom an effect may reach in place of its holder: those near it, or those that all can name.
RELATIVES = ("enemies", "others", "neighbours", "at-peace", "allies")
RANKS = ("leader", "last")
PARTNERS = ("caster", "foe")  # the other empire in a cast or a fight
ONE_CITY = ("largest-city", "smallest-city", "newest-city")
CITIES = ("city", "capital", *ONE_CITY)
OF_THE_MAP = (EffectType.SIZE, EffectType.SHIFT_GLOW, EffectType.ADD, EffectType.REMOVE)


class TableRow(NamedTuple):
    least: int
    most: int
    effects: tuple["Effect", ...]


class Effect(NamedTuple):
    """One effect, as a file gives it.

    `value` is a number. Where the type deals in Forces, it is the "any" points of `amount`, unless
    its `unit` makes it a share (`%`) or a change to each Force already there (`same`).

    An `intricate` one has counts, ranges or the like, and must be settled for a place before it is
    used. Play sets `origin`, its source's hex, and `holder`, when that is another empire.
    """

    type: EffectType
    value: int = 0
    amount: Amount = NOTHING
    per: str = ""
    of: tuple[str, ...] = ()
    radius: int = 0
    requires: Requirements = ALWAYS
    scope: str = "holder"
    duration: int = 0
    text: Name = Name("")
    source: str = ""
    unit: str = ""
    for_each: Tally | None = None
    within: int | None = None
    at: tuple[str, ...] = ()
    affects: str = ""
    by: str = ""
    first: int = 0
    random: int = 0
    times: int = 0
    least: int = 0
    stacks: bool = True
    when: str = ""
    dice: tuple[int, int] = (1, 6)
    table: tuple[TableRow, ...] = ()
    intricate: bool = False
    origin: int | None = None
    holder: str = ""

    @property
    def once(self) -> bool:
        """Whether it acts when it is gained, and does not last."""
        return self.type.form.once and not self.when

    @property
    def standing(self) -> bool:
        """Whether it works for as long as its source is held, rather than for a set time."""
        return self.duration <= 0 and not (self.once or self.picks_cities)

    @property
    def picks_cities(self) -> bool:
        """Whether it lasts in the cities that it finds when it is given."""
        return not self.type.form.once and (self.per in ONE_CITY or bool(self.random))

    @property
    def is_relative(self) -> bool:
        return self.affects in RELATIVES

    @property
    def asks_if_worked(self) -> bool:
        return any(tally.worked is not None for tally in self.tallies())

    def covers(self, kind: str, id_: str) -> bool:
        return not self.of or kind in self.of or id_ in self.of

    def nested(self) -> Iterator["Effect"]:
        """This effect, and all in its table."""
        yield self
        for row in self.table:
            for effect in row.effects:
                yield from effect.nested()

    def filled(self, partner: str, item: str = "", at: tuple[str, ...] = ()) -> "Effect":
        """A copy with the empire, the thing and the hex that an order names written in."""
        rows = (
            row._replace(effects=tuple(inner.filled(partner, item, at) for inner in row.effects))
            for row in self.table
        )
        is_here = self.type in OF_THE_MAP and not (self.per or self.at or self.when)
        effect = self._replace(
            affects=partner if self.affects == PARTNER else self.affects,
            of=tuple(item if item and id_ == CHOSEN else id_ for id_ in self.of),
            at=at if is_here else self.at,
            table=tuple(rows),
        )
        return effect._replace(intricate=is_intricate(effect))

    def tallies(self) -> tuple[Tally, ...]:
        bounds = (tally.fewer_than for tally in self.requires.has)
        return (*self.requires.has, *filter(None, [self.for_each, *bounds]))


def is_intricate(effect: Effect) -> bool:
    asks = effect.requires
    on_the_march = effect.type in (EffectType.MOVEMENT, EffectType.ATTACK, EffectType.DEFENCE)
    return (
        any((effect.for_each, effect.at, effect.affects, effect.first, effect.random, effect.times))
        or any((effect.when, effect.within is not None, not effect.stacks))
        or any((asks.glow, asks.equipment, asks.foe, asks.foe_equipment, asks.item, asks.has))
        or (asks.every_city, asks.border, asks.empty) != (None, None, None)
        or any((asks.god, asks.duty, asks.option, asks.foe_option))
        or asks.terrain in GROUNDS
        or (bool(asks.land or asks.terrain) and not on_the_march)
    )


def effect_data(effect: Effect) -> dict[str, Any]:
    """The effect as a file would give it."""
    form, value = effect.type.form, effect.value
    shown: int | str = written(effect.amount, value) if form.value == "amount" else value
    rows = {
        f"{least}-{most}" if least < most else str(least): list(map(effect_data, effects))
        for least, most, effects in effect.table
    }
    data = {
        "type": effect.type.value,
        "value": {"": shown, "%": f"{value}%", SAME: f"{value} {SAME}"}[effect.unit],
        "per": effect.per,
        "of": list(effect.of),
        "radius": effect.radius,
        "requires": requirements_data(effect.requires),
        "scope": "" if effect.scope == "holder" else effect.scope,
        "duration": "permanent" if effect.duration == PERMANENT else effect.duration,
        "text": effect.text.en,
        "text_ru": effect.text.ru,
        "for_each": effect.for_each and tally_data(effect.for_each),
        "at": list(effect.at),
        **{
            key: getattr(effect, key)
            for key in ("affects", "by", "first", "random", "times", "least", "when")
        },
        "dice": "{}d{}".format(*effect.dice) if rows else "",
        "table": rows,
    }
    needed = "value" if form.value and not form.optional else ""
    data = {key: value for key, value in data.items() if value or key == needed}
    return data | given(within=effect.within, stacks=None if effect.stacks else False)
