"""Where a bot may aim an action, a miracle, an option or an event's option, and what it gains."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.worth import worth
from turnkeeper.mandate.model.effects import Spot, spot_of
from turnkeeper.mandate.model.orders import Invocation, Ref
from turnkeeper.mandate.orders.aims import free_points, keys_of
from turnkeeper.mandate.play.aiming import as_ordered, partners
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, F, P, T, only
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Action

Aim = dict[str, Any]  # fields of an `Invocation`
DOUBT = 0.4  # a guess may be wrong by this share, so a near second is sometimes taken
_FOREIGN_CITIES = 4
_HEXES = 6  # that are weighed, of each kind
_OF_FIGHTS = (EffectType.ATTACK, EffectType.DEFENCE, EffectType.REROLL)


def ranked(draft: Draft, action: Action, turns: int = 1) -> list[tuple[float, Aim]]:
    """Each aim with its gain, the best first. Effects with no duration last `turns`."""
    named = [{"item": id_} for id_ in action.choices] or [{}]
    with_whom: list[Aim] = [{}]
    if action.partner and not action.target.startswith("empire"):
        with_whom = [{"empires": (id_,)} for id_ in _empires(draft, action)]
    points = {"gain": _points(draft, action)} if "gain" in keys_of(action)[0] else {}
    aims = [a | b | c | points for a, b, c in product(_targets(draft, action), with_whom, named)]
    found = [
        (gain(draft, action, a, turns) * draft.random.uniform(1 - DOUBT, 1 + DOUBT), a)
        for a in aims
    ]
    return sorted(found, key=lambda each: -each[0])


def gain(draft: Draft, action: Action, aim: Aim, turns: int) -> float:
    order = Invocation(what=action.id, **aim)
    holder, spot = "", Spot(at=aim.get("at"))
    if order.city:
        holder = order.city.empire
        spot = spot_of(draft.turn.state.empires[holder].cities[order.city.id])
    elif action.target.startswith("empire"):
        holder = order.empires[0]
    elif order.squads:
        holder = order.squads[0].empire
    effects = as_ordered(draft.turn, action, order).effects
    if (turns == 1 or order.squads) and not _may_fight(draft, order, spot):
        effects = tuple(effect for effect in effects if effect.type not in _OF_FIGHTS)
    return worth(draft, effects, holder, spot, turns)


def _may_fight(draft: Draft, order: Invocation, spot: Spot) -> bool:
    """Whether the bot expects a fight there this turn."""
    if order.squads and order.squads[0].empire == draft.empire.id:
        return draft.squads[order.squads[0].id] != "expand"
    if draft.target is None or spot.at is None:
        return draft.target is not None
    prize = draft.target[1].at
    return spot.at in (prize, draft.nearest_city(prize).at)


def _targets(draft: Draft, action: Action) -> list[Aim]:
    me, kind = draft.empire.id, action.target.rpartition("-")[2]
    abroad = not action.target.startswith("own-")
    if kind == "city":
        cities = [(me, city) for city in draft.cities]
        cities += draft.opponents[:_FOREIGN_CITIES] if abroad else []
        return [{"city": Ref(owner, city.id)} for owner, city in cities]
    if kind in ("squad", "army"):
        squads = [Ref(me, id_) for id_ in draft.squads]
        for enemy in draft.enemies if abroad else ():
            squads += [Ref(enemy, id_) for id_ in draft.world.empires[enemy].kept]
        return [{"squads": (squad,)} for squad in squads]
    if kind == "hex":
        return [{"at": hex_} for hex_ in dict.fromkeys(_hexes(draft, action))]
    if kind in ("empire", "empires"):
        return [{"empires": (id_,)} for id_ in (me, *_empires(draft, action))]
    return [{}]


def _empires(draft: Draft, action: Action) -> list[str]:
    allowed = partners(draft.turn, draft.empire.id, action.partner)
    known = dict.fromkeys(owner for owner, _ in draft.opponents)
    return [id_ for id_ in known if id_ in allowed]


def _hexes(draft: Draft, action: Action) -> Iterator[int]:
    """A few hexes that meet its requirements: of cities, at home, on the border and abroad."""
    geometry, owners, home = draft.geometry, draft.map.owners, draft.outlook.territory
    foreign = [city.at for _, city in draft.opponents[:_FOREIGN_CITIES]]
    open_to = {"", *(owner for owner, _ in draft.opponents)}
    border = {n for hex_ in home for n in geometry.neighbours[hex_] if owners[n] in open_to}
    around = {hex_ for centre in foreign for hex_ in geometry.within(centre, 2)}
    effects, condition = draft.side.effects, action.condition
    for hexes in ([city.at for city in draft.cities], foreign, home, border, around):
        shuffled = draft.random.sample(sorted(hexes), len(hexes))
        fit = (h for h in shuffled if not condition or effects.settled([condition], Spot(at=h)))
        yield from islice(fit, _HEXES)


def _points(draft: Draft, action: Action) -> Amount:
    """The Forces in which to take its "any" points: those that the pool lacks most, but not J."""
    gained = NOTHING
    for _ in range(free_points(action)):
        gained = gained.plus(only(min((F, P, T), key=draft.pool.plus(gained).__getitem__), 1))
    return gained
