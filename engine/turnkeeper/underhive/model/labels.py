"""Matching YakTribe's free-text labels for fighters, gear and houses."""

import re
from functools import lru_cache

from turnkeeper.core.names import fold
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.rules.rulebook import Rules


@lru_cache(maxsize=4096)
def whole_words(text: str) -> str:
    """Folded words between hyphens, so that `in` finds whole words only."""
    return "-" + "-".join(re.findall(r"[^\W_]+", fold(text))) + "-"


def is_among(text: str, names: tuple[str, ...]) -> bool:
    return any(whole_words(name) in whole_words(text) for name in names)


def is_type(fighter: Fighter, type_: str) -> bool:
    return is_among(fighter.type, (type_,))


def house_of(gang_type: str, rules: Rules) -> str | None:
    """The id of the house in a gang type such as `Cawdor (HoF)` or `House Cawdor`."""
    return next(iter(rules.house_names().matches(re.sub(r"(?i)^house |\(.*", "", gang_type))), None)
