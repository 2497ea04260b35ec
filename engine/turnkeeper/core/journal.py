"""The journal: all that happened in a turn or week, as facts. Reports are views of it."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple


class Event(NamedTuple):
    """`kind` is the event's type and fixes its facts, which are plain JSON values.

    `who` is the empire or gang that it belongs to ("" for everyone), and `rule` the rule behind it.
    """

    kind: str
    who: str
    rule: str
    facts: Mapping[str, Any]

    def as_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "who": self.who, "rule": self.rule, "facts": self.facts}


class Journal:
    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.events = list(events)

    def __iter__(self) -> Iterator[Event]:
        return iter(self.events)

    def log(self, kind: str, who: str = "", rule: str = "", /, **facts: Any) -> None:
        self.events.append(Event(kind, who, rule, facts))


def to_lines(events: Iterable[Event]) -> str:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    return "".join(encode(event.as_json()) + "\n" for event in events)


def from_line(line: str) -> Event:
    """Raises ValueError unless the line is an event."""
    match json.loads(line):
        case {"kind": str(kind), "who": str(who), "rule": str(rule), "facts": dict(facts)}:
            return Event(kind, who, rule, facts)
    raise ValueError(line)
