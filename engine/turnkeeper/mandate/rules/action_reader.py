"""Reading what gives a player something to do: actions, options, pacts and events' options."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from turnkeeper.core.data import Data, picked
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.rules.effect_reader import read_effect, read_effects
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import CHOSEN, PARTNER, RELATIVES, Effect
from turnkeeper.mandate.rules.rulebook import ONCE, Action, EventOption, Option, Pact
from turnkeeper.mandate.rules.values import Reader, name_of

# An option's effects work as those of the thing that its kind of target usually holds.
HELD_AS = {"self": "technology", "own-city": "doctrine", "own-squad": "equipment"}


def _aimed_effects(reader: Reader, data: Data, where: Where, source: str) -> tuple[Effect, ...]:
    """The effects of something aimed. They may use the words `partner` and `chosen`."""
    entries, place = data.get("effects", ()), where.at("effects")
    on = data.get("target", "self")
    blanks = [word for word, key in ((PARTNER, "partner"), (CHOSEN, "choices")) if key in data]
    reader = reader.with_blanks(*blanks)
    effects = read_effects(reader, entries, place, source, on)
    if "choices" in data and all(CHOSEN not in e.of for top in effects for e in top.nested()):
        reader.problems.error("rules.idle-key", where.at("choices"), key="choices")
    for number, effect in enumerate(effects):
        if CHOSEN in effect.of:  # each choice must be one that the effect can take
            others = [id_ for id_ in effect.of if id_ != CHOSEN]
            known = [t for t in data["choices"] if reader.names["item"].matches(t)]
            filled = {**entries[number], "of": [*others, *known]}
            if not reader.problems.errors:
                read_effect(reader, filled, place.at(number), source, on)
    return effects


def effects_of(reader: Reader, kind: str, id_: str, data: Data, where: Where) -> tuple[Effect, ...]:
    """The effects of an action, an option or a pact."""
    if kind == "action":
        return _aimed_effects(reader, data, where, id_)
    place, on = where.at("effects"), HELD_AS[data.get("target", "self")]
    knowing = reader.with_blanks(PARTNER) if kind == "pact" else reader
    effects = read_effects(knowing, data.get("effects", ()), place, id_, on)
    for number, effect in enumerate(effects):
        if effect.scope != "holder":
            reader.problems.error("rules.idle-key", place.at(number, "scope"), key="scope")
        is_a_fee = effect.type == EffectType.GRANT and min(*effect.amount, effect.value) < 0
        if kind == "pact" and is_a_fee and effect.once:
            reader.problems.warn("rules.fee-on-credit", place.at(number, "value"))
        if effect.type.form.only_on:
            reader.problems.error("rules.misplaced-effect", place.at(number), type=effect.type)
    return effects


def read_option(reader: Reader, common: dict[str, Any], data: Data, where: Where) -> Option:
    switch = reader.amount(data.get("switch_price", data.get("price")), where.at("switch_price"))
    return Option(**common, **picked(data, "target", "cooldown"), switch_price=switch)


def grouped(
    reader: Reader, options: dict[str, Option], entries: Mapping[str, tuple[Data, Where]]
) -> dict[str, Option]:
    """The options, each with the others of its `group` as its `rivals`."""
    groups = {id_: fold(entries[id_][0].get("group", "")) for id_ in options}
    for id_, option in options.items():
        data, where = entries[id_]
        rivals = tuple(i for i in options if i != id_ and groups[id_] and groups[i] == groups[id_])
        if any(options[rival].target != option.target for rival in rivals):
            reader.problems.error("rules.mixed-group", where.at("group"), text=data["group"])
        for key in () if rivals else sorted(data.keys() & {"switch_price", "cooldown"}):
            reader.problems.error("rules.idle-key", where.at(key), key=key)
        options[id_] = replace(option, rivals=rivals)
    return options


def read_pact(reader: Reader, common: dict[str, Any], data: Data, where: Where) -> Pact:
    partner = _partner(reader, data, where)
    return Pact(**common, **picked(data, "duration", "peace"), partner=partner)


def _partner(reader: Reader, data: Data, where: Where) -> str:
    """Who may be named as partner: a word such as `enemies`, or the id of a shared pact."""
    text = data.get("partner")
    return text if text in RELATIVES else reader.id("pact", text, where.at("partner"))


def limits_of(data: Data) -> dict[str, Any]:
    """The fields that say how often an action or a miracle may be ordered."""
    return picked(data, "times", "cooldown") | ({"cooldown": ONCE} if data.get("once") else {})


def read_action(reader: Reader, common: dict[str, Any], data: Data, where: Where) -> Action:
    choices = reader.ids("item", data.get("choices"), where.at("choices"))
    fields = picked(data, "target", "stacks") | limits_of(data)
    fields.setdefault("times", 1)
    return Action(**common, **fields, choices=choices, partner=_partner(reader, data, where))


def read_condition(reader: Reader, data: Data, where: Where, source: str, of: str) -> Effect | None:
    """The `requires` of an item or an event's option, as a `forbid` effect `of` something."""
    if not data.get("requires"):
        return None
    forbidding = {"type": EffectType.FORBID, "of": [of], "requires": data["requires"]}
    return read_effect(reader, forbidding, where, source, "technology")


def read_event_option(
    reader: Reader, id_: str, data: Data, where: Where, event: str
) -> EventOption:
    name, text = name_of(data, fallback=id_), name_of(data, "text")
    if "target" not in data:
        for key in sorted(data.keys() & {"partner", "requires"}):
            reader.problems.error("rules.idle-key", where.at(key), key=key)
        effects = read_effects(reader, data.get("effects", ()), where.at("effects"), event, "event")
        return EventOption(name, text, effects)
    if "partner" in data and data["target"] != "empire":
        reader.problems.error("rules.idle-key", where.at("partner"), key="partner")
    effects = _aimed_effects(reader, data, where, event)
    for number, effect in enumerate(effects):
        if data["target"] == "hex" and effect.type == EffectType.GLOW:
            place = where.at("effects", number, "type")
            reader.problems.error("rules.misplaced-effect", place, type=effect.type)
    action = Action(
        id=id_,
        kind="action",
        name=name,
        effects=effects,
        condition=read_condition(reader, data, where, event, "miracle"),
        target=data["target"],
        partner=_partner(reader, data, where),
    )
    return EventOption(name, text, effects, action)
