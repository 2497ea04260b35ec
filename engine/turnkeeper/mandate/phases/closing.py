"""The turn's end: squads disband, free points are lost, and the clocks move."""

from collections import Counter

from turnkeeper.core.languages import Name
from turnkeeper.mandate.amounts import written
from turnkeeper.mandate.miracles import log_spell
from turnkeeper.mandate.model import Veteran
from turnkeeper.mandate.orders import Inputs
from turnkeeper.mandate.phases.politics import event_facts
from turnkeeper.mandate.rules import Effect
from turnkeeper.mandate.scoring import standings
from turnkeeper.mandate.sites import rehomed
from turnkeeper.mandate.tree import Tree
from turnkeeper.mandate.turn import Side, Turn


def disband(turn: Turn) -> None:
    for mechanism in ("surge", "bloodshed", "shock", "fate"):
        for spell in turn.spells.get(mechanism, ()):
            if not spell.uses:
                log_spell(turn, spell, "untriggered")
    for side in turn.sides.values():
        kept = _lasting(side)
        for id_ in kept:
            turn.log("kept", side.id, "squads", squad=id_)
        veterans = {id_: Veteran(s.design, s.city.id) for id_, s in side.squads.items()}
        fallen = {id_: v for id_, v in veterans.items() if not side.squads[id_].alive}
        side.empire.kept = rehomed(side.empire, {id_: veterans[id_] for id_ in kept})
        side.empire.fallen = rehomed(side.empire, fallen)


def _lasting(side: Side) -> list[str]:
    """Squads that last by their own right, then as many others, as listed, as effects allow."""
    kept: list[str] = []
    used: Counter[tuple[Effect, str]] = Counter()
    for squad in side.squads.values():
        if not squad.alive:
            continue
        if any(effect.type == "lasting-squads" for effect, _ in squad.effects):
            kept.append(squad.id)
            continue
        for effect in side.effects.find("lasting-squads", squad.city):
            shared = effect in side.effects.per_empire("lasting-squads")
            key = effect, "" if shared else squad.city.id
            if used[key] < effect.value:
                used[key] += 1
                kept.append(squad.id)
                break
    return kept


def settle_accounts(turn: Turn) -> None:
    for side in turn.sides.values():
        unused = [[c.effect.source, written(c.amount, c.free)] for c in side.credits if c.left]
        facts = {"income": side.income, "granted": side.granted, "spent": side.spent}
        amounts = {key: str(amount) for key, amount in facts.items()}
        turn.log("ledger", side.id, "pool", **amounts, lost=str(side.pool), credits=unused)


def remind(turn: Turn) -> None:
    """Effects that only the GM can apply, in every report for as long as they work."""
    found: dict[tuple[str, str, Name], None] = {}
    for side in turn.sides.values():
        own = [e for squad in side.squads.values() for e, _ in squad.effects if e.type == "manual"]
        turn.index_effects(side)
        local = [e for c in side.empire.cities.values() for e in side.effects.find("manual", c)]
        for effect in side.effects.find("manual") + local + own:
            found[("" if effect.scope == "everyone" else side.id, effect.source, effect.text)] = (
                None
            )
    for effect in turn.rules.shared:  # a key won this turn is not yet among the shared ones
        if effect.type == "manual" and Tree(turn.state).holders[effect.source]:
            found["", effect.source, effect.text] = None
    for who, source, text in found:
        turn.log("manual", who, "effects", source=source, text=text._asdict())


def advance(turn: Turn, inputs: Inputs) -> None:
    state = turn.state
    for id_, empire in list(state.empires.items()):
        if any(0 < boon.until <= turn.number for boon in empire.effects):
            lasting = (boon for boon in empire.effects if not 0 < boon.until <= turn.number)
            turn.empire(id_).effects = tuple(lasting)
    if not state.settings.glow_miracles_reach_income:
        state.glow_spells = tuple(s for s in state.glow_spells if s.until > turn.number + 1)
    _move_epoch(turn)
    state.turn += 1
    if inputs.next_event:
        turn.log("next-event", "", "events", turn=state.turn, **event_facts(inputs.next_event))
    elif due := turn.rules.event_due(state.turn):
        turn.log("no-event", "", "events", event=due, turn=state.turn)
    if blank := [id_ for id_ in Tree(state).unwritten() if id_ not in inputs.secrets]:
        turn.log("unwritten", "", "reveal", items=blank)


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
            "epoch-clock", "", "epoch", empires=leaders, epoch=state.epoch, last=state.epoch_ends
        )
    if 0 < state.epoch_ends <= turn.number:
        points = {standing.empire: standing.points for standing in standings(state)}
        state.scores = {**state.scores, state.epoch: points}
        turn.log("epoch", "", "epoch", epoch=state.epoch, points=points)
        state.epoch, state.epoch_ends = state.epoch + 1, 0
