"""Describes effects and the things of the rules in words, from their data."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.empires import LARGEST_CITY
from turnkeeper.mandate.rules.action_reader import HELD_AS
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import (
    KINDS,
    PARTNER,
    PARTNERS,
    RELATIVES,
    Effect,
    effect_data,
)
from turnkeeper.mandate.rules.requirements import SAME, requirements_data
from turnkeeper.mandate.rules.rulebook import (
    ONCE,
    Action,
    Building,
    Equipment,
    EventOption,
    Item,
    Miracle,
    Option,
    Pact,
    aim_data,
)
from turnkeeper_cli.mandate.views import counts
from turnkeeper_cli.mandate.views.words import points
from turnkeeper_cli.render.blocks import capital

Data = Mapping[str, Any]
_UNSIGNED = re.compile(r"(?<![-\d])(?=\d)")
_PART = re.compile(r"-?\d+")
_SPELLED_OUT = (EffectType.NUMBER, EffectType.ADD, EffectType.REMOVE)
_BUILT = ("annex", "structure", "deposit")
_CAST = ("miracle", "action")  # these pay their caster at once, and others next turn
_NAMED = "named"
_AT_HOME = (EffectType.PRICE, EffectType.FORBID, EffectType.UPKEEP)
_PLAINLY_PLACED = (EffectType.INCOME, EffectType.GLOW, EffectType.SCORE)  # these need no note
_PLACELESS = ("technology", "event")  # sources that stand on no hex


def describe_data(data: Data, speaker: Speaker, on: str = "") -> str:
    """Describes one effect, as a file or the journal gives it. `on` is the kind of its source."""
    main = headline(data, speaker, on)
    notes = list(_notes(data, speaker, on))
    if data["type"] == EffectType.LASTING_SQUADS and on == "equipment":
        main = speaker.say("effect.the-squad-lasts")
    if "for_each" in data:
        each = counts.for_each(data["for_each"], speaker)
        if ":" in main:
            notes.insert(0, each)
        else:
            main += f" {each}"
    main = f"{main} ({'; '.join(notes)})" if notes else main
    rows = [
        f"{totals.replace('-', '–')} — {outcome(effects, speaker)}"
        for totals, effects in data.get("table", {}).items()
    ]
    return f"{main}: {'; '.join(rows)}" if rows else main


def outcome(effects: Iterable[Data], speaker: Speaker) -> str:
    said = (describe_data(effect, speaker, "event") for effect in effects)
    return ", ".join(said) or speaker.say("effect.nothing")


def headline(data: Data, speaker: Speaker, on: str = "") -> str:
    """Says what an effect does, but not where or when."""
    if data["type"] in _SPELLED_OUT:
        return _spelled_out(data, speaker)
    if phrase := _phrase(data, speaker):
        return capital(phrase)
    value = data.get("value", 0)
    if isinstance(value, str):
        unsigned = data["type"] in (EffectType.CREDIT, EffectType.UPKEEP)
        value = points(value if unsigned else _UNSIGNED.sub("+", value), speaker)
        if value.endswith(SAME):
            value = speaker.say("effect.same", value=value.split()[0])
    text = Name(data.get("text", ""), data.get("text_ru", ""))
    facts = {"radius": data.get("radius", 0), "dice": data.get("dice", "")}
    main = speaker.say(f"effect.{_message(data, on)}", value=value, text=text, **facts)
    if data.get("of") and not _is_per_kind(data):
        return f"{main}: {', '.join(counts.things(data['of'], speaker))}"
    return main


def _message(data: Data, on: str) -> str:
    """The name of an effect's message, which for most is their type."""
    match data["type"]:
        case EffectType.GRANT if "when" in data:
            return "grant-again"
        case EffectType.GRANT if on in _CAST:
            return "grant-once"
        case EffectType.GLOW if not data.get("radius"):
            return "glow-here"
        case EffectType.ATTACK:
            return "attack-in-fights"
        case EffectType.SHIFT_GLOW if "duration" in data:
            return "shift-glow-awhile"
    return str(data["type"])


def _spelled_out(data: Data, speaker: Speaker) -> str:
    """Words an effect that changes figures, or adds or removes things, naming each of them."""
    say, type_, of = speaker.say, data["type"], data.get("of", [])
    if type_ == EffectType.NUMBER:
        return capital(", ".join(say(f"figure.{key}", value=data.get("value", 0)) for key in of))
    if type_ == EffectType.ADD and of in (["land"], ["chosen"]):
        return say(f"effect.add-{of[0]}")
    names = [
        say(f"effect.one-{id_}") if speaker.has(f"effect.one-{id_}") else speaker.name("item", id_)
        for id_ in of
    ]
    joined = counts.either(names, speaker) if type_ == EffectType.REMOVE else ", ".join(names)
    return say(f"effect.{type_}", things=joined)


def _phrase(data: Data, speaker: Speaker) -> str:
    """A sentence for an effect that reads badly as a figure and a list, or else ""."""
    say, type_, value, of = speaker.say, data["type"], str(data.get("value")), data.get("of", [])
    things = counts.things(of, speaker)
    if type_ == EffectType.LASTING_SQUADS and not data.get("value"):
        return say("effect.all-squads-last")
    if type_ == EffectType.GROWTH and data.get("value", 0) <= -LARGEST_CITY:
        return say("effect.no-growth")
    if type_ == EffectType.PEACE and "affects" not in data:
        return say("effect.all-wars-end")
    if type_ == EffectType.PRICE and of and value == "-100%":
        return say("effect.free", things=things)
    if type_ == EffectType.PRICE and of and SAME not in value:
        signs = {part.startswith("-") for part in _PART.findall(value)}
        key = "effect.cheaper" if signs == {True} else "effect.dearer"
        amount = points(value.replace("-", ""), speaker)
        return say(key, things=things, value=amount) if len(signs) == 1 else ""
    if type_ == EffectType.CREDIT and of and set(of) <= set(KINDS):
        return say("effect.credit-for", things=things, value=points(value, speaker))
    if _is_income_of_each(data):
        names = counts.either_quoted(things, speaker)
        amount = points(_UNSIGNED.sub("+", value), speaker)
        return say(f"effect.income-{data['per']}", things=names, value=amount)
    return ""


def _is_income_of_each(data: Data) -> bool:
    is_named = "of" in data and not set(data["of"]) & set(_BUILT)
    return data["type"] == EffectType.INCOME and is_named and SAME not in str(data["value"])


def _is_per_kind(data: Data) -> bool:
    return data["type"] in (EffectType.INCOME, EffectType.GLOW) and "of" in data


def _notes(data: Data, speaker: Speaker, on: str) -> Iterator[str]:
    say, affects, type_ = speaker.say, data.get("affects", ""), EffectType(data["type"])
    if "when" in data:
        yield say(f"effect.when-{data['when']}")
    if affects:
        key = "with" if type_ in (EffectType.WAR, EffectType.PEACE) else "for"
        if affects in (*RELATIVES, *PARTNERS, PARTNER, _NAMED):
            yield say(f"effect.{key}-{affects}")
        else:
            yield counts.rank(affects, data.get("by", ""), key, speaker)
    yield from _range(data, speaker, on)
    if not (data.get("per") or data.get("within") is not None or "at" in data):
        yield from _implied_range(data, speaker, on)
    yield from counts.conditions(data.get("requires", {}), data, speaker, affects in RELATIVES)
    first = "first-places" if type_.form.once else "first-squads"
    for key, name in {
        "first": first,
        "random": "random",
        "times": "times",
        "least": "least",
    }.items():
        if key in data:
            single = data[key] == 1 and speaker.has(f"effect.{name}-one")
            yield say(f"effect.{name}-one" if single else f"effect.{name}", n=data[key])
    if data.get("stacks") is False:
        yield say("effect.single")
    if "scope" in data:
        yield say("effect.all-have-it" if affects else "effect.everyone")
    if (duration := data.get("duration")) is not None:
        yield say("effect.permanent" if duration == "permanent" else "effect.turns", x=duration)


def _range(data: Data, speaker: Speaker, on: str) -> Iterator[str]:
    """Says where an effect works, as far as its own keys tell."""
    say, per, once = speaker.say, data.get("per"), EffectType(data["type"]).form.once
    if _is_income_of_each(data):
        pass  # its sentence has said so
    elif _is_per_kind(data):
        kinds = [say(f"effect.per-each-{id_}") for id_ in data["of"] if id_ in _BUILT]
        if names := counts.things([id_ for id_ in data["of"] if id_ not in _BUILT], speaker):
            kinds.append(say(f"effect.per-{per}-named", names=counts.either_quoted(names, speaker)))
        yield ", ".join(kinds)
    elif per:
        is_drawn = "random" in data or ("first" in data and once)
        among = f"effect.among-{per}"
        yield say(among if is_drawn and speaker.has(among) else f"effect.per-{per}")
    if data.get("within") is not None:
        source = "effect.from-cities" if on in _PLACELESS else "effect.from-it"
        yield say("effect.within", n=data["within"], centre=data.get("at") or say(source))
    elif "at" in data:
        yield say("effect.at", hexes=data["at"])
    if once and "radius" in data:
        yield say("count.within", n=data["radius"])


def _implied_range(data: Data, speaker: Speaker, on: str) -> Iterator[str]:
    """Says where an effect that names no place works, which follows from the kind of its source."""
    say, type_ = speaker.say, EffectType(data["type"])
    if type_.form.once:
        needs_a_place = type_ in (EffectType.SIZE, EffectType.SHIFT_GLOW)
        if needs_a_place and on in _PLACELESS and data.get("when", "turn") == "turn":
            yield say("effect.per-capital")
    elif not type_.form.asks or type_ in _PLAINLY_PLACED or "affects" in data:
        return
    elif on in ("structure", "deposit"):
        yield say("effect.per-empire")
        if data.get("stacks") is not False and type_ != EffectType.MOVEMENT:
            yield say("effect.adds-up")
    elif on in ("annex", "doctrine"):
        if type_.form.of_squads and data.get("requires", {}).get("role") != "city-defender":
            yield say("effect.its-squads")
        elif type_ in _AT_HOME:
            yield say("count.in-city")


def describe(
    effects: Iterable[Effect], speaker: Speaker, on: str = "", target: str = ""
) -> list[str]:
    """Describes each effect. `target` is what the action that gives them is aimed at."""
    return [describe_data(_aimed(effect_data(effect), target), speaker, on) for effect in effects]


def _aimed(data: Data, target: str) -> Data:
    """Makes an effect fall on the empire that its order names, unless it says otherwise."""
    is_mutual = data["type"] in (EffectType.WAR, EffectType.PEACE)
    return {"affects": _NAMED, **data} if target == "empire" and not is_mutual else data


def sentences(parts: Iterable[str]) -> str:
    """Joins the parts as sentences, each only once, as a GM's text may repeat an effect's."""
    ended = (part if part[-1] in ".!?…" else f"{part}." for part in parts if part)
    return " ".join(dict.fromkeys(ended))


def _describe_aim(aim: Data, speaker: Speaker) -> list[str]:
    """Says what an order must name, from `aim_data`."""
    say, asked = speaker.say, list(counts.conditions(aim["requires"], {}, speaker))
    is_plain = aim["target"] == "self" or (aim["target"] == "empire" and aim["partner"])
    parts = [] if is_plain else [say("action.target", target=f"target-{aim['target']}")]
    parts += [_partner(aim["partner"], speaker)] if aim["partner"] else []
    return [*parts, _only(asked, speaker)] if asked else parts


def _only(asked: list[str], speaker: Speaker) -> str:
    """Joins conditions after "only". A clause has its own message, for the comma in Russian."""
    *others, last = asked
    conditions = f"{', '.join(others)} {speaker.say('word.all-of')} {last}" if others else last
    is_clause = conditions.startswith(speaker.say("effect.if"))
    return speaker.say("effect.only-if" if is_clause else "effect.only", conditions=conditions)


def _partner(among: str, speaker: Speaker) -> str:
    return speaker.say("action.partner" if among in RELATIVES else "action.party", among=among)


def _terms(pact: Pact, speaker: Speaker) -> Iterator[str]:
    if pact.peace:
        yield speaker.say("action.truce")
    if pact.partner:
        yield _partner(pact.partner, speaker)
    yield speaker.say("action.term" if pact.duration else "action.no-term", n=pact.duration)


def describe_option(option: EventOption, speaker: Speaker) -> list[str]:
    """Describes an option of a turn's event: what it must name, then its effects."""
    aim = aim_data(option.action) if option.action else None
    return describe_option_data(aim, map(effect_data, option.effects), speaker)


def describe_option_data(aim: Data | None, effects: Iterable[Data], speaker: Speaker) -> list[str]:
    """Does what `describe_option` does, for an option as the journal has it."""
    parts = _describe_aim(aim, speaker) if aim else []
    on, target = "" if parts else "event", aim["target"] if aim else ""
    return parts + [describe_data(_aimed(effect, target), speaker, on) for effect in effects]


def _limits(action: Action, speaker: Speaker) -> Iterator[str]:
    if isinstance(action, Option):
        if action.rivals:
            yield speaker.say("action.rivals", items=action.rivals)
        if action.switch_price != action.price:
            yield speaker.say("action.switch", price=str(action.switch_price))
        if action.cooldown > 1:
            yield speaker.say("action.held-for", n=action.cooldown)
        return
    if action.choices:
        yield speaker.say("action.choices", items=action.choices)
    if action.cooldown == ONCE:
        yield speaker.say("action.once")
        return
    if action.times and (action.times > 1 or action.cooldown < 2):
        key = "action.times" if action.times > 1 else "action.once-a-turn"
        yield speaker.say(key, n=action.times)
    if action.cooldown > 1:
        yield speaker.say("action.cooldown", n=action.cooldown)


def _described_as(item: Item) -> str:
    """The kind of thing whose effects work as this one's do."""
    if isinstance(item, Pact | Option):
        return HELD_AS[item.target if isinstance(item, Option) else "self"]
    return item.kind


def describe_item(item: Item, speaker: Speaker) -> str:
    """Describes all that a thing does. The caller must not pass a hidden technology."""
    say, parts = speaker.say, []
    if isinstance(item, Equipment):
        figures = {"attack": item.attack, "defence": item.defence}
        parts += [say(f"effect.{key}", value=value) for key, value in figures.items() if value]
    if isinstance(item, Miracle):
        parts.append(say("effect.target", target=say(f"effect.target-{item.target}")))
        if item.mechanism:
            parts.append(say(f"mechanism.{item.mechanism}", value=item.value, count=item.count))
    elif isinstance(item, Action):
        parts += _describe_aim(aim_data(item) | {"requires": {}}, speaker)
    if item.effects and all(effect.scope == "everyone" for effect in item.effects):
        own = (effect._replace(scope="holder") for effect in item.effects)
        parts += [*describe(own, speaker, item.kind), say("effect.for-every-empire")]
    else:
        target = item.target if isinstance(item, Action) else ""
        parts += describe(item.effects, speaker, _described_as(item), target)
    if isinstance(item, Pact):
        parts += _terms(item, speaker)
    if isinstance(item, Action):
        parts += [say("effect.repeats")] if item.stacks else []
        parts += _limits(item, speaker)
    if isinstance(item, Equipment) and item.slot == "gear":
        parts.append(say("effect.gear"))
    if item.condition:
        asked = counts.conditions(requirements_data(item.condition.requires), {}, speaker)
        parts.append(_only(list(asked), speaker))
    if isinstance(item, Building) and item.coastal:
        parts.append(say("effect.coastal"))
    return sentences([*parts, *locks(item, speaker)])


def locks(item: Item, speaker: Speaker) -> Iterator[str]:
    """Says what must happen before a thing can be had."""
    if item.needs:
        yield speaker.say("effect.needs", item=item.needs)
    if item.locked:
        is_known = item.id in speaker.names.get("opener", {})
        yield speaker.say("effect.opened-by" if is_known else "effect.locked", item=item.id)
    if item.epoch > 1:
        yield speaker.say("effect.epoch", epoch=item.epoch)
