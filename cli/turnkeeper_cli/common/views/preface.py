"""The parts of a report that are the same in both games: its preface and its dice."""

from collections.abc import Iterable, Mapping
from typing import Any

from turnkeeper.core.events import EDIT, LATE, MIXED, OPENING_KINDS, REDO, SETUP
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import key_path, shown
from turnkeeper_cli.common.views.edits import edit_text
from turnkeeper_cli.render.blocks import Line


def opening_lines(events: Iterable[Event], speaker: Speaker) -> list[Line]:
    """What happened between the last resolution and this one: set-up, hand edits, logged dice."""
    return [opening_line(event, speaker) for event in events if event.kind in OPENING_KINDS]


def opening_line(event: Event, speaker: Speaker) -> Line:
    facts = event.facts
    if event.kind == EDIT:
        return Line(speaker.say("opening.edit", change=edit_text(speaker, **facts)), tone="warn")
    if event.kind == SETUP:
        return _setup_line(facts, speaker)
    if event.kind == MIXED:
        if "source" in facts:
            return Line(speaker.say("opening.mixed-from", **facts))
        said = (speaker.say("opening.mixed", **facts), speaker.say("opening.unannounced"))
        return Line(" ".join(said), tone="warn")
    return Line(speaker.say("opening.free-roll", count=len(facts["faces"]), **facts))


def _setup_line(facts: Mapping[str, Any], speaker: Speaker) -> Line:
    command, _, number = facts["command"].removesuffix(LATE).partition(" ")
    if command == REDO and number.isdecimal():
        text = speaker.say("opening.redo", number=number)
        if facts["note"]:
            key = "redo.late" if facts["command"].endswith(LATE) else "redo.corrected"
            text += " " + speaker.say(key, files=facts["note"])
    else:
        text = _step_text(facts["command"], speaker)
        text = (
            speaker.say("opening.noted", step=text, note=facts["note"]) if facts["note"] else text
        )
    if facts.get("reseals"):
        return Line(speaker.say("opening.reseals", step=text), tone="warn")
    return Line(text)


def _step_text(command: str, speaker: Speaker) -> str:
    """`empire retire a --free-land` has the message `step.empire-retire-free-land`."""
    words = command.split()
    flags, subject = [word[2:] for word in words if word.startswith("--")], " ".join(words[2:3])
    for key in ("-".join([*words[:2], *flags]), "-".join(words[:2])):
        if speaker.has(f"step.{key}"):
            return speaker.say(f"step.{key}", subject=subject)
    return speaker.say("opening.setup", command=command)


def roll_text(event: Event, speaker: Speaker) -> str:
    """A `roll` event: its label and its faces or lots."""
    facts = event.facts
    result = ", ".join(facts["drawn"]) if "drawn" in facts else " ".join(map(str, facts["faces"]))
    key = "opening.roll-ruled" if facts.get("source") == "ruling" else "opening.roll"
    return speaker.say(key, label=facts["label"], shown=result)


def change_text(speaker: Speaker, file: str, path: Iterable[Any], old: Any, new: Any) -> str:
    """A difference in a file's own terms."""
    place = " ".join(filter(None, (file, key_path(path))))
    if isinstance(old, list) and isinstance(new, list):
        gone, come = [v for v in old if v not in new], [v for v in new if v not in old]
        old, new = (gone or None, come or None) if gone or come else (old, new)
    key = (
        "opening.added" if old is None else "opening.removed" if new is None else "opening.changed"
    )
    return speaker.say(key, place=place, old=shown(old), new=shown(new))
