"""Kept, revived and new squads take the field. Their reach, budgets and moves are fixed here."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import Veteran
from turnkeeper.mandate.orders.levy import enlist
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.miracles import log_redundant, log_warded
from turnkeeper.mandate.play.modifiers import IN_FIGHTS
from turnkeeper.mandate.play.movement import give_reaches
from turnkeeper.mandate.play.planner import Planner
from turnkeeper.mandate.play.prices import upkeep
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.figures import adjusted


def muster(turn: Turn) -> None:
    for side in turn.sides.values():
        for id_, veteran in side.empire.kept.items():
            if id_ not in side.army.squads and _is_paid_for(turn, side, id_, veteran):
                enlist(turn, side, id_, veteran.design, veteran.city, None)
        for id_, veteran in side.empire.fallen.items():
            if id_ in side.army.revived and id_ not in side.army.squads:
                enlist(turn, side, id_, "", veteran.city, None)
        if side.army.squads or side.works.completed or side.lit or turn.magic.shift:
            index_effects(turn, side)  # new buildings work at once
    for spell in dict.fromkeys(spell for spells in turn.magic.spells.values() for spell in spells):
        _find_squads(turn, spell)
    as_at_muster = turn.map.copy()
    for side in turn.sides.values():
        give_reaches(turn, side, as_at_muster)
        planner = Planner(turn, side)
        for squad in side.army.squads.values():
            _ready(turn, squad, planner)


def _is_paid_for(turn: Turn, side: Side, id_: str, veteran: Veteran) -> bool:
    """Pays the upkeep of a kept squad that has no order, or else disbands it."""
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
    """Gives a spell's effects to the squads that it names. Logs those that are not there."""
    for ref in spell.cast.squads:
        squads = [squad for squad in turn.squads_of(ref.empire) if squad.answers_to(ref)]
        if not squads and (ref.empire in turn.sides or not turn.rehearsing):
            turn.refusals.warn("order.no-squad", spell.cast.where.at("squad"), squad=ref.id)
            turn.log_spell(events.NO_SQUAD, spell, squad=str(ref))
        if spell.miracle.effects:
            for squad in squads:
                _give_effects(turn, spell, squad)


def _give_effects(turn: Turn, spell: Spell, squad: Squad) -> None:
    effects = spell.miracle.effects
    if turn.magic.is_warded(squad.city.at, spell.sender):
        # It sets out under the Edict. What bears on fights is judged where it fights.
        effects = tuple(effect for effect in effects if effect.type in IN_FIGHTS)
    if effects != spell.miracle.effects:
        log_warded(turn, spell, [squad.city.at])
    if spell.miracle.stacks or all(e.source != spell.miracle.id for e, _ in squad.effects):
        allowed = (effect for effect in effects if squad.side.effects.allows(effect, squad.city))
        squad.effects += [(effect, spell.sender) for effect in allowed]
    else:
        log_redundant(turn, spell)


def _ready(turn: Turn, squad: Squad, planner: Planner) -> None:
    """Works out the squad's budget and moves, and logs them."""
    side, mission = squad.side, squad.mission
    changes = squad.listed(EffectType.NUMBER)
    squad.numbers = adjusted(turn.rules.numbers, squad.settled(changes))
    squad.varied = any(effect.intricate for effect in changes)
    budget = squad.numbers.budget_per_attack * max(squad.equipment.attack, 0)
    anywhere = [e for e in squad.listed(EffectType.CLAIM_BUDGET) if not e.requires.is_of_a_hex]
    squad.budget = max(budget + sum(effect.value for effect in squad.settled(anywhere)), 0)
    squad.moves = planner.moves(squad)
    where = squad.order.where if squad.order else side.orders.where
    if not (mission.legs or mission.hunt or mission.duty):
        turn.refusals.warn("order.idle-squad", where, squad=squad.id)
    task = "moves" if squad.moves else "idle"
    facts: events.Mustered = {
        "squad": squad.id,
        "number": squad.order.number if squad.order else 0,
        "design": squad.design and side.empire.ref(squad.design),
        "city": side.empire.ref(squad.city.id),
        "figures": str(squad.equipment),
        "reach": squad.reach.distance,
        "budget": squad.budget,
        "task": mission.duty or ("hunt" if mission.hunt else task),
    }
    if squad.order and squad.order.title:
        facts["title"] = squad.order.title
    turn.log(events.MUSTERED, side.id, "reach", **facts)
