"""Kept, revived and new squads take the field. Their reach, budgets and moves are fixed here."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import are_intricate
from turnkeeper.mandate.model.empires import Veteran
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.orders.levy import enlist
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.movement import reach_from
from turnkeeper.mandate.play.planner import Planner
from turnkeeper.mandate.play.prices import upkeep
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.figures import adjusted

_IN_FIGHTS = (EffectType.ATTACK, EffectType.DEFENCE)


def muster(turn: Turn) -> None:
    for side in turn.sides.values():
        for id_, veteran in side.empire.kept.items():
            if id_ not in side.army.squads and _is_paid_for(turn, side, id_, veteran):
                enlist(turn, side, id_, veteran.design, veteran.city, None)
        for id_, veteran in side.empire.fallen.items():
            if id_ in side.army.revived and id_ not in side.army.squads:
                enlist(turn, side, id_, "", veteran.city, None)
        if (
            side.army.squads or side.works.completed or side.lit or turn.magic.shift
        ):  # new buildings work at once
            index_effects(turn, side)
    for spell in dict.fromkeys(spell for spells in turn.magic.spells.values() for spell in spells):
        _find_squads(turn, spell)
    as_at_muster = turn.map.copy()
    for side in turn.sides.values():
        planner = Planner(turn, side)
        for squad in side.army.squads.values():
            _ready(turn, squad, planner, as_at_muster)


def _is_paid_for(turn: Turn, side: Side, id_: str, veteran: Veteran) -> bool:
    """A kept squad with no order takes its upkeep from what is left, or disbands."""
    cost = upkeep(turn, side, veteran)
    if not side.purse.pool.covers(cost):
        turn.refusals.warn("order.unpaid", side.orders.where, squad=id_, needs=str(cost))
        turn.log(events.UNPAID, side.id, "squads", squad=id_, needs=str(cost))
        side.empire.kept = {key: kept for key, kept in side.empire.kept.items() if key != id_}
        return False
    if cost:
        side.purse.spend(cost)
        turn.log(events.UPKEEP, side.id, "squads", squad=id_, paid=str(cost))
    return True


def _find_squads(turn: Turn, spell: Spell) -> None:
    for ref in spell.cast.squads:
        side = turn.sides.get(ref.empire)
        squads = (
            [squad for squad in side.army.squads.values() if squad.answers_to(ref)] if side else []
        )
        if not squads and (side or not turn.rehearsing):
            turn.refusals.warn("order.no-squad", spell.cast.where.at("squad"), squad=ref.id)
            turn.log(events.NO_SQUAD, spell.caster.id, "miracles", **spell.named, squad=str(ref))
        for squad in squads if spell.miracle.effects else ():
            effects = spell.miracle.effects
            if turn.magic.is_warded(squad.city.at, spell.sender):
                # It sets out under the Edict. What bears on fights is judged where it fights.
                effects = tuple(e for e in effects if e.type in _IN_FIGHTS)
            if effects != spell.miracle.effects:
                hexes, by = [turn.name(squad.city.at)], [turn.magic.wards[squad.city.at]]
                turn.log(
                    events.WARDED, spell.caster.id, "miracles", **spell.named, hexes=hexes, by=by
                )
            if spell.miracle.stacks or all(e.source != spell.miracle.id for e, _ in squad.effects):
                squad.effects += [
                    (effect, spell.sender)
                    for effect in effects
                    if squad.side.effects.allows(effect, squad.city)
                ]
            else:
                turn.refusals.warn("order.no-stacking", spell.cast.where, item=spell.miracle.id)
                turn.log(events.REDUNDANT, spell.caster.id, "miracles", **spell.named)


def _ready(turn: Turn, squad: Squad, planner: Planner, map_: Map) -> None:
    side, mission = squad.side, squad.mission
    squad.reach = reach_from(turn, side, squad.city, squad, map_)
    changes = squad.listed(EffectType.NUMBER)
    squad.numbers = adjusted(turn.rules.numbers, squad.settled(changes))
    squad.varied = are_intricate(changes)
    budget = squad.numbers.budget_per_attack * max(squad.equipment.attack, 0)
    anywhere = [e for e in squad.listed(EffectType.CLAIM_BUDGET) if not e.requires.is_of_a_hex]
    squad.budget = max(budget + sum(effect.value for effect in squad.settled(anywhere)), 0)
    squad.moves = planner.moves(squad)
    where = squad.order.where if squad.order else side.orders.where
    if not (mission.legs or mission.hunt or mission.duty):
        turn.refusals.warn("order.idle-squad", where, squad=squad.id)
    facts: events.Mustered = {
        "squad": squad.id,
        "number": squad.order.number if squad.order else 0,
        "design": squad.design and side.empire.ref(squad.design),
        "city": side.empire.ref(squad.city.id),
        "figures": str(squad.equipment),
        "reach": squad.reach.distance,
        "budget": squad.budget,
        "task": mission.duty or ("hunt" if mission.hunt else "moves" if squad.moves else "idle"),
    }
    if squad.order and squad.order.title:
        facts["title"] = squad.order.title
    turn.log(events.MUSTERED, side.id, "reach", **facts)
