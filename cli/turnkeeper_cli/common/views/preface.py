"""The lines that open a report in both games: set-up, hand edits and logged dice."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from turnkeeper.core.events import EDIT, LATE, MIXED, OPENING_KINDS, REDO, SETUP
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper_cli.common.views.edits import edit_text
from turnkeeper_cli.render.blocks import Line


def opening_lines(events: Iterable[Event], speaker: Speaker) -> list[Line]:
    """Words what happened between the last resolution and this one, each line once."""
    told = _hexes_together(event for event in events if event.kind in OPENING_KINDS)
    return list(dict.fromkeys(opening_line(event, speaker) for event in told))


def _hexes_together(events: Iterable[Event]) -> Iterable[Event]:
    """Merges the events of hexes that were edited in the same way."""
    merged: dict[object, Event] = {}
    for place, event in enumerate(events):
        facts = event.facts
        if event.kind != EDIT or facts["file"] != "map.yaml" or len(facts["path"]) != 2:
            merged[place] = event
            continue
        layer, hexes = facts["path"]
        if same := merged.get(key := (layer, str(facts["old"]), str(facts["new"]))):
            hexes = f"{same.facts['path'][1]}, {hexes}"
        merged[key] = event._replace(facts={**facts, "path": [layer, hexes]})
    return merged.values()


def opening_line(event: Event, speaker: Speaker, *, files: bool = False) -> Line:
    """Words one such event. With `files` it names files and commands, for a reviewer."""
    facts = event.facts
    if event.kind == EDIT:
        return Line(speaker.say("opening.edit", change=edit_text(speaker, **facts)), tone="warn")
    if event.kind == SETUP:
        return _setup_line(facts, speaker, files)
    if event.kind == MIXED:
        if "source" in facts:
            return Line(speaker.say("opening.mixed-from", **facts))
        said = (speaker.say("opening.mixed", **facts), speaker.say("opening.unannounced"))
        return Line(" ".join(said), tone="warn")
    return Line(speaker.say("opening.free-roll", count=len(facts["faces"]), **facts))


def _setup_line(facts: Mapping[str, Any], speaker: Speaker, files: bool) -> Line:
    command, _, number = facts["command"].removesuffix(LATE).partition(" ")
    if command == REDO and number.isdecimal():
        redone = speaker.say("opening.redo", number=number)
        text = f"{redone} {_cause(facts, speaker, files)}".strip()
    else:
        text = _step_text(facts["command"], speaker, files)
        if facts["note"]:
            text = speaker.say("opening.noted", step=text, note=facts["note"])
    if facts.get("reseals"):
        return Line(speaker.say("opening.reseals", step=text), tone="warn")
    return Line(text)


def _cause(redo: Mapping[str, Any], speaker: Speaker, files: bool) -> str:
    is_late, note = redo["command"].endswith(LATE), redo["note"]
    if files and note:
        return speaker.say("redo.late" if is_late else "redo.corrected", files=note)
    if is_late:
        return speaker.say("opening.redo-late")
    names = [speaker.name("empire", id_) for id_ in re.findall(r"/orders/([^/.]+)\.", note)]
    return speaker.say("opening.redo-orders", names=names) if names else ""


def _step_text(command: str, speaker: Speaker, files: bool) -> str:
    """Words a set-up command: `empire retire a --free-land` by `step.empire-retire-free-land`."""
    words = command.split()
    flags = [word[2:] for word in words if word.startswith("--")]
    words = [word for word in words if not word.startswith("--")]
    for key in ("-".join([*words[:2], *flags]), "-".join(words[:2])):
        if speaker.has(f"step.{key}"):
            return speaker.say(f"step.{key}", subject=" ".join(words[2:3]))
    settings = [f"setting.{word.replace('=', '-')}" for word in words if "=" in word]
    if settings and not files and all(map(speaker.has, settings)):
        return speaker.say("opening.settings", meaning=" ".join(map(speaker.say, settings)))
    return speaker.say("opening.setup" if files else "opening.some-setup", command=command)


def roll_text(event: Event, speaker: Speaker) -> str:
    """A `roll` event: its label and its faces or lots."""
    facts = event.facts
    result = ", ".join(facts["drawn"]) if "drawn" in facts else " ".join(map(str, facts["faces"]))
    key = "opening.roll-ruled" if facts.get("source") == "ruling" else "opening.roll"
    return speaker.say(key, label=facts["label"], shown=result)
