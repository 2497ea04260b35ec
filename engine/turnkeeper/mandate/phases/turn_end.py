"""The turn's end: squads disband, free points are lost, and the clocks move."""

from collections import Counter
from collections.abc import Mapping

from turnkeeper.core.languages import Name
from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import MOST_KEPT, Veteran
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.phases.politics import event_facts
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.play.deeds import bestow_on_all
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.sites import rehomed
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import written
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Epoch


def log_leftovers(turn: Turn) -> None:
    """Logs the miracles that never fired, and the squads that are kept."""
    for mechanism in (Mechanism.SURGE, Mechanism.BLOODSHED, Mechanism.SHOCK, Mechanism.FATE):
        for spell in turn.magic.spells.get(mechanism, ()):
            if not spell.uses:
                turn.log_spell(events.UNTRIGGERED, spell)
    for side in turn.sides.values():
        for id_ in side.empire.kept:
            turn.log(events.KEPT, side.id, "squads", squad=id_)


def disband(turn: Turn) -> None:
    """Keeps the lasting squads and the fallen. Events, which may change them, come later."""
    for side in turn.sides.values():
        kept = _lasting(turn, side)
        veterans = {id_: _veteran(turn, squad) for id_, squad in side.army.squads.items()}
        fallen = {id_: v for id_, v in veterans.items() if not side.army.squads[id_].alive}
        side.empire.kept = rehomed(side.empire, {id_: veterans[id_] for id_ in kept})
        side.empire.fallen = rehomed(side.empire, fallen)


def _veteran(turn: Turn, squad: Squad) -> Veteran:
    lasting = {tally.thing for b in squad.side.empire.effects for tally in b.effect.tallies()}
    counted = turn.rules.counted | lasting if squad.alive else set()
    wins = squad.wins if "wins" in counted else 0
    turns = squad.turns_kept + 1 if "turns-kept" in counted else 0
    return Veteran(squad.design, squad.city.id, wins, turns)


def _lasting(turn: Turn, side: Side) -> list[str]:
    """Squads that last by their own right, then as many others, as listed, as effects allow."""
    wide = [e for e in side.effects.listed(EffectType.LASTING_SQUADS) if e.per in ("", "empire")]
    kept: list[str] = []
    used: Counter[tuple[Effect, str]] = Counter()
    for squad in turn.squads_of(side.id):
        if squad.settled([e for e, _ in squad.effects if e.type == EffectType.LASTING_SQUADS]):
            kept.append(squad.id)
            continue
        for effect in squad.settled(side.effects.listed(EffectType.LASTING_SQUADS, squad.city)):
            shared = any(e.source == effect.source and e.per == effect.per for e in wide)
            key = effect, "" if shared else squad.city.id
            if used[key] < (effect.value or MOST_KEPT):
                used[key] += 1
                kept.append(squad.id)
                break
    return kept[:MOST_KEPT]


def drop_options(turn: Turn) -> None:
    """Drops the options of squads that are gone."""
    for side in turn.sides.values():
        empire = side.empire
        empire.options = tuple(held for held in empire.options if held.squad in ("", *empire.kept))


def settle_accounts(turn: Turn) -> None:
    """Saves the points that effects allow, and logs what each empire had, spent and lost."""
    for side in turn.sides.values():
        purse = side.purse
        if saved := side.savings(purse.pool):
            purse.spend(saved)
            side.empire.windfall = side.empire.windfall.plus(saved)
            turn.log(events.SAVED, side.id, "pool", amount=str(saved))
        turn.log(
            events.LEDGER,
            side.id,
            "pool",
            income=str(purse.income),
            granted=str(purse.granted),
            spent=str(purse.spent),
            lost=str(purse.pool),
            credits=[[c.effect.source, written(c.amount, c.free)] for c in purse.credits if c.left],
        )


def remind(turn: Turn) -> None:
    """Logs the effects that only the GM can apply, on each turn while they last."""
    found: dict[tuple[str, Name], set[str]] = {}
    for side in turn.sides.values():
        index_effects(turn, side)
        effects = [e for squad in side.army.squads.values() for e, _ in squad.effects]
        if side.effects.has(EffectType.MANUAL):
            cities = (None, *side.empire.cities.values())
            effects += [e for city in cities for e in side.effects.find(EffectType.MANUAL, city)]
        old = turn.start.state.empires[side.id].effects
        ending = [b for b in old if b.until == turn.number]
        renewed = [b.effect for b in side.empire.effects if b not in ending]
        over = {(b.effect.source, b.effect.text) for b in ending if b.effect not in renewed}
        for effect in effects:
            if effect.type == EffectType.MANUAL and (effect.source, effect.text) not in over:
                holders = found.setdefault((effect.source, effect.text), set())
                holders.update(turn.sides if effect.scope == "everyone" else [side.id])
    for effect in turn.rules.shared:  # a key won this turn is not yet among the shared ones
        if effect.type == EffectType.MANUAL and Tree(turn.state).holders[effect.source]:
            found[effect.source, effect.text] = set(turn.sides)
    for (source, text), holders in found.items():
        facts: events.Manual = {"source": source, "text": text._asdict()}
        if 1 < len(holders) < len(turn.sides):
            facts["empires"] = sorted(holders)
        alone = len(holders) == 1 < len(turn.sides)
        turn.log(events.MANUAL, min(holders) if alone else "", "effects", **facts)


def advance(turn: Turn) -> None:
    state, inputs = turn.state, turn.start.inputs
    for empire in state.empires.values():
        empire.effects = tuple(e for e in empire.effects if not 0 < e.until <= turn.number)
    if not state.settings.glow_miracles_reach_income:
        state.glow_spells = tuple(s for s in state.glow_spells if s.until > turn.number + 1)
    _move_epoch(turn)
    state.turn += 1
    if inputs.next_event:
        turn.log(events.NEXT_EVENT, "", "events", turn=state.turn, **event_facts(inputs.next_event))
    elif due := turn.rules.event_due(state.turn):
        turn.log(events.NO_EVENT, "", "events", event=due, turn=state.turn)
    if blank := [id_ for id_ in Tree(state).unwritten() if id_ not in inputs.secrets]:
        turn.log(events.UNWRITTEN, "", "reveal", items=blank)


def _move_epoch(turn: Turn) -> None:
    """Starts the Epoch's clock once an empire has a key of each group, and ends it on time."""
    state, rules = turn.state, turn.rules
    known = rules.technologies
    groups = [keys for keys in rules.groups.values() if known[keys[0]].epoch == state.epoch]
    leaders = [
        id_
        for id_ in state.playing
        if all(any(key in state.empires[id_].technologies for key in keys) for keys in groups)
    ]
    if groups and leaders and not state.epoch_ends:
        last = state.epoch_ends = turn.number + rules.numbers.epoch_delay
        turn.log(events.EPOCH_CLOCK, "", "epoch", empires=leaders, epoch=state.epoch, last=last)
    if 0 < state.epoch_ends <= turn.number:
        points = {standing.empire: standing.points for standing in standings(state)}
        state.scores = {**state.scores, state.epoch: points}
        turn.log(events.EPOCH, "", "epoch", epoch=state.epoch, points=points)
        state.epoch, state.epoch_ends = state.epoch + 1, 0
        _open_epoch(turn, points)


def _open_epoch(turn: Turn, points: Mapping[str, int]) -> None:
    state, rules = turn.state, turn.rules
    epoch = rules.epochs.get(state.epoch, Epoch())
    items = [item.id for item in rules.items.values() if item.epoch == state.epoch]
    categories = [id_ for id_, category in rules.victory.items() if category.epoch == state.epoch]
    if items or categories or epoch != Epoch():
        turn.log(
            events.EPOCH_OPENS, "", "epoch", epoch=state.epoch, items=items, categories=categories
        )
    for id_, side in turn.sides.items():
        if epoch.keep_points:
            side.empire.victory_points = points[id_]
        if epoch.reset_faith:
            side.empire.god = side.empire.god._replace(faith=0)
    for effect in epoch.effects:
        if not effect.standing:
            bestow_on_all(turn, effect)
