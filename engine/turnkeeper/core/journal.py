"""The journal: all that happened in a turn or week, as facts. Reports are views of it."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, ParamSpec, Self, TypeVar, cast


class Event(NamedTuple):
    """One thing that happened. `kind` is its type and fixes its facts, which are plain JSON.

    `who` is the empire or gang that it belongs to ("" for everyone), and `rule` the rule behind it.
    """

    kind: str
    who: str
    rule: str
    facts: Mapping[str, Any]

    def as_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "who": self.who, "rule": self.rule, "facts": self.facts}


Keywords = ParamSpec("Keywords")
Facts_co = TypeVar("Facts_co", bound=Mapping[str, object], covariant=True)


class Kind(str, Generic[Keywords, Facts_co]):
    """A kind of event, equal to its name. Its `facts` are a TypedDict, which mypy holds it to."""

    name: str
    facts: Callable[Keywords, Facts_co]

    def __new__(cls, name: str, facts: Callable[Keywords, Facts_co]) -> Self:
        kind = super().__new__(cls, name)
        kind.name, kind.facts = name, facts
        return kind

    def __call__(
        self, who: str, rule: str, /, *_: Keywords.args, **facts: Keywords.kwargs
    ) -> Event:
        return Event(self.name, who, rule, facts)

    def of(self, event: Event) -> Facts_co | None:
        """The event's facts, if it is of this kind."""
        return cast(Facts_co, event.facts) if event.kind == self else None

    def among(self, events: Iterable[Event]) -> list[tuple[str, Facts_co]]:
        """Returns the side and the facts of each event of this kind."""
        return [(event.who, cast(Facts_co, event.facts)) for event in events if event.kind == self]


class Journal:
    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.events = list(events)

    def __iter__(self) -> Iterator[Event]:
        return iter(self.events)

    def log(
        self,
        kind: Kind[Keywords, Any],
        who: str,
        rule: str,
        /,
        *_: Keywords.args,
        **facts: Keywords.kwargs,
    ) -> None:
        self.events.append(Event(kind.name, who, rule, facts))

    def add(self, event: Event) -> None:
        self.events.append(event)


def to_lines(events: Iterable[Event]) -> str:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    return "".join(encode(event.as_json()) + "\n" for event in events)


def from_line(line: str) -> Event:
    """Returns the event on a journal's line. Raises ValueError if it is none."""
    match json.loads(line):
        case {"kind": str(kind), "who": str(who), "rule": str(rule), "facts": dict(facts)}:
            return Event(kind, who, rule, facts)
    raise ValueError(line)
