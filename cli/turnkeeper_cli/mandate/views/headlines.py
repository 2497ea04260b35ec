"""The headlines of a turn: the few lines that open its report and digest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate import events as journal
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper_cli.mandate.views.events import event_line, size_change
from turnkeeper_cli.render.blocks import Line

ByKind = Mapping[str, Sequence[Event]]
_AS_THEY_ARE = (
    journal.EPOCH,
    journal.EPOCH_CLOCK,
    journal.WAR,
    journal.PEACE,
    journal.RELATIONS,
    journal.PACT_ENDED,
    journal.PACT,
)
_MOST_NAMED = 3
_RETOLD = (journal.KEY, journal.COUNTERED, journal.VOTED)


def headlines(events: Sequence[Event], speaker: Speaker, side: str | None = None) -> list[Line]:
    seen = (e for e in events if side is None or not e.who or side in (e.who, victim_of(e)))
    kinds = _by_kind(seen)
    lines = [event_line(event, speaker) for kind in _AS_THEY_ARE for event in kinds[kind]]
    lines += map(Line, _of_war(kinds, speaker))
    lines += [_retold(event, speaker) for kind in _RETOLD for event in kinds[kind]]
    lines += map(Line, _of_peace(kinds, speaker))
    return lines or [Line(speaker.say("headline.quiet"))]


def victim_of(event: Event) -> str:
    """The other empire that the event harmed, if any."""
    if event.kind in (journal.CAPTURED, journal.PILLAGED, journal.STORMED):
        return str(event.facts["victim"])
    fire = journal.BURNED.of(event)
    return fire["city"].partition("/")[0] if fire else ""


def _retold(event: Event, speaker: Speaker) -> Line:
    facts = {**event.facts, **event.facts.get("order", {}), "who": event.who}
    return Line(speaker.say(f"headline.{event.kind}", **facts))


def war_sentences(events: Iterable[Event], speaker: Speaker) -> list[str]:
    """Sums up the result of a battle, or of all of a turn's fighting."""
    return list(_of_war(_by_kind(events), speaker))


def _by_kind(events: Iterable[Event]) -> ByKind:
    kinds = defaultdict(list)
    for event in events:
        kinds[event.kind].append(event)
    return kinds


def news_of(events: Iterable[Event], speaker: Speaker) -> list[str]:
    """The GM's own paragraphs."""
    texts = (
        Name(**news["text"]).spoken(speaker.language) for _, news in journal.NEWS.among(events)
    )
    return [paragraph for text in texts for paragraph in text.split("\n") if paragraph.strip()]


def _of_war(kinds: ByKind, speaker: Speaker) -> Iterator[str]:
    for kind in (journal.BURNED, journal.STORMED):
        blows: dict[tuple[str, str], dict[str, Any]] = {}
        for event in kinds[kind]:
            whole = blows.setdefault((event.who, event.facts["city"]), dict(event.facts))
            whole["size"] = event.facts["size"]
        for (who, _), facts in blows.items():
            facts |= {"who": who, "size": size_change(facts)}
            yield speaker.say(f"headline.{kind}", **facts)
    yield from (_retold(event, speaker).text for event in kinds[journal.DESTROYED])
    harmed = {(event.who, victim_of(event)) for event in kinds[journal.STORMED]}
    for raid in (journal.CAPTURED, journal.PILLAGED):
        hexes = defaultdict(list)
        for who, taken in raid.among(kinds[raid]):
            hexes[who, taken["victim"]].append(taken["at"])
        for (who, victim), at in hexes.items():
            yield speaker.say(f"headline.{raid}", who=who, victim=victim, hexes=at, count=len(at))
        harmed.update(hexes)
    stopped = journal.REPELLED.among(kinds[journal.REPELLED])
    for who, victim in dict.fromkeys((who, assault["victim"]) for who, assault in stopped):
        if (who, victim) not in harmed:
            yield speaker.say("headline.repelled", who=who, victim=victim)
    if lost := Counter(speaker.name("empire", event.who) for event in kinds[journal.KILLED]):
        yield speaker.say("headline.killed", names=[f"{n} — {k}" for n, k in lost.most_common()])


def _of_peace(kinds: ByKind, speaker: Speaker) -> Iterator[str]:
    keys = {event.facts["item"] for event in kinds[journal.KEY]}
    learners = defaultdict(list)
    for who, learned in journal.LEARNED.among(kinds[journal.LEARNED]):
        if learned["item"] not in keys:
            learners[learned["item"]].append(speaker.name("empire", who))
    bought = journal.BOUGHT.among(kinds[journal.BOUGHT])
    lists = {
        "founded": [
            f"{speaker.say('word.as-is', text=paid['name'])} ({speaker.name('empire', who)})"
            for who, paid in bought
            if paid["order"]["verb"] == Verb.FOUND
        ],
        "learned": [
            f"{speaker.name('item', id_)} ({_few(names, speaker)})"
            for id_, names in learners.items()
        ],
    }
    for kind in (journal.PASSED, journal.STAND_IN, journal.SKIPPED):
        lists[str(kind)] = list(dict.fromkeys(speaker.name("empire", e.who) for e in kinds[kind]))
    yield from (speaker.say(f"headline.{key}", names=n) for key, n in lists.items() if n)


def _few(empires: Sequence[str], speaker: Speaker) -> str:
    many = len(empires) > _MOST_NAMED
    return speaker.say("headline.many", count=len(empires)) if many else ", ".join(empires)
