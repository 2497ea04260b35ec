"""The two sides of a fight whose odds are asked, from the words that describe them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import NOWHERE, Problems
from turnkeeper.mandate.model.effects import fits_hex
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.odds.chances import Combatant
from turnkeeper.mandate.orders.aims import ROLLS
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.combat import Figures
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Miracle, Rules

MOST_SUBSTITUTES = 5
_FIGURES = re.compile(r"([+-]?[0-9]{1,2}) ?/ ?([+-]?[0-9]{1,2})")
_LEFT_OUT = (EffectType.ABSORB, EffectType.REROLL)
_OF_FIGURES = (EffectType.ATTACK, EffectType.DEFENCE, EffectType.DARK_STRENGTH, EffectType.NUMBER)
_IN_FIGHTS = (*_OF_FIGURES, *_LEFT_OUT)
_MECHANISMS = (
    Mechanism.SURGE,
    Mechanism.FATE,
    Mechanism.SUBSTITUTE,
    Mechanism.SLAUGHTER,
    Mechanism.REVENGE,
    Mechanism.TIRELESS,
    Mechanism.BLOODSHED,
    Mechanism.SHOCK,
)


class Kit(NamedTuple):
    """A squad's equipment, and the effects that come with it and with its empire."""

    figures: Figures
    effects: tuple[Effect, ...] = ()


@dataclass
class Party:
    """One side of a fight. `casts` are its miracles, each with the text after its `=`."""

    kits: list[Kit]
    fatigue: int = 0
    effects: list[Effect] = field(default_factory=list)
    casts: list[tuple[Miracle, str]] = field(default_factory=list)

    def cast(self, mechanism: Mechanism) -> tuple[Miracle, str] | None:
        return next((cast for cast in self.casts if cast[0].mechanism == mechanism), None)


class Matchup:
    """Builds the sides of a fight. Wrong words go to `problems`, and designs need a `state`."""

    def __init__(self, rules: Rules, state: State | None, problems: Problems) -> None:
        self.rules, self.state, self.problems = rules, state, problems

    def party(
        self,
        squads: Sequence[str],
        fatigue: int,
        technologies: Sequence[str],
        miracles: Sequence[str],
    ) -> Party:
        party = Party([self._kit(text) for text in squads], fatigue)
        for text in technologies:
            if id_ := self._find("technology", text):
                party.effects += self._bearing(id_)
        for text in miracles:
            name, _, detail = text.partition("=")
            if id_ := self._find("miracle", name):
                miracle = self.rules.miracles[id_]
                party.casts.append((miracle, detail.strip()))
                party.effects += () if miracle.mechanism in _MECHANISMS else self._bearing(id_)
        return party

    def combatants(
        self, own: Party, foe: Party, role: str, against: str, city: int = 0
    ) -> list[Combatant]:
        """A side's squads, ready to fight: on the defender's land, or the dark's neutral land."""
        land = "foreign" if role == "attacker" else "own"
        land = "neutral" if against == "dark" else land
        roles = ("", role, "city-defender") if city else ("", role)
        shock, curse = foe.cast(Mechanism.SHOCK), foe.cast(Mechanism.BLOODSHED)
        strongest = sorted(range(len(own.kits)), key=lambda n: -sum(own.kits[n].figures))
        found = []
        for place, kit in enumerate(own.kits):
            figures = kit.figures
            if shock and place in strongest[: shock[0].count]:
                figures = combat.shocked(figures, shock[0].value)
            fitting = (
                effect
                for effect in self._effects(own, kit)
                if fits_hex(effect, land, False)
                and effect.requires.role in roles
                and effect.requires.against in ("", against)
            )
            figures = figures.plus(combat.bonus(fitting))
            if city:
                figures = figures.plus(combat.city_defence(self.rules, city))
            for _ in range(own.fatigue):
                figures = figures.plus(combat.fatigue(self.rules.numbers))
            tiring = combat.fatigue(self.rules.numbers, curse[0].value if curse else None)
            squad = Combatant(figures, tiring)
            found.append(squad if place else self._blessed(squad, own, foe))
        return found

    def dark(self, party: Party, glow: int) -> Figures:
        return combat.dark(self.rules, glow, self._effects(party, party.kits[0]))

    def _effects(self, party: Party, kit: Kit) -> list[Effect]:
        """A squad's effects, each once. Warns of those that the odds cannot count."""
        found = [*kit.effects, *(e for e in dict.fromkeys(party.effects) if e not in kit.effects)]
        for effect in (effect for effect in found if effect.type in _IN_FIGHTS):
            changes_a_figure = {"fatigue", "double_miss"} & {*effect.of}
            unknown = effect.intricate or effect.type in _LEFT_OUT or changes_a_figure
            if unknown and all(p.facts.get("item") != effect.source for p in self.problems):
                self.problems.warn("odds.left-out", item=effect.source)
        return [effect for effect in found if not effect.intricate]

    def _blessed(self, squad: Combatant, own: Party, foe: Party) -> Combatant:
        """A side's first squad, with the side's miracles for one squad."""
        squad = squad._replace(
            wild=bool(own.cast(Mechanism.SLAUGHTER)), vengeful=bool(own.cast(Mechanism.REVENGE))
        )
        if cast := own.cast(Mechanism.TIRELESS):
            squad = squad._replace(waivers=cast[0].count)
        if cast := own.cast(Mechanism.SUBSTITUTE):
            count = self._number(cast, cast[1] or "1", 1, MOST_SUBSTITUTES, "2")
            squad = squad._replace(substitutes=count)
        if cast := own.cast(Mechanism.SURGE):
            split, points = _figures(cast[1]), cast[0].value
            if split is None or min(split) < 0 or sum(split) != points:
                self._wrong(cast, f"{points - points // 3}/{points // 3}")
            squad = squad._replace(surge=split or squad.surge)
        if cast := own.cast(Mechanism.FATE):
            roll, _, text = cast[1].partition(":")
            count, sides = combat.dice(squad.wild or bool(foe.cast(Mechanism.SLAUGHTER)))
            text = text if fold(roll) in ROLLS else ""
            number = self._number(cast, text, count, count * sides, f"attack:{count * sides}")
            squad = squad._replace(fate=(ROLLS.get(fold(roll), ""), number))
        return squad

    def _number(
        self, cast: tuple[Miracle, str], text: str, least: int, most: int, example: str
    ) -> int:
        if text.isdecimal() and len(text) < 4 and least <= int(text) <= most:
            return int(text)
        self._wrong(cast, example)
        return least

    def _wrong(self, cast: tuple[Miracle, str], example: str) -> None:
        self.problems.error("odds.detail", item=cast[0].id, example=f"{cast[0].id}={example}")

    def _bearing(self, id_: str) -> list[Effect]:
        effects = [effect for effect in self.rules.items[id_].effects if effect.type in _IN_FIGHTS]
        if not effects:
            self.problems.warn("odds.no-bearing", item=id_)
        return effects

    def _find(self, kind: str, text: str) -> str | None:
        return self.rules.names[kind].find(text.strip(), NOWHERE, self.problems)

    def _kit(self, text: str) -> Kit:
        if figures := _figures(text):
            return Kit(figures)
        parts, designs = re.split("[+,]", text), self._designs()
        if designs.matches(text) or not self.rules.names["equipment"].matches(parts[0].strip()):
            return self._design(text, designs)
        ids = list(filter(None, (self._find("equipment", part) for part in parts)))
        if len({self.rules.equipment[id_].slot for id_ in ids}) < len(ids):
            self.problems.error("odds.same-slot", text=text)
        return self._carrying(ids, ())

    def _carrying(self, pieces: Sequence[str], effects: Sequence[Effect]) -> Kit:
        own = (effect for id_ in pieces for effect in self.rules.equipment[id_].effects)
        return Kit(combat.equipped(self.rules, pieces), (*own, *effects))

    def _designs(self) -> Names:
        names = Names("design")
        for empire in self.state.empires.values() if self.state else ():
            for id_, design in empire.designs.items():
                own = list(filter(None, (id_, *design.name)))
                full = [f"{who}/{what}" for who in (empire.id, *empire.name) for what in own]
                names.add(empire.ref(id_), *own, *full)
        return names

    def _design(self, text: str, designs: Names) -> Kit:
        if self.state is None or not designs.matches(text):
            self.problems.error("odds.squad", text=text)
        elif found := designs.find(text, NOWHERE, self.problems):
            empire, _, id_ = found.partition("/")
            held = []
            if outlook := preview(self.state).get(empire):
                held = [e for type_ in _IN_FIGHTS for e in outlook.side.effects.listed(type_)]
            return self._carrying(self.state.empires[empire].designs[id_].equipment, held)
        return Kit(combat.EVEN)


def _figures(text: str) -> Figures | None:
    match = _FIGURES.fullmatch(re.sub("[−–]", "-", text.strip()))
    return Figures(int(match[1]), int(match[2])) if match else None
