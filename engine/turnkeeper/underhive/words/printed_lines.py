"""Reads the printed lines of a report that hold free text: a story, a recruit, a name.

Any words may stand there, so they are matched whole against the printer's own lines.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.inbox.days import loose_day
from turnkeeper.underhive.model.gangs import FIGHTER_ROLES
from turnkeeper.underhive.model.reports import FATES
from turnkeeper.underhive.play.fighters import called
from turnkeeper.underhive.words.facts import Fact
from turnkeeper.underhive.words.printer import Printer, role_name
from turnkeeper.underhive.words.situation import Situation
from turnkeeper.underhive.words.vocabulary import grammar

_FACTS = {"captured-from": "captured", "lost-to": "captive", "lost": "captive"}
_OF_GANGS = ("battle", "report", "winner")
_KEYS = ("story", "hired", *_OF_GANGS, *FATES, "captured-from", "lost-to", "captured", "lost")
_SLOTS = {
    "value": '[“«"](?P<value>.+)[”»"]',
    "cost": "(?P<cost>[0-9]{1,6})",
    "gang": "(?P<gang>.+)",
    "others": "(?P<others>[“«].+)",
    "date": r"(?P<date>[0-9]{2}\.[0-9]{2}\.[0-9]{4})",
}
_JOINT = re.compile("(?<=[”»]) (?:and|и) (?=[“«])")


def printed_facts(rows: Sequence[str], club: Situation) -> dict[int, list[Fact]]:
    """Returns the facts by row. A fate is `exact`, and no guess, if its fighter is known."""
    matches = [(row, key, said) for row, text in enumerate(rows) for key, said in _matches(text)]
    recruits = {said["value"] for _, key, said in matches if key == "hired"}
    found: dict[int, list[Fact]] = {}
    for row, key, said in matches:
        if key == "story":
            found[row] = [(key, said["value"])]
        elif key == "hired":
            found[row] = [(key, f"{_roles()[said['role'].lower()]} {said['cost']} {said['value']}")]
        elif key in _OF_GANGS:
            if facts := _sides(key, said, club):
                found[row] = facts
        elif facts := _fate(_FACTS.get(key, key), said, recruits, club):
            found.setdefault(row, facts)
    return found


def _sides(key: str, said: dict[str, str], club: Situation) -> list[Fact]:
    """Returns the facts of a line that names gangs, if each is sure and the sender's is first."""
    names = [said.get("gang") or said["value"], *filter(None, _JOINT.split(said.get("others", "")))]
    meant = [_printed_as(name, club) for name in names]
    if any(len(ids) != 1 for ids in meant):
        return []
    first, *others = (ids[0] for ids in meant)
    if key == "winner":
        return [(key, first)]
    if first not in club.own or any(id_ in club.own for id_ in others):
        return []
    if key == "report":
        return [("update", ""), ("us", first)]
    day, rivals = loose_day(said["date"], club.day), [("opponent", id_) for id_ in others]
    return [("played", ""), ("us", first), *rivals, ("day", str(day))] if day else []


def _printed_as(text: str, club: Situation) -> list[str]:
    printers = [Printer(club.state, language) for language in LANGUAGES]
    return [gang.id for gang in club.state.active if any(p.gang(gang.id) == text for p in printers)]


def _fate(key: str, said: dict[str, str], recruits: set[str], club: Situation) -> list[Fact]:
    name, state = said["value"], club.state
    others = club.rivals
    if "gang" in said:
        others = [id_ for id_ in _printed_as(said["gang"], club) if id_ in others]
    lists = [state.gangs[id_].fighters for id_ in (others if key == "captured" else club.own)]
    is_known = any(called(listed, name) for listed in lists) or not any(lists)
    if not others or not (is_known or (name in recruits and key != "captured")):
        return []
    facts = [("exact", ""), (key, name)]
    return [*facts, ("other", " ".join(others))] if "gang" in said else facts


def _matches(text: str) -> Iterator[tuple[str, dict[str, str]]]:
    for key, pattern in _patterns():
        if match := pattern.fullmatch(text.strip()):
            yield key, match.groupdict()


@cache
def _roles() -> dict[str, str]:
    return {role_name(role, language): role for role in FIGHTER_ROLES for language in LANGUAGES}


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    slots = _SLOTS | {"role": f"(?P<role>{'|'.join(_roles())})"}
    found = []
    for key in _KEYS:
        own = {"value": "(?P<value>.+)"} if key in ("story", "winner") else slots
        for line in grammar().lists["lines"][key].values():
            pattern = line.replace(": ", ": *").format(**own)
            found.append((key, re.compile(pattern, re.IGNORECASE)))
    return found
