"""What a reader of the report should learn first."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.render.blocks import Line

ByKind = Mapping[str, Sequence[Event]]
_AS_THEY_ARE = ("epoch", "epoch-clock", "war", "peace")
_RETOLD = ("key", "countered", "voted")


def headlines(events: Sequence[Event], speaker: Speaker, side: str | None = None) -> list[Line]:
    kinds = defaultdict(list)
    for event in events:
        if side is None or side in (event.who, victim_of(event)) or not event.who:
            kinds[event.kind].append(event)
    lines = [event_line(event, speaker) for kind in _AS_THEY_ARE for event in kinds[kind]]
    lines += map(Line, _of_war(kinds, speaker))
    lines += [_retold(event, speaker) for kind in _RETOLD for event in kinds[kind]]
    lines += map(Line, _of_peace(kinds, speaker))
    return lines or [Line(speaker.say("headline.quiet"))]


def victim_of(event: Event) -> str:
    """The other empire that the event harmed, if any."""
    if event.kind in ("captured", "pillaged", "stormed"):
        return str(event.facts["victim"])
    return str(event.facts["city"].partition("/")[0]) if event.kind == "burned" else ""


def _retold(event: Event, speaker: Speaker) -> Line:
    facts = {**event.facts, **event.facts.get("order", {}), "who": event.who}
    return Line(speaker.say(f"headline.{event.kind}", **facts))


def _of_war(kinds: ByKind, speaker: Speaker) -> Iterator[str]:
    for kind in ("destroyed", "burned", "stormed"):
        last = {(event.who, event.facts["city"]): event for event in kinds[kind]}
        yield from (_retold(event, speaker).text for event in last.values())
    for kind in ("captured", "pillaged"):
        hexes = defaultdict(list)
        for event in kinds[kind]:
            hexes[event.who, event.facts["victim"]].append(event.facts["at"])
        for (who, victim), at in hexes.items():
            yield speaker.say(f"headline.{kind}", who=who, victim=victim, hexes=at, count=len(at))
    if lost := Counter(speaker.name("empire", event.who) for event in kinds["killed"]):
        yield speaker.say("headline.killed", names=[f"{n} — {k}" for n, k in lost.most_common()])


def _of_peace(kinds: ByKind, speaker: Speaker) -> Iterator[str]:
    keys, learners = {event.facts["item"] for event in kinds["key"]}, defaultdict(list)
    for event in kinds["learned"]:
        if event.facts["item"] not in keys:
            learners[event.facts["item"]].append(speaker.name("empire", event.who))
    founded = [event for event in kinds["bought"] if event.facts["order"]["verb"] == "found"]
    lists = {
        "founded": [
            f"{speaker.say('word.as-is', text=e.facts['name'])} ({speaker.name('empire', e.who)})"
            for e in founded
        ],
        "learned": [
            f"{speaker.name('item', id_)} ({', '.join(names)})" for id_, names in learners.items()
        ],
    }
    for kind in ("passed", "stand-in", "skipped"):
        lists[kind] = list(dict.fromkeys(speaker.name("empire", e.who) for e in kinds[kind]))
    yield from (speaker.say(f"headline.{key}", names=n) for key, n in lists.items() if n)
