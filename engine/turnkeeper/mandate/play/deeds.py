"""Gives effects, from events, technologies, miracles and rulings alike.

An effect that lasts is written into the empire. An action is carried out at once.
"""

from collections.abc import Iterable

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import Spot, spot_of
from turnkeeper.mandate.model.empires import LastingEffect
from turnkeeper.mandate.model.state import LAST_TURN, Loan, war_between
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.play.alterations import alterations, shift_glow
from turnkeeper.mandate.play.discoveries import reveal
from turnkeeper.mandate.play.loans import lend_glow
from turnkeeper.mandate.play.magic import Occasion
from turnkeeper.mandate.play.targets import Target, targets_of
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import MOST_POINTS, Amount, dealt, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import OF_THE_MAP, PARTNERS, Effect, effect_data, is_intricate

_ALTERING = (EffectType.SIZE, EffectType.ADD, EffectType.REMOVE)
_DIPLOMACY = (EffectType.WAR, EffectType.PEACE)


def bestow(turn: Turn, effect: Effect, occasion: Occasion) -> None:
    """Gives the effect to the occasion's holder, or to those whom it `affects`."""
    holder, is_diplomacy = occasion.holder, effect.type in _DIPLOMACY
    has_other = occasion.other not in ("", holder)
    if effect.affects in PARTNERS or (is_diplomacy and has_other and not effect.affects):
        reached = [occasion.other]
    elif effect.type == EffectType.PEACE and not effect.affects:
        reached = turn.state.enemies(holder)
    elif effect.once or effect.picks_cities or not (effect.is_relative or effect.when):
        reached = turn.start.reached_by(turn.state, holder, effect)
    else:  # it stays with its holder, and reaches out from there turn by turn
        _keep(turn, holder, effect, occasion)
        return
    for id_ in reached:
        if is_diplomacy:
            _change_relations(turn, effect, id_, occasion)
        elif id_ not in turn.sides:
            continue
        elif effect.once:
            _act(turn, effect, id_, occasion)
        elif effect.picks_cities:
            _keep_in_cities(turn, id_, unaimed(effect), occasion)
        else:
            _keep(turn, id_, unaimed(effect), occasion)


def bestow_on_all(turn: Turn, effect: Effect, source_ru: str = "", delay: int = 1) -> None:
    """Gives the effect to every empire. One on named empires or named hexes is given only once."""
    anywhere = effect.at or (effect.per == "hex" and effect.requires.land in ("", "neutral"))
    worldly = bool(effect.type in OF_THE_MAP and anywhere)
    named = effect.affects and not (effect.is_relative or effect.type in _DIPLOMACY)
    holders = sorted(turn.sides)
    for id_ in holders[:1] if named or worldly else holders:
        bestow(turn, effect, Occasion(id_, source_ru=source_ru, delay=delay, worldly=worldly))


def start_effects(turn: Turn, source: str, occasion: Occasion, for_all: bool) -> None:
    """Gives the one-off and timed effects of a new thing; `for_all`, those for everyone too."""
    for effect in turn.rules.items[source].effects:
        if not effect.standing and effect.scope == "holder":
            bestow(turn, effect, occasion)
        elif not effect.standing and for_all:
            bestow_on_all(turn, effect, delay=occasion.delay)


def unaimed(effect: Effect) -> Effect:
    """The effect as the empire that it `affects` holds it, and as a file would read it back."""
    if not effect.affects:
        return effect
    plain = effect._replace(affects="", by=effect.by if effect.requires.foe else "")
    return plain._replace(intricate=is_intricate(plain))


def points_of(grant: Effect) -> Amount:
    """The points that a `grant` gives or takes. Its "any" points are dealt round the Forces."""
    free = dealt(abs(grant.value))
    return grant.amount.plus(free) if grant.value > 0 else grant.amount.minus(free)


def must_wait(effects: Iterable[Effect]) -> bool:
    """Whether a ruling's effects must wait until the orders have been carried out.

    Players can foresee no roll and give no order to a squad to come, and it is not known before
    the income which deposits are worked.
    """
    return any(
        e.table or e.random or (e.once and ("squad" in e.of or e.asks_if_worked)) for e in effects
    )


def _keep(turn: Turn, id_: str, effect: Effect, occasion: Occasion) -> None:
    """Writes a lasting effect into the empire."""
    empire, home = turn.state.empires[id_], occasion.spot.city
    city = home.id if home and id_ == occasion.holder else ""
    if not city or city in empire.cities:
        until = _last_turn(turn, effect, occasion)
        kept = effect._replace(duration=0, scope="holder")
        empire.effects += (LastingEffect(kept, city, until, occasion.source_ru),)


def _keep_in_cities(turn: Turn, id_: str, effect: Effect, occasion: Occasion) -> None:
    """Picks the effect's cities once. They keep it however they change."""
    finder = Effect(effect.type, per=effect.per, random=effect.random)
    found = _chosen(turn, finder, id_, targets_of(turn, finder, id_, id_, Spot()))
    local = effect._replace(per="", random=0)
    local = local._replace(intricate=is_intricate(local))
    for _, spot in found:
        _keep(turn, id_, local, occasion._replace(holder=id_, spot=spot))
    if hexes := [spot.at for _, spot in found if spot.at is not None]:
        _log_deed(turn, effect, id_, occasion, hexes)


def _last_turn(turn: Turn, effect: Effect, occasion: Occasion) -> int:
    """The last turn on which the effect works, or 0 if it is for good."""
    last = turn.number + occasion.delay + effect.duration - 1
    return min(last, LAST_TURN) if effect.duration > 0 else 0


def _change_relations(turn: Turn, effect: Effect, other: str, occasion: Occasion) -> None:
    holder, state = occasion.holder, turn.state
    pair, war = war_between(holder, other), effect.type == EffectType.WAR
    if other in ("", holder) or war == (pair in state.wars):
        return
    if targets_of(turn, effect, holder, holder, occasion.spot):
        state.wars = (*state.wars, pair) if war else tuple(w for w in state.wars if w != pair)
        turn.log(
            events.RELATIONS, "", "effects", **_cause(effect, occasion), empires=[*pair], war=war
        )


def _act(turn: Turn, effect: Effect, id_: str, occasion: Occasion) -> None:
    """Carries out an action on this empire."""
    own = id_ == occasion.holder or effect.affects in PARTNERS
    judged = occasion.holder if effect.is_relative or effect.affects in PARTNERS else id_
    targets = targets_of(turn, effect, id_, judged, occasion.spot if own else Spot())
    if effect.type in _ALTERING:
        targets = _alterable(turn, effect, id_, targets, occasion)
    targets = _chosen(turn, effect, id_, targets)
    if not targets:
        return
    if effect.type in _ALTERING:
        _alter(turn, id_, targets, occasion)
    elif effect.type == EffectType.SHIFT_GLOW:
        shifts = {spot.at: each.value for each, spot in targets if spot.at is not None}
        last = _last_turn(turn, effect, occasion)
        hexes = lend_glow(turn, effect.source, shifts, last) if last else shift_glow(turn, shifts)
        if hexes:
            _log_deed(turn, targets[0][0], id_, occasion, hexes)
    elif effect.type == EffectType.ROLL:
        for _, spot in targets:
            _roll(turn, effect, occasion._replace(holder=id_, spot=spot))
    else:
        _give_points(turn, effect, id_, targets, occasion)


def _alterable(
    turn: Turn, effect: Effect, id_: str, targets: list[Target], occasion: Occasion
) -> list[Target]:
    """The targets where the effect would change something. Logs it if there are none."""
    at, side = occasion.spot.at, turn.sides[id_]
    has_changed_hands = at is not None and occasion.owner not in (None, turn.map.owners[at])
    if "land" in effect.of and has_changed_hands:
        targets = []
    found = [target for target in targets if any(alterations(turn, side, *target))]
    if not (found or occasion.triggered):
        bare = effect_data(Effect(effect.type, effect.value, of=effect.of))
        who = "" if occasion.worldly else id_
        turn.log(events.NO_DEED, who, "effects", **_cause(effect, occasion), effect=bare, hexes=[])
    return found


def _chosen(turn: Turn, effect: Effect, id_: str, targets: list[Target]) -> list[Target]:
    """Narrows the targets by the effect's `random` or `first`."""
    if 0 < effect.random < len(targets):
        named = {turn.name(spot.at or 0): (plain, spot) for plain, spot in targets}
        label = turn.next_label(f"lot/{id_}")
        drawn = turn.dice.draw(label, named, effect.random, who=id_, rule="effects")
        return [named[name] for name in drawn]
    return targets[: effect.first or None]


def _give_points(
    turn: Turn, effect: Effect, id_: str, targets: list[Target], occasion: Occasion
) -> None:
    """Gives Forces, Faith or victory points, summed over the targets."""
    empire, value = turn.state.empires[id_], sum(each.value for each, _ in targets)
    total = effect._replace(value=value, amount=summed(each.amount for each, _ in targets))
    if effect.type == EffectType.FAITH:
        if value := max(value, -empire.god.faith):
            empire.god = empire.god._replace(faith=empire.god.faith + value)
            _log_deed(turn, total._replace(value=value), id_, occasion, [])
        return
    if effect.type == EffectType.GRANT:
        windfall = empire.windfall.plus(points_of(total))
        empire.windfall = Amount(*(max(min(n, MOST_POINTS), -MOST_POINTS) for n in windfall))
    else:
        empire.victory_points += value
    if effect.intricate or effect.per:  # a plain gift says all in its description
        _log_deed(turn, total, id_, occasion, [])


def _alter(turn: Turn, id_: str, targets: list[Target], occasion: Occasion) -> None:
    """Makes the changes, logs like ones together, and starts the effects of what was gained."""
    effect, before = targets[0][0], Tree(turn.state)
    last = _last_turn(turn, effect, occasion)
    done: dict[tuple[str, int], list[int]] = {}
    options: list[tuple[str, Spot]] = []
    # An option's own effects start no others: two that give each other would never stop.
    starts_options = effect.type == EffectType.ADD and effect.source not in turn.rules.options
    for plain, spot in targets:
        for change in alterations(turn, turn.sides[id_], plain, spot):
            change.make()
            hexes = done.setdefault((change.item, change.value), [])
            if change.at is not None:
                hexes.append(change.at)
                if last:
                    turn.state.loans += (Loan(change.item, change.at, last),)
            if starts_options and change.item in turn.rules.options:
                options.append((change.item, spot_of(turn.city_of(change.at))))
    tree = before
    for (item, value), hexes in done.items():
        _log_deed(
            turn, effect._replace(of=(item,) if item else (), value=value), id_, occasion, hexes
        )
        if item in turn.rules.technologies:
            tree = reveal(turn, tree.revealed)
            start_effects(turn, item, Occasion(id_, delay=occasion.delay), not before.holders[item])
    for item, spot in options:
        holder = id_ if spot.at is None else turn.map.owners[spot.at]
        start_effects(turn, item, Occasion(holder, spot, delay=occasion.delay), for_all=False)


def _roll(turn: Turn, effect: Effect, occasion: Occasion) -> None:
    id_, cause = occasion.holder, _cause(effect, occasion)
    label = turn.next_label(f"table/{id_}")
    total = sum(turn.dice.roll(label, *effect.dice, who=id_, rule="effects"))
    effects = next((row.effects for row in effect.table if row.least <= total <= row.most), ())
    outcome = list(map(effect_data, effects))
    turn.log(events.TABLE, id_, "effects", **cause, label=label, total=total, effects=outcome)
    for inner in effects:
        bestow(turn, inner, occasion)


def _cause(effect: Effect, occasion: Occasion) -> events.Caused:
    return {"source": effect.source, "source_ru": occasion.source_ru}


def _log_deed(turn: Turn, effect: Effect, id_: str, occasion: Occasion, hexes: list[int]) -> None:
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
