"""A bot's miracles. They are aimed by target and mechanism, so a campaign's own ones work too."""

from collections.abc import Callable
from typing import Any

from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.play.purse import Credit
from turnkeeper.mandate.play.sites import size_limit
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.amounts import Amount, J, dealt, only, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Miracle

Aim = dict[str, Any] | None
_MOST_CASTS = 3
_FOR_WEALTH = 0.4  # the chance of trading J for other points, when they are to be had
_FIGHTING = ("attack", "hunt", "duty", "brighten")


def pray_for_wealth(draft: Draft) -> None:
    """One miracle whose gift this turn's spending can use."""
    for god, miracle in _offered(draft):
        aim = _wealth(draft, miracle) if draft.random.random() < _FOR_WEALTH else None
        if aim is not None:
            _cast(draft, god, miracle, aim)
            _receive(draft, miracle, aim)
            return


def pray_for_strength(draft: Draft) -> None:
    """With the J that is left, now that the squads are known."""
    for god, miracle in _offered(draft):
        cast = [entry["cast"] for entry in draft.casts]
        if len(cast) < _MOST_CASTS and miracle.id not in cast and miracle.price.J <= draft.pool.J:
            aim = _AIMS.get(miracle.mechanism, _by_effects)(draft, miracle)
            if aim is not None:
                _cast(draft, god, miracle, aim)


def _offered(draft: Draft) -> list[tuple[str, Miracle]]:
    """The affordable ones, its own god's first, since Faith scores."""
    found = [c for c in draft.outlook.miracles if c.price <= draft.pool.J] if draft.cities else []
    found.sort(key=lambda castable: draft.random.random() + 0.4 * (castable.god != draft.empire.id))
    return [(castable.god, draft.rules.miracles[castable.miracle]) for castable in found[:12]]


def _cast(draft: Draft, god: str, miracle: Miracle, aim: dict[str, Any]) -> None:
    price = next(c.price for c in draft.outlook.miracles if c.miracle == miracle.id)
    extra = int(aim["amount"]) if miracle.mechanism == Mechanism.COUNTER else 0
    draft.side.purse.pool = draft.pool.less(only(J, price + extra))
    draft.casts.append(
        {"cast": miracle.id, **({} if god == draft.empire.id else {"god": god}), **aim}
    )


def _wealth(draft: Draft, miracle: Miracle) -> Aim:
    if miracle.mechanism == Mechanism.REBIRTH:
        fallen = [id_ for id_ in draft.empire.fallen if id_ not in draft.empire.kept]
        return {"squad": fallen[0]} if fallen and draft.enemies else None
    if miracle.mechanism == Mechanism.BLOOM:
        best = max(draft.cities, key=lambda city: _plain(draft, city).total)
        worth_it = _plain(draft, best).total > 2 * miracle.price.J and draft.random.random() < 0.3
        return (
            {"city": best.id}
            if worth_it and not draft.choices.keys() & {"purity", "equilibrium"}
            else None
        )
    if miracle.target != "self" or not (
        miracle.has(EffectType.GRANT) or miracle.has(EffectType.CREDIT)
    ):
        return None
    if miracle.has(EffectType.CREDIT) and not draft.outlook.technologies:
        return None
    points = sum(effect.value for effect in miracle.effects if effect.type == EffectType.GRANT)
    spread = dealt(points)
    return {"gain": str(Amount(spread.F + spread.J, spread.P, spread.T))} if points else {}


def _plain(draft: Draft, city: City) -> Amount:
    return summed(made.plain for made in draft.side.purse.yields if made.city == city.id)


def _receive(draft: Draft, miracle: Miracle, aim: dict[str, Any]) -> None:
    side = draft.side
    if miracle.mechanism == Mechanism.REBIRTH:
        side.army.revived.add(aim["squad"])
    elif miracle.mechanism == Mechanism.BLOOM:
        side.purse.pool = side.purse.pool.plus(_plain(draft, draft.empire.cities[aim["city"]]))
    for effect in miracle.effects:
        if effect.type == EffectType.CREDIT:
            side.purse.credits.insert(0, Credit(effect, "", effect.amount, effect.value))
        elif effect.type == EffectType.GRANT:
            spread = dealt(effect.value)
            side.purse.pool = side.purse.pool.plus(effect.amount).plus(
                Amount(spread.F + spread.J, spread.P, spread.T)
            )


def _fighter(draft: Draft, miracle: Miracle) -> Aim:
    ids = [id_ for task in _FIGHTING for id_, own in draft.squads.items() if own == task]
    return {"squad": ids[0]} if ids else None


def _with_a_substitute(draft: Draft, miracle: Miracle) -> Aim:
    return _fighter(draft, miracle) if len(draft.squads) > 1 else None


def _surge(draft: Draft, miracle: Miracle) -> Aim:
    aim, defence = _fighter(draft, miracle), miracle.value // 2
    return aim and aim | {"attack": miracle.value - defence, "defence": defence}


def _fate(draft: Draft, miracle: Miracle) -> Aim:
    aim, (count, sides) = _fighter(draft, miracle), combat.dice()
    return aim and aim | {"roll": "defence", "amount": str(count * sides)}


def _enemy(draft: Draft, miracle: Miracle) -> Aim:
    return draft.target and {"empire": [draft.target[0]]}


def _counter(draft: Draft, miracle: Miracle) -> Aim:
    aim, spare = _enemy(draft, miracle), draft.pool.J - miracle.price.J
    return aim and aim | {"amount": str(min(spare, 9))} if spare >= 4 else None


def _enemy_city(draft: Draft, miracle: Miracle) -> Aim:
    if draft.target is None:
        return None
    owner, city = draft.target
    return (
        {"at": draft.name(city.at)} if miracle.target == "hex" else {"city": f"{owner}/{city.id}"}
    )


def _front_city(draft: Draft, miracle: Miracle) -> Aim:
    return draft.target and _own(draft, miracle, draft.nearest_city(draft.target[1].at))


def _own(draft: Draft, miracle: Miracle, city: City) -> dict[str, Any]:
    return {"at": draft.name(city.at)} if miracle.target == "hex" else {"city": city.id}


def _move(draft: Draft, miracle: Miracle) -> Aim:
    """A city that stands in the dark or on a bare hex moves onto a better one."""
    map_ = draft.map
    for city in draft.cities:
        for goal in draft.geometry.neighbours[city.at] if len(city.annexes) < 3 else ():
            better = (map_.glow[goal], goal in map_.deposits) > (
                map_.glow[city.at],
                city.at in map_.deposits,
            )
            others = (c.at for _, c in draft.world.cities() if c.at != city.at)
            apart = all(draft.geometry.distance(goal, h) > 2 for h in (*others, *draft.used))
            if (
                better
                and apart
                and map_.owners[goal] == draft.empire.id
                and not map_.is_water(goal)
            ):
                return {"city": city.id, "at": draft.name(goal)}
    return None


def _by_effects(draft: Draft, miracle: Miracle) -> Aim:
    if miracle.mechanism or miracle.has(EffectType.GRANT) or miracle.has(EffectType.CREDIT):
        return None
    harmful = any(
        effect.value < 0 and effect.type != EffectType.PRICE for effect in miracle.effects
    )
    if miracle.target.startswith("empire"):
        return _enemy(draft, miracle) if harmful else {"empire": [draft.empire.id]}
    if miracle.target.endswith(("squad", "army")):
        return None if harmful else _fighter(draft, miracle)
    if miracle.target == "self":
        return (
            {} if "attack" in draft.squads.values() or not miracle.has(EffectType.REACH) else None
        )
    if harmful:
        return _enemy_city(draft, miracle)
    if miracle.has(EffectType.ATTACK) or miracle.has(EffectType.DEFENCE):
        return _front_city(draft, miracle)
    blessed = {
        lasting.city for lasting in draft.empire.effects if lasting.effect.source == miracle.id
    }
    busy = {entry.get("city") for entry in draft.orders if "adopt" in entry}
    cities = [city for city in draft.cities if city.id not in blessed | busy]
    if miracle.has(EffectType.GROWTH):
        cities = [
            c
            for c in cities
            if c.size + draft.rules.numbers.growth < size_limit(draft.turn, draft.side, c)
        ]
    return _own(draft, miracle, max(cities, key=lambda city: len(city.annexes))) if cities else None


_AIMS: dict[str, Callable[[Draft, Miracle], Aim]] = {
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
