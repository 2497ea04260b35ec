"""An effect: a type, a value, and what must hold."""

from typing import Any, NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, written
from turnkeeper.mandate.rules.effect_types import EffectType

PERMANENT = -1
# What an effect's `of` may name besides single things.
KINDS = (
    "technology",
    "annex",
    "structure",
    "doctrine",
    "city",
    "squad",
    "equipment",
    "miracle",
    "deposit",
)


class Requirements(NamedTuple):
    """All that is set must hold. The first five ask about the holder, the rest about the moment."""

    technology: str = ""
    at_war: bool | None = None
    doctrine: str = ""
    annex: str = ""
    size: int = 0
    land: str = ""
    terrain: str = ""
    role: str = ""
    against: str = ""
    target: str = ""
    here: bool = False


ALWAYS = Requirements()


class Effect(NamedTuple):
    """`value` is a number. Where the type deals in Forces, it is the "any" points of `amount`."""

    type: EffectType
    value: int = 0
    amount: Amount = NOTHING
    per: str = ""
    of: tuple[str, ...] = ()
    radius: int = 0
    requires: Requirements = ALWAYS
    scope: str = "holder"
    duration: int = 0
    text: Name = Name("")
    source: str = ""

    @property
    def standing(self) -> bool:
        """Whether it works for as long as its source is held, and not from the day it is gained."""
        return self.duration <= 0 and not self.type.form.once

    def covers(self, kind: str, id_: str) -> bool:
        return not self.of or kind in self.of or id_ in self.of


def effect_data(effect: Effect) -> dict[str, Any]:
    """The effect as a file would give it."""
    form = effect.type.form.value
    asked = effect.requires._asdict().items()
    requires = {key: value for key, value in asked if value is not getattr(ALWAYS, key)}
    data = {
        "type": effect.type.value,
        "value": written(effect.amount, effect.value) if form == "amount" else effect.value,
        "per": effect.per,
        "of": list(effect.of),
        "radius": effect.radius,
        "requires": {key: value for key, value in requires.items() if value or key == "at_war"},
        "scope": "" if effect.scope == "holder" else effect.scope,
        "duration": "permanent" if effect.duration == PERMANENT else effect.duration,
        "text": effect.text.en,
        "text_ru": effect.text.ru,
    }
    return {key: value for key, value in data.items() if value or (key == "value" and form)}
