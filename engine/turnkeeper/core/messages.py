"""Every message, in English and Russian.

The key `area.name` is `name: {en: ..., ru: ...}` in `locales/GAME/area.yaml`, or else in
`locales/common/area.yaml`.
A problem's advice is the message `CODE-hint`, and any YAML to copy is `CODE-sample`. In a message:

    {x}              the fact; a list is joined with commas; a Name is said in this language
    {n:+}            a number with its sign
    {n:hex|hexes}    the word that fits the number (Russian takes three: 1, 2 and 5)
    {x:date}         a date, or an ISO one's text, as its day and month from `date.months`
    {x:@empire}      the name of the empire whose id is x (or the names, for a list)
    {x:.area}        the message `area.x` (or the messages, for a list), else `area.any-other`
    {{ and }}        a brace
    {game}           the command's name, unless a fact is called so
    {.period}        the game's own term, `term.period`; `{.Period}` gives it a capital
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from turnkeeper.core.languages import Name, plural

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^{}]*))?\}")
TERM = re.compile(r"\{\.([\w-]+)\}")
_MESSAGE = re.compile(r"^([\w-]+):\n  en: (.+)\n  ru: (.+)$", re.MULTILINE)
LOCALES = Path(__file__).parent.parent / "locales"
NameBook = Mapping[str, Mapping[str, Name]]


@cache
def messages(game: str, area: str) -> dict[str, dict[str, str]]:
    """Returns an area's messages, by name and language.

    A message is three lines, so no YAML parser is needed. A test checks that one agrees.
    """
    found = {}
    for owner in ("common", game):
        path = LOCALES / owner / f"{area}.yaml"
        if path.exists():
            for name, en, ru in _MESSAGE.findall(path.read_text(encoding="utf-8")):
                found[name] = {"en": _scalar(en), "ru": _scalar(ru)}
    return found


def game_with(key: str) -> str:
    """A game that has this message, for a problem that does not say whose it is."""
    games = sorted(path.name for path in LOCALES.iterdir() if path.name != "common")
    return next((game for game in games if Speaker(game).has(key)), games[0])


def _scalar(text: str) -> str:
    if text.startswith("'"):
        return text[1:-1].replace("''", "'")
    return str(json.loads(text)) if text.startswith('"') else text


@dataclass(frozen=True)
class Speaker:
    """Words messages in one language.

    `names` holds the names of things by kind and id. A thing with no name is said by its id.
    """

    game: str
    language: str = "en"
    names: NameBook = field(default_factory=dict)

    def knowing(self, names: NameBook) -> "Speaker":
        """Returns a speaker that knows these names too."""
        kinds = {*self.names, *names}
        merged = {kind: {**self.names.get(kind, {}), **names.get(kind, {})} for kind in kinds}
        return replace(self, names=merged)

    def has(self, key: str) -> bool:
        area, _, name = key.partition(".")
        return area.replace("-", "_").isidentifier() and name in messages(self.game, area)

    def say(self, key: str, /, **facts: Any) -> str:
        area, _, name = key.partition(".")

        def fill(match: re.Match[str]) -> str:
            return self._fact(facts[match[1]], match[2] or "") if match[1] else match[0][0]

        facts.setdefault("game", self.game)
        text = messages(self.game, area)[name][self.language]
        if "{." in text:
            text = TERM.sub(lambda match: self._term(match[1]), text)
        return PLACEHOLDER.sub(fill, text)

    def name(self, kind: str, id_: str) -> str:
        name = self.names.get(kind, {}).get(id_)
        return (name and name.spoken(self.language)) or id_

    def _term(self, name: str) -> str:
        term = messages(self.game, "term")[name.lower()][self.language]
        return term if name.islower() else term[0].upper() + term[1:]

    def _fact(self, value: Any, how: str) -> str:
        if "|" in how:
            return plural(value if isinstance(value, int | float) else len(value), how.split("|"))
        if isinstance(value, dict) and value.keys() <= {"en", "ru"}:
            value = Name(value.get("en", ""), value.get("ru", ""))
        if isinstance(value, Name):
            return value.spoken(self.language)
        if isinstance(value, list | tuple):
            return ", ".join(self._fact(item, how) for item in value)
        if how == "date":
            _, month, day = map(int, str(value).split("-"))
            return f"{day} {self.say('date.months').split()[month - 1]}"
        if how.startswith("@"):
            return self.name(how[1:], str(value))
        if how.startswith("."):
            keys = (f"{how[1:]}.{value}", f"{how[1:]}.any-other")
            return next((self.say(key) for key in keys if self.has(key)), str(value))
        return f"{value:+}" if how == "+" else str(value)
