"""The rulebook's constants, and how effects change them for one empire."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.rules.effects import Effect


class Numbers(NamedTuple):
    base_income: Amount
    squad_price: Amount
    city_price: int
    city_spacing: int
    growth: int
    attacked_growth: int
    size_limit: int
    reach: int
    reach_per_size: int
    budget_per_attack: int
    claim_cost: int
    attack_cost: int
    brighten_cost: int
    fatigue: int
    double_miss: int
    discount: int
    discount_holders: int
    start_points: int
    start_radius: int
    open_miracles: int
    closed_miracles: int
    first_imperial_event: int
    first_global_event: int
    event_interval: int
    epoch_delay: int
    annex_ring: int
    glow_cap: int
    weapon_slots: int
    armour_slots: int
    gear_slots: int
    storm_damage: int
    storm_shield: int
    dark_shield: int
    votes: int
    faith_per_point: int


# Those that a `number` effect can change, with their bounds. The rest belong to the whole world.
ADJUSTABLE = {
    "city_price": (0, 1000),
    "city_spacing": (2, 20),
    "growth": (0, 100),
    "attacked_growth": (0, 100),
    "size_limit": (1, 100),
    "reach": (0, 1000),
    "reach_per_size": (0, 100),
    "budget_per_attack": (0, 100),
    "claim_cost": (1, 100),
    "attack_cost": (1, 100),
    "brighten_cost": (1, 100),
    "fatigue": (0, 100),
    "double_miss": (1, 100),
    "discount": (0, 100),
    "open_miracles": (0, 100),
    "closed_miracles": (0, 100),
    "annex_ring": (1, 5),
    "glow_cap": (-4, 1),
    "weapon_slots": (0, 10),
    "armour_slots": (0, 10),
    "gear_slots": (0, 10),
    "storm_damage": (0, 100),
    "storm_shield": (0, 100),
    "dark_shield": (0, 100),
    "votes": (0, 100),
    "faith_per_point": (0, 100),
}
# Those that are judged on the hex where a squad acts, and not at its home.
IN_THE_FIELD = (
    "claim_cost",
    "attack_cost",
    "brighten_cost",
    "fatigue",
    "double_miss",
    "glow_cap",
    "storm_damage",
)
OF_SQUADS = ("reach", "reach_per_size", "budget_per_attack", *IN_THE_FIELD)
OF_THE_EMPIRE = (
    "city_price",
    "city_spacing",
    "discount",
    "open_miracles",
    "closed_miracles",
    "votes",
    "faith_per_point",
)


def adjusted(numbers: Numbers, effects: Sequence[Effect]) -> Numbers:
    if not effects:
        return numbers
    changed: dict[str, Any] = {}
    for key in {key for effect in effects for key in effect.of}:
        least, most = ADJUSTABLE[key]
        value = getattr(numbers, key) + sum(e.value for e in effects if key in e.of)
        changed[key] = min(max(value, least), most)
    return numbers._replace(**changed)
