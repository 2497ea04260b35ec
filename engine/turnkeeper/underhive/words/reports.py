"""Each gang's report, from a message's facts: its figures, its tallies and its fighters' fates."""

import re
from collections.abc import Sequence
from typing import Any

from turnkeeper.reader.readings import Entry, Slots
from turnkeeper.underhive.model.reports import FATES, FIGURES
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.fighters import called
from turnkeeper.underhive.words.facts import CAPTURES, ENTERED, TALLIES, Fact

_LEAP = 5  # a figure so many times the last, or so small a part of it, is in doubt
_STEP = 20  # unless it differs by no more than this, as a small reputation may


def reports_of(
    facts: Sequence[Fact], own: str, gangs: Sequence[str], slots: Slots, state: State
) -> dict[str, Entry]:
    """Facts are about `own`, the sender's gang, until another's name heads them."""
    reports: dict[str, Entry] = {}
    gang, before = own, ""
    for (key, value), following in zip(facts, [*facts[1:], ("", "")], strict=True):
        if key == "speaker":
            gang = next((id_ for id_ in (own, *gangs) if id_ in value.split()), gang)
            if gang not in value.split():
                slots.doubt("whose")
        elif key in (*FATES, *CAPTURES):
            other = following[1].split() if following[0] == "other" else gangs
            named = [g for g in gangs if g in other]
            if before == "exact" and named:
                whose, key, told = _exact_fate(key, value, gang, named)
            else:
                whose, key, told = _fate(key, value, gang, named, slots, state)
            listed = reports.setdefault(whose, {}).setdefault(key, [])
            listed += [told if len(gangs) > 2 else value] if value not in listed else []
        elif key == "hired":
            recruit = _recruit(value, gang, slots, state)
            reports.setdefault(gang, {}).setdefault("fighters", []).append(recruit)
        elif key == "story":
            report = reports.setdefault(gang, {})
            report[key] = f"{report.get(key, '')} {value}".strip()
        elif key == "territories":
            land = state.rules.territories[value].name.spoken("ru")
            reports.setdefault(gang, {}).setdefault(key, []).append(land)
        slots.guessed |= key in ENTERED[1:]  # it names no week
        slots.guessed |= key == "ours" and following[0] in TALLIES  # it may be the gang's losses
        for name, figure in _figures(key, value, state):
            if reports.setdefault(gang, {}).setdefault(name, figure) != figure:
                slots.doubt("two-figures", figure=name)
        before = key
    keys = {key for key, _ in facts}
    slots.guessed |= "by-them" in keys and not keys.isdisjoint(TALLIES)  # whose are they, then?
    if "counted" in keys and keys.isdisjoint(("rating", "wealth")):
        slots.doubt("gain")
    heads = sum(int(value) for key, value in facts if key == "heads")
    if heads > sum(key in CAPTURES for key, _ in facts):
        slots.doubt("unnamed")
    for gang, report in reports.items():
        _check_leaps(gang, report, slots, state)
    return reports


def _figures(key: str, value: str, state: State) -> list[tuple[str, Any]]:
    if key == "figures":
        return list(zip(FIGURES, map(int, re.findall(r"\d+", value)), strict=True))
    if key in ("all-entered", "not-entered"):
        return [("entered", max(state.week - (1 if key == "all-entered" else 2), 0))]
    if key == "roster":
        return [(key, value)]
    return [(key, int(value))] if key in (*FIGURES, *TALLIES, "entered") else []


def _recruit(value: str, gang: str, slots: Slots, state: State) -> Entry:
    """One who has a listed fighter's name would take that fighter's place."""
    role, cost, name = value.split(" ", 2)
    listed = state.gangs[gang].fighters if gang in state.gangs else ()
    living = (fighter for fighter in called(listed, name) if fighter.status != "dead")
    if any((fighter.role, fighter.cost) != (role, int(cost)) for fighter in living):
        slots.doubt("name-taken", name=name)
    elif not listed:
        slots.doubt("first-fighter")
    return {"name": name, "role": role, "cost": int(cost)}


def _exact_fate(key: str, name: str, own: str, gangs: Sequence[str]) -> tuple[str, str, Any]:
    """As `_fate`, for a line whose label says whose fighter it is."""
    others = [gang for gang in gangs if gang != own]
    key, side = {"captive": ("lost", "by"), "captured": (key, "gang")}.get(key, (key, ""))
    return own, key, {"fighter": name, side: others[0]} if side and len(others) == 1 else name


def _fate(
    key: str, name: str, own: str, gangs: Sequence[str], slots: Slots, state: State
) -> tuple[str, str, Any]:
    """The gang whose report it goes into, its key there, and its entry in a battle of three."""
    others = [gang for gang in gangs if gang != own]
    owners = [
        id_
        for id_ in (own, *others)
        if id_ in state.gangs and any(fighter.name == name for fighter in state.gangs[id_].fighters)
    ]
    is_own = own in owners if owners else key != "captured"
    if key in FATES:
        fighters = (f for id_ in owners for f in state.gangs[id_].fighters if f.name == name)
        is_well = key == "recovered" and any(fighter.status == "alive" for fighter in fighters)
        slots.guessed |= not is_own or is_well or (len(owners) > 1 and key != "recovered")
        return own if is_own else owners[0], key, name
    is_own = is_own and not (key == "captured" and len(owners) > 1)
    slots.guessed |= key == ("captured" if is_own else "captive") or (
        key == "taken" and len(owners) != 1
    )
    other = [gang for gang in others if is_own or gang in owners] or others
    named = {"by" if is_own else "gang": other[0]} if len(other) == 1 else {}
    return own, "lost" if is_own else "captured", {"fighter": name} | named if named else name


def _check_leaps(gang: str, report: Entry, slots: Slots, state: State) -> None:
    for key in ("rating", "wealth", "reputation") if gang in state.gangs else ():
        old, new = getattr(state.gangs[gang], key), report.get(key)
        if old and new is not None and abs(new - old) > _STEP and not 1 / _LEAP < new / old < _LEAP:
            slots.doubt("leap", figure=key, old=old, new=new)
