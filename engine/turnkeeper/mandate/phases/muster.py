"""Kept, revived and new squads take the field. Their reach, budgets and moves are fixed here."""

from turnkeeper.mandate import combat
from turnkeeper.mandate.miracles import log_spell
from turnkeeper.mandate.model import UNARMED, Map
from turnkeeper.mandate.movement import reach_from
from turnkeeper.mandate.orders import Purchase
from turnkeeper.mandate.planning import Planner
from turnkeeper.mandate.turn import Side, Spell, Squad, Turn


def enlist(
    turn: Turn, side: Side, id_: str, design: str, city: str, order: Purchase | None
) -> None:
    pieces, home = side.empire.designs.get(design, UNARMED).equipment, side.empire.cities[city]
    effects = [
        (effect, "")
        for piece in pieces
        for effect in turn.rules.equipment[piece].effects
        if side.effects.allows(effect, home)
    ]
    figures = combat.equipped(turn.rules, pieces)
    side.squads[id_] = Squad(side, id_, design, home, order, figures, effects)


def muster(turn: Turn) -> None:
    for side in turn.sides.values():
        for id_, veteran in side.empire.kept.items():
            if id_ not in side.squads:
                enlist(turn, side, id_, veteran.design, veteran.city, None)
        for id_, veteran in side.empire.fallen.items():
            if id_ in side.revived and id_ not in side.squads:
                enlist(turn, side, id_, "", veteran.city, None)
        if side.squads or side.completed or side.lit or turn.shift:  # new buildings work at once
            turn.index_effects(side)
    for spell in dict.fromkeys(spell for spells in turn.spells.values() for spell in spells):
        _find_squads(turn, spell)
    as_at_muster = turn.map.copy()
    for side in turn.sides.values():
        planner = Planner(turn, side)
        for squad in side.squads.values():
            _ready(turn, squad, planner, as_at_muster)


def _find_squads(turn: Turn, spell: Spell) -> None:
    for ref in spell.cast.squads:
        side = turn.sides.get(ref.empire)
        squads = [squad for squad in side.squads.values() if squad.answers_to(ref)] if side else []
        if not squads and (side or not turn.rehearsing):
            turn.warn("order.no-squad", spell.cast.where.at("squad"), squad=ref.id)
            log_spell(turn, spell, "no-squad", squad=str(ref))
        for squad in squads if spell.miracle.effects else ():
            if turn.is_warded(squad.city.at, spell.caster.id):
                hexes, by = [turn.name(squad.city.at)], [turn.wards[squad.city.at]]
                log_spell(turn, spell, "warded", hexes=hexes, by=by)
            elif spell.miracle.stacks or all(
                e.source != spell.miracle.id for e, _ in squad.effects
            ):
                squad.effects += [
                    (effect, spell.caster.id)
                    for effect in spell.miracle.effects
                    if squad.side.effects.allows(effect, squad.city)
                ]
            else:
                turn.warn("order.no-stacking", spell.cast.where, item=spell.miracle.id)
                log_spell(turn, spell, "redundant")


def _ready(turn: Turn, squad: Squad, planner: Planner, map_: Map) -> None:
    side, mission = squad.side, squad.mission
    squad.reach = reach_from(turn, side, squad.city, [effect for effect, _ in squad.effects], map_)
    budget = turn.rules.numbers.budget_per_attack * max(squad.equipment.attack, 0)
    squad.budget = max(budget + squad.total("claim-budget"), 0)
    squad.moves = planner.moves(squad)
    where = squad.order.where if squad.order else side.orders.where
    if not (mission.legs or mission.hunt or mission.duty):
        turn.warn("order.idle-squad", where, squad=squad.id)
    facts = {
        "squad": squad.id,
        "number": squad.order.number if squad.order else 0,
        "design": squad.design and side.empire.ref(squad.design),
        "city": side.empire.ref(squad.city.id),
        "figures": str(squad.equipment),
        "reach": squad.reach.distance,
        "budget": squad.budget,
        "task": mission.duty or ("hunt" if mission.hunt else "moves" if squad.moves else "idle"),
    }
    turn.log("mustered", side.id, "reach", **facts)
