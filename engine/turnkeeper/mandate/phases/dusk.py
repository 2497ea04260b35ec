"""The turn's end: squads disband, free points are lost, and the clocks move."""

from collections import Counter

from turnkeeper.core.languages import Name
from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import Veteran
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.phases.politics import event_facts
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sites import rehomed
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import written
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.mechanisms import Mechanism


def disband(turn: Turn) -> None:
    for mechanism in (Mechanism.SURGE, Mechanism.BLOODSHED, Mechanism.SHOCK, Mechanism.FATE):
        for spell in turn.magic.spells.get(mechanism, ()):
            if not spell.uses:
                turn.log(events.UNTRIGGERED, spell.caster.id, "miracles", **spell.named)
    for side in turn.sides.values():
        kept = _lasting(side)
        for id_ in kept:
            turn.log(events.KEPT, side.id, "squads", squad=id_)
        veterans = {id_: Veteran(s.design, s.city.id) for id_, s in side.army.squads.items()}
        fallen = {id_: v for id_, v in veterans.items() if not side.army.squads[id_].alive}
        side.empire.kept = rehomed(side.empire, {id_: veterans[id_] for id_ in kept})
        side.empire.fallen = rehomed(side.empire, fallen)


def _lasting(side: Side) -> list[str]:
    """Squads that last by their own right, then as many others, as listed, as effects allow."""
    kept: list[str] = []
    used: Counter[tuple[Effect, str]] = Counter()
    for squad in side.army.squads.values():
        if not squad.alive:
            continue
        if any(effect.type == EffectType.LASTING_SQUADS for effect, _ in squad.effects):
            kept.append(squad.id)
            continue
        for effect in side.effects.find(EffectType.LASTING_SQUADS, squad.city):
            shared = effect in side.effects.per_empire(EffectType.LASTING_SQUADS)
            key = effect, "" if shared else squad.city.id
            if used[key] < effect.value:
                used[key] += 1
                kept.append(squad.id)
                break
    return kept


def settle_accounts(turn: Turn) -> None:
    for side in turn.sides.values():
        unused = [
            [c.effect.source, written(c.amount, c.free)] for c in side.purse.credits if c.left
        ]
        turn.log(
            events.LEDGER,
            side.id,
            "pool",
            income=str(side.purse.income),
            granted=str(side.purse.granted),
            spent=str(side.purse.spent),
            lost=str(side.purse.pool),
            credits=unused,
        )


def remind(turn: Turn) -> None:
    """Effects that only the GM can apply, in every report for as long as they work."""
    found: dict[tuple[str, str, Name], None] = {}
    for side in turn.sides.values():
        own = [
            e
            for squad in side.army.squads.values()
            for e, _ in squad.effects
            if e.type == EffectType.MANUAL
        ]
        index_effects(turn, side)
        local = [
            e for c in side.empire.cities.values() for e in side.effects.find(EffectType.MANUAL, c)
        ]
        for effect in side.effects.find(EffectType.MANUAL) + local + own:
            found[("" if effect.scope == "everyone" else side.id, effect.source, effect.text)] = (
                None
            )
    for effect in turn.rules.shared:  # a key won this turn is not yet among the shared ones
        if effect.type == EffectType.MANUAL and Tree(turn.state).holders[effect.source]:
            found["", effect.source, effect.text] = None
    for who, source, text in found:
        turn.log(events.MANUAL, who, "effects", source=source, text=text._asdict())


def advance(turn: Turn) -> None:
    state, inputs = turn.state, turn.dawn.inputs
    for id_, empire in list(state.empires.items()):
        if any(0 < lasting.until <= turn.number for lasting in empire.effects):
            remaining = (
                lasting for lasting in empire.effects if not 0 < lasting.until <= turn.number
            )
            turn.empire(id_).effects = tuple(remaining)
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
    state, rules = turn.state, turn.rules
    groups = [
        keys for keys in rules.groups.values() if rules.technologies[keys[0]].epoch == state.epoch
    ]
    leaders = [
        id_
        for id_ in state.playing
        if all(any(key in state.empires[id_].technologies for key in keys) for keys in groups)
    ]
    if groups and leaders and not state.epoch_ends:
        state.epoch_ends = turn.number + rules.numbers.epoch_delay
        turn.log(
            events.EPOCH_CLOCK,
            "",
            "epoch",
            empires=leaders,
            epoch=state.epoch,
            last=state.epoch_ends,
        )
    if 0 < state.epoch_ends <= turn.number:
        points = {standing.empire: standing.points for standing in standings(state)}
        state.scores = {**state.scores, state.epoch: points}
        turn.log(events.EPOCH, "", "epoch", epoch=state.epoch, points=points)
        state.epoch, state.epoch_ends = state.epoch + 1, 0
