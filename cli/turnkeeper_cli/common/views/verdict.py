"""What `verify` shows a reviewer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from turnkeeper.core.differences import Difference
from turnkeeper.core.events import CHOICE_KINDS, EDIT, OPENING_KINDS
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Problems
from turnkeeper.core.text import key_path
from turnkeeper.operations.verify.verification import Verdict
from turnkeeper_cli.common.views.edits import change_text
from turnkeeper_cli.common.views.preface import opening_line
from turnkeeper_cli.render.blocks import Block, Line, Paragraph, section


def verdict_blocks(verdict: Verdict, problems: Problems, speaker: Speaker) -> list[Block]:
    lines = [_line(*disclosure, speaker) for disclosure in verdict.disclosed]
    blocks = section(speaker.say("verify.disclosed"), lines, 3)
    if problems.errors:
        return blocks
    blocks = [*section(speaker.say("verify.trusted"), _trusted(verdict, speaker), 3), *blocks]
    key = "verify.sound" if verdict.replayed else "verify.nothing"
    if lines or problems.warnings:
        key += "-but"
    tone: Any = "warn" if problems.warnings else "good"
    return [*blocks, Paragraph(Line(speaker.say(key, numbers=verdict.replayed), tone=tone))]


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    disclosed = [
        event.as_json() | {"values": [value.as_json() for value in values]}
        for _, event, values in verdict.disclosed
    ]
    return {"replayed": verdict.replayed, "disclosed": disclosed}


def _trusted(verdict: Verdict, speaker: Speaker) -> list[Line]:
    """Lists what `verify` takes on trust, as only the players can check it."""
    said = [
        (number, speaker.say("verify.players-files", files=[p.split("/", 2)[2] for p in paths]))
        for number, paths in verdict.players_files.items()
    ]
    said += [
        (number, speaker.say("verify.public-value", **event.facts))
        for number, event in verdict.public_values.items()
    ]
    return [Line(text, speaker.say("audit.lead", number=number)) for number, text in sorted(said)]


def _line(number: int, event: Event, values: Iterable[Difference], speaker: Speaker) -> Line:
    if event.kind == EDIT:  # a reviewer has the files at hand
        change = change_text(speaker, **event.facts)
        line = Line(speaker.say("opening.edit", change=change), tone="warn")
    elif event.kind in OPENING_KINDS:
        line = opening_line(event, speaker, files=True)
    elif event.kind in CHOICE_KINDS:
        line = Line(speaker.say(f"verify.{event.kind}", **event.facts), tone="warn")
        values = [value._replace(file="") for value in values]  # the line names it
    else:
        line = Line(speaker.say("verify.ruling", reason=event.facts.get("reason") or "—"))
    lead = speaker.say("audit.lead", number=number)
    return line._replace(lead=lead, under=list(_value_lines(values, speaker)))


def _value_lines(values: Iterable[Difference], speaker: Speaker) -> Iterator[str]:
    """Words every changed value in full. Keys with the same change, such as hexes, share a line."""
    alike: dict[tuple[Any, ...], list[str]] = defaultdict(list)
    for file, path, old, new in (leaf for value in values for leaf in _leaves(value)):
        alike[file, path[:-1], old, new].append(key_path(path[-1:]))
    for (file, path, old, new), keys in alike.items():
        last = keys[0] if len(keys) == 1 else "{" + ", ".join(keys) + "}"
        yield change_text(speaker, file, [*path, last], old, new)


def _leaves(value: Difference) -> Iterator[Difference]:
    """Splits a difference of lists or mappings into the differences of their plain values."""
    file, path, old, new = value
    if not any(isinstance(side, dict | list) for side in (old, new)):
        yield from [value] if old != new else []
        return
    was, now = _parts(old), _parts(new)
    for key in was | now:
        step = () if key is None else (key,)
        yield from _leaves(Difference(file, (*path, *step), was.get(key), now.get(key)))


def _parts(value: Any) -> dict[Any, Any]:
    if isinstance(value, list):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {None: value}
