"""Giving effects, from events, technologies, miracles and rulings alike.

What lasts is written into the empire. An action is carried out.
"""

from collections.abc import Iterable

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import Spot, spot_of
from turnkeeper.mandate.model.empires import LastingEffect
from turnkeeper.mandate.model.state import Loan, war_between
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.play.alterations import alterations, shift_glow
from turnkeeper.mandate.play.discoveries import reveal
from turnkeeper.mandate.play.loans import lend_glow
from turnkeeper.mandate.play.magic import Occasion
from turnkeeper.mandate.play.targets import Target, targets_of
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import MOST_POINTS, Amount, dealt, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import PARTNERS, Effect, effect_data, is_intricate

_LAST_TURN = 99_999
_ALTERING = (EffectType.SIZE, EffectType.ADD, EffectType.REMOVE)
_DIPLOMACY = (EffectType.WAR, EffectType.PEACE)


def bestow(turn: Turn, effect: Effect, occasion: Occasion) -> None:
    """On the occasion's holder, or on those whom the effect `affects`."""
    holder = occasion.holder
    if effect.affects in PARTNERS or (
        effect.type in _DIPLOMACY and not effect.affects and occasion.other not in ("", holder)
    ):
        reached = [occasion.other]
    elif effect.type == EffectType.PEACE and not effect.affects:
        reached = turn.state.enemies(holder)
    elif effect.once or effect.picks_cities or not (effect.is_relative or effect.when):
        reached = turn.start.reached_by(turn.state, holder, effect)
    else:  # it stays with its holder, and reaches out from there turn by turn
        _keep(turn, holder, effect, occasion)
        return
    for id_ in reached:
        if effect.type in _DIPLOMACY and id_ not in ("", holder):
            _change_relations(turn, effect, id_, occasion)
        elif effect.type not in _DIPLOMACY and id_ in turn.sides:
            if effect.once:
                _act(turn, effect, id_, occasion)
            elif effect.picks_cities:
                _keep_in_cities(turn, id_, unaimed(effect), occasion)
            else:
                _keep(turn, id_, unaimed(effect), occasion)


def bestow_on_all(turn: Turn, effect: Effect, source_ru: str = "", delay: int = 1) -> None:
    """What falls on named empires or named hexes falls once, however many hold it."""
    of_the_map = effect.type in (*_ALTERING, EffectType.SHIFT_GLOW)
    anywhere = effect.at or (effect.per == "hex" and effect.requires.land in ("", "neutral"))
    named = effect.affects and not (effect.is_relative or effect.type in _DIPLOMACY)
    holders = sorted(turn.sides)
    for id_ in holders[:1] if named or (of_the_map and anywhere) else holders:
        bestow(
            turn,
            effect,
            Occasion(id_, source_ru=source_ru, delay=delay, worldly=bool(of_the_map and anywhere)),
        )


def start_effects(turn: Turn, source: str, occasion: Occasion, for_all: bool) -> None:
    """The one-off and timed effects of a thing just gained. `for_all` frees those for everyone."""
    for effect in turn.rules.items[source].effects:
        if not effect.standing and effect.scope == "holder":
            bestow(turn, effect, occasion)
        elif not effect.standing and for_all:
            bestow_on_all(turn, effect, delay=occasion.delay)


def unaimed(effect: Effect) -> Effect:
    """As the empire that it was aimed at holds it. It reads back from a file as it is."""
    if not effect.affects:
        return effect
    plain = effect._replace(affects="", by=effect.by if effect.requires.foe else "")
    return plain._replace(intricate=is_intricate(plain))


def points_of(grant: Effect) -> Amount:
    """Its "any" points go round the Forces."""
    free = dealt(abs(grant.value))
    return grant.amount.plus(free) if grant.value > 0 else grant.amount.minus(free)


def must_wait(effects: Iterable[Effect]) -> bool:
    """For a ruling: players can foresee no roll, and can give no order to a squad to come.

    Nor is it known before the income which deposits are worked.
    """
    return any(
        e.table or e.random or (e.once and ("squad" in e.of or e.asks_if_worked)) for e in effects
    )


def _keep(turn: Turn, id_: str, effect: Effect, occasion: Occasion) -> None:
    empire, home = turn.empire(id_), occasion.spot.city
    city = home.id if home and id_ == occasion.holder else ""
    if not city or city in empire.cities:
        until = _last_turn(turn, effect, occasion)
        kept = effect._replace(duration=0, scope="holder")
        empire.effects += (LastingEffect(kept, city, until, occasion.source_ru),)


def _keep_in_cities(turn: Turn, id_: str, effect: Effect, occasion: Occasion) -> None:
    """The cities are picked once, and keep the effect however they change."""
    finder = Effect(effect.type, per=effect.per, random=effect.random)
    found = _chosen(turn, finder, id_, targets_of(turn, finder, id_, id_, Spot()))
    local = effect._replace(per="", random=0)
    local = local._replace(intricate=is_intricate(local))
    for _, spot in found:
        _keep(turn, id_, local, occasion._replace(holder=id_, spot=spot))
    if hexes := [spot.at for _, spot in found if spot.at is not None]:
        _tell(turn, effect, id_, occasion, hexes)


def _last_turn(turn: Turn, effect: Effect, occasion: Occasion) -> int:
    """0, if it is for good."""
    last = turn.number + occasion.delay + effect.duration - 1
    return min(last, _LAST_TURN) if effect.duration > 0 else 0


def _change_relations(turn: Turn, effect: Effect, other: str, occasion: Occasion) -> None:
    holder, state = occasion.holder, turn.state
    pair = war_between(holder, other)
    if not targets_of(turn, effect, holder, holder, occasion.spot):
        return
    if effect.type == EffectType.WAR and pair not in state.wars:
        state.wars += (pair,)
        turn.log(
            events.RELATIONS, "", "effects", **_named(effect, occasion), empires=[*pair], war=True
        )
    elif effect.type == EffectType.PEACE and pair in state.wars:
        state.wars = tuple(war for war in state.wars if war != pair)
        turn.log(
            events.RELATIONS, "", "effects", **_named(effect, occasion), empires=[*pair], war=False
        )


def _act(turn: Turn, effect: Effect, id_: str, occasion: Occasion) -> None:
    side, own = turn.sides[id_], id_ == occasion.holder or effect.affects in PARTNERS
    judged = occasion.holder if effect.is_relative or effect.affects in PARTNERS else id_
    targets = targets_of(turn, effect, id_, judged, occasion.spot if own else Spot())
    if effect.type in _ALTERING:
        plain = [(e._replace(requires=effect.requires), spot) for e, spot in targets]
        targets = [(e, spot) for e, spot in plain if any(alterations(turn, side, e, spot))]
        if "land" in effect.of and _has_changed_hands(turn, occasion):
            targets = []
        if not (targets or occasion.triggered):
            bare = effect_data(Effect(effect.type, effect.value, of=effect.of))
            who = "" if occasion.worldly else id_
            turn.log(
                events.NO_DEED, who, "effects", **_named(effect, occasion), effect=bare, hexes=[]
            )
    targets = _chosen(turn, effect, id_, targets)
    if effect.type == EffectType.SHIFT_GLOW:
        shifts = {spot.at: each.value for each, spot in targets if spot.at is not None}
        last = _last_turn(turn, effect, occasion)
        hexes = lend_glow(turn, effect.source, shifts, last) if last else shift_glow(turn, shifts)
        if hexes:
            _tell(turn, targets[0][0], id_, occasion, hexes)
    elif effect.type in _ALTERING:
        _alter(turn, id_, targets, occasion)
    elif effect.type == EffectType.ROLL:
        for _, spot in targets:
            _roll(turn, effect, occasion._replace(holder=id_, spot=spot))
    elif targets:
        amount = summed(each.amount for each, _ in targets)
        value = sum(each.value for each, _ in targets)
        if effect.type == EffectType.FAITH:
            value = max(value, -side.empire.god.faith)
            if not value:
                return
        total = effect._replace(value=value, amount=amount)
        _give(turn, id_, total)
        # A plain gift of points says all in its description, and shows in the next income.
        if effect.intricate or effect.per or effect.type == EffectType.FAITH:
            _tell(turn, total, id_, occasion, [])


def _has_changed_hands(turn: Turn, occasion: Occasion) -> bool:
    at = occasion.spot.at
    return at is not None and occasion.owner not in (None, turn.map.owners[at])


def _chosen(turn: Turn, effect: Effect, id_: str, targets: list[Target]) -> list[Target]:
    if 0 < effect.random < len(targets):
        named = {turn.name(spot.at or 0): (plain, spot) for plain, spot in targets}
        drawn = turn.dice.draw(
            _label(turn, "lot", id_), named, effect.random, who=id_, rule="effects"
        )
        return [named[name] for name in drawn]
    return targets[: effect.first or None]


def _give(turn: Turn, id_: str, effect: Effect) -> None:
    empire = turn.empire(id_)
    if effect.type == EffectType.GRANT:
        windfall = empire.windfall.plus(points_of(effect))
        empire.windfall = Amount(*(max(min(n, MOST_POINTS), -MOST_POINTS) for n in windfall))
    elif effect.type == EffectType.FAITH:
        empire.god = empire.god._replace(faith=empire.god.faith + effect.value)
    else:
        empire.victory_points += effect.value


def _alter(turn: Turn, id_: str, targets: list[Target], occasion: Occasion) -> None:
    told: dict[tuple[str, int], list[int]] = {}
    gained: list[tuple[str, Spot]] = []
    known = Tree(turn.state)
    revealed, held = known.revealed, set(known.holders)
    for effect, spot in targets:
        for made in alterations(turn, turn.sides[id_], effect, spot):
            made.make()
            if made.at is not None and (last := _last_turn(turn, effect, occasion)):
                turn.state.loans += (Loan(made.item, made.at, last),)
            # Two options that give each other would never stop.
            is_new = effect.type == EffectType.ADD and made.item in turn.rules.options
            if is_new and effect.source not in turn.rules.options:
                gained.append((made.item, spot_of(turn.city_of(made.at))))
            told.setdefault((made.item, made.value), []).extend(
                [] if made.at is None else [made.at]
            )
    for (item, value), hexes in told.items():
        done = targets[0][0]._replace(of=(item,) if item else (), value=value)
        _tell(turn, done, id_, occasion, hexes)
        if item in turn.rules.technologies:
            revealed = reveal(turn, revealed).revealed
            start_effects(turn, item, Occasion(id_, delay=occasion.delay), item not in held)
    for item, spot in gained:
        holder = id_ if spot.at is None else turn.map.owners[spot.at]
        start_effects(turn, item, Occasion(holder, spot, delay=occasion.delay), for_all=False)


def _roll(turn: Turn, effect: Effect, occasion: Occasion) -> None:
    id_ = occasion.holder
    label = _label(turn, "table", id_)
    total = sum(turn.dice.roll(label, *effect.dice, who=id_, rule="effects"))
    effects = next((row.effects for row in effect.table if row.least <= total <= row.most), ())
    outcome = list(map(effect_data, effects))
    turn.log(
        events.TABLE,
        id_,
        "effects",
        **_named(effect, occasion),
        label=label,
        total=total,
        effects=outcome,
    )
    for inner in effects:
        bestow(turn, inner, occasion)


def _label(turn: Turn, kind: str, id_: str) -> str:
    stem = f"{kind}/{id_}"
    turn.front.blows[stem] += 1
    return f"{stem}/{turn.front.blows[stem]}"


def _named(effect: Effect, occasion: Occasion) -> events.Caused:
    return {"source": effect.source, "source_ru": occasion.source_ru}


def _tell(turn: Turn, effect: Effect, id_: str, occasion: Occasion, hexes: list[int]) -> None:
    bare = Effect(effect.type, effect.value, effect.amount, of=effect.of, unit=effect.unit)
    bare = bare._replace(duration=max(effect.duration, 0))
    facts = events.Deed(
        source=effect.source,
        source_ru=occasion.source_ru,
        effect=effect_data(bare),
        hexes=list(map(turn.name, hexes)),
    )
    if effect.source in turn.rules.actions and occasion.other not in ("", id_):
        facts["by"] = occasion.other
    turn.log(events.DEED, "" if occasion.worldly else id_, "effects", **facts)
