"""Reads the printed lines of a report that hold free text: a story, a recruit, a fighter's name.

Any words may stand there, so they are matched whole against the printer's own lines.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.underhive.model.gangs import FIGHTER_ROLES
from turnkeeper.underhive.model.reports import FATES
from turnkeeper.underhive.play.fighters import called
from turnkeeper.underhive.words.facts import Fact
from turnkeeper.underhive.words.printer import Printer, role_name
from turnkeeper.underhive.words.situation import Situation
from turnkeeper.underhive.words.vocabulary import grammar

_FACTS = {"captured-from": "captured", "lost-to": "captive", "lost": "captive"}
_KEYS = ("story", "hired", *FATES, "captured-from", "lost-to", "captured", "lost")
_SLOTS = {"value": '[“«"](?P<value>.+)[”»"]', "cost": "(?P<cost>[0-9]{1,6})"}


def printed_facts(rows: Sequence[str], at: Situation) -> dict[int, list[Fact]]:
    """By row. A fate is `exact`, and so no guess, if its fighter is listed or joins here."""
    matches = [(row, key, said) for row, text in enumerate(rows) for key, said in _matches(text)]
    recruits = {said["value"] for _, key, said in matches if key == "hired"}
    found: dict[int, list[Fact]] = {}
    for row, key, said in matches:
        if key == "story":
            found[row] = [(key, said["value"])]
        elif key == "hired":
            found[row] = [(key, f"{_roles()[said['role'].lower()]} {said['cost']} {said['value']}")]
        elif facts := _fate(_FACTS.get(key, key), said, recruits, at):
            found.setdefault(row, facts)
    return found


def _fate(key: str, said: dict[str, str], recruits: set[str], at: Situation) -> list[Fact]:
    name, state = said["value"], at.state
    others = [gang.id for gang in state.active if gang.id not in at.own]
    if "gang" in said:
        printers = [Printer(state, language) for language in LANGUAGES]
        others = [id_ for id_ in others if any(p.gang(id_) == said["gang"] for p in printers)]
    lists = [state.gangs[id_].fighters for id_ in (others if key == "captured" else at.own)]
    is_known = any(called(listed, name) for listed in lists) or not any(lists)
    if not others or not (is_known or (name in recruits and key != "captured")):
        return []
    return [("exact", ""), (key, name), *[("other", " ".join(others))] * ("gang" in said)]


def _matches(text: str) -> Iterator[tuple[str, dict[str, str]]]:
    for key, pattern in _patterns():
        if match := pattern.fullmatch(text.strip()):
            yield key, match.groupdict()


@cache
def _roles() -> dict[str, str]:
    return {role_name(role, language): role for role in FIGHTER_ROLES for language in LANGUAGES}


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    slots = _SLOTS | {"gang": "(?P<gang>.+)", "role": f"(?P<role>{'|'.join(_roles())})"}
    found = []
    for key in _KEYS:
        own = {"value": "(?P<value>.+)"} if key == "story" else slots
        for line in grammar().lists["lines"][key].values():
            pattern = line.replace(": ", ": *").format(**own)
            found.append((key, re.compile(pattern, re.IGNORECASE)))
    return found
