"""Descriptions of effects and things, generated from their data."""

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
from turnkeeper_cli.mandate.views.words import capital, points

Data = Mapping[str, Any]
_UNSIGNED = re.compile(r"(?<![-\d])(?=\d)")
_PART = re.compile(r"-?\d+")
_SPELLED_OUT = (EffectType.NUMBER, EffectType.ADD, EffectType.REMOVE)
_BUILT = ("annex", "structure", "deposit")
_CAST = ("miracle", "action")  # these pay their caster at once, and others next turn
_NAMED = "named"
_AT_HOME = (EffectType.PRICE, EffectType.FORBID, EffectType.UPKEEP)


def describe_data(data: Data, speaker: Speaker, on: str = "") -> str:
    """One effect, as a file or the journal gives it. `on` is the kind of its source."""
    main, notes = headline(data, speaker, on), list(_notes(data, speaker, on))
    if data["type"] == EffectType.LASTING_SQUADS and on == "equipment":
        main = speaker.say("effect.the-squad-lasts")
    if "for_each" in data:
        each = counts.for_each(data["for_each"], speaker)
        main, notes = (main, [each, *notes]) if ":" in main else (f"{main} {each}", notes)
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
    """What it does, without where or when."""
    say, type_, value, of = speaker.say, data["type"], data.get("value", 0), data.get("of", [])
    if type_ == EffectType.NUMBER:
        return capital(", ".join(say(f"figure.{key}", value=value) for key in of))
    if type_ == EffectType.ADD and of in (["land"], ["chosen"]):
        return say(f"effect.add-{of[0]}")
    if type_ in _SPELLED_OUT:
        names = [
            say(f"effect.one-{id_}")
            if speaker.has(f"effect.one-{id_}")
            else speaker.name("item", id_)
            for id_ in of
        ]
        joined = counts.either(names, speaker) if type_ == EffectType.REMOVE else ", ".join(names)
        return say(f"effect.{type_}", things=joined)
    if type_ == EffectType.LASTING_SQUADS and not value:
        return say("effect.all-squads-last")
    if type_ == EffectType.GROWTH and value <= -LARGEST_CITY:
        return say("effect.no-growth")
    if type_ == EffectType.PEACE and "affects" not in data:
        return say("effect.all-wars-end")
    if phrase := _phrase(data, speaker):
        return capital(phrase)
    if isinstance(value, str):
        unsigned = type_ in (EffectType.CREDIT, EffectType.UPKEEP)
        value = points(value if unsigned else _UNSIGNED.sub("+", value), speaker)
        if value.endswith(SAME):
            value = say("effect.same", value=value.split()[0])
    text, dice = Name(data.get("text", ""), data.get("text_ru", "")), data.get("dice", "")
    key = type_
    if type_ == EffectType.GRANT:
        key = "grant-again" if "when" in data else "grant-once" if on in _CAST else "grant"
    elif type_ == EffectType.GLOW and not data.get("radius"):
        key = "glow-here"
    elif type_ == EffectType.ATTACK:
        key = "attack-in-fights"
    elif type_ == EffectType.SHIFT_GLOW and "duration" in data:
        key = "shift-glow-awhile"
    main = say(f"effect.{key}", value=value, radius=data.get("radius", 0), text=text, dice=dice)
    return (
        f"{main}: {', '.join(counts.things(of, speaker))}"
        if of and not _is_per_kind(data)
        else main
    )


def _phrase(data: Data, speaker: Speaker) -> str:
    """The commonest effects, which a sentence tells better than a figure and a list."""
    say, type_, value, of = speaker.say, data["type"], str(data.get("value")), data.get("of", [])
    things = counts.things(of, speaker)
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
        names = counts.either([say("count.name", name=name) for name in things], speaker)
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
        plain = affects in (*RELATIVES, *PARTNERS, PARTNER, _NAMED)
        yield (
            say(f"effect.{key}-{affects}")
            if plain
            else counts.rank(affects, data.get("by", ""), key, speaker)
        )
    yield from _range(data, speaker, on)
    yield from counts.conditions(data.get("requires", {}), data, speaker, affects in RELATIVES)
    for key in ("first", "random", "times", "least"):
        if key in data:
            name = key if key != "first" else "first-places" if type_.form.once else "first-squads"
            single = data[key] == 1 and speaker.has(f"effect.{name}-one")
            yield say(f"effect.{name}-one" if single else f"effect.{name}", n=data[key])
    if data.get("stacks") is False:
        yield say("effect.single")
    if "scope" in data:
        yield say("effect.all-have-it" if affects else "effect.everyone")
    if (duration := data.get("duration")) is not None:
        yield say("effect.permanent" if duration == "permanent" else "effect.turns", x=duration)


def _range(data: Data, speaker: Speaker, on: str) -> Iterator[str]:
    """Where it works. That is said even where the file leaves it to the source."""
    say, type_, per, within = (
        speaker.say,
        EffectType(data["type"]),
        data.get("per"),
        data.get("within"),
    )
    form, drawn = type_.form, "random" in data or ("first" in data and type_.form.once)
    if _is_income_of_each(data):
        pass  # its sentence has said so
    elif _is_per_kind(data):
        kinds = [say(f"effect.per-each-{id_}") for id_ in data["of"] if id_ in _BUILT]
        others = counts.things([id_ for id_ in data["of"] if id_ not in _BUILT], speaker)
        names = [say("count.name", name=name) for name in others]
        named = [say(f"effect.per-{per}-named", names=counts.either(names, speaker))]
        yield ", ".join([*kinds, *(named if names else ())])
    elif per:
        yield say(
            f"effect.{'among' if drawn and speaker.has(f'effect.among-{per}') else 'per'}-{per}"
        )
    if within is not None:
        centre = data.get("at") or say(
            "effect.from-cities" if on in ("technology", "event") else "effect.from-it"
        )
        yield say("effect.within", n=within, centre=centre)
    elif "at" in data:
        yield say("effect.at", hexes=data["at"])
    if form.once and "radius" in data:
        yield say("count.within", n=data["radius"])
    if per or within is not None or "at" in data:
        return
    if form.once:
        placed = type_ in (EffectType.SIZE, EffectType.SHIFT_GLOW)
        if placed and on in ("technology", "event") and data.get("when", "turn") == "turn":
            yield say("effect.per-capital")
    elif (
        form.asks
        and type_ not in (EffectType.INCOME, EffectType.GLOW, EffectType.SCORE)
        and "affects" not in data
    ):
        if on in ("structure", "deposit"):
            yield say("effect.per-empire")
            yield from (
                []
                if data.get("stacks") is False or type_ == EffectType.MOVEMENT
                else [say("effect.adds-up")]
            )
        elif (
            on in ("annex", "doctrine")
            and form.of_squads
            and data.get("requires", {}).get("role") != "city-defender"
        ):
            yield say("effect.its-squads")
        elif on in ("annex", "doctrine") and type_ in _AT_HOME:
            yield say("count.in-city")


def describe(
    effects: Iterable[Effect], speaker: Speaker, on: str = "", target: str = ""
) -> list[str]:
    """`target` is that of the action that gives them."""
    return [describe_data(aimed(effect_data(effect), target), speaker, on) for effect in effects]


def aimed(data: Data, target: str) -> Data:
    """An effect falls on the empire that its order names, unless it says otherwise."""
    is_mutual = data["type"] in (EffectType.WAR, EffectType.PEACE)
    return {"affects": _NAMED, **data} if target == "empire" and not is_mutual else data


def sentences(parts: Iterable[str]) -> str:
    """Each once, as a GM's own text may say just what the effect does."""
    ended = (part if part[-1] in ".!?…" else f"{part}." for part in parts if part)
    return " ".join(dict.fromkeys(ended))


def describe_aim(aim: Data, speaker: Speaker) -> list[str]:
    """What an order must name, from `aim_data`."""
    say, asked = speaker.say, list(counts.conditions(aim["requires"], {}, speaker))
    is_plain = aim["target"] == "self" or (aim["target"] == "empire" and aim["partner"])
    parts = [] if is_plain else [say("action.target", target=f"target-{aim['target']}")]
    parts += [_partner(aim["partner"], speaker)] if aim["partner"] else []
    return [*parts, _only(asked, speaker)] if asked else parts


def _only(asked: list[str], speaker: Speaker) -> str:
    """Russian needs a comma before a clause."""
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
    aim = describe_aim(aim_data(option.action), speaker) if option.action else []
    target = option.action.target if option.action else ""
    return [*aim, *describe(option.effects, speaker, "" if aim else "event", target)]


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
        yield speaker.say(
            "action.times" if action.times > 1 else "action.once-a-turn", n=action.times
        )
    if action.cooldown > 1:
        yield speaker.say("action.cooldown", n=action.cooldown)


def _described_as(item: Item) -> str:
    """The kind of thing whose effects work as this one's do."""
    if isinstance(item, Pact | Option):
        return HELD_AS[item.target if isinstance(item, Option) else "self"]
    return item.kind


def describe_item(item: Item, speaker: Speaker) -> str:
    """All that a thing does. The caller keeps a hidden technology from here."""
    say, parts = speaker.say, []
    if isinstance(item, Equipment):
        figures = {"attack": item.attack, "defence": item.defence}
        parts += [say(f"effect.{key}", value=value) for key, value in figures.items() if value]
    if isinstance(item, Miracle):
        parts.append(say("effect.target", target=say(f"effect.target-{item.target}")))
        if item.mechanism:
            parts.append(say(f"mechanism.{item.mechanism}", value=item.value, count=item.count))
    elif isinstance(item, Action):
        parts += describe_aim(aim_data(item) | {"requires": {}}, speaker)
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
    """What must happen before it can be had."""
    if item.needs:
        yield speaker.say("effect.needs", item=item.needs)
    if item.locked:
        is_known = item.id in speaker.names.get("opener", {})
        yield speaker.say("effect.opened-by" if is_known else "effect.locked", item=item.id)
    if item.epoch > 1:
        yield speaker.say("effect.epoch", epoch=item.epoch)
