"""What a reader of the report should learn first."""

from collections import defaultdict
from collections.abc import Sequence

from turnkeeper.core.journal import Event
from turnkeeper_cli.locales import Speaker
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.render.blocks import Line

_AS_THEY_ARE = ("epoch", "epoch-clock", "war", "peace", "key")
_RETOLD = ("destroyed", "stormed", "burned", "countered", "passed", "stand-in")


def headlines(events: Sequence[Event], speaker: Speaker, side: str | None = None) -> list[Line]:
    say, kinds = speaker.say, defaultdict(list)
    for event in events:
        if side is None or event.who in ("", side) or event.facts.get("victim") == side:
            kinds[event.kind].append(event)
    lines = [event_line(event, speaker) for kind in _AS_THEY_ARE for event in kinds[kind]]
    taken: dict[tuple[str, str], list[str]] = defaultdict(list)
    for event in kinds["captured"]:
        taken[event.who, event.facts["victim"]].append(event.facts["at"])
    lines += [
        Line(say("headline.captured", who=a, victim=b, hexes=h, count=len(h)))
        for (a, b), h in taken.items()
    ]
    lines += [
        Line(say(f"headline.{k}", **{**e.facts, **e.facts.get("order", {}), "who": e.who}))
        for k in _RETOLD
        for e in kinds[k]
    ]
    lines += [Line(say("headline.voted", **event.facts)) for event in kinds["voted"]]
    founded = [e for e in kinds["bought"] if e.facts["order"]["verb"] == "found"]
    lists = {
        "killed": [
            f"{e.facts['squad']} ({speaker.name('empire', e.who)})" for e in kinds["killed"]
        ],
        "founded": [
            f"{speaker.say('word.as-is', text=e.facts['name'])} ({speaker.name('empire', e.who)})"
            for e in founded
        ],
        "learned": [
            f"{speaker.name('item', e.facts['item'])} ({speaker.name('empire', e.who)})"
            for e in kinds["learned"]
        ],
        "skipped": list(dict.fromkeys(speaker.name("empire", e.who) for e in kinds["skipped"])),
    }
    lines += [Line(say(f"headline.{key}", names=names)) for key, names in lists.items() if names]
    return lines or [Line(say("headline.quiet"))]
