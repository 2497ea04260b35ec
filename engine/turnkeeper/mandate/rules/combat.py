"""The arithmetic of a fight, with no dice and no journal. Both fights and odds use it."""

from collections.abc import Iterable
from typing import NamedTuple

from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.figures import Numbers
from turnkeeper.mandate.rules.rulebook import Rules


class Figures(NamedTuple):
    attack: int = 0
    defence: int = 0

    def __str__(self) -> str:
        return f"{self.attack:+}/{self.defence:+}"

    def plus(self, other: "Figures") -> "Figures":
        return Figures(self.attack + other.attack, self.defence + other.defence)

    def less(self, other: "Figures") -> "Figures":
        return Figures(self.attack - other.attack, self.defence - other.defence)


EVEN = Figures()
Term = tuple[str, Figures]  # a modifier, after its source


def total(base: Figures, terms: Iterable[Term]) -> Figures:
    for _, figures in terms:
        base = base.plus(figures)
    return base


def dice(slaughter: bool = False) -> tuple[int, int]:
    """How many dice each roll takes, and their sides. Uncontrolled Slaughter binds both squads."""
    return (1, 20) if slaughter else (3, 6)


def hits(attack_roll: int, attack: int, defence_roll: int, defence: int) -> bool:
    """Whether an attack hits, given both natural rolls. A tie hits."""
    return attack_roll + attack >= defence_roll + defence


def after_double_misses(numbers: Numbers, figures: Figures, misses: int) -> Figures:
    """A squad's figures against one foe, after both have missed so many times."""
    return Figures(figures.attack, figures.defence - numbers.double_miss * misses)


def fatigue(numbers: Numbers, defence: int | None = None) -> Figures:
    """What surviving one fight adds to a squad's figures.

    A miracle may set the `defence` that is lost: Blood Will Spill to its value, and Endless Legion
    to 0.
    """
    step = numbers.fatigue
    return Figures(-step, -(step if defence is None else defence))


def equipped(rules: Rules, equipment: Iterable[str]) -> Figures:
    pieces = [rules.equipment[id_] for id_ in equipment]
    return Figures(sum(piece.attack for piece in pieces), sum(piece.defence for piece in pieces))


def shocked(equipment: Figures, by: int) -> Figures:
    """Equipment's figures under Astral Shock: each bonus is lowered, but not below 0."""
    return Figures(*[max(bonus - by, min(bonus, 0)) for bonus in equipment])


def bonus(effects: Iterable[Effect]) -> Figures:
    """The sum of the `attack` and `defence` effects, such as Bastion of Faith's."""
    attack = defence = 0
    for effect in effects:
        attack += effect.value * (effect.type == EffectType.ATTACK)
        defence += effect.value * (effect.type == EffectType.DEFENCE)
    return Figures(attack, defence)


def city_defence(rules: Rules, size: int) -> Figures:
    return Figures(0, rules.size(size).defence)


def dark(rules: Rules, glow: int, effects: Iterable[Effect] = ()) -> Figures:
    """The dark's figures at this glow, after a squad's `dark-strength` effects."""
    strength = rules.glow[glow].dark
    strength += sum(effect.value for effect in effects if effect.type == EffectType.DARK_STRENGTH)
    return Figures(strength, strength)
