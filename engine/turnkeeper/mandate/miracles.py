"""What a miracle does when it is cast. Those that wait for squads are kept in `Turn.spells`.

A miracle with `effects` needs no code. A new mechanism needs its keys in `MECHANISMS`, and a
function there if it acts at once.
"""

from collections.abc import Callable
from typing import NamedTuple

from turnkeeper.mandate import combat
from turnkeeper.mandate.amounts import NOTHING, Amount, dealt, summed
from turnkeeper.mandate.effects import holds_for
from turnkeeper.mandate.model import Boon, City, Empire, GlowSpell
from turnkeeper.mandate.rules import ONE_OFF, PERMANENT, Effect
from turnkeeper.mandate.sites import plan_move
from turnkeeper.mandate.turn import Credit, Refused, Spell, Turn

_FOR_EVER = 99_999
# These are counted before miracles are cast, so a miracle's first turn of them is the next.
_DELAYED = frozenset(
    {"income", "growth", "size-limit", "growth-transfer", "purify", "convert", "remote-deposits"}
)


def check_cast(turn: Turn, spell: Spell) -> None:
    """Refuse what is wrong before anything is paid."""
    side, cast, miracle = spell.caster, spell.cast, spell.miracle
    if cast.city and cast.city.id not in turn.state.empires[cast.city.empire].cities:
        raise Refused("order.city-gone", "city", city=str(cast.city))
    for squad in cast.squads:
        known = squad.id in side.empire.kept or side.orders.squad_order(squad.id)
        if squad.empire == side.id and not known and miracle.target != "fallen-squad":
            raise Refused("order.no-squad", "squad", squad=squad.id)
    if cast.city and not miracle.stacks:
        boons = turn.dawn.state.empires[cast.city.empire].effects
        lasting = [b.effect.source for b in boons if b.city == cast.city.id and not b.until]
        if miracle.id in lasting:
            raise Refused("order.once-per-city", "city", item=miracle.id, city=str(cast.city))
    if miracle.mechanism and (check := MECHANISMS[miracle.mechanism].check):
        check(turn, spell)


def work(turn: Turn, spell: Spell) -> None:
    cast, miracle = spell.cast, spell.miracle
    if (
        cast.city
        and miracle.mechanism != "ward"
        and _is_blocked(turn, spell, _city(turn, spell).at)
    ):
        return
    if miracle.mechanism:
        turn.spells.setdefault(miracle.mechanism, []).append(spell)
        if act := MECHANISMS[miracle.mechanism].act:
            act(turn, spell)
    if cast.squads and miracle.effects:
        turn.spells.setdefault("", []).append(spell)
    elif miracle.target == "hex":
        _change_glow(turn, spell)
    elif False in [_apply(turn, spell, effect) for effect in miracle.effects]:
        turn.warn("order.no-stacking", cast.where, item=miracle.id)
        log_spell(turn, spell, "redundant")


def log_spell(turn: Turn, spell: Spell, kind: str, /, **facts: object) -> None:
    """An event about a cast, kept with the order that made it."""
    number, item = spell.cast.number, spell.miracle.id
    turn.log(kind, spell.caster.id, "miracles", number=number, item=item, **facts)


def _is_blocked(turn: Turn, spell: Spell, hex_: int) -> bool:
    if blocked := turn.is_warded(hex_, spell.caster.id):
        log_spell(turn, spell, "warded", hexes=[turn.name(hex_)], by=[turn.wards[hex_]])
    return blocked


def _city(turn: Turn, spell: Spell) -> City:
    assert spell.cast.city is not None
    return turn.empire(spell.cast.city.empire).cities[spell.cast.city.id]


def _zone(turn: Turn, spell: Spell, radius: int) -> list[int]:
    """The hexes around the target, less those under another empire's Edict."""
    cast = spell.cast
    hexes = turn.geometry.within(_city(turn, spell).at if cast.at is None else cast.at, radius)
    if warded := [hex_ for hex_ in hexes if turn.is_warded(hex_, spell.caster.id)]:
        by = sorted({turn.wards[hex_] for hex_ in warded})
        log_spell(turn, spell, "warded", hexes=list(map(turn.name, warded)), by=by)
    return [hex_ for hex_ in hexes if not turn.is_warded(hex_, spell.caster.id)]


def _change_glow(turn: Turn, spell: Spell) -> None:
    for effect in spell.miracle.effects:
        if not spell.caster.effects.allows(effect, None):
            continue
        if effect.type == "manual":
            text = effect.text._asdict()
            turn.log("manual", spell.caster.id, "effects", source=effect.source, text=text)
        elif hexes := _zone(turn, spell, effect.radius):
            until = turn.number + (effect.duration or 1)
            until = _FOR_EVER if effect.duration == PERMANENT else min(until, _FOR_EVER)
            turn.state.glow_spells += (GlowSpell(effect.source, effect.value, tuple(hexes), until),)
            names = list(map(turn.name, hexes))
            log_spell(turn, spell, "glow-spell", value=effect.value, hexes=names)
    turn.refresh_glow()


def _apply(turn: Turn, spell: Spell, effect: Effect) -> bool:
    """Gives False if a target already had it."""
    cast, fresh = spell.cast, True
    targets = [cast.city.empire] if cast.city else list(cast.empires) or [spell.caster.id]
    for id_ in turn.state.playing if effect.scope == "everyone" else targets:
        empire, side = turn.empire(id_), turn.sides.get(id_)
        city = cast.city.id if cast.city and cast.city.empire == id_ else ""
        if effect.type in ONE_OFF:
            if holds_for(turn.state, empire, effect):
                _give(turn, spell, effect, empire)
            continue
        if effect.type == "credit":
            if side and side.effects.allows(effect, empire.cities.get(city)):
                shares = _shares(spell, effect, city) if side is spell.caster else []
                whole = Credit(effect, city, effect.amount, effect.value, cast=cast)
                side.credits[:0] = shares or [whole]
            if effect.duration in (0, 1):
                continue
        until = turn.number + (effect.duration or 1) - (effect.type not in _DELAYED)
        kept = effect._replace(duration=0, scope="holder")
        boon = Boon(kept, city, 0 if effect.duration == PERMANENT else min(until, _FOR_EVER))
        like = [] if spell.miracle.stacks else [b for b in empire.effects if b[:2] == boon[:2]]
        if boon in like:
            fresh = False
            continue
        # A repeat prolongs the earlier cast's effect, and does not add to it.
        empire.effects = (*(old for old in empire.effects if old not in like), boon)
        if side:
            turn.index_effects(side)
    return fresh


def _give(turn: Turn, spell: Spell, effect: Effect, empire: Empire) -> None:
    if effect.type == "victory-points":
        empire.victory_points += effect.value
    elif empire.id == spell.caster.id:
        _grant(turn, spell, effect.amount.plus(spell.cast.gain if effect.value else NOTHING))
    else:
        empire.windfall = empire.windfall.plus(effect.amount).plus(dealt(effect.value))


def _shares(spell: Spell, effect: Effect, city: str) -> list[Credit]:
    """The miracle's credit, split as `into` directs."""
    cast, amount, free, credits = spell.cast, effect.amount, effect.value, []
    for target, share in cast.into:
        if share:
            named = amount.first(share)
            loose = min(free, share - named.total)
            credits.append(Credit(effect, city, named, loose, (target,), cast))
            amount, free = amount.minus(named), free - loose
    if open_ := tuple(target for target, share in cast.into if not share):
        credits.append(Credit(effect, city, amount, free, open_, cast))
    return credits


def _grant(turn: Turn, spell: Spell, amount: Amount) -> None:
    side = spell.caster
    amount = side.pool.plus(amount).floored().minus(side.pool)
    side.pool, side.granted = side.pool.plus(amount), side.granted.plus(amount)
    side.grants.append((spell.cast, amount))
    log_spell(turn, spell, "granted", amount=str(amount))


def _ward(turn: Turn, spell: Spell) -> None:
    turn.wards |= dict.fromkeys(_zone(turn, spell, abs(spell.miracle.value)), spell.caster.id)


def _trap(turn: Turn, spell: Spell) -> None:
    zone = frozenset(_zone(turn, spell, abs(spell.miracle.value)))
    for hex_ in zone:
        turn.traps[hex_] = turn.traps.get(hex_, zone) & zone


def _check_bloom(turn: Turn, spell: Spell) -> None:
    earlier = [cast for cast in spell.caster.orders.casts if cast.number < spell.cast.number]
    if any(cast.what == spell.miracle.id for cast in earlier):
        raise Refused("order.once-a-turn", "cast", item=spell.miracle.id)


def _bloom(turn: Turn, spell: Spell) -> None:
    city = _city(turn, spell)
    city.exhausted = True
    _grant(turn, spell, summed(y.plain for y in spell.caster.yields if y.city == city.id))


def _check_move(turn: Turn, spell: Spell) -> None:
    side, goal = spell.caster, spell.cast.at
    assert goal is not None
    try:
        plan_move(turn.state, turn.sites, side.id, _city(turn, spell), goal, turn.glow(side, goal))
    except Refused as refused:
        if refused.code not in ("order.not-own", "order.too-dark", "order.no-room"):
            raise
        # Squads may yet claim or brighten it before the city moves.
        turn.warn("order.doubtful-move", spell.cast.where.at("at"), at=turn.name(goal))


def _move(turn: Turn, spell: Spell) -> None:
    if spell.cast.at is not None and not _is_blocked(turn, spell, spell.cast.at):
        _city(turn, spell).moves_to = spell.cast.at


def _check_rebirth(turn: Turn, spell: Spell) -> None:
    id_ = spell.cast.squads[0].id
    if id_ not in spell.caster.empire.fallen or id_ in spell.caster.revived:
        raise Refused("order.not-fallen", "squad", squad=id_)


def _rebirth(turn: Turn, spell: Spell) -> None:
    side, id_ = spell.caster, spell.cast.squads[0].id
    order = side.orders.squad_order(id_)
    home = side.empire.cities.get((order and order.city) or side.empire.fallen[id_].city)
    if home is None or not _is_blocked(turn, spell, home.at):
        side.revived.add(id_)


def _check_surge(turn: Turn, spell: Spell) -> None:
    if sum(spell.cast.boost) != spell.miracle.value:
        raise Refused("order.bad-boost", points=spell.miracle.value)


def _check_fate(turn: Turn, spell: Spell) -> None:
    cast, miracles = spell.cast, turn.rules.miracles
    wild = any(miracles[c.what].mechanism == "slaughter" for c in spell.caster.orders.casts)
    count, sides = combat.dice(wild)
    if not cast.key and not count <= cast.amount <= count * sides:
        raise Refused("order.bad-roll", "amount", least=count, most=count * sides)


Action = Callable[[Turn, Spell], None]


class Mechanism(NamedTuple):
    """The `targets` that it can have, and the keys beyond them that a cast `needs` and `takes`."""

    targets: tuple[str, ...]
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    check: Action | None = None
    act: Action | None = None


_SQUADS, _CITIES, _EMPIRES = (
    ("squad", "own-squad", "own-army"),
    ("city", "own-city"),
    ("empire", "empires"),
)
MECHANISMS = {
    "counter": Mechanism(_EMPIRES, needs=("amount",)),
    "ward": Mechanism((*_CITIES, "hex"), act=_ward),
    "trap": Mechanism(("hex", *_CITIES), act=_trap),
    "bloom": Mechanism(("own-city",), check=_check_bloom, act=_bloom),
    "move": Mechanism(("own-city",), needs=("at",), check=_check_move, act=_move),
    "rebirth": Mechanism(("fallen-squad",), check=_check_rebirth, act=_rebirth),
    "flame": Mechanism(_CITIES),
    "whirlwind": Mechanism(_EMPIRES),
    "substitute": Mechanism(_SQUADS, takes=("when", "substitutes")),
    "slaughter": Mechanism(_SQUADS),
    "revenge": Mechanism(_SQUADS),
    "tireless": Mechanism(_SQUADS),
    "surge": Mechanism(_SQUADS, takes=("when", "attack", "defence"), check=_check_surge),
    "bloodshed": Mechanism(_EMPIRES, takes=("when",)),
    "shock": Mechanism(_EMPIRES, takes=("when",)),
    "fate": Mechanism(("roll",), ("amount",), ("roll", "squad", "when"), check=_check_fate),
}
