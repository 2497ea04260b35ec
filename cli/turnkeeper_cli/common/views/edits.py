"""A hand edit as players read it: by the names of things, with no file and no brackets."""

from collections.abc import Iterator, Sequence
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import shown

_KINDS = ("empire", "gang", "stake", "item")


def edit_text(speaker: Speaker, file: str, path: Sequence[Any], old: Any, new: Any) -> str:
    stem = file.removesuffix(".yaml")
    owner = stem.partition("/")[2]
    words = _Wording(speaker, owner)
    steps = [words.key(step) for step in (owner or stem, *path)]
    if isinstance(old, list) and isinstance(new, list):
        gone, come = [v for v in old if v not in new], [v for v in new if v not in old]
        old, new = (gone or None, come or None) if gone or come else (old, new)
    key = "added" if old is None else "removed" if new is None else "changed"
    values = {"old": shown(words.value(old)), "new": shown(words.value(new))}
    return speaker.say(f"opening.{key}", place=", ".join(steps), **values)


class _Wording:
    def __init__(self, speaker: Speaker, owner: str) -> None:
        self.speaker, self.owner = speaker, owner

    def key(self, step: Any) -> str:
        if isinstance(step, int):
            return self.speaker.say("opening.item", number=step + 1)
        keys = (f"{area}.{step}" for area in ("field", "key"))
        said = (self.speaker.say(key) for key in keys if self.speaker.has(key))
        return next(self._names(step), "") or next(said, str(step))

    def value(self, value: Any) -> str:
        if isinstance(value, dict):
            return "; ".join(f"{self.key(key)}: {self.value(item)}" for key, item in value.items())
        if isinstance(value, list):
            paired = (" — ".join(map(self.value, v)) if isinstance(v, list) else v for v in value)
            return ", ".join(map(self.value, paired))
        return next(self._names(value), "") or shown(value)

    def _names(self, id_: Any) -> Iterator[str]:
        places = [(kind, str(id_)) for kind in _KINDS] + [("city", f"{self.owner}/{id_}")]
        known = self.speaker.names
        return (self.speaker.name(kind, key) for kind, key in places if key in known.get(kind, {}))
