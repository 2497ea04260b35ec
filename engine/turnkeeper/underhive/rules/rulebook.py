"""The rules' figures and tables, typed."""

from collections.abc import Mapping
from typing import NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.core.names import Names

SETTLEMENT = "settlement"


class Joining(NamedTuple):
    territories: int
    credits: int
    reputation: int
    special_weapons: int
    venator_champions: int


class Queueing(NamedTuple):
    rescue_weeks: int
    territory_weeks: int
    overload: int
    must_play: int
    unlisted_slots: int


class Rung(NamedTuple):
    """A penalty for idle weeks. Land is lost on a D6 of `roll` or more; with 0, always."""

    reputation: int = 0
    territories: int = 0
    roll: int = 0


class Recruiting(NamedTuple):
    dice: int
    roll: int
    hunter_profiles: int


class Prices(NamedTuple):
    sale_percent: int
    captive_bounty_percent: int
    dead_bounty_percent: int
    round_up_to: int

    def share(self, cost: int, percent: int) -> int:
        return -(-cost * percent // (100 * self.round_up_to)) * self.round_up_to


class Underdog(NamedTuple):
    spread_per: int
    flat_per: int
    hunter_per: int


class TableFigures(NamedTuple):
    horrors_fighters: int
    guards_round: int
    guards_roll: int
    stray_hits_up_to: int
    slopper_roll: int
    favour_bonus: int
    beasts: int


class Income(NamedTuple):
    dice: int = 1
    sides: int = 6
    times: int = 1
    plus: int = 0
    most_dice: int = 0
    per_worker: int = 0
    per_corpse: int = 0
    on_double: str = ""
    cards: bool = False
    colour_times: int = 0
    helper: str = ""
    helper_credits: int = 0
    needs: str = ""


class Boon(NamedTuple):
    """What a territory gives. A kind that is None in the enhanced boon comes from the basic one."""

    income: Income | None = None
    reputation: int | None = None
    recruits: bool | None = None
    text: Name | None = None


class LandType(NamedTuple):
    name: Name
    short: str
    pool: bool
    basic: Boon
    houses: tuple[str, ...]
    enhanced: Boon


class House(NamedTuple):
    name: Name
    also: tuple[str, ...]
    venators: bool


class Effect(NamedTuple):
    """What a weekly event changes, and for whom. With no condition it touches every gang."""

    income_percent: int | None = None
    credits: int = 0
    reputation: int = 0
    recruit_dice: int = 0
    recruit: str = ""
    recovery_roll: int = 0
    slots: int = 0
    territories: tuple[str, ...] = ()
    houses: tuple[str, ...] = ()
    top: int = 0
    bottom: int = 0

    def covers(self, land_type: str) -> bool:
        """Whether it changes the rolls of such a territory."""
        return not self.territories or land_type in self.territories


class WeeklyEvent(NamedTuple):
    name: Name
    text: Name = Name("")
    pool: bool = True
    feast_roll: int = 0
    prayer_roll: int = 0
    prayer_bonus: int = 0
    model_written: bool = False
    effects: tuple[Effect, ...] = ()


class TableRow(NamedTuple):
    """A row of the injury, favour or scenario table. It runs from `lowest` to the next row."""

    id: str
    lowest: int
    name: Name
    text: Name
    amount: Income | None
    status: str = "alive"
    maims: bool = False
    recruit: bool = False
    chooser: str = ""


class Rules(NamedTuple):
    joining: Joining
    challenges: Queueing
    idleness: Mapping[int, Rung]
    triumph_rating: int
    recruits: Recruiting
    prices: Prices
    underdog: Underdog
    table: TableFigures
    territories: Mapping[str, LandType]
    houses: Mapping[str, House]
    events: Mapping[str, WeeklyEvent]
    injuries: Mapping[str, TableRow]
    favours: Mapping[str, TableRow]
    scenarios: Mapping[str, TableRow]
    fields: tuple[str, ...]
    special_weapons: tuple[str, ...]
    free_beasts: tuple[str, ...]
    roles: Mapping[str, str]

    def rung(self, idle: int) -> Rung:
        reached = [weeks for weeks in self.idleness if weeks <= idle]
        return self.idleness[max(reached)] if reached else Rung()

    def event(self, id_: str) -> WeeklyEvent:
        """The event of this id. One that the arbitrator made up has only its name."""
        return self.events.get(id_) or WeeklyEvent(Name(id_))

    def event_id(self, text: str) -> str:
        names = Names("event", ((id_, event.name) for id_, event in self.events.items()))
        return next(iter(names.matches(text)), text)

    def is_venator(self, house: str) -> bool:
        return house in self.houses and self.houses[house].venators

    def house_names(self) -> Names:
        return Names("house", ((id_, (*h.name, *h.also)) for id_, h in self.houses.items()))

    def type_names(self) -> Names:
        return Names("territory-type", ((id_, t.name) for id_, t in self.territories.items()))


def row_for(table: Mapping[str, TableRow], roll: int) -> TableRow:
    rows = sorted(table.values(), key=lambda row: (row.lowest, row.id))
    return next((row for row in reversed(rows) if row.lowest <= roll), rows[0])


class Aid(NamedTuple):
    """What the weaker gang gets (M5): XP to share out, XP for each fighter, and bounty hunters."""

    spread: int
    flat: int
    hunters: int


def underdog_aid(rules: Rules, gap: int) -> Aid:
    return Aid(*(gap // per for per in rules.underdog))
