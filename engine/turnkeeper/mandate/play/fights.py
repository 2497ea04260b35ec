"""Rolling fights and blows. Their arithmetic is in `combat`."""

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
        return self._replace(figures=combat.total(self.figures, terms), terms=(*self.terms, *terms))


def combatant(turn: Turn, scene: Scene) -> Combatant:
    return Combatant(label_of(scene.squad), EVEN, scene).given(modifiers.terms(turn, scene))


def label_of(squad: Squad) -> str:
    return f"{squad.side.id}.{squad.id}"


def fight(turn: Turn, attacker: Squad, defender: Squad, hex_: int) -> None:
    """Until one is dead. Egoism or `absorb` can leave both standing, and then they go on."""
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
        seen = [modifiers.figures(turn, scene) for scene in scenes]
        scenes = [s._replace(foe_figures=f) for s, f in zip(scenes, reversed(seen), strict=True)]
        modifiers.begin_battle(turn, scenes)
        fighters = [combatant(turn, scene) for scene in scenes]
        _, misses = _bout(turn, hex_, fighters[0], fighters[1], misses)
        for squad in (attacker, defender):
            squad.fights += 1
            if squad.alive:
                modifiers.tire(turn, squad, hex_)
    for winner, loser in ((attacker, defender), (defender, attacker)):
        if winner.alive:
            winner.wins += 1
            note = Occurrence("win", hex_, winner.city.id, "", winner, loser.side.id, loser)
            winner.side.annals.append(note)


def fight_the_dark(turn: Turn, squad: Squad, hex_: int) -> bool:
    """Whether the squad won and lives. It adds no fatigue."""
    glow = min(turn.glow(squad.side, hex_), -1) if turn.map.glow[hex_] < 0 else 0
    effects, plain = squad.find(EffectType.DARK_STRENGTH, hex_), combat.dark(turn.rules, glow)
    changes = [(e.source, combat.dark(turn.rules, glow, [e]).less(plain)) for e in effects]
    dark = Combatant(turn.name(hex_), EVEN).given([("darkness", plain), *changes])
    scene = modifiers.scene_at(turn, hex_, squad, True, None)._replace(foe_figures=dark.figures)
    won, _ = _bout(turn, hex_, combatant(turn, scene), dark)
    squad.fights += 1
    return won and squad.alive


def hold(turn: Turn, squad: Squad, hex_: int) -> None:
    """A squad that acts inside a Centre of Attraction stays there."""
    if zone := turn.magic.traps.get(hex_):
        squad.held = zone if squad.held is None else squad.held & zone


def blow(
    turn: Turn,
    hex_: int,
    labels: tuple[str, str],
    striker: Combatant,
    target: Combatant,
    wild: bool,
) -> Blow:
    attack, defence = striker.figures.attack, target.figures.defence
    thrown = _roll(turn, hex_, labels[0], "attack", striker.scene, wild)
    parried = _roll(turn, hex_, labels[1], "defence", target.scene, wild)
    if not combat.hits(sum(thrown), attack, sum(parried), defence):
        thrown = _reroll(turn, labels[0], "attack", striker.scene, wild) or thrown
    if combat.hits(sum(thrown), attack, sum(parried), defence):
        parried = _reroll(turn, labels[1], "defence", target.scene, wild) or parried
    facts: Blow = {
        "attack": [thrown, attack],
        "defence": [parried, defence],
        "hit": combat.hits(sum(thrown), attack, sum(parried), defence),
    }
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


def fates(turn: Turn, spells: list[Spell]) -> list[Spell]:
    """The unused ones. Initiative settles rival casts."""
    rank = {id_: place for place, id_ in enumerate(turn.sides)} if len(spells) > 1 else {}
    return sorted((s for s in spells if not s.uses), key=lambda s: rank.get(s.caster.id, 0))


def _bout(
    turn: Turn, hex_: int, one: Combatant, other: Combatant, misses: int = 0
) -> tuple[bool, int]:
    """Exchanges until somebody is hit. Gives whether `one` hit, and the pair's double misses."""
    scenes = [fighter.scene for fighter in (one, other) if fighter.scene]
    for scene in scenes:
        modifiers.end_egoism(turn, scene)
    boosts = [modifiers.surge(turn, f.scene) if f.scene else [] for f in (one, other)]
    wild = any(
        modifiers.spells_on(turn, Mechanism.SLAUGHTER, scene.squad, hex_) for scene in scenes
    )
    numbers = [
        f.scene.squad.numbers_at(hex_) if f.scene else turn.rules.numbers for f in (one, other)
    ]
    pair = "/".join(sorted((one.label, other.label)))
    exchanges: list[list[Blow]] = []
    while not exchanges or not any(thrust["hit"] for thrust in exchanges[-1]):
        turn.front.blows[pair] += 1
        misses += bool(exchanges)
        plain = [
            f.given([("double-miss", combat.after_double_misses(n, EVEN, misses))])
            for f, n in zip((one, other), numbers, strict=True)
        ]
        a, b = (f.given(boost) for f, boost in zip(plain, boosts, strict=True))
        exchanges.append(
            [_thrust(turn, hex_, pair, a, b, wild), _thrust(turn, hex_, pair, b, a, wild)]
        )
        boosts = [[], []]
    struck = [thrust["hit"] for thrust in reversed(exchanges[-1])]
    facts: events.Fought = {
        "at": turn.name(hex_),
        "attacker": str(scenes[0].squad.ref),
        "defender": str(other.scene.squad.ref) if other.scene else "",
        "exchanges": exchanges,
    }
    turn.log(events.FIGHT, scenes[0].squad.side.id, "fights" if other.scene else "dark", **facts)
    for fighter, foe, hit in zip(plain, plain[::-1], struck, strict=True):
        if hit and fighter.scene and fighter.scene.squad.alive:
            modifiers.kill(turn, fighter.scene.squad, hex_, foe.scene.squad if foe.scene else None)
    for (fallen, killer), hit in zip((plain, plain[::-1]), struck, strict=True):
        if hit:
            _avenge(turn, hex_, pair, fallen, killer, wild)
    return bool(struck[1]), misses


def _thrust(
    turn: Turn,
    hex_: int,
    pair: str,
    striker: Combatant,
    target: Combatant,
    wild: bool,
    kind: str = "",
) -> Blow:
    number = turn.front.blows[pair]
    labels = (
        f"fight/{striker.label}/{target.label}/{number}/{kind}attack",
        f"fight/{target.label}/{striker.label}/{number}/{kind}defence",
    )
    return blow(turn, hex_, labels, striker, target, wild)


def _avenge(
    turn: Turn, hex_: int, pair: str, fallen: Combatant, killer: Combatant, wild: bool
) -> None:
    """Eye for an Eye."""
    if (
        not (fallen.scene and killer.scene)
        or fallen.scene.squad.alive
        or not killer.scene.squad.alive
    ):
        return
    for spell in modifiers.spells_on(turn, Mechanism.REVENGE, fallen.scene.squad, hex_)[:1]:
        thrust = _thrust(turn, hex_, pair, fallen, killer, wild, "last-")
        victim = killer.scene.squad
        turn.log(
            events.STRIKE,
            spell.caster.id,
            "miracles",
            **spell.named,
            squad=str(victim.ref),
            at=turn.name(hex_),
            blow=thrust,
        )
        if thrust["hit"]:
            modifiers.kill(turn, victim, hex_, fallen.scene.squad)


def _roll(
    turn: Turn, hex_: int, label: str, kind: str, scene: Scene | None, wild: bool
) -> list[int]:
    """A natural roll, unless Predestination names it. The GM's ruling wins over both."""
    count, sides = combat.dice(wild)
    if Mechanism.FATE in turn.magic.spells and label not in turn.dice.overrides:
        named = [
            spell
            for spell in fates(turn, modifiers.active(turn, Mechanism.FATE, hex_))
            if count <= spell.cast.amount <= count * sides and _names(spell, label, kind, scene)
        ]
        for spell in named[1:]:
            spell.uses = 1
            turn.log(
                events.OVERRULED,
                spell.caster.id,
                "miracles",
                **spell.named,
                label=label,
                by=named[0].caster.id,
            )
        if named:
            named[0].uses = 1
            turn.log(
                events.FATE,
                named[0].caster.id,
                "miracles",
                **named[0].named,
                label=label,
                value=named[0].cast.amount,
            )
            return [named[0].cast.amount]
    who = scene.squad.side.id if scene else ""
    return list(turn.dice.roll(label, count, sides, who=who, rule="fights"))


def _reroll(turn: Turn, label: str, kind: str, scene: Scene | None, wild: bool) -> list[int]:
    """A failed roll again, if an effect still allows one. What Predestination named stays."""
    if scene is None or label not in turn.dice.used:
        return []
    squad, used = scene.squad, scene.squad.side.army.rerolls
    found = squad.settled(squad.listed(EffectType.REROLL), scene.at, scene.foe)
    found = [effect for effect in found if effect.covers(kind, kind)]
    for effect in found:
        key = f"{effect.source}/{'+'.join(effect.of)}/{_owner_of(effect, squad)}"
        like = (e for e in found if (e.source, e.of) == (effect.source, effect.of))
        if used[key] < sum(e.value for e in like):
            used[key] += 1
            turn.log(
                events.REROLL,
                squad.side.id,
                "effects",
                squad=squad.id,
                source=effect.source,
                label=label,
            )
            return list(
                turn.dice.roll(
                    f"{label}/again", *combat.dice(wild), who=squad.side.id, rule="fights"
                )
            )
    return []


def _owner_of(reroll: Effect, squad: Squad) -> str:
    """Whose uses they are: the squad's own, its city's, or the whole empire's."""
    if any(reroll.source == effect.source for effect, _ in squad.effects):
        return f"squad/{squad.id}"
    wide = (e for e in squad.side.effects.listed(EffectType.REROLL) if e.per != "city")
    return "" if any(effect.source == reroll.source for effect in wide) else squad.city.id


def _names(spell: Spell, label: str, kind: str, scene: Scene | None) -> bool:
    cast = spell.cast
    if not (cast.squads or cast.empires):
        return fold(cast.roll) == fold(label)
    if scene is None or cast.roll != kind:
        return False
    aimed = spell.is_on(scene.squad) or scene.squad.side.id in cast.empires
    return aimed and holds(cast.when, scene)
