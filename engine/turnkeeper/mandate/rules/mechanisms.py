"""The built-in workings of miracles: what each can be cast on, and the keys that a cast has."""

from enum import StrEnum
from typing import NamedTuple, Self

_SQUADS = ("squad", "own-squad", "own-army")
_CITIES = ("city", "own-city")
_EMPIRES = ("empire", "empires")
_PLAIN = ("self", "own-city", "city", "own-squad", "own-army", "squad", "hex", "empire", "empires")


class Usage(NamedTuple):
    """What a mechanism can be cast on, and the other keys that a cast `needs` or `takes`."""

    targets: tuple[str, ...]
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


class Mechanism(StrEnum):
    usage: Usage

    def __new__(cls, name: str, usage: Usage | None = None) -> Self:
        member = str.__new__(cls, name)
        member._value_, member.usage = name, usage or Usage(_PLAIN)
        return member

    NONE = ""  # the miracle has only its effects
    FLAME = "flame", Usage(_CITIES)
    SUBSTITUTE = "substitute", Usage(_SQUADS, takes=("when", "substitutes"))
    WARD = "ward", Usage((*_CITIES, "hex"))
    SLAUGHTER = "slaughter", Usage(_SQUADS)
    BLOOM = "bloom", Usage(("own-city",))
    COUNTER = "counter", Usage(_EMPIRES, needs=("amount",))
    REVENGE = "revenge", Usage(_SQUADS)
    REBIRTH = "rebirth", Usage(("fallen-squad",))
    WHIRLWIND = "whirlwind", Usage(_EMPIRES)
    BLOODSHED = "bloodshed", Usage(_EMPIRES, takes=("when",))
    SURGE = "surge", Usage(_SQUADS, takes=("when", "attack", "defence"))
    TIRELESS = "tireless", Usage(_SQUADS)
    MOVE = "move", Usage(("own-city",), needs=("at",))
    FATE = "fate", Usage(("roll",), ("amount",), ("roll", "squad", "empire", "when"))
    TRAP = "trap", Usage(("hex", *_CITIES))
    SHOCK = "shock", Usage(_EMPIRES, takes=("when",))
