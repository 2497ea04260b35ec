"""The rules as typed data: what `data/*.yaml` and a campaign's `rules.yaml` say."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.core.names import Names
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import KINDS, ORDERED, Effect
from turnkeeper.mandate.rules.figures import Numbers
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.requirements import Tally, requirements_data

DARKEST, BRIGHTEST = -4, 1
ONCE = 99_999  # the cooldown of what can be done only once


@dataclass(frozen=True, kw_only=True)
class Item:
    """Anything that the rules list. Doctrines and deposits need no more than this."""

    id: str
    kind: str
    name: Name
    description: Name = field(default=Name(""))
    price: Amount = NOTHING
    effects: tuple[Effect, ...] = ()
    locked: bool = False
    needs: str = ""
    epoch: int = 1
    condition: Effect | None = None  # it can be bought only where this one's requirements hold

    @cached_property
    def income(self) -> tuple[Effect, ...]:
        """What it yields on its own hex."""
        own = (e for e in self.held if e.type == EffectType.INCOME)
        return tuple(e for e in own if not (e.per or e.affects))

    @cached_property
    def held(self) -> tuple[Effect, ...]:
        """What works for its holder alone, for as long as it is held."""
        return tuple(e for e in self.effects if e.standing and e.scope == "holder")

    @cached_property
    def reaching(self) -> tuple[Effect, ...]:
        """Its effects for its holder, besides income and extraction on its own hex."""
        return tuple(e for e in self.held if e not in self.income and e.type != EffectType.EXTRACT)

    def has(self, type_: EffectType) -> bool:
        return any(effect.type == type_ for effect in self.effects)


@dataclass(frozen=True, kw_only=True)
class Building(Item):
    """An annex or a structure."""

    coastal: bool = False


@dataclass(frozen=True, kw_only=True)
class Equipment(Item):
    slot: str
    attack: int = 0
    defence: int = 0


@dataclass(frozen=True, kw_only=True)
class Technology(Item):
    """A technology. Rival keys share a `group`. A blank one is not `written` yet."""

    branch: int
    requires_all: tuple[str, ...] = ()
    requires_any: tuple[str, ...] = ()
    group: str = ""
    hidden: bool = False
    written: bool = True


@dataclass(frozen=True, kw_only=True)
class Action(Item):
    """What a player pays for and aims. It has `effects`, or a built-in `mechanism` that is tuned
    by `value` and `count`. Its order may name a `partner` among some empires, and one of `choices`.
    """

    target: str = "self"
    mechanism: Mechanism = Mechanism.NONE
    value: int = 0
    count: int = 0
    stacks: bool = False
    any_points: int = 0  # the part of its price that may be paid in any Forces
    partner: str = ""
    choices: tuple[str, ...] = ()
    times: int = 0  # a turn; 0 is no limit
    cooldown: int = 0  # the least number of turns from one use to the next


@dataclass(frozen=True, kw_only=True)
class Miracle(Action):
    """An action that belongs to a god."""

    domain: str


@dataclass(frozen=True, kw_only=True)
class Option(Action):
    """A standing choice, held by its target for at least `cooldown` turns.

    One of its `rivals` takes its place for that one's `switch_price`.
    """

    rivals: tuple[str, ...] = ()
    switch_price: Amount = NOTHING


@dataclass(frozen=True, kw_only=True)
class Pact(Item):
    """An agreement whose effects serve both empires, for `duration` turns or until it is ended.

    `partner` says who may be offered it. With `peace`, neither may declare war on the other.
    """

    partner: str = ""
    duration: int = 0
    peace: bool = False


def aim_data(action: Action) -> dict[str, Any]:
    """What an action's order must name, as a file would give it."""
    asks = requirements_data(action.condition.requires) if action.condition else {}
    return {"target": action.target, "partner": action.partner, "requires": asks}


class EventOption(NamedTuple):
    """One answer to an event. If it has a `target`, it is carried out as this `action`."""

    name: Name
    text: Name
    effects: tuple[Effect, ...]
    action: Action | None = None


class TurnEvent(NamedTuple):
    """An imperial or a global event."""

    id: str
    kind: str
    name: Name
    text: Name
    options: Mapping[str, EventOption]
    turn: int = 0
    default: str = ""

    @property
    def fallback(self) -> Name:
        """The option of an empire that chooses none, if there is one."""
        if self.kind != "imperial" or self.default not in self.options:
            return Name("")
        name = self.options[self.default].name
        return name if any(name) else Name(self.default)


class Category(NamedTuple):
    """A victory category. `points` go to the places in order, by `measure` or by `tally`."""

    name: Name
    measure: str
    points: tuple[int, ...]
    tally: Tally | None = None
    epoch: int = 0


class Size(NamedTuple):
    income: Amount
    free: int
    defence: int


class Glow(NamedTuple):
    """A level of glow. `move` 0 is impassable, and `dark` is the dark's Attack and Defence."""

    income: int = 0
    city_income: int = 0
    works: bool = True
    founding: bool = True
    move: int = 1
    decay: int = 0
    dark: int = 0


class Epoch(NamedTuple):
    """What changes when an Epoch opens. Every empire gets its `effects`."""

    name: Name = Name("")
    text: Name = Name("")
    effects: tuple[Effect, ...] = ()
    keep_points: bool = False
    reset_faith: bool = False


@dataclass(frozen=True)
class Rules:
    """The whole rulebook. Ids are unique across all its tables, so `items` holds everything."""

    numbers: Numbers
    sizes: Mapping[int, Size]
    glow: Mapping[int, Glow]
    domains: Mapping[str, Name]
    buildings: Mapping[str, Building]
    doctrines: Mapping[str, Item]
    equipment: Mapping[str, Equipment]
    deposits: Mapping[str, Item]
    technologies: Mapping[str, Technology]
    miracles: Mapping[str, Miracle]
    events: Mapping[str, TurnEvent]
    victory: Mapping[str, Category]
    epochs: Mapping[int, Epoch]
    actions: Mapping[str, Action]
    options: Mapping[str, Option]
    pacts: Mapping[str, Pact]

    @cached_property
    def aimed(self) -> dict[str, Action]:
        """All that an `Invocation` may name."""
        return {id_: item for id_, item in self.items.items() if isinstance(item, Action)}

    @cached_property
    def items(self) -> dict[str, Item]:
        return {
            **self.buildings,
            **self.doctrines,
            **self.equipment,
            **self.deposits,
            **self.technologies,
            **self.miracles,
            **self.actions,
            **self.options,
            **self.pacts,
        }

    @cached_property
    def names(self) -> dict[str, Names]:
        """The names of each kind, of any `building`, and of any `item`."""
        kinds = (*KINDS, *ORDERED, "building", "item", "domain", "event")
        names = {kind: Names(kind) for kind in kinds}
        for item in self.items.values():
            names[item.kind].add(item.id, *item.name)
            names["item"].add(item.id, *item.name)
        for item in self.buildings.values():
            names["building"].add(item.id, *item.name)
        for id_, name in self.domains.items():
            names["domain"].add(id_, *name)
        for id_, event in self.events.items():
            names["event"].add(id_, *event.name)
        return names

    @cached_property
    def groups(self) -> dict[str, tuple[str, ...]]:
        """The key technologies of each group."""
        groups: dict[str, tuple[str, ...]] = {}
        for technology in self.technologies.values():
            if technology.group:
                groups[technology.group] = (*groups.get(technology.group, ()), technology.id)
        return groups

    @cached_property
    def shared(self) -> tuple[Effect, ...]:
        """The standing effects that work for everyone once anyone holds their source."""
        unheld = ("miracle", "action", "equipment")
        held = (item for item in self.items.values() if item.kind not in unheld)
        return tuple(e for item in held for e in item.effects if e.standing and e.scope != "holder")

    def all_effects(self) -> Iterator[Effect]:
        options = (option for event in self.events.values() for option in event.options.values())
        for sources in (self.items.values(), options, self.epochs.values()):
            for source in sources:
                for effect in source.effects:
                    yield from effect.nested()

    @cached_property
    def counted(self) -> set[str]:
        """The things that some effect counts."""
        return {tally.thing for effect in self.all_effects() for tally in effect.tallies()}

    def categories(self, epoch: int) -> dict[str, Category]:
        """An Epoch's victory categories: its own, or if it has none, those that name no Epoch."""
        own = {id_: each for id_, each in self.victory.items() if each.epoch == epoch}
        common = {id_: each for id_, each in self.victory.items() if not each.epoch}
        return common | own if epoch == 1 else own or common

    def size(self, size: int) -> Size:
        """The row for a city of this size. Past the table's end, its last row holds."""
        return self.sizes.get(size) or self.sizes[max(n for n in self.sizes if n < size)]

    def event_due(self, turn: int) -> str:
        """The kind of event that a turn is due: `imperial`, `global`, or nothing."""
        numbers = self.numbers
        firsts = {"imperial": numbers.first_imperial_event, "global": numbers.first_global_event}
        for kind, first in firsts.items():
            if turn >= first and (turn - first) % numbers.event_interval == 0:
                return kind
        return ""
