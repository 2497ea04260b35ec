"""Each gang's report, from a message's facts: its figures, its tallies and its fighters' fates."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from turnkeeper.reader.readings import Entry, Slots
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.reports import FATES, FIGURES
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.fighters import called
from turnkeeper.underhive.words.facts import CAPTURES, ENTERED, TALLIES, Fact

# Whose report a fate goes into, its key, and its item in a battle of three.
_Fate = tuple[str, str, Any]
_LEAP = 5  # a figure so many times the last, or so small a part of it, is in doubt
_STEP = 20  # unless it differs by no more than this, as a small reputation may


def reports_of(
    facts: Sequence[Fact], gangs: Sequence[str], slots: Slots, state: State
) -> dict[str, Entry]:
    """Returns the reports by gang. Facts are the first gang's until another's name heads them."""
    reports: dict[str, Entry] = defaultdict(dict)
    gang, before = gangs[0], ""
    for (key, value), following in pairwise([*facts, ("", "")]):
        if key == "speaker":
            gang = next((id_ for id_ in gangs if id_ in value.split()), gang)
            if gang not in value.split():
                slots.doubt("whose")
        elif key in (*FATES, *CAPTURES):
            named = [g for g in gangs if following[0] != "other" or g in following[1].split()]
            others = [other for other in named if other != gang]
            if before == "exact" and named:
                whose, key, told = _exact_fate(key, value, gang, others)
            else:
                read = _injury if key in FATES else _capture
                whose, key, told = read(key, value, gang, others, slots, state)
            listed = reports[whose].setdefault(key, [])
            if value not in listed:
                listed.append(told if len(gangs) > 2 else value)
        elif key == "denied":
            slots.doubt("denied", name=value)
        elif key == "hired":
            reports[gang].setdefault("fighters", []).append(_recruit(value, gang, slots, state))
        elif key == "story":
            reports[gang][key] = f"{reports[gang].get(key, '')} {value}".strip()
        elif key == "territories":
            land = state.rules.territories[value].name.spoken("ru")
            reports[gang].setdefault(key, []).append(land)
        for name, figure in _figures(key, value, state):
            if reports[gang].setdefault(name, figure) != figure:
                slots.doubt("two-figures", figure=name)
        before = key
    _check_wording(facts, slots)
    for gang, report in reports.items():
        if gang in state.gangs:  # it may still be a blank
            _check_leaps(state.gangs[gang], report, slots)
    return dict(reports)


def _check_wording(facts: Sequence[Fact], slots: Slots) -> None:
    """Notes the facts that may mean something else, and captives that are counted but not named."""
    keys = [key for key, _ in facts]
    told = set(keys)
    slots.guessed |= not told.isdisjoint(ENTERED[1:])  # the week is only implied
    # A tally may be the gang's own losses, or the other gang's tally.
    slots.guessed |= any(key == "ours" and after in TALLIES for key, after in pairwise(keys))
    slots.guessed |= "by-them" in told and not told.isdisjoint(TALLIES)
    if "counted" in told and told.isdisjoint(("rating", "wealth")):
        slots.doubt("gain")
    if sum(int(n) for key, n in facts if key == "heads") > sum(key in CAPTURES for key in keys):
        slots.doubt("unnamed")


def _figures(key: str, value: str, state: State) -> list[tuple[str, Any]]:
    if key == "figures":
        return list(zip(FIGURES, map(int, re.findall(r"\d+", value)), strict=True))
    if key in ("all-entered", "not-entered"):
        return [("entered", max(state.week - (1 if key == "all-entered" else 2), 0))]
    if key == "unentered":
        return [("entered", max(int(value) - 1, 0))]
    if key == "roster":
        return [(key, value)]
    return [(key, int(value))] if key in (*FIGURES, *TALLIES, "entered") else []


def _recruit(value: str, gang: str, slots: Slots, state: State) -> Entry:
    """Makes a new fighter. A listed fighter's name is doubted, as it would replace that one."""
    role, cost, name = value.split(" ", 2)
    listed = state.gangs[gang].fighters if gang in state.gangs else ()
    living = (fighter for fighter in called(listed, name) if fighter.status != "dead")
    if any((fighter.role, fighter.cost) != (role, int(cost)) for fighter in living):
        slots.doubt("name-taken", name=name)
    elif not listed:
        slots.doubt("first-fighter")
    return {"name": name, "role": role, "cost": int(cost)}


def _exact_fate(key: str, name: str, own: str, others: list[str]) -> _Fate:
    """Places a fighter from a printed line, whose label says whose fighter it is."""
    key, side = {"captive": ("lost", "by"), "captured": (key, "gang")}.get(key, (key, ""))
    return own, key, {"fighter": name, side: others[0]} if side and len(others) == 1 else name


def _injury(key: str, name: str, own: str, others: list[str], slots: Slots, state: State) -> _Fate:
    """Places an injury, death or recovery in the report of the gang that lists the fighter."""
    owners = _owners(name, [own, *others], state)
    is_own = own in owners or not owners
    fighters = (f for id_ in owners for f in state.gangs[id_].fighters if f.name == name)
    is_well = key == "recovered" and any(fighter.status == "alive" for fighter in fighters)
    slots.guessed |= not is_own or is_well or (len(owners) > 1 and key != "recovered")
    return own if is_own else owners[0], key, name


def _capture(key: str, name: str, own: str, others: list[str], slots: Slots, state: State) -> _Fate:
    """Places a capture as the gang's loss or prize. It is a guess if the rosters say otherwise."""
    owners = _owners(name, [own, *others], state)
    is_own = owners == [own] if key == "captured" else own in owners or not owners
    if key == "taken":
        slots.guessed |= len(owners) != 1
    else:
        slots.guessed |= is_own == (key == "captured")
    other = [gang for gang in others if is_own or gang in owners] or others
    key, side = ("lost", "by") if is_own else ("captured", "gang")
    return own, key, {"fighter": name, side: other[0]} if len(other) == 1 else name


def _owners(name: str, gangs: list[str], state: State) -> list[str]:
    known = (state.gangs[id_] for id_ in gangs if id_ in state.gangs)
    return [gang.id for gang in known if any(fighter.name == name for fighter in gang.fighters)]


def _check_leaps(gang: Gang, report: Entry, slots: Slots) -> None:
    for key in ("rating", "wealth", "reputation"):
        old, new = getattr(gang, key), report.get(key)
        if old and new is not None and abs(new - old) > _STEP and not 1 / _LEAP < new / old < _LEAP:
            slots.doubt("leap", figure=key, old=old, new=new)
