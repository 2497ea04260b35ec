"""What a miracle does when it is cast. Those that wait for squads are kept in `Magic.spells`."""

from collections.abc import Callable

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import Spot, holds_for
from turnkeeper.mandate.model.empires import City, LastingEffect
from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.model.state import GlowSpell
from turnkeeper.mandate.play.audience import sent_by
from turnkeeper.mandate.play.deeds import points_of, unaimed
from turnkeeper.mandate.play.foresight import foreseen
from turnkeeper.mandate.play.magic import Occasion, Spell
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

_FOR_EVER = 99_999
_ON_THE_HEX = (EffectType.GLOW, EffectType.MANUAL)


def check_cast(turn: Turn, spell: Spell) -> None:
    """Refuse what is wrong before anything is paid."""
    side, cast, miracle = spell.caster, spell.cast, spell.miracle
    if cast.city and _site(turn, spell) is None:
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
    cast, miracle = spell.cast, spell.miracle
    if _is_unborn(turn, spell):
        turn.magic.unborn.append(spell)
        if miracle.mechanism == Mechanism.WARD:  # it must stand before other miracles are cast
            _ward(turn, spell)
        return
    if (
        cast.city
        and miracle.mechanism != Mechanism.WARD
        and _is_blocked(turn, spell, _city(turn, spell).at)
    ):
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
    counts = any(
        e.type == EffectType.GRANT and (e.for_each or e.requires != ALWAYS) for e in effects
    )
    later = foreseen(turn, spell.caster) if counts else turn
    if False in [_apply(turn, spell, effect, later) for effect in effects]:
        turn.refusals.warn("order.no-stacking", cast.where, item=miracle.id)
        turn.log(events.REDUNDANT, spell.caster.id, "miracles", **spell.named)


def aimed_at(turn: Turn, spell: Spell) -> int | None:
    """Its city's hex, or its own."""
    return _site(turn, spell) if spell.cast.city else spell.cast.at


def _anchored(turn: Turn, spell: Spell) -> tuple[Effect, ...]:
    """What a miracle on a hex does besides light: it reaches out from there."""
    at, effects = spell.cast.at, [e for e in spell.miracle.effects if e.type not in _ON_THE_HEX]
    if at is None or not effects or _is_blocked(turn, spell, at):
        return ()
    return tuple(e if e.type.form.once else e._replace(at=(turn.name(at),)) for e in effects)


def bless_new_city(turn: Turn, side: Side, city: str) -> None:
    """Miracles that were cast on it work as soon as it stands."""
    for spell in [s for s in turn.magic.unborn if s.cast.city == (side.id, city)]:
        turn.magic.unborn.remove(spell)
        if spell.miracle.effects or spell.miracle.mechanism != Mechanism.WARD:
            work(turn, spell)


def _is_unborn(turn: Turn, spell: Spell) -> bool:
    ref = spell.cast.city
    return ref is not None and ref.id not in turn.state.empires[ref.empire].cities


def _site(turn: Turn, spell: Spell) -> int | None:
    """Where the target city stands, or where the caster's orders found it."""
    side, ref = spell.caster, spell.cast.city
    if ref is None or not _is_unborn(turn, spell):
        return None if ref is None else _city(turn, spell).at
    sites = (order.founds(ref.id, side.empire) for order in side.orders.orders)
    return next((at for at in sites if at is not None and ref.empire == side.id), None)


def _is_blocked(turn: Turn, spell: Spell, hex_: int) -> bool:
    if blocked := turn.magic.is_warded(hex_, spell.sender):
        turn.log(
            events.WARDED,
            spell.caster.id,
            "miracles",
            **spell.named,
            hexes=[turn.name(hex_)],
            by=[turn.magic.wards[hex_]],
        )
    return blocked


def _city(turn: Turn, spell: Spell) -> City:
    assert spell.cast.city is not None
    return turn.empire(spell.cast.city.empire).cities[spell.cast.city.id]


def _zone(turn: Turn, spell: Spell, radius: int) -> list[int]:
    """The hexes around the target, less those under another empire's Edict."""
    cast = spell.cast
    centre = _site(turn, spell) if cast.at is None else cast.at
    assert centre is not None
    hexes = turn.geometry.within(centre, radius)
    if warded := [hex_ for hex_ in hexes if turn.magic.is_warded(hex_, spell.sender)]:
        by = sorted({turn.magic.wards[hex_] for hex_ in warded})
        turn.log(
            events.WARDED,
            spell.caster.id,
            "miracles",
            **spell.named,
            hexes=list(map(turn.name, warded)),
            by=by,
        )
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
    turn.magic.refresh_glow(turn.state.glow_spells)


def _shine(turn: Turn, spell: Spell, effect: Effect) -> None:
    zone, caster = _zone(turn, spell, effect.radius), spell.caster.id
    changes = smoothed(turn, effect, zone, caster)
    until = turn.number + (effect.duration or 1)
    until = _FOR_EVER if effect.duration == PERMANENT else min(until, _FOR_EVER)
    for value in sorted(set(changes.values())):
        hexes = sorted(hex_ for hex_ in changes if changes[hex_] == value)
        turn.state.glow_spells += (GlowSpell(effect.source, value, tuple(hexes), until),)
        names = list(map(turn.name, hexes))
        turn.log(events.GLOW_SPELL, caster, "miracles", **spell.named, value=value, hexes=names)
    if names := [turn.name(hex_) for hex_ in zone if hex_ not in changes]:
        turn.refusals.warn("order.glow-held", spell.cast.where, item=spell.miracle.id, hexes=names)
        turn.log(events.GLOW_HELD, caster, "smoothing", **spell.named, hexes=names)


def _apply(turn: Turn, spell: Spell, effect: Effect, later: Turn) -> bool:
    """Gives False if a target already had it. Points are counted in the `later` world."""
    cast, fresh = spell.cast, True
    empires = () if spell.miracle.partner and spell.miracle.target != "empire" else cast.empires
    targets = [cast.city.empire] if cast.city else list(empires) or [spell.caster.id]
    targets = turn.state.playing if effect.scope == "everyone" else targets
    if effect.affects and not (effect.is_relative or effect.type.form.once):
        named = effect.affects not in PARTNERS
        targets = turn.start.reached_by(turn.state, "", effect) if named else [spell.caster.id]
        effect = unaimed(effect)
    for id_ in targets:
        empire, side = turn.empire(id_), turn.sides.get(id_)
        city = cast.city.id if cast.city and cast.city.empire == id_ else ""
        spot = Spot(empire.cities.get(city), aimed_at(turn, spell))
        if effect.once:
            owner = None if spell.sender or cast.at is None else turn.map.owners[cast.at]
            _act(turn, spell, effect, Occasion(id_, spot, spell.caster.id, owner=owner), later)
            continue
        if effect.picks_cities:
            turn.magic.pending.append((effect, Occasion(id_, other=spell.caster.id)))
            continue
        if effect.type == EffectType.CREDIT and not effect.affects:
            if side and side.effects.allows(effect, spot.city):
                for credit in side.effects.settled([effect], spot):
                    shares = _shares(spell, credit, city) if side is spell.caster else []
                    whole = Credit(credit, city, credit.amount, credit.value, cast=cast)
                    side.purse.credits[:0] = shares or [whole]
            if effect.duration in (0, 1):
                continue
        until = turn.number + (effect.duration or 1) - (not effect.type.form.delayed)
        kept = effect._replace(duration=0, scope="holder")
        lasting = LastingEffect(
            kept, city, 0 if effect.duration == PERMANENT else min(until, _FOR_EVER)
        )
        like = [] if spell.miracle.stacks else [b for b in empire.effects if b[:2] == lasting[:2]]
        if lasting in like:
            fresh = False
            continue
        # A repeat prolongs the earlier cast's effect, and does not add to it.
        empire.effects = (*(old for old in empire.effects if old not in like), lasting)
        if side and (like or effect.type == EffectType.GLOW):
            index_effects(turn, side)
        elif side:
            side.effects.add([kept], city)
        if kept.is_relative and not kept.when and not like:
            _spread(turn, id_, kept._replace(origin=spot.at))
    return fresh


def _spread(turn: Turn, holder: str, effect: Effect) -> None:
    """What reaches others is gathered at the turn's start, which has passed."""
    if holds_for(turn.state, turn.state.empires[holder], effect):
        sent = sent_by(holder, effect)
        for id_ in turn.start.reached_by(turn.state, holder, effect):
            turn.magic.inbound.setdefault(id_, []).append(sent)
            if id_ in turn.sides:
                turn.sides[id_].effects.add([sent])


def _act(turn: Turn, spell: Spell, effect: Effect, occasion: Occasion, later: Turn) -> None:
    """The caster's own points come at once. Other actions wait until the squads are done."""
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
    side = spell.caster
    amount = side.purse.pool.plus(amount).floored().minus(side.purse.pool)
    side.purse.pool, side.purse.granted = (
        side.purse.pool.plus(amount),
        side.purse.granted.plus(amount),
    )
    side.purse.grants.append((spell.cast, amount))
    turn.log(events.GRANTED, spell.caster.id, "miracles", **spell.named, amount=str(amount))


def _ward(turn: Turn, spell: Spell) -> None:
    turn.magic.wards |= dict.fromkeys(_zone(turn, spell, abs(spell.miracle.value)), spell.caster.id)


def _trap(turn: Turn, spell: Spell) -> None:
    zone = frozenset(_zone(turn, spell, abs(spell.miracle.value)))
    for hex_ in zone:
        turn.magic.traps[hex_] = turn.magic.traps.get(hex_, zone) & zone


def _check_bloom(turn: Turn, spell: Spell) -> None:
    earlier = [
        cast for cast in Invocation.among(spell.caster.orders) if cast.number < spell.cast.number
    ]
    if any(cast.what == spell.miracle.id for cast in earlier):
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
    cast, miracles = spell.cast, turn.rules.aimed
    wild = any(
        miracles[c.what].mechanism == Mechanism.SLAUGHTER
        for c in Invocation.among(spell.caster.orders)
    )
    count, sides = combat.dice(wild)
    if not cast.key and not count <= cast.amount <= count * sides:
        raise Refused("order.bad-roll", "amount", least=count, most=count * sides)


Action = Callable[[Turn, Spell], None]


_CHECKS: dict[Mechanism, Action] = {
    Mechanism.BLOOM: _check_bloom,
    Mechanism.MOVE: _check_move,
    Mechanism.REBIRTH: _check_rebirth,
    Mechanism.SURGE: _check_surge,
    Mechanism.FATE: _check_fate,
}
_AT_ONCE: dict[Mechanism, Action] = {
    Mechanism.WARD: _ward,
    Mechanism.TRAP: _trap,
    Mechanism.BLOOM: _bloom,
    Mechanism.MOVE: _move,
    Mechanism.REBIRTH: _rebirth,
}
