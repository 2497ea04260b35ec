"""The effect vocabulary: which types there are, what each takes, and where it can work."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from turnkeeper.core.data import Data
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.amounts import NOTHING, written
from turnkeeper.mandate.reading.values import Reader, name_of
from turnkeeper.mandate.rules import ALWAYS, KINDS, ONE_OFF, PERMANENT, Effect, Requirements

MOST_VALUE = 1000
_SQUADS = ("land", "terrain", "role", "against")
_CITY = ("doctrine", "annex", "size")


class Form(NamedTuple):
    """`value` is `amount`, `number` or nothing. `asks` are the moment's requirements that apply."""

    value: str = "number"
    keys: tuple[str, ...] = ()
    asks: tuple[str, ...] = _CITY
    of_squads: bool = False
    least: int = -MOST_VALUE


TYPES = {
    "income": Form("amount", ("of",)),
    "grant": Form("amount", asks=()),
    "price": Form("amount", ("of",), (*_CITY, "target")),
    "credit": Form("amount", ("of",), (*_CITY, "here")),
    "growth": Form(),
    "size-limit": Form(),
    "annex-slots": Form(),
    "doctrine-slots": Form(),
    "unlock": Form("", ("of",), ()),
    "reach": Form(of_squads=True),
    "movement": Form(asks=(*_CITY, "land", "terrain"), of_squads=True, least=1),
    "sure-footed": Form("", of_squads=True),
    "attack": Form(asks=_CITY + _SQUADS, of_squads=True),
    "defence": Form(asks=_CITY + _SQUADS, of_squads=True),
    "dark-strength": Form(of_squads=True),
    "claim-budget": Form(of_squads=True),
    "extra-deposit": Form(of_squads=True, least=1),
    "lasting-squads": Form(of_squads=True, least=1),
    "founding-claim": Form(asks=(), least=1),
    "glow": Form(keys=("radius",)),
    "growth-transfer": Form(least=1),
    "purify": Form(""),
    "convert": Form(least=1),
    "remote-deposits": Form(keys=("radius",), least=1),
    "copy-doctrine": Form("", asks=()),
    "extract": Form("", asks=()),
    "victory-points": Form(asks=()),
    "manual": Form("", ("text", "text_ru"), ()),
}
_WIDEST_CLAIM = 10
_FOR_THE_EMPIRE = frozenset({"unlock", "founding-claim", "manual"})
_BOUGHT_IN_A_CITY = frozenset({"annex", "doctrine", "squad", "equipment"})
_ONLY_ON = {"copy-doctrine": "doctrine", "extract": "structure"}


def read_effects(
    reader: Reader, data: Iterable[Data], where: Where, source: str, on: str, scope: str = "holder"
) -> tuple[Effect, ...]:
    """`on` is the kind of the source, or for a miracle what it is cast on."""
    found = (
        read_effect(reader, entry, where.at(number), source, on, scope)
        for number, entry in enumerate(data)
    )
    return tuple(found)


def read_effect(
    reader: Reader, data: Data, where: Where, source: str, on: str, scope: str = "holder"
) -> Effect:
    type_, problems = data["type"], reader.problems
    form = TYPES[type_]
    for key in ("value", "of", "radius", "text", "text_ru"):
        if key in data and key not in form.keys and not (key == "value" and form.value):
            problems.error("rules.needless-key", where.at(key), key=key, type=type_)
    needed = "value" if form.value else {"unlock": "of", "manual": "text"}.get(type_)
    if needed and needed not in data and f"{needed}_ru" not in data:
        problems.error("file.missing-key", where, keys=[needed])
    if not _fits(type_, on):
        problems.error("rules.misplaced-effect", where.at("type"), type=type_)
    amount, value = NOTHING, data.get("value", 0)
    if form.value == "amount":
        signed = type_ != "credit"
        amount, value = reader.mixed_amount(data.get("value"), where.at("value"), signed)
        if value < 0 and type_ != "price":
            problems.error("value.name-forces", where.at("value"))
    elif "value" in data:
        most = _WIDEST_CLAIM if type_ == "founding-claim" else MOST_VALUE
        if not (isinstance(value, int) and form.least <= value <= most):
            problems.error("rules.number", where.at("value"), least=form.least, most=most)
            value = 0
    of = tuple(
        fold(text) if fold(text) in KINDS else reader.id("item", text, where.at("of", number))
        for number, text in enumerate(data.get("of", ()))
    )
    per = data.get("per", "")
    if per in ("building", "deposit") and type_ != "income":
        problems.error("rules.needless-key", where.at("per"), key=f"per: {per}", type=type_)
    if of and type_ == "income" and per not in ("building", "deposit"):
        problems.error("rules.income-of", where.at("of"))
    for key in _idle_keys(data, on):
        problems.error("rules.idle-key", where.at(key), key=key)
    if (
        on in ("doctrine", "annex", "city", "own-city")
        and not per
        and _leaves_its_city(reader, type_, of)
    ):
        per = "empire"
    duration = data.get("duration", 0)
    return Effect(
        type_,
        value,
        amount,
        per,
        of,
        data.get("radius", 0),
        _requirements(reader, data.get("requires", {}), where.at("requires"), type_),
        data.get("scope", scope),
        duration if isinstance(duration, int) else PERMANENT,
        name_of(data, "text"),
        source,
    )


def effect_data(effect: Effect) -> dict[str, Any]:
    """The effect as a file would give it."""
    form = TYPES[effect.type].value
    asked = effect.requires._asdict().items()
    requires = {key: value for key, value in asked if value is not getattr(ALWAYS, key)}
    data = {
        "type": effect.type,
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


def _is_on_a_squad(on: str) -> bool:
    return on == "equipment" or on.endswith(("squad", "army"))


def _idle_keys(data: Data, on: str) -> list[str]:
    """The keys that would silently change nothing, or switch the effect off."""
    keys = ["per", "scope"] if _is_on_a_squad(on) or on == "hex" else []
    timeless = _is_on_a_squad(on) or on == "deposit"
    if timeless or data["type"] in (*_ONLY_ON, *ONE_OFF):
        keys.append("duration")
    return [key for key in keys if data.get(key, "holder") != "holder"]


def _fits(type_: str, on: str) -> bool:
    if _is_on_a_squad(on):
        return TYPES[type_].of_squads or type_ == "manual"
    if on == "hex":
        return type_ in ("glow", "manual")
    if on in ("deposit", "state") and type_ in ONE_OFF:
        return False
    return _ONLY_ON.get(type_, on) == on


def _leaves_its_city(reader: Reader, type_: str, of: tuple[str, ...]) -> bool:
    if type_ != "price":
        return type_ in _FOR_THE_EMPIRE
    local = (reader.names[kind] for kind in _BOUGHT_IN_A_CITY)
    known = {name for names in local for name in of if names.matches(name)}
    return not of or not _BOUGHT_IN_A_CITY.union(known).issuperset(of)


def _requirements(reader: Reader, data: Data, where: Where, type_: str) -> Requirements:
    if not data:
        return ALWAYS
    for key in data:
        if key not in ("technology", "at_war", *TYPES[type_].asks):
            reader.problems.error("rules.needless-key", where.at(key), key=key, type=type_)
    named: dict[str, Any] = {
        kind: reader.id(kind, data[kind], where.at(kind))
        for kind in ("technology", "doctrine", "annex")
        if kind in data
    }
    return Requirements(**{**data, **named})
