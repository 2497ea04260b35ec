"""One journal event as a line. Most need only their message, `event.KIND`."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from turnkeeper.core.events import ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import NOWHERE, Problem
from turnkeeper.mandate import events as journal
from turnkeeper_cli.common.views.preface import roll_text
from turnkeeper_cli.mandate.views import words
from turnkeeper_cli.mandate.views.answers import answer_text
from turnkeeper_cli.mandate.views.blows import (
    blow_text,
    exchange_lines,
    fighters,
    result_text,
    roll_name,
)
from turnkeeper_cli.mandate.views.effects import (
    aimed,
    describe_aim,
    describe_data,
    headline,
    outcome,
    sentences,
)
from turnkeeper_cli.render.blocks import Line, Tone

Facts = dict[str, Any]
_MOST_HEXES = 40  # of an area that is listed
_KINDS_BY_TONE: dict[Tone, tuple[str, ...]] = {
    "good": (
        journal.LEARNED,
        journal.CAPTURED,
        journal.STORMED,
        journal.BRIGHTENED,
        journal.GRANTED,
    ),
    "bad": (
        journal.FAILED,
        journal.COUNTERED,
        journal.KILLED,
        journal.REPELLED,
        journal.DESTROYED,
        journal.WITHERED,
        journal.LAPSED,
        journal.SKIPPED,
        journal.NOT_MOVED,
        journal.UNPAID,
    ),
    "warn": (
        journal.MOVE_FAILED,
        journal.CHOICE_FAILED,
        journal.INVESTED,
        journal.PASSED,
        journal.WARDED,
        journal.GLOW_HELD,
        journal.NO_SQUAD,
        journal.NO_DEED,
        journal.UNWRITTEN,
        journal.NO_EVENT,
        journal.MANUAL,
    ),
    "quiet": (journal.DEFAULT, journal.LEDGER, journal.UNTRIGGERED),
}
_TONES = {kind: tone for tone, kinds in _KINDS_BY_TONE.items() for kind in kinds}


def event_line(event: Event, speaker: Speaker) -> Line:
    if event.kind == ROLL:
        return Line(roll_text(event, speaker))
    facts = _worded(event, speaker)
    line = _SPECIAL.get(event.kind, _plain)(event, facts, speaker)
    return line._replace(tone=_TONES.get(event.kind, ""))


def _worded(event: Event, speaker: Speaker) -> Facts:
    facts = {"who": event.who, **event.facts}
    if "order" in facts:
        done = event.kind in (journal.BOUGHT, journal.CAST, journal.DECLARED)
        facts["order"] = words.order_title(facts["order"], event.who, speaker, done)
    if "label" in facts:
        facts["roll"] = roll_name(facts["label"], speaker)
        facts["value"] = result_text(facts["label"], facts.get("value", ()), speaker)
    if "code" in facts:
        facts["why"] = _why(facts["code"], facts["why"], event.who, speaker)
    if "source" in facts:
        name = Name(words.source(facts["source"], speaker), facts.get("source_ru", ""))
        facts["source"] = name.spoken(speaker.language)
    for key in facts.keys() & {"amount", "left"}:
        facts[key] = words.points(facts[key], speaker)
    if event.kind == journal.NO_SQUAD:
        facts["squad"] = words.quarry(facts["squad"], speaker)
    elif "squad" in facts:
        facts["squad"] = words.squad(facts["squad"], speaker, event.who)
    if "prey" in facts:
        facts["prey"] = words.quarry(facts["prey"], speaker)
    if "squads" in facts:
        facts["squads"] = [words.squad(ref, speaker) for ref in facts["squads"]]
    return facts


def _why(code: str, facts: Facts, who: str, speaker: Speaker) -> str:
    """What is wrong in the writing of a file is of no use to its readers."""
    if code.startswith("file."):
        return speaker.say("event.miswritten")
    if code == "order.unmet" and "unmet" not in facts:  # early journals name no requirement
        return speaker.say("order.unmet-unnamed", **facts)
    return words.reason(Problem("error", code, NOWHERE, facts), who, speaker)


def _plain(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return Line(speaker.say(f"event.{event.kind}", **facts))


def _by(key: str) -> Callable[[Event, Facts, Speaker], Line]:
    """The message is chosen by one fact's value."""
    return lambda event, facts, speaker: Line(
        speaker.say(f"event.{event.kind}-{facts[key]}", **facts)
    )


def _with(*keys: str, key: str = "") -> Callable[[Event, Facts, Speaker], Line]:
    """Each of these facts adds a sentence when it is there."""

    def line(event: Event, facts: Facts, speaker: Speaker) -> Line:
        more = [speaker.say(f"event.{event.kind}-{k}", **facts) for k in keys if facts.get(k)]
        return Line(" ".join([speaker.say(key or f"event.{event.kind}", **facts), *more]))

    return line


def _payment(event: Event, facts: Facts, speaker: Speaker) -> Line:
    if event.kind == journal.BOUGHT and facts["paid"] == "0" and not facts["credits"]:
        return _with("replaced", key="event.bought-free")(event, facts, speaker)
    paid = [facts["paid"]] if facts["paid"] != "0" or not facts["credits"] else []
    paid += [
        speaker.say("word.credit", count=n, source=words.source(s, speaker))
        for s, n in facts["credits"]
    ]
    return _with("short", "replaced", "chosen", "stood_in")(
        event, facts | {"paid": " + ".join(paid)}, speaker
    )


def _yield(event: Event, facts: Facts, speaker: Speaker) -> Line:
    parts = [f"{words.source(s, speaker)} {words.points(a, speaker)}" for s, a in facts["parts"]]
    parts += [speaker.say("word.glow", glow=facts["glow"])] if facts["glow"] else []
    place = facts["at"] + (f", {speaker.name('city', facts['city'])}" if facts["city"] else "")
    return Line(f"{place}: {facts['amount']} ({'; '.join(parts)})")


def _ledger(event: Event, facts: Facts, speaker: Speaker) -> Line:
    unused = [
        f"{words.points(a, speaker)} ({words.source(s, speaker)})" for s, a in facts["credits"]
    ]
    facts |= {"credits": unused, "unspent": facts["lost"] != "0"}
    return _with("unspent", "credits")(event, facts, speaker)


def _ruling(event: Event, facts: Facts, speaker: Speaker) -> Line:
    kind = "nobody" if facts["ruled"] == "owner" and not event.who else facts["ruled"]
    if kind == "effects":
        facts["holder"] = speaker.name("empire", event.who) or speaker.say("word.all")
        facts["value"] = sentences(describe_data(e, speaker, "event") for e in facts["value"])
    return Line(
        f"{speaker.say(f'event.ruling-{kind}', **facts)} {speaker.say('event.ruling', **facts)}"
    )


def _answered(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return _plain(
        event, facts | {"answer": answer_text(facts["answer"], speaker, event.who)}, speaker
    )


def _fight(event: Event, facts: Facts, speaker: Speaker) -> Line:
    fight = cast(journal.Fought, event.facts)
    one, other = fighters(fight, speaker, bare=not fight["defender"])
    hit, was_hit = (blow["hit"] for blow in fight["exchanges"][-1])
    result = "both" if hit and was_hit else "won" if hit else "lost"
    key = f"event.{'fight' if fight['defender'] else 'dark'}-{result}"
    text = speaker.say(key, at=fight["at"], one=one, other=other)
    return Line(text, under=exchange_lines(fight, speaker))


def _move_failed(event: Event, facts: Facts, speaker: Speaker) -> Line:
    """The commonest reasons have a wording that does not name the hex again."""
    key = facts["code"].replace("order.", "setback.")
    if speaker.has(key) and key != facts["code"]:
        facts["why"] = speaker.say(key, **event.facts["why"])
    return _by("action")(event, facts, speaker)


def _stormed(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return _plain(event, facts | {"size": size_change(facts)}, speaker)


def size_change(facts: Mapping[str, Any]) -> str:
    """Early journals lack the size that a storm found."""
    return f"{facts['was']} → {facts['size']}" if "was" in facts else f"→ {facts['size']}"


def _refund(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return _with("points", key=f"event.refund-{facts['result']}")(event, facts, speaker)


def _learned(event: Event, facts: Facts, speaker: Speaker) -> Line:
    several = isinstance(facts["item"], list)
    return Line(speaker.say("event.learned-several" if several else "event.learned", **facts))


def _strike(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return _plain(event, facts | {"blow": blow_text(facts["blow"], speaker)}, speaker)


def _substituted(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return _plain(event, facts | {"victim": words.squad(facts["victim"], speaker)}, speaker)


def _mustered(event: Event, facts: Facts, speaker: Speaker) -> Line:
    design = speaker.name("design", facts["design"]) or speaker.say("word.unarmed")
    task = speaker.say(f"word.task-{facts['task']}")
    return _plain(event, facts | {"design": design, "task": task}, speaker)


def _turn_event(event: Event, facts: Facts, speaker: Speaker) -> Line:
    options = []
    for id_, option in facts["options"].items():
        name, text = (speaker.say("word.as-is", text=option[key]) for key in ("name", "text"))
        effects = describe_aim(option["aim"], speaker) if "aim" in option else []
        on = "" if effects else "event"
        target = option.get("aim", {}).get("target", "")
        effects += [describe_data(aimed(e, target), speaker, on) for e in option["effects"]]
        lead = f"{name or words.capital(id_)}:"
        options.append(Line(sentences([text, *effects]) or speaker.say("word.no-effect"), lead))
    story = speaker.say("word.as-is", text=facts["text"])
    text = speaker.say(f"event.{event.kind}-{facts['event']}", **facts)
    if event.kind == journal.NEXT_EVENT:
        story = sentences([story, speaker.say(f"event.answer-{facts['event']}")])
    return Line(f"{text} {story}".strip(), under=options)


def _tally(event: Event, facts: Facts, speaker: Speaker) -> Line:
    voters: dict[str, list[str]] = {}
    for id_, vote in facts["votes"].items():
        voters.setdefault(speaker.name("option", vote), []).append(speaker.name("empire", id_))
    votes = "; ".join(f"{vote} — {', '.join(names)}" for vote, names in voters.items())
    return _with("closed", "votes")(event, facts | {"votes": votes}, speaker)


def _epoch(event: Event, facts: Facts, speaker: Speaker) -> Line:
    points = [f"{speaker.name('empire', id_)} {n}" for id_, n in facts["points"].items()]
    return _plain(event, facts | {"points": points}, speaker)


def _skipped(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return Line(speaker.say("event.skipped" if facts["number"] else "event.skipped-key", **facts))


def _manual(event: Event, facts: Facts, speaker: Speaker) -> Line:
    names = (speaker.name("empire", id_) for id_ in facts.get("empires", [event.who]))
    holder = ", ".join(names) or speaker.say("effect.everyone")
    return _plain(event, facts | {"holder": holder}, speaker)


def _deed(event: Event, facts: Facts, speaker: Speaker) -> Line:
    hexes, effect = facts["hexes"], headline(facts["effect"], speaker)
    if turns := facts["effect"].get("duration"):
        effect += f" ({speaker.say('effect.turns', x=turns)})"
    many = len(hexes) > _MOST_HEXES
    facts |= {"effect": effect, "hexes": [] if many else hexes, "area": many, "count": len(hexes)}
    return _with("hexes", "area", "by")(event, facts, speaker)


def _relations(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return Line(speaker.say(f"event.relations-{'war' if facts['war'] else 'peace'}", **facts))


def _table(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return _plain(event, facts | {"effects": outcome(facts["effects"], speaker)}, speaker)


def _aimed(event: Event, facts: Facts, speaker: Speaker) -> Line:
    return _plain(
        event, facts | {"aims": words.aims_text(event.facts, event.who, speaker)}, speaker
    )


_SPECIAL: dict[str, Callable[[Event, Facts, Speaker], Line]] = {
    journal.BOUGHT: _payment,
    journal.INVESTED: _payment,
    journal.YIELD: _yield,
    journal.LEDGER: _ledger,
    journal.RULING: _ruling,
    journal.ANSWERED: _answered,
    journal.FIGHT: _fight,
    journal.STRIKE: _strike,
    journal.MOVE_FAILED: _move_failed,
    journal.STORMED: _stormed,
    "suffered-stormed": _stormed,
    journal.LEARNED: _learned,
    journal.SUBSTITUTED: _substituted,
    journal.MUSTERED: _mustered,
    journal.EVENT: _turn_event,
    journal.NEXT_EVENT: _turn_event,
    journal.KEY: _tally,
    journal.VOTED: _tally,
    journal.EPOCH: _epoch,
    journal.SKIPPED: _skipped,
    journal.MANUAL: _manual,
    journal.DEED: _deed,
    journal.NO_DEED: _deed,
    journal.RELATIONS: _relations,
    journal.TABLE: _table,
    journal.AIMED: _aimed,
    journal.PACT_ENDED: _by("cause"),
    journal.NEW_MIRACLE: _with("open"),
    journal.DEFAULT: _by("choice"),
    journal.REFUND: _refund,
    journal.LAPSED: _by("cause"),
    journal.NO_EVENT: _by("event"),
    journal.FAILED: _with("paid"),
    journal.GREW: _with("attacked"),
    journal.CLAIMED: _with("free"),
    journal.CAPTURED: _with("item", "free"),
    "suffered-captured": _with("item"),
    journal.BRIGHTENED: _with("hexes"),
    journal.DESIGN: _with("items", "text"),
    journal.CHOSE: _with("default"),
    journal.ACCESS: _with("empires"),
    journal.FIRED: _with("squads"),
}
