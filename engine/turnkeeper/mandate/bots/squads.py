"""A bot abroad: land, the dark, war and peace."""

from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.names import make_id
from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.worth import worth
from turnkeeper.mandate.model.empires import City, Design
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.model.orders import DUTIES
from turnkeeper.mandate.orders.command import Command
from turnkeeper.mandate.orders.recruit import Recruit
from turnkeeper.mandate.play.room import has_room, slots_from
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Equipment

_NAMES = {
    "settlers": ("Settlers", "Поселенцы"),
    "soldiers": ("Soldiers", "Солдаты"),
    "guards": ("Guards", "Стража"),
}
_LAND_A_CITY = 34
_LAST_BRIGHTENERS = 6
_PIECE_TURNS = 2  # for which a bot expects a piece's effects to serve


def expand(draft: Draft) -> None:
    if not draft.cities:
        return
    map_, me, neighbours = draft.map, draft.empire.id, draft.geometry.neighbours
    border = {
        n for h in draft.outlook.territory for n in neighbours[h] if map_.owners[n] == NEUTRAL
    }

    def promise(hex_: int) -> float:
        near = {far for n in neighbours[hex_] for far in neighbours[n]}
        free = [h for h in near if not map_.owners[h] and not map_.is_water(h)]
        riches = sum(1 + map_.glow[h] / 2 + 5 * (h in map_.deposits) for h in free)
        return riches + 3 * draft.random.random()

    goals = sorted(
        (h for h in sorted(border) if not map_.is_water(h) and map_.glow[h] > -3), key=promise
    )
    cramped = len(draft.outlook.territory) < _LAND_A_CITY * (len(draft.cities) + 1)
    sent: list[int] = []
    most = len(goals) if draft.is_last else 1 + (cramped and len(draft.cities) > 1)
    for goal in reversed(goals if draft.is_last else goals[-12:]):
        city = draft.nearest_city(goal)
        apart = all(draft.geometry.distance(goal, other) > 3 for other in sent)
        if len(sent) < most and apart and draft.outlook.reach(city).covers(goal):
            sent += [goal] * _send(
                draft, "settlers", city, {"expand": {"toward": draft.name(goal)}}
            )
    dim = [
        hex_
        for hex_ in draft.outlook.territory
        if map_.glow[hex_] in (-1, -2)
        and hex_ not in draft.turn.sites
        and all(
            map_.glow[n] >= map_.glow[hex_] and map_.owners[n] in (me, NEUTRAL)
            for n in neighbours[hex_]
        )
    ]
    wanted = _LAST_BRIGHTENERS if draft.is_last else len(draft.cities) > 2
    for goal in draft.random.sample(dim, min(wanted, len(dim))):
        _send(
            draft, "soldiers", draft.nearest_city(goal), {"brighten": {"around": draft.name(goal)}}
        )


def wage_war(draft: Draft) -> None:
    if not draft.cities:
        return
    _command_the_revived(draft)
    if draft.target:
        enemy, prize = draft.target
        base, strength = draft.nearest_city(prize.at), 1 + draft.pool.F // 12
        for _ in range(min(strength + 1, 4) if draft.style.warlike else strength > 2):
            _send(draft, "soldiers", base, {"attack": {"toward": draft.name(prize.at)}})
        if draft.style.warlike and strength > 2:
            _send(draft, "soldiers", base, {"hunt": enemy})
        for _ in range(1 if draft.style.warlike else min(strength + 1, 3)):
            _send(draft, "guards", base, {"duty": draft.random.choice((*DUTIES, "patrol"))})
    for id_ in draft.empire.kept:
        if id_ not in draft.squads and draft.buy(Command(what=id_), {"duty": "patrol"}):
            draft.squads[id_] = "duty"


def _command_the_revived(draft: Draft) -> None:
    for id_ in sorted(draft.side.army.revived):
        if draft.buy(Command(what=id_), {"duty": "patrol"}):
            draft.squads[id_] = "duty"


def _send(draft: Draft, role: str, city: City, task: dict[str, Any]) -> bool:
    """A squad that was kept in this city goes first, as it is free."""
    empire = draft.empire
    kept = (
        id_ for id_, old in empire.kept.items() if old.city == city.id and id_ not in draft.squads
    )
    if (id_ := next(kept, "")) and draft.buy(Command(what=id_), task):
        draft.squads[id_] = next(iter(task))
        return True
    id_ = make_id(
        role,
        [*draft.squads, *empire.kept, *draft.side.army.revived, *(p.what for p in empire.projects)],
    )
    design, new = _design(draft, role, city)
    empire.designs = {**empire.designs, design: new}
    if not draft.buy(Recruit(what=id_, design=design, city=city.id), task):
        return False
    if design not in draft.world.empires[empire.id].designs:
        keys = ("name", "name_ru", "weapon", "armour", "gear")
        entry = dict(zip(keys, (*new.name, new.weapon, new.armour, list(new.gear)), strict=True))
        draft.choices.setdefault("designs", {})[design] = {k: v for k, v in entry.items() if v}
    draft.squads[id_] = next(iter(task))
    return True


def _design(draft: Draft, role: str, city: City) -> tuple[str, Design]:
    """The best equipment for the role, under the id of any design that already has it."""
    attack, defence = {"settlers": (1.0, 0.0), "soldiers": (1.0, 0.8), "guards": (0.8, 1.0)}[role]

    def merit(piece: Equipment) -> float:
        more = worth(draft, piece.effects, turns=_PIECE_TURNS)
        return attack * piece.attack + defence * piece.defence + more - 0.9 * piece.price.total

    def best(slot: str) -> list[Equipment]:
        pieces = (p for p in draft.rules.equipment.values() if p.slot == slot)
        good = (p for p in pieces if draft.may_buy(p, city) and merit(p) > 0)
        return sorted(good, key=merit, reverse=True)

    weapon, armour = (next((p.id for p in best(slot)), "") for slot in ("weapon", "armour"))
    slots = slots_from(draft.side.effects.find(EffectType.GEAR_SLOTS, city))
    slots[()] += draft.side.effects.numbers(city).gear_slots
    worn: list[Equipment] = []
    for piece in best("gear"):
        worn += [piece] * has_room(slots, worn, piece)
    gear, designs = tuple(piece.id for piece in worn), draft.empire.designs
    for id_, design in designs.items():
        if (design.weapon, design.armour, design.gear) == (weapon, armour, gear):
            return id_, design
    # One that was described in words has an id of its own, and yet holds its name.
    names = [name for design in designs.values() for name in design.name]
    held = (make_id(name.replace(*_NAMES[role][::-1])) for name in names)
    id_ = make_id(role, [*designs, *held])
    titles = (f"{name} {id_.partition('-')[2]}".strip() for name in _NAMES[role])
    return id_, Design(Name(*titles), "", weapon, armour, gear)
