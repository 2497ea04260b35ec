"""A bot's squads: for new land, against the dark, and in war."""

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
    if draft.cities:
        _settle(draft)
        _brighten(draft)


def _settle(draft: Draft) -> None:
    """Send settlers toward the most promising neutral hexes on the border."""
    map_, neighbours, territory = draft.map, draft.geometry.neighbours, draft.outlook.territory
    border = {n for hex_ in territory for n in neighbours[hex_] if map_.owners[n] == NEUTRAL}
    goals = [hex_ for hex_ in sorted(border) if not map_.is_water(hex_) and map_.glow[hex_] > -3]
    goals.sort(key=lambda hex_: _promise(draft, hex_))
    most = len(goals)
    if not draft.is_last:
        cramped = len(territory) < _LAND_A_CITY * (len(draft.cities) + 1)
        goals, most = goals[-12:], 2 if cramped and len(draft.cities) > 1 else 1
    sent: list[int] = []
    for goal in reversed(goals):
        if len(sent) == most or any(draft.geometry.distance(goal, other) <= 3 for other in sent):
            continue
        city, task = draft.nearest_city(goal), {"expand": {"toward": draft.name(goal)}}
        if draft.outlook.reach(city).covers(goal) and _send(draft, "settlers", city, task):
            sent.append(goal)


def _promise(draft: Draft, hex_: int) -> float:
    """How good the free land within two hexes is."""
    map_, neighbours = draft.map, draft.geometry.neighbours
    near = {far for n in neighbours[hex_] for far in neighbours[n]}
    free = [h for h in near if not map_.owners[h] and not map_.is_water(h)]
    riches = sum(1 + map_.glow[h] / 2 + 5 * (h in map_.deposits) for h in free)
    return riches + 3 * draft.random.random()


def _brighten(draft: Draft) -> None:
    """Send soldiers to a few dim hexes that have no darker or foreign neighbour."""
    glow, owners = draft.map.glow, draft.map.owners

    def may_brighten(hex_: int) -> bool:
        around = draft.geometry.neighbours[hex_]
        return all(
            glow[n] >= glow[hex_] and owners[n] in (draft.empire.id, NEUTRAL) for n in around
        )

    dim = (h for h in draft.outlook.territory if glow[h] in (-1, -2) and h not in draft.turn.sites)
    goals = list(filter(may_brighten, dim))
    wanted = _LAST_BRIGHTENERS if draft.is_last else int(len(draft.cities) > 2)
    for goal in draft.random.sample(goals, min(wanted, len(goals))):
        task = {"brighten": {"around": draft.name(goal)}}
        _send(draft, "soldiers", draft.nearest_city(goal), task)


def wage_war(draft: Draft) -> None:
    if not draft.cities:
        return
    for id_ in sorted(draft.side.army.revived):
        _command(draft, id_, {"duty": "patrol"})
    if draft.target:
        enemy, prize = draft.target
        base, strength = draft.nearest_city(prize.at), 1 + draft.pool.F // 12
        for _ in range(min(strength + 1, 4) if draft.style.warlike else int(strength > 2)):
            _send(draft, "soldiers", base, {"attack": {"toward": draft.name(prize.at)}})
        if draft.style.warlike and strength > 2:
            _send(draft, "soldiers", base, {"hunt": enemy})
        for _ in range(1 if draft.style.warlike else min(strength + 1, 3)):
            _send(draft, "guards", base, {"duty": draft.random.choice((*DUTIES, "patrol"))})
    for id_ in draft.empire.kept:
        if id_ not in draft.squads:
            _command(draft, id_, {"duty": "patrol"})


def _command(draft: Draft, id_: str, task: dict[str, Any]) -> bool:
    """Give a task to a squad that was kept or revived."""
    if done := draft.buy(Command(what=id_), task):
        draft.squads[id_] = next(iter(task))
    return done


def _send(draft: Draft, role: str, city: City, task: dict[str, Any]) -> bool:
    """Give a task to a squad that was kept in this city, or else recruit one for it."""
    empire = draft.empire
    kept = [i for i, old in empire.kept.items() if old.city == city.id and i not in draft.squads]
    if kept and _command(draft, kept[0], task):
        return True
    planned = (project.what for project in empire.projects)
    id_ = make_id(role, [*draft.squads, *empire.kept, *draft.side.army.revived, *planned])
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
        if has_room(slots, worn, piece):
            worn.append(piece)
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
