"""Rolls fights and blows. Their arithmetic is in `combat`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from turnkeeper.core.names import fold
from turnkeeper.mandate import events
from turnkeeper.mandate.events import Blow
from turnkeeper.mandate.play import modifiers
from turnkeeper.mandate.play.conditions import Scene, holds
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.side import Occurrence, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.combat import EVEN, Figures, Term
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.mechanisms import Mechanism


class Combatant(NamedTuple):
    """A squad in its `scene`, or without one the dark or a miracle. `label` names its rolls.

    `terms` are what has gone into its `figures`, for the journal.
    """

    label: str
    figures: Figures
    scene: Scene | None = None
    terms: tuple[Term, ...] = ()

    def given(self, terms: Sequence[Term]) -> "Combatant":
        """The same combatant with these modifiers added."""
        return self._replace(figures=combat.total(self.figures, terms), terms=(*self.terms, *terms))


def combatant(turn: Turn, scene: Scene) -> Combatant:
    return Combatant(label_of(scene.squad), EVEN, scene).given(modifiers.terms(turn, scene))


def label_of(squad: Squad) -> str:
    return f"{squad.side.id}.{squad.id}"


def fight(turn: Turn, attacker: Squad, defender: Squad, hex_: int) -> None:
    """Fights until one is dead. Egoism or `absorb` can leave both standing, and they go on."""
    if not (attacker.alive and defender.alive):
        return
    misses = 0
    while attacker.alive and defender.alive:
        hold(turn, attacker, hex_)
        hold(turn, defender, hex_)
        scenes = [
            modifiers.scene_at(turn, hex_, attacker, True, defender),
            modifiers.scene_at(turn, hex_, defender, False, attacker),
        ]
        seen = [combatant(turn, scene).figures for scene in scenes]
        scenes = [s._replace(foe_figures=f) for s, f in zip(scenes, reversed(seen), strict=True)]
        modifiers.begin_battle(turn, scenes)
        one, other = (combatant(turn, scene) for scene in scenes)
        _, misses = _bout(turn, hex_, one, other, misses)
        for squad in (attacker, defender):
            squad.fights += 1
            if squad.alive:
                modifiers.tire(turn, squad, hex_)
    for winner, loser in ((attacker, defender), (defender, attacker)):
        if winner.alive:
            winner.wins += 1
            note = Occurrence("win", hex_, winner.city.id, "", winner, loser.side.id, loser)
            winner.side.occurrences.append(note)


def fight_the_dark(turn: Turn, squad: Squad, hex_: int) -> bool:
    """Returns whether the squad won and lives. It adds no fatigue."""
    glow = min(turn.glow(squad.side, hex_), -1) if turn.map.glow[hex_] < 0 else 0
    effects, plain = squad.find(EffectType.DARK_STRENGTH, hex_), combat.dark(turn.rules, glow)
    changes = [(e.source, combat.dark(turn.rules, glow, [e]).less(plain)) for e in effects]
    dark = Combatant(turn.name(hex_), EVEN).given([("darkness", plain), *changes])
    scene = modifiers.scene_at(turn, hex_, squad, True, None)._replace(foe_figures=dark.figures)
    won, _ = _bout(turn, hex_, combatant(turn, scene), dark)
    squad.fights += 1
    return won and squad.alive


def hold(turn: Turn, squad: Squad, hex_: int) -> None:
    """Keeps a squad that acts inside a Centre of Attraction from leaving it."""
    if zone := turn.magic.traps.get(hex_):
        squad.held = zone if squad.held is None else squad.held & zone


def blow(
    turn: Turn, hex_: int, stems: tuple[str, str], striker: Combatant, target: Combatant, d20: bool
) -> Blow:
    """Rolls an attack against a defence. `stems` begin the labels of the two rolls.

    With `d20`, under Uncontrolled Slaughter, each roll is of one die with twenty sides.
    """
    attack, defence = striker.figures.attack, target.figures.defence
    thrown = _roll(turn, hex_, f"{stems[0]}attack", "attack", striker.scene, d20)
    parried = _roll(turn, hex_, f"{stems[1]}defence", "defence", target.scene, d20)

    def hits() -> bool:
        return combat.hits(sum(thrown), attack, sum(parried), defence)

    if not hits():
        thrown = _reroll(turn, f"{stems[0]}attack", "attack", striker.scene, d20) or thrown
    if hits():
        parried = _reroll(turn, f"{stems[1]}defence", "defence", target.scene, d20) or parried
    facts: Blow = {"attack": [thrown, attack], "defence": [parried, defence], "hit": hits()}
    if sources := _by_source((source, given.attack) for source, given in striker.terms):
        facts["attack_from"] = sources
    if sources := _by_source((source, given.defence) for source, given in target.terms):
        facts["defence_from"] = sources
    return facts


def _by_source(values: Iterable[tuple[str, int]]) -> list[list[Any]]:
    sums: Counter[str] = Counter()
    for source, value in values:
        sums[source] += value
    return [[source, value] for source, value in sums.items() if value]


def unused_fates(turn: Turn, spells: Iterable[Spell]) -> list[Spell]:
    """The Predestinations that have named nothing yet, in their casters' order of initiative."""
    unused = (spell for spell in spells if not spell.uses)
    return sorted(unused, key=lambda spell: list(turn.sides).index(spell.caster.id))


def _bout(
    turn: Turn, hex_: int, one: Combatant, other: Combatant, misses: int = 0
) -> tuple[bool, int]:
    """Exchanges blows until one hits. Returns whether `one` did, and the pair's double misses."""
    scenes = [fighter.scene for fighter in (one, other) if fighter.scene]
    for scene in scenes:
        modifiers.end_egoism(turn, scene)
    boosts = [modifiers.surge(turn, f.scene) if f.scene else [] for f in (one, other)]
    d20 = any(modifiers.spells_on(turn, Mechanism.SLAUGHTER, s.squad, hex_) for s in scenes)
    exchanges: list[list[Blow]] = []
    while not exchanges or not any(struck["hit"] for struck in exchanges[-1]):
        number = turn.next_number("/".join(sorted((one.label, other.label))))
        misses += bool(exchanges)
        plain = [_after_misses(turn, fighter, misses) for fighter in (one, other)]
        a, b = (fighter.given(boost) for fighter, boost in zip(plain, boosts, strict=True))
        exchanges.append(
            [_strike(turn, hex_, f"{number}/", *pair, d20) for pair in ((a, b), (b, a))]
        )
        boosts = [[], []]
    facts: events.Fought = {
        "at": turn.name(hex_),
        "attacker": str(scenes[0].squad.ref),
        "defender": str(other.scene.squad.ref) if other.scene else "",
        "exchanges": exchanges,
    }
    turn.log(events.FIGHT, scenes[0].squad.side.id, "fights" if other.scene else "dark", **facts)
    dealt, taken = exchanges[-1]
    hit = [pair for pair, struck in ((plain, taken), (plain[::-1], dealt)) if struck["hit"]]
    for fighter, _ in hit:
        if fighter.scene and fighter.scene.squad.alive:
            modifiers.kill(turn, fighter.scene.squad, hex_, fighter.scene.foe)
    for fighter, foe in hit:
        _avenge(turn, hex_, number, fighter, foe, d20)
    return dealt["hit"], misses


def _after_misses(turn: Turn, fighter: Combatant, misses: int) -> Combatant:
    scene = fighter.scene
    numbers = scene.squad.numbers_at(scene.at) if scene else turn.rules.numbers
    return fighter.given([("double-miss", combat.after_double_misses(numbers, EVEN, misses))])


def _strike(
    turn: Turn, hex_: int, suffix: str, striker: Combatant, target: Combatant, d20: bool
) -> Blow:
    one, other = striker.label, target.label
    stems = f"fight/{one}/{other}/{suffix}", f"fight/{other}/{one}/{suffix}"
    return blow(turn, hex_, stems, striker, target, d20)


def _avenge(
    turn: Turn, hex_: int, number: int, fallen: Combatant, killer: Combatant, d20: bool
) -> None:
    """Lets a dead squad with Eye for an Eye strike its killer once more."""
    if not (fallen.scene and killer.scene):
        return
    dead, victim = fallen.scene.squad, killer.scene.squad
    spells = modifiers.spells_on(turn, Mechanism.REVENGE, dead, hex_)
    if spells and victim.alive and not dead.alive:
        last = _strike(turn, hex_, f"{number}/last-", fallen, killer, d20)
        turn.log_spell(
            events.STRIKE, spells[0], squad=str(victim.ref), at=turn.name(hex_), blow=last
        )
        if last["hit"]:
            modifiers.kill(turn, victim, hex_, dead)


def _roll(
    turn: Turn, hex_: int, label: str, kind: str, scene: Scene | None, d20: bool
) -> list[int]:
    """A natural roll, unless Predestination names it. The GM's ruling wins over both."""
    count, sides = combat.dice(d20)
    named = [
        spell
        for spell in unused_fates(turn, modifiers.active(turn, Mechanism.FATE, hex_))
        if count <= spell.cast.amount <= count * sides and _names(spell, label, kind, scene)
    ]
    if not named or label in turn.dice.overrides:
        who = scene.squad.side.id if scene else ""
        return list(turn.dice.roll(label, count, sides, who=who, rule="fights"))
    first, *others = named
    for spell in others:
        spell.uses = 1
        turn.log_spell(events.OVERRULED, spell, label=label, by=first.caster.id)
    first.uses = 1
    turn.log_spell(events.FATE, first, label=label, value=first.cast.amount)
    return [first.cast.amount]


def _reroll(turn: Turn, label: str, kind: str, scene: Scene | None, d20: bool) -> list[int]:
    """Repeats a failed roll if an effect still allows it, unless Predestination named it."""
    if scene is None or label not in turn.dice.used:
        return []
    squad, who, used = scene.squad, scene.squad.side.id, scene.squad.side.army.rerolls
    found = squad.settled(squad.listed(EffectType.REROLL), scene.at, scene.foe)
    found = [effect for effect in found if effect.covers(kind, kind)]
    for effect in found:
        key = f"{effect.source}/{'+'.join(effect.of)}/{_owner_of(effect, squad)}"
        like = (e for e in found if (e.source, e.of) == (effect.source, effect.of))
        if used[key] < sum(e.value for e in like):
            used[key] += 1
            turn.log(
                events.REROLL, who, "effects", squad=squad.id, source=effect.source, label=label
            )
            return list(turn.dice.roll(f"{label}/again", *combat.dice(d20), who=who, rule="fights"))
    return []


def _owner_of(reroll: Effect, squad: Squad) -> str:
    """Whose uses they are: the squad's own, its city's, or the whole empire's."""
    if any(reroll.source == effect.source for effect, _ in squad.effects):
        return f"squad/{squad.id}"
    wide = (e for e in squad.side.effects.listed(EffectType.REROLL) if e.per != "city")
    return "" if any(effect.source == reroll.source for effect in wide) else squad.city.id


def _names(spell: Spell, label: str, kind: str, scene: Scene | None) -> bool:
    """Whether this Predestination is for this roll."""
    cast = spell.cast
    if not (cast.squads or cast.empires):
        return fold(cast.roll) == fold(label)
    if scene is None or cast.roll != kind:
        return False
    aimed = spell.is_on(scene.squad) or scene.squad.side.id in cast.empires
    return aimed and holds(cast.when, scene)
