"""Descriptions of effects and things, generated from their data."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import KINDS, Effect, effect_data
from turnkeeper.mandate.rules.rulebook import Building, Equipment, Item, Miracle
from turnkeeper_cli.mandate.views.words import points

_UNSIGNED = re.compile(r"(?<![-\d])(?=\d)")


def describe_data(data: Mapping[str, Any], speaker: Speaker) -> str:
    """One effect, as a file or the journal gives it."""
    say, type_, value = speaker.say, data["type"], data.get("value", 0)
    if isinstance(value, str):
        value = points(value if type_ == EffectType.CREDIT else _UNSIGNED.sub("+", value), speaker)
    things = [
        say(f"effect.of-{id_}") if id_ in KINDS else speaker.name("item", id_)
        for id_ in data.get("of", ())
    ]
    text = Name(data.get("text", ""), data.get("text_ru", ""))
    main = say(f"effect.{type_}", value=value, radius=data.get("radius", 0), text=text)
    notes = [say(f"effect.per-{data['per']}")] if "per" in data else []
    for key, asked in data.get("requires", {}).items():
        plain = key in ("technology", "doctrine", "annex", "size")
        notes.append(
            say(f"effect.if-{key}" if plain else f"effect.if-{key}-{asked}".lower(), x=asked)
        )
    if "scope" in data:
        notes.append(say("effect.everyone"))
    if (duration := data.get("duration")) is not None:
        notes.append(
            say("effect.permanent" if duration == "permanent" else "effect.turns", x=duration)
        )
    main += f": {', '.join(things)}" if things else ""
    return f"{main} ({'; '.join(notes)})" if notes else main


def describe(effects: Iterable[Effect], speaker: Speaker) -> list[str]:
    return [describe_data(effect_data(effect), speaker) for effect in effects]


def sentences(parts: Iterable[str]) -> str:
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)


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
    parts += describe(item.effects, speaker)
    if isinstance(item, Building) and item.coastal:
        parts.append(say("effect.coastal"))
    if item.needs:
        parts.append(say("effect.needs", item=item.needs))
    if item.locked:
        parts.append(say("effect.locked"))
    if item.epoch > 1:
        parts.append(say("effect.epoch", epoch=item.epoch))
    return sentences(parts)
