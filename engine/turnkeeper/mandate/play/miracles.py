"""What a miracle does when it is cast. Those that wait for squads are kept in `Magic.spells`."""

from collections.abc import Callable, Sequence

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import Spot, holds_for
from turnkeeper.mandate.model.empires import City, LastingEffect
from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.model.state import LAST_TURN, GlowSpell
from turnkeeper.mandate.play.audience import sent_by
from turnkeeper.mandate.play.deeds import points_of, unaimed
from turnkeeper.mandate.play.foresight import foreseen
from turnkeeper.mandate.play.magic import Occasion, Spell, glow_shift
from turnkeeper.mandate.play.passing_glow import smoothed
from turnkeeper.mandate.play.purse import Credit
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sites import plan_move
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.targets import targets_of
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.amounts import Amount, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import PARTNERS, PERMANENT, Effect
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.requirements import ALWAYS

_ON_THE_HEX = (EffectType.GLOW, EffectType.MANUAL)


def check_cast(turn: Turn, spell: Spell) -> None:
    """Raises `Refused` if the spell is wrongly aimed. It comes before anything is paid."""
    side, cast, miracle = spell.caster, spell.cast, spell.miracle
    if cast.city and aimed_at(turn, spell) is None:
        raise Refused("order.city-gone", "city", city=str(cast.city))
    for squad in cast.squads:
        known = squad.id in side.empire.kept or side.orders.squad_order(squad.id)
        if squad.empire == side.id and not known and miracle.target != "fallen-squad":
            raise Refused("order.no-squad", "squad", squad=squad.id)
    if cast.city and not miracle.stacks:
        left_behind = turn.start.state.empires[cast.city.empire].effects
        sources = [e.effect.source for e in left_behind if e.city == cast.city.id and not e.until]
        if miracle.id in sources:
            raise Refused("order.once-per-city", "city", item=miracle.id, city=str(cast.city))
    if check := _CHECKS.get(miracle.mechanism):
        check(turn, spell)


def work(turn: Turn, spell: Spell) -> None:
    """Applies a spell that is paid for. One on a city yet to be founded waits for that."""
    cast, miracle = spell.cast, spell.miracle
    is_ward = miracle.mechanism == Mechanism.WARD
    if _is_unborn(turn, spell):
        turn.magic.unborn.append(spell)
        if is_ward:  # it must stand before other miracles are cast
            _ward(turn, spell)
        return
    if cast.city and not is_ward and _is_blocked(turn, spell, _city(turn, spell).at):
        return
    if miracle.mechanism:
        turn.magic.spells.setdefault(miracle.mechanism, []).append(spell)
        if act := _AT_ONCE.get(miracle.mechanism):
            act(turn, spell)
    if cast.squads and miracle.effects:
        turn.magic.spells.setdefault(Mechanism.NONE, []).append(spell)
        return
    effects = miracle.effects
    if miracle.target == "hex":
        _change_glow(turn, spell)
        effects = _anchored(turn, spell)
    grants = (effect for effect in effects if effect.type == EffectType.GRANT)
    counts = any(grant.for_each or grant.requires != ALWAYS for grant in grants)
    later = foreseen(turn, spell.caster) if counts else turn
    repeated = [effect for effect in effects if not _apply(turn, spell, effect, later)]
    if repeated:
        log_redundant(turn, spell)


def log_redundant(turn: Turn, spell: Spell) -> None:
    turn.refusals.warn("order.no-stacking", spell.cast.where, item=spell.miracle.id)
    turn.log_spell(events.REDUNDANT, spell)


def aimed_at(turn: Turn, spell: Spell) -> int | None:
    """The hex that it names, or its city's, or where the caster's orders found that city."""
    side, ref = spell.caster, spell.cast.city
    if ref is None:
        return spell.cast.at
    if not _is_unborn(turn, spell):
        return _city(turn, spell).at
    sites = (order.founds(ref.id, side.empire) for order in side.orders.orders)
    return next((at for at in sites if at is not None and ref.empire == side.id), None)


def _anchored(turn: Turn, spell: Spell) -> tuple[Effect, ...]:
    """The effects of a miracle on a hex, besides its light. Those that last reach from there."""
    at, effects = spell.cast.at, [e for e in spell.miracle.effects if e.type not in _ON_THE_HEX]
    if at is None or not effects or _is_blocked(turn, spell, at):
        return ()
    return tuple(e if e.type.form.once else e._replace(at=(turn.name(at),)) for e in effects)


def bless_new_city(turn: Turn, side: Side, city: str) -> None:
    """Applies the miracles that were cast on a city before it was founded."""
    for spell in [s for s in turn.magic.unborn if s.cast.city == (side.id, city)]:
        turn.magic.unborn.remove(spell)
        if spell.miracle.effects or spell.miracle.mechanism != Mechanism.WARD:
            work(turn, spell)


def _is_unborn(turn: Turn, spell: Spell) -> bool:
    ref = spell.cast.city
    return ref is not None and ref.id not in turn.state.empires[ref.empire].cities


def _is_blocked(turn: Turn, spell: Spell, hex_: int) -> bool:
    """Whether another empire's Edict keeps the spell from this hex. If so, logs it."""
    if blocked := turn.magic.is_warded(hex_, spell.sender):
        log_warded(turn, spell, [hex_])
    return blocked


def log_warded(turn: Turn, spell: Spell, hexes: list[int]) -> None:
    by = sorted({turn.magic.wards[hex_] for hex_ in hexes})
    turn.log_spell(events.WARDED, spell, hexes=list(map(turn.name, hexes)), by=by)


def _city(turn: Turn, spell: Spell) -> City:
    assert spell.cast.city is not None
    return turn.state.empires[spell.cast.city.empire].cities[spell.cast.city.id]


def _zone(turn: Turn, spell: Spell, radius: int) -> list[int]:
    """The hexes around the target, less those under another empire's Edict."""
    centre = aimed_at(turn, spell) if spell.cast.at is None else spell.cast.at
    assert centre is not None
    hexes = turn.geometry.within(centre, radius)
    if warded := [hex_ for hex_ in hexes if turn.magic.is_warded(hex_, spell.sender)]:
        log_warded(turn, spell, warded)
    return [hex_ for hex_ in hexes if not turn.magic.is_warded(hex_, spell.sender)]


def _change_glow(turn: Turn, spell: Spell) -> None:
    known = spell.caster.effects
    lights = [e for e in spell.miracle.effects if e.type in _ON_THE_HEX and known.allows(e, None)]
    for effect in known.settled(lights, Spot(at=spell.cast.at)):
        if effect.type == EffectType.MANUAL:
            text = effect.text._asdict()
            turn.log(events.MANUAL, spell.caster.id, "effects", source=effect.source, text=text)
        else:
            _shine(turn, spell, effect)
    turn.magic.shift = glow_shift(turn.state.glow_spells)


def _shine(turn: Turn, spell: Spell, effect: Effect) -> None:
    zone, caster = _zone(turn, spell, effect.radius), spell.caster.id
    changes = smoothed(turn, effect, zone, caster)
    until = turn.number + (effect.duration or 1)
    until = LAST_TURN if effect.duration == PERMANENT else min(until, LAST_TURN)
    for value in sorted(set(changes.values())):
        hexes = sorted(hex_ for hex_ in changes if changes[hex_] == value)
        turn.state.glow_spells += (GlowSpell(effect.source, value, tuple(hexes), until),)
        names = list(map(turn.name, hexes))
        turn.log_spell(events.GLOW_SPELL, spell, value=value, hexes=names)
    if names := [turn.name(hex_) for hex_ in zone if hex_ not in changes]:
        turn.refusals.warn("order.glow-held", spell.cast.where, item=spell.miracle.id, hexes=names)
        turn.log(events.GLOW_HELD, caster, "smoothing", **spell.named, hexes=names)


def _apply(turn: Turn, spell: Spell, effect: Effect, later: Turn) -> bool:
    """Returns False if a target already had the effect. Grants are counted in the `later` world."""
    cast, targets, is_new = spell.cast, _empires_aimed_at(turn, spell, effect), True
    if effect.affects and not (effect.is_relative or effect.type.form.once):
        named = effect.affects not in PARTNERS
        targets = turn.start.reached_by(turn.state, "", effect) if named else [spell.caster.id]
        effect = unaimed(effect)
    is_credit = effect.type == EffectType.CREDIT and not effect.affects
    for id_ in targets:
        spot = Spot(turn.state.empires[id_].cities.get(cast.own_city(id_)), aimed_at(turn, spell))
        if effect.once:
            owner = None if spell.sender or cast.at is None else turn.map.owners[cast.at]
            _act(turn, spell, effect, Occasion(id_, spot, spell.caster.id, owner=owner), later)
        elif effect.picks_cities:
            turn.magic.pending.append((effect, Occasion(id_, other=spell.caster.id)))
        else:
            if is_credit and id_ in turn.sides:
                _give_credit(turn.sides[id_], spell, effect, spot)
            if not (is_credit and effect.duration in (0, 1)):
                is_new &= _leave_effect(turn, spell, effect, id_)
    return is_new


def _empires_aimed_at(turn: Turn, spell: Spell, effect: Effect) -> Sequence[str]:
    cast, miracle = spell.cast, spell.miracle
    if effect.scope == "everyone":
        return turn.state.playing
    if cast.city:
        return [cast.city.empire]
    names_a_partner = miracle.partner and miracle.target != "empire"
    return cast.empires if cast.empires and not names_a_partner else [spell.caster.id]


def _give_credit(side: Side, spell: Spell, effect: Effect, spot: Spot) -> None:
    city = spell.cast.own_city(side.id)
    if side.effects.allows(effect, spot.city):
        for credit in side.effects.settled([effect], spot):
            shares = _shares(spell, credit, city) if side is spell.caster else []
            whole = Credit(credit, city, credit.amount, credit.value, cast=spell.cast)
            side.purse.credits[:0] = shares or [whole]


def _leave_effect(turn: Turn, spell: Spell, effect: Effect, id_: str) -> bool:
    """Writes a lasting effect into the empire. Returns False if it already has it for as long."""
    empire, side, city = turn.state.empires[id_], turn.sides.get(id_), spell.cast.own_city(id_)
    until = min(turn.number + (effect.duration or 1) - (not effect.type.form.delayed), LAST_TURN)
    kept = effect._replace(duration=0, scope="holder")
    lasting = LastingEffect(kept, city, 0 if effect.duration == PERMANENT else until)
    like = [] if spell.miracle.stacks else [b for b in empire.effects if b[:2] == lasting[:2]]
    if lasting in like:
        return False
    # A repeat prolongs the earlier cast's effect, and does not add to it.
    empire.effects = (*(old for old in empire.effects if old not in like), lasting)
    if side and (like or effect.type == EffectType.GLOW):
        index_effects(turn, side)
    elif side:
        side.effects.add([kept], city)
    if kept.is_relative and not kept.when and not like:
        _spread(turn, id_, kept._replace(origin=aimed_at(turn, spell)))
    return True


def _spread(turn: Turn, holder: str, effect: Effect) -> None:
    """Sends a new effect to the others that it reaches, as `TurnStart.inbound` is past."""
    if holds_for(turn.state, turn.state.empires[holder], effect):
        sent = sent_by(holder, effect)
        for id_ in turn.start.reached_by(turn.state, holder, effect):
            turn.magic.inbound.setdefault(id_, []).append(sent)
            if id_ in turn.sides:
                turn.sides[id_].effects.add([sent])


def _act(turn: Turn, spell: Spell, effect: Effect, occasion: Occasion, later: Turn) -> None:
    """Grants the caster's own points at once. Other actions wait until the squads are done."""
    caster = spell.caster.id
    own = effect.affects == "caster" or (occasion.holder == caster and not effect.affects)
    if effect.type != EffectType.GRANT or not own or effect.random:
        turn.magic.pending.append((effect, occasion))
        return
    spot = occasion.spot._replace(city=later.city_of(occasion.spot.at) or occasion.spot.city)
    for plain, _ in targets_of(later, effect, occasion.holder, occasion.holder, spot):
        if effect.value > 0:
            chosen = spell.cast.gain.times(plain.value // effect.value).first(plain.value)
            _grant(turn, spell, plain.amount.plus(chosen))
        else:
            _grant(turn, spell, points_of(plain))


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
    purse = spell.caster.purse
    amount = purse.pool.plus(amount).floored().minus(purse.pool)
    purse.pool = purse.pool.plus(amount)
    purse.granted = purse.granted.plus(amount)
    purse.grants.append((spell.cast, amount))
    turn.log_spell(events.GRANTED, spell, amount=str(amount))


def _ward(turn: Turn, spell: Spell) -> None:
    turn.magic.wards |= dict.fromkeys(_zone(turn, spell, abs(spell.miracle.value)), spell.caster.id)


def _trap(turn: Turn, spell: Spell) -> None:
    zone = frozenset(_zone(turn, spell, abs(spell.miracle.value)))
    for hex_ in zone:
        turn.magic.traps[hex_] = turn.magic.traps.get(hex_, zone) & zone


def _check_bloom(turn: Turn, spell: Spell) -> None:
    casts = Invocation.among(spell.caster.orders)
    if any(cast.what == spell.miracle.id and cast.number < spell.cast.number for cast in casts):
        raise Refused("order.once-a-turn", "cast", item=spell.miracle.id)


def _bloom(turn: Turn, spell: Spell) -> None:
    city = _city(turn, spell)
    city.exhausted = True
    _grant(turn, spell, summed(y.plain for y in spell.caster.purse.yields if y.city == city.id))


def _check_move(turn: Turn, spell: Spell) -> None:
    side, goal = spell.caster, spell.cast.at
    assert goal is not None
    if _is_unborn(turn, spell):
        return  # its move is judged when the day comes
    city = _city(turn, spell)
    try:
        plan_move(turn.state, turn.sites, side.id, city, goal, turn.glow(side, goal))
    except Refused as refused:
        if refused.code not in ("order.not-own", "order.too-dark", "order.no-room"):
            raise
        # Squads may yet claim or brighten it before the city moves.
        turn.refusals.warn("order.doubtful-move", spell.cast.where.at("at"), at=turn.name(goal))


def _move(turn: Turn, spell: Spell) -> None:
    if spell.cast.at is not None and not _is_blocked(turn, spell, spell.cast.at):
        _city(turn, spell).moves_to = spell.cast.at


def _check_rebirth(turn: Turn, spell: Spell) -> None:
    id_ = spell.cast.squads[0].id
    if id_ not in spell.caster.empire.fallen or id_ in spell.caster.army.revived:
        raise Refused("order.not-fallen", "squad", squad=id_)


def _rebirth(turn: Turn, spell: Spell) -> None:
    side, id_ = spell.caster, spell.cast.squads[0].id
    order = side.orders.squad_order(id_)
    home = side.empire.cities.get((order and order.city) or side.empire.fallen[id_].city)
    if home is None or not _is_blocked(turn, spell, home.at):
        side.army.revived.add(id_)


def _check_surge(turn: Turn, spell: Spell) -> None:
    if sum(spell.cast.boost) != spell.miracle.value:
        raise Refused("order.bad-boost", points=spell.miracle.value)


def _check_fate(turn: Turn, spell: Spell) -> None:
    cast, casts = spell.cast, Invocation.among(spell.caster.orders)
    mechanisms = [turn.rules.aimed[each.what].mechanism for each in casts]
    count, sides = combat.dice(Mechanism.SLAUGHTER in mechanisms)
    if not cast.key and not count <= cast.amount <= count * sides:
        raise Refused("order.bad-roll", "amount", least=count, most=count * sides)


_CHECKS: dict[Mechanism, Callable[[Turn, Spell], None]] = {
    Mechanism.BLOOM: _check_bloom,
    Mechanism.MOVE: _check_move,
    Mechanism.REBIRTH: _check_rebirth,
    Mechanism.SURGE: _check_surge,
    Mechanism.FATE: _check_fate,
}
_AT_ONCE: dict[Mechanism, Callable[[Turn, Spell], None]] = {
    Mechanism.WARD: _ward,
    Mechanism.TRAP: _trap,
    Mechanism.BLOOM: _bloom,
    Mechanism.MOVE: _move,
    Mechanism.REBIRTH: _rebirth,
}
