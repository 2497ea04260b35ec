"""Reading effects, and refusing those that could not work where they stand."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from turnkeeper.core.data import Data, picked
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.rules.amounts import FORCES, NOTHING, Amount, read_amount
from turnkeeper.mandate.rules.dead_ends import warn_of_dead_ends
from turnkeeper.mandate.rules.effect_types import MOST_VALUE, EffectType
from turnkeeper.mandate.rules.effects import (
    CHOSEN,
    CITIES,
    KINDS,
    OF_THE_MAP,
    ONE_CITY,
    ORDERED,
    PARTNERS,
    PERMANENT,
    RANKS,
    RELATIVES,
    Effect,
    TableRow,
    is_intricate,
)
from turnkeeper.mandate.rules.figures import ADJUSTABLE, OF_SQUADS, OF_THE_EMPIRE
from turnkeeper.mandate.rules.hexes import coordinates
from turnkeeper.mandate.rules.requirement_reader import (
    kind_of,
    read_empire_word,
    read_requirements,
    read_tally,
    read_things,
)
from turnkeeper.mandate.rules.requirements import SAME
from turnkeeper.mandate.rules.values import Reader, name_of

_BOUGHT_IN_A_CITY = frozenset({"annex", "doctrine", "squad", "equipment"})
_IN_A_CITY = ("doctrine", "annex", "city", "own-city")
_AT_AN_EMPIRE = ("city", "empire", "empires")  # a miracle on these has a partner
_FOR_A_TIME = (EffectType.SHIFT_GLOW, EffectType.ADD)  # with a `duration`, these are undone
_ON_ANY_HEX = (EffectType.FORBID, EffectType.ATTACK, EffectType.DEFENCE)
_SHARE = re.compile(r"([-+−]?\d{1,4}) *(%|same)")
_DICE = re.compile(r"([1-9]?)[dдк]([1-9]\d{0,2})")
_TOTALS = re.compile(r"(\d{1,4})(?: *[-–] *(\d{1,4}))?")
# The words that `of` takes, and the kinds of id, where they are not the usual ones.
_OF: dict[EffectType, tuple[tuple[str, ...], tuple[str, ...]]] = {
    EffectType.FORBID: (
        (*(kind for kind in KINDS if kind != "deposit"), "war"),
        (*KINDS[:-1], *ORDERED),
    ),
    EffectType.REROLL: (("attack", "defence"), ("roll",)),
    EffectType.SAVINGS: (FORCES, ("force",)),
    EffectType.ANNEX_SLOTS: (("annex",), ("annex",)),
    EffectType.GEAR_SLOTS: (("equipment",), ("equipment",)),
    EffectType.ON_WATER: (("annex", "structure"), ("annex", "structure")),
    EffectType.ADD: (("technology", "squad", "land"), (*KINDS, "option")),
    EffectType.REMOVE: (
        ("annex", "structure", "deposit", "doctrine", "squad", "land"),
        ("annex", "structure", "deposit", "doctrine", "option"),
    ),
}


def read_effects(
    reader: Reader, data: Iterable[Data], where: Where, source: str, on: str, scope: str = "holder"
) -> tuple[Effect, ...]:
    """Read a list of effects. `on` is the kind of their source, or a miracle's target."""
    return tuple(
        read_effect(reader, entry, where.at(number), source, on, scope)
        for number, entry in enumerate(data)
    )


def read_effect(
    reader: Reader, data: Data, where: Where, source: str, on: str, scope: str = "holder"
) -> Effect:
    type_ = EffectType(data["type"])
    data = _spelled_out(data) if type_ == EffectType.SAVINGS else data
    _check_keys(reader, data, where, type_, on)
    of = _of(reader, data.get("of", ()), where.at("of"), type_, on)
    duration = data.get("duration", 0)
    fields = picked(
        data, "radius", "within", "by", "first", "random", "times", "least", "stacks", "when"
    )
    if "for_each" in data:
        place = where.at("for_each")
        fields["for_each"] = read_tally(reader, data["for_each"], place, ("every", "most"))
    if "affects" in data:
        words = (*RELATIVES, *RANKS, *PARTNERS, *(set(reader.blanks) - {CHOSEN}))
        fields["affects"] = read_empire_word(reader, data["affects"], where.at("affects"), words)
    if type_ == EffectType.ROLL:
        fields |= _table(reader, data, where, source)
    if type_ == EffectType.ADD and "duration" in data and "when" not in data:
        for id_ in of:
            if id_ not in ("", CHOSEN) and kind_of(reader, id_) not in ("deposit", "structure"):
                reader.problems.error("rules.not-for-a-time", where.at("duration"), text=id_)
    amount, value, unit = _value(reader, data, where.at("value"), type_)
    effect = Effect(
        type_,
        value,
        amount,
        data.get("per") or _default_per(reader, data, type_, of, on),
        of,
        requires=read_requirements(reader, data.get("requires", {}), where.at("requires")),
        scope=data.get("scope", scope),
        duration=duration if isinstance(duration, int) else PERMANENT,
        text=name_of(data, "text"),
        source=source,
        unit=unit,
        at=_hexes(reader, data.get("at", ()), where.at("at")),
        **fields,
    )
    # One that is already given must open, and one in a table falls where the roll does.
    if on != "state" and "table" not in where.path:
        warn_of_dead_ends(reader, effect, where, on, _is_on_a_squad(on))
    return effect._replace(intricate=True) if is_intricate(effect) else effect


def _spelled_out(savings: Data) -> Data:
    """A `savings` effect with a short value such as `12J` written as `12` and `of: J`."""
    amount, free = read_amount(savings.get("value")) or (NOTHING, 0)
    forces = [force for force, points in zip(FORCES, amount, strict=True) if points]
    is_short = len(forces) == 1 and not free and "of" not in savings
    return {**savings, "value": amount.total, "of": forces} if is_short else savings


def _check_keys(reader: Reader, data: Data, where: Where, type_: EffectType, on: str) -> None:
    form, problems, per = type_.form, reader.problems, data.get("per", "")
    for key in ("value", "of", "radius", "text", "text_ru", "table", "dice"):
        if key in data and key not in form.keys and not (key == "value" and form.value):
            problems.error("rules.needless-key", where.at(key), key=key, type=type_)
    for key in _needed_keys(data, type_, on):
        if data.get(key) in (None, []) and f"{key}_ru" not in data:
            problems.error("file.missing-key", where, keys=[key])
    if not _fits(data, type_, on):
        problems.error("rules.misplaced-effect", where.at("type"), type=type_)
    if per and per not in _places(type_):
        problems.error("rules.needless-key", where.at("per"), key=f"per: {per}", type=type_)
    needs_per = type_ in (EffectType.INCOME, EffectType.GLOW) and data.get("of")
    if needs_per and per not in ("building", "deposit"):
        problems.error("rules.income-of", where.at("of"))
    for key in _idle_keys(data, type_, on):
        problems.error("rules.idle-key", where.at(key), key=key)
    for key in data.get("requires", {}):
        if key not in _allowed_requirements(data, type_):
            problems.error("rules.needless-key", where.at("requires", key), key=key, type=type_)


def _allowed_requirements(data: Data, type_: EffectType) -> list[str]:
    keys = ["technology", "at_war", "has", "every_city", "option", *type_.form.asks]
    if type_.form.of_squads or type_ == EffectType.UPKEEP or "when" in data:
        keys += ["equipment", "duty"]
    if type_ in _ON_ANY_HEX or (type_.form.once and data.get("per") == "hex"):
        keys += ["border", "empty"]
    if "when" in data:
        keys += ["item", "foe", "foe_equipment", "foe_option"]
    return keys


def _needed_keys(data: Data, type_: EffectType, on: str) -> Iterator[str]:
    form = type_.form
    if form.value and not form.optional:
        yield "value"
    if type_ == EffectType.NUMBER or (form.keys and not form.value and type_ != EffectType.UNLOCK):
        yield form.keys[0]
    if type_ in (EffectType.UNLOCK, EffectType.GEAR_SLOTS) and "of" not in data:
        yield "of"
    if type_ == EffectType.WAR and on not in _AT_AN_EMPIRE:
        yield "affects"
    if on == "hex" and not form.once and type_ not in (EffectType.GLOW, EffectType.MANUAL):
        yield "within"
    picks = data.get("per") in ONE_CITY or (data.get("per") == "city" and "random" in data)
    if not form.once and on != "event" and picks:
        yield "duration"


def _places(type_: EffectType) -> tuple[str, ...]:
    """The values that `per` may have."""
    if type_.form.once:
        return ("empire", *CITIES, "building", "deposit", "hex")
    on_hexes = {EffectType.INCOME: ("building", "deposit"), EffectType.GLOW: ("building",)}
    single = () if type_.form.wide or type_.form.only_on else ONE_CITY
    return ("empire", "city", "capital", *single, *on_hexes.get(type_, ()))


def _is_on_a_squad(on: str) -> bool:
    return on == "equipment" or on.endswith(("squad", "army"))


def _idle_keys(data: Data, type_: EffectType, on: str) -> list[str]:
    """The keys that would silently change nothing, or switch the effect off."""
    form, when = type_.form, "when" in data
    stays = _is_on_a_squad(on) or (on == "hex" and type_ in (EffectType.GLOW, EffectType.MANUAL))
    may_last = not (_is_on_a_squad(on) or on == "deposit" or form.only_on)
    names_partner = fold(data.get("affects", "")) in map(fold, PARTNERS)
    lacks_partner = names_partner and not when and on not in _AT_AN_EMPIRE
    ranked = data.get("affects") or data.get("requires", {}).get("foe", "")
    works = {
        "per": form.once or not stays,
        "scope": not stays,
        "duration": may_last and (when or not form.once or type_ in _FOR_A_TIME),
        "for_each": bool(form.value),
        "within": bool(form.asks) and not form.once,
        "at": type_ in (*OF_THE_MAP, EffectType.OUTPOST) or "within" in data or on == "state",
        "affects": (form.once or not (stays or form.only_on)) and not lacks_partner,
        "by": fold(ranked) in map(fold, RANKS),
        "first": form.once or form.of_squads,
        "random": form.once or (data.get("per") == "city" and not form.wide),
        "times": when or type_ == EffectType.PRICE,
        "least": type_ == EffectType.PRICE,
        "when": form.once,
    }
    return [key for key, fits in works.items() if not fits and data.get(key, "holder") != "holder"]


def _fits(data: Data, type_: EffectType, on: str) -> bool:
    """Whether an effect of this type may stand on such a source."""
    form, triggered = type_.form, "when" in data
    if _is_on_a_squad(on):
        return (
            form.of_squads
            or triggered
            or type_ == EffectType.MANUAL
            or (on, type_) == ("equipment", EffectType.UPKEEP)
        )
    if on in ("deposit", "state") and form.once and not triggered:
        return False
    if type_ == EffectType.OUTPOST and on in ("technology", "event", "self", "empire", "empires"):
        return "at" in data
    return form.only_on in ("", on)


def _value(reader: Reader, data: Data, where: Where, type_: EffectType) -> tuple[Amount, int, str]:
    """An effect's `amount`, `value` and `unit`."""
    form, value, problems = type_.form, data.get("value", 0), reader.problems
    share = _SHARE.fullmatch(str(value).strip().lower())
    units = {EffectType.INCOME: ("%", SAME), EffectType.PRICE: ("%",)}.get(type_, ())
    if share and share[2] in units:
        points = int(share[1].replace("−", "-"))
        if abs(points) > MOST_VALUE:
            problems.error("rules.number", where, least=-MOST_VALUE, most=MOST_VALUE)
        return NOTHING, points, share[2]
    if form.value == "amount":
        signed = type_ != EffectType.CREDIT
        amount, value = reader.mixed_amount(data.get("value"), where, signed)
        if value < 0 and type_ not in (EffectType.PRICE, EffectType.GRANT):
            problems.error("value.name-forces", where)
        return amount, value, ""
    if "value" in data and not (isinstance(value, int) and form.least <= value <= form.most):
        problems.error("rules.number", where, least=form.least, most=form.most)
        value = 0
    return NOTHING, value, ""


def _of(
    reader: Reader, texts: list[str], where: Where, type_: EffectType, on: str
) -> tuple[str, ...]:
    if type_ == EffectType.NUMBER:
        options = OF_SQUADS if _is_on_a_squad(on) else tuple(ADJUSTABLE)
        known = {fold(key): key for key in options}
        for text in (text for text in texts if fold(text) not in known):
            reader.problems.error("file.bad-choice", where, suggest=options, key="of", text=text)
        return tuple(known[fold(text)] for text in texts if fold(text) in known)
    words, kinds = _OF.get(type_, (KINDS, ()))
    words += (CHOSEN,) if CHOSEN in reader.blanks else ()
    of = read_things(reader, texts, where, (*words, *KINDS))
    for id_ in of if type_ == EffectType.CREDIT else ():
        if id_ not in words and kind_of(reader, id_) in ORDERED:
            reader.problems.error("rules.wrong-thing", where, text=id_)
    for id_ in of if kinds else ():
        kind = kind_of(reader, id_)
        stray = type_ == EffectType.ADD and kind == "equipment" and "squad" not in of
        if id_ and id_ not in words and (kind not in kinds or stray):
            reader.problems.error("rules.wrong-thing", where, text=id_)
    return of


def _hexes(reader: Reader, texts: Iterable[str], where: Where) -> tuple[str, ...]:
    """Check the names of hexes. They stay as text, as the rules are read before the map."""
    for number, text in enumerate(texts):
        reader.hex(text, where.at(number))
        if coordinates(text) is None and reader.geometry is None:
            reader.problems.error("rules.hex", where.at(number), text=text)
    return tuple(texts)


def _table(reader: Reader, data: Data, where: Where, source: str) -> dict[str, Any]:
    dice = _DICE.fullmatch(data.get("dice", "d6").strip().lower())
    if dice is None:
        reader.problems.error("rules.dice", where.at("dice"), text=data["dice"])
        return {}
    count, sides = int(dice[1] or 1), int(dice[2])
    rows: list[TableRow] = []
    for text, effects in data.get("table", {}).items():
        place, totals = where.at("table", text), _TOTALS.fullmatch(text.strip())
        least, most = (int(totals[1]), int(totals[2] or totals[1])) if totals else (0, 0)
        twice = any(least <= row.most and row.least <= most for row in rows)
        if twice or not count <= least <= most <= count * sides:
            reader.problems.error("rules.table-row", place, least=count, most=count * sides)
        rows.append(TableRow(least, most, read_effects(reader, effects, place, source, "event")))
    return {"dice": (count, sides), "table": tuple(rows)}


def _default_per(
    reader: Reader, data: Data, type_: EffectType, of: tuple[str, ...], on: str
) -> str:
    if "within" in data or (data.get("affects") and on in KINDS):
        yields = type_ in (EffectType.INCOME, EffectType.CREDIT, EffectType.SCORE)
        return "city" if yields and "within" in data else ""
    return "empire" if on in _IN_A_CITY and _leaves_its_city(reader, type_, of) else ""


def _leaves_its_city(reader: Reader, type_: EffectType, of: tuple[str, ...]) -> bool:
    if type_ == EffectType.NUMBER:
        return any(key in OF_THE_EMPIRE for key in of)
    if type_ not in (EffectType.PRICE, EffectType.FORBID):
        return type_.form.wide
    local = (reader.names[kind] for kind in _BOUGHT_IN_A_CITY)
    known = {name for names in local for name in of if names.matches(name)}
    return not of or not _BOUGHT_IN_A_CITY.union(known).issuperset(of)
