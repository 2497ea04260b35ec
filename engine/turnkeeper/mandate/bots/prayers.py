"""A bot's miracles. Those with effects are aimed as actions are, and the rest by mechanism."""

from collections.abc import Callable

from turnkeeper.mandate.bots.aims import Aim, ranked
from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.model.orders import Ref
from turnkeeper.mandate.orders.cast import Cast
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Miracle

_MOST_CASTS = 3
_MOST_FOR_FAITH = 40
_FOR_WEALTH = 0.4  # the chance of trading J for other points, when they are to be had
_FIGHTING = ("attack", "hunt", "duty", "brighten")


def pray_for_wealth(draft: Draft) -> None:
    """Perhaps cast one miracle whose gift this turn's spending can use."""
    for god, miracle in _offered(draft):
        wanted = _is_wealth(miracle) and draft.random.random() < _FOR_WEALTH
        if wanted and _cast(draft, god, miracle):
            return


def pray_for_strength(draft: Draft) -> None:
    """Cast other miracles with the J that is left, now that the squads are known."""
    for god, miracle in _offered(draft):
        is_new = not (draft.side.uses[miracle.id] or _is_wealth(miracle))
        if is_new and len(draft.casts) < _MOST_CASTS:
            _cast(draft, god, miracle)


def worship(draft: Draft) -> None:
    """Spend all J on its own god's dearest miracles, for the Faith."""
    own = [miracle for god, miracle in _offered(draft) if god == draft.empire.id]
    for miracle in sorted(own, key=lambda miracle: -miracle.price.J):
        while len(draft.casts) < _MOST_FOR_FAITH and _cast(draft, draft.empire.id, miracle):
            pass


def _is_wealth(miracle: Miracle) -> bool:
    gives = miracle.has(EffectType.GRANT) or miracle.has(EffectType.CREDIT)
    enriches = miracle.mechanism in (Mechanism.REBIRTH, Mechanism.BLOOM)
    return enriches or (gives and miracle.target == "self")


def _offered(draft: Draft) -> list[tuple[str, Miracle]]:
    """Affordable miracles with their gods, mostly its own god's first; on the last turn, alone."""
    me = draft.empire.id
    found = [c for c in draft.outlook.miracles if c.price <= draft.pool.J] if draft.cities else []
    found = [castable for castable in found if castable.god == me or not draft.is_last]
    found.sort(key=lambda castable: draft.random.random() + 0.4 * (castable.god != me))
    return [(castable.god, draft.rules.miracles[castable.miracle]) for castable in found[:12]]


def _cast(draft: Draft, god: str, miracle: Miracle) -> bool:
    if miracle.mechanism:
        aims = [aim] if (aim := _AIMS[miracle.mechanism](draft, miracle)) else []
    else:
        found = ranked(draft, miracle)
        aims = [aim for gained, aim in found if gained > 0 or (draft.is_last and not gained)]
    return any(draft.invoke(Cast(what=miracle.id, god=god, **aim)) for aim in aims)


def _fallen(draft: Draft, miracle: Miracle) -> Aim:
    fallen = [id_ for id_ in draft.empire.fallen if id_ not in (*draft.empire.kept, *draft.squads)]
    return {"squads": (Ref(draft.empire.id, fallen[0]),)} if fallen and draft.enemies else {}


def _richest_city(draft: Draft, miracle: Miracle) -> Aim:
    def made(city: City) -> int:
        return sum(each.plain.total for each in draft.side.purse.yields if each.city == city.id)

    best = max(draft.cities, key=made)
    worth_it = made(best) > 2 * miracle.price.J and draft.random.random() < 0.3
    is_plain = not draft.choices.keys() & {"purity", "equilibrium"}
    return {"city": Ref(draft.empire.id, best.id)} if worth_it and is_plain else {}


def _fighter(draft: Draft, miracle: Miracle) -> Aim:
    tasks = (*_FIGHTING, "expand") if draft.is_last else _FIGHTING
    ids = [id_ for task in tasks for id_, own in draft.squads.items() if own == task]
    return {"squads": (Ref(draft.empire.id, ids[0]),)} if ids else {}


def _with_a_substitute(draft: Draft, miracle: Miracle) -> Aim:
    return _fighter(draft, miracle) if len(draft.squads) > 1 else {}


def _surge(draft: Draft, miracle: Miracle) -> Aim:
    boost = combat.Figures(miracle.value - miracle.value // 2, miracle.value // 2)
    return aim | {"boost": boost} if (aim := _fighter(draft, miracle)) else {}


def _fate(draft: Draft, miracle: Miracle) -> Aim:
    count, sides = combat.dice()
    aim = _fighter(draft, miracle)
    return aim | {"roll": "defence", "amount": count * sides} if aim else {}


def _victim(draft: Draft) -> tuple[str, City] | None:
    """The nearest enemy city. On the last turn, any rival's will do."""
    return draft.target or (draft.opponents[0] if draft.is_last and draft.opponents else None)


def _enemy(draft: Draft, miracle: Miracle) -> Aim:
    return {"empires": (victim[0],)} if (victim := _victim(draft)) else {}


def _counter(draft: Draft, miracle: Miracle) -> Aim:
    aim, spare = _enemy(draft, miracle), draft.pool.J - miracle.price.J
    return aim | {"amount": min(spare, 9)} if aim and spare >= 4 else {}


def _enemy_city(draft: Draft, miracle: Miracle) -> Aim:
    return _at(miracle, *victim) if (victim := _victim(draft)) else {}


def _front_city(draft: Draft, miracle: Miracle) -> Aim:
    victim = _victim(draft)
    return _at(miracle, draft.empire.id, draft.nearest_city(victim[1].at)) if victim else {}


def _at(miracle: Miracle, owner: str, city: City) -> Aim:
    return {"at": city.at} if miracle.target == "hex" else {"city": Ref(owner, city.id)}


def _move(draft: Draft, miracle: Miracle) -> Aim:
    """Move a city that stands in the dark or on a bare hex onto a better one."""
    map_, me = draft.map, draft.empire.id

    def quality(hex_: int) -> tuple[int, bool]:
        return map_.glow[hex_], hex_ in map_.deposits

    for city in draft.cities:
        if len(city.annexes) >= 3 or city.moves_to is not None:
            continue
        taken = [c.at for _, c in draft.world.cities() if c.at != city.at] + [*draft.used]
        for goal in draft.geometry.neighbours[city.at]:
            is_own_land = map_.owners[goal] == me and not map_.is_water(goal)
            is_better = is_own_land and quality(goal) > quality(city.at)
            if is_better and all(draft.geometry.distance(goal, hex_) > 2 for hex_ in taken):
                return {"city": Ref(me, city.id), "at": goal}
    return {}


# Each gives no aim if the miracle is of no use now.
_AIMS: dict[str, Callable[[Draft, Miracle], Aim]] = {
    Mechanism.REBIRTH: _fallen,
    Mechanism.BLOOM: _richest_city,
    Mechanism.COUNTER: _counter,
    Mechanism.WARD: _front_city,
    Mechanism.TRAP: _enemy_city,
    Mechanism.MOVE: _move,
    Mechanism.FLAME: _enemy_city,
    Mechanism.WHIRLWIND: _enemy,
    Mechanism.SUBSTITUTE: _with_a_substitute,
    Mechanism.SLAUGHTER: _fighter,
    Mechanism.REVENGE: _fighter,
    Mechanism.TIRELESS: _fighter,
    Mechanism.SURGE: _surge,
    Mechanism.BLOODSHED: _enemy,
    Mechanism.SHOCK: _enemy,
    Mechanism.FATE: _fate,
}
