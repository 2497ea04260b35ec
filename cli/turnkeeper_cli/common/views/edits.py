"""A hand edit as players read it: by the names of things, with no file, key or id.

What has no words is only said to have changed. `verify` and `diff` show every edit exactly.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import key_path, shown

_KINDS = ("empire", "gang", "stake", "item", "domain", "event", "territory-type", "house", "injury")
_OWN_KINDS = ("city", "design")  # these go by `empire/id`
_FREE_TEXT = re.compile(r"(name|text|description)(_ru)?|player|aliases|fighters?|sick|fed|seed")
_CODE = re.compile(r"\b[a-z]|^\W*$")  # an id, a keyword or a map's symbol
_HEX = re.compile(r"[A-Z]+\d+")  # a technology's code looks the same
_OF_TECHNOLOGIES = ("technologies", "research", "discounted_since", "source", "needs")
_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])-\d\d")


def edit_text(speaker: Speaker, file: str, path: Sequence[Any], old: Any, new: Any) -> str:
    if settings := _settings(speaker, path, new):
        return speaker.say("opening.settings", meaning=" ".join(settings))
    if file == "rules.yaml" and old is None and _is_told_by_key(path, new):
        return "; ".join(edit_text(speaker, file, [*path, key], None, new[key]) for key in new)
    owner = file.removesuffix(".yaml").rpartition("/")[2]
    words = Wording(speaker, owner)
    keys = [step for step in path if isinstance(step, str)]
    key = "tag" if keys[:1] == ["owners"] else "".join(keys[-1:])
    steps = list(takewhile(bool, map(words.key, path, ("", *path))))
    place = ", ".join([words.key(owner) or owner.title(), *steps])
    old, new = _narrowed(old, new)
    was, now = words.value(key, old), words.value(key, new)
    if len(steps) < len(path) or not (was and now):
        how = "altered"
    elif old is None:
        how = "set" if isinstance(new, str) else "gained"
    else:
        how = "lost" if new is None else "changed"
    return speaker.say(f"opening.{how}", place=place, old=shown(was), new=shown(now))


def change_text(speaker: Speaker, file: str, path: Iterable[Any], old: Any, new: Any) -> str:
    """Words a difference for a reviewer, by its file, keys and exact values."""
    place = " ".join(filter(None, (file, key_path(path))))
    old, new = _narrowed(old, new)
    how = "removed" if new is None else "changed"
    key = "opening.added" if old is None else f"opening.{how}"
    return speaker.say(key, place=place, old=shown(old), new=shown(new))


def _narrowed(old: Any, new: Any) -> tuple[Any, Any]:
    """Reduces two lists to the items that went and those that came, with None for no items."""
    if isinstance(old, list) and isinstance(new, list):
        gone, come = [v for v in old if v not in new], [v for v in new if v not in old]
        if gone or come:
            return gone or None, come or None
    return old, new


def _is_told_by_key(path: Sequence[Any], new: Any) -> bool:
    """Whether each key of this addition gets a sentence: in a whole file or a table of figures."""
    if not isinstance(new, dict):
        return False
    return not path or (len(path) == 1 and all(isinstance(v, str) for v in new.values()))


def _settings(speaker: Speaker, path: Sequence[Any], new: Any) -> list[str]:
    """If the edit is of the campaign's settings, returns a sentence for each new setting."""
    if not path or path[0] != "settings":
        return []
    chosen = {path[1]: new} if path[1:] else new
    keys = (
        [f"setting.{k}-{value}" for k, value in chosen.items()] if isinstance(chosen, dict) else []
    )
    return [speaker.say(key) for key in keys] if all(map(speaker.has, keys)) else []


class Wording:
    """Puts the keys and values of a campaign's files into words, or gives "" if it has none."""

    def __init__(self, speaker: Speaker, owner: str = "") -> None:
        self.speaker, self.owner = speaker, owner

    def key(self, step: Any, within: Any = "") -> str:
        if isinstance(step, int):
            return self.speaker.say("opening.item", number=step + 1)
        keys = filter(self.speaker.has, (f"{area}.{step}" for area in ("field", "key", "figure")))
        said = (self.speaker.say(key, value=()).strip(" ,") for key in keys)  # a figure's name
        return next(said, "") or self.value(
            "technologies" if within in _OF_TECHNOLOGIES else "", step
        )

    def value(self, key: str, value: Any) -> str:
        if value in (None, "", [], {}):
            return "—"
        if isinstance(value, dict):
            return self._record(key, value)
        if isinstance(value, list | tuple):
            joint = " — " if key == "pair" else ", "
            parts = [self.value("pair" if isinstance(v, list) else key, v) for v in value]
            return joint.join(parts) if all(parts) else ""
        text = str(value).lower() if isinstance(value, bool) else str(value)
        if _FREE_TEXT.fullmatch(key) or (_HEX.fullmatch(text) and key not in _OF_TECHNOLOGIES):
            return text
        return next(self._words(key, text), "" if _CODE.search(text) else text)

    def _record(self, within: str, data: dict[str, Any]) -> str:
        """Words a mapping as its name, followed in brackets by its other keys."""
        name = Name(data.get("name", ""), data.get("name_ru", "")).spoken(self.speaker.language)
        rest = (pair for pair in data.items() if pair[0] not in ("name", "name_ru"))
        pairs = ((self.key(key, within), self.value(key, item)) for key, item in rest)
        told = ", ".join(v if v.startswith(k) else f"{k} {v}" for k, v in pairs if k and v)
        return f"{name} ({told})" if name and told else str(name) or told

    def _words(self, key: str, text: str) -> Iterator[str]:
        speaker = self.speaker
        places = [(key, text), *((kind, f"{self.owner}/{text}") for kind in _OWN_KINDS)]
        for kind, id_ in (*places, *((kind, text) for kind in _KINDS)):
            if id_ in speaker.names.get(kind, {}):
                yield speaker.name(kind, id_)
        if _DATE.fullmatch(text):
            yield speaker.say("opening.day", date=text)
        if text in ("true", "false"):
            yield speaker.say(f"opening.is-{text}")
        if key in ("role", "status", "suit", "recruits") and speaker.has(f"word.{text}"):
            yield speaker.say(f"word.{text}")
