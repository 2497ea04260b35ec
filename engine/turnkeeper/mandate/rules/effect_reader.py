"""Reading effects, and refusing those that could not work where they stand."""

from collections.abc import Iterable
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.rules.amounts import NOTHING
from turnkeeper.mandate.rules.effect_types import EffectType, Form
from turnkeeper.mandate.rules.effects import ALWAYS, KINDS, PERMANENT, Effect, Requirements
from turnkeeper.mandate.rules.values import Reader, name_of

_BOUGHT_IN_A_CITY = frozenset({"annex", "doctrine", "squad", "equipment"})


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
    type_, problems = EffectType(data["type"]), reader.problems
    form = type_.form
    for key in ("value", "of", "radius", "text", "text_ru"):
        if key in data and key not in form.keys and not (key == "value" and form.value):
            problems.error("rules.needless-key", where.at(key), key=key, type=type_)
    needed = "value" if form.value else next(iter(form.keys), None)
    if needed and needed not in data and f"{needed}_ru" not in data:
        problems.error("file.missing-key", where, keys=[needed])
    if not _fits(type_, on):
        problems.error("rules.misplaced-effect", where.at("type"), type=type_)
    amount, value = NOTHING, data.get("value", 0)
    if form.value == "amount":
        signed = type_ != EffectType.CREDIT
        amount, value = reader.mixed_amount(data.get("value"), where.at("value"), signed)
        if value < 0 and type_ != EffectType.PRICE:
            problems.error("value.name-forces", where.at("value"))
    elif "value" in data and not (isinstance(value, int) and form.least <= value <= form.most):
        problems.error("rules.number", where.at("value"), least=form.least, most=form.most)
        value = 0
    of = tuple(
        fold(text) if fold(text) in KINDS else reader.id("item", text, where.at("of", number))
        for number, text in enumerate(data.get("of", ()))
    )
    per = data.get("per", "")
    if per in ("building", "deposit") and type_ != EffectType.INCOME:
        problems.error("rules.needless-key", where.at("per"), key=f"per: {per}", type=type_)
    if of and type_ == EffectType.INCOME and per not in ("building", "deposit"):
        problems.error("rules.income-of", where.at("of"))
    for key in _idle_keys(data, form, on):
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


def _is_on_a_squad(on: str) -> bool:
    return on == "equipment" or on.endswith(("squad", "army"))


def _idle_keys(data: Data, form: Form, on: str) -> list[str]:
    """The keys that would silently change nothing, or switch the effect off."""
    keys = ["per", "scope"] if _is_on_a_squad(on) or on == "hex" else []
    timeless = _is_on_a_squad(on) or on == "deposit"
    if timeless or form.only_on or form.once:
        keys.append("duration")
    return [key for key in keys if data.get(key, "holder") != "holder"]


def _fits(type_: EffectType, on: str) -> bool:
    if _is_on_a_squad(on):
        return type_.form.of_squads or type_ == EffectType.MANUAL
    if on == "hex":
        return type_ in (EffectType.GLOW, EffectType.MANUAL)
    if on in ("deposit", "state") and type_.form.once:
        return False
    return type_.form.only_on in ("", on)


def _leaves_its_city(reader: Reader, type_: EffectType, of: tuple[str, ...]) -> bool:
    if type_ != EffectType.PRICE:
        return type_.form.wide
    local = (reader.names[kind] for kind in _BOUGHT_IN_A_CITY)
    known = {name for names in local for name in of if names.matches(name)}
    return not of or not _BOUGHT_IN_A_CITY.union(known).issuperset(of)


def _requirements(reader: Reader, data: Data, where: Where, type_: EffectType) -> Requirements:
    if not data:
        return ALWAYS
    for key in data:
        if key not in ("technology", "at_war", *type_.form.asks):
            reader.problems.error("rules.needless-key", where.at(key), key=key, type=type_)
    named: dict[str, Any] = {
        kind: reader.id(kind, data[kind], where.at(kind))
        for kind in ("technology", "doctrine", "annex")
        if kind in data
    }
    return Requirements(**{**data, **named})
