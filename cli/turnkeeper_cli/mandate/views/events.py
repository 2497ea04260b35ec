"""Words one journal event as a line. Most need only their message, `event.KIND`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, cast

from turnkeeper.core.events import ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import NOWHERE, Problem
from turnkeeper.mandate import events as journal
from turnkeeper_cli.common.views.preface import roll_text
from turnkeeper_cli.mandate.views import blows, effects, words
from turnkeeper_cli.mandate.views.answers import answer_text
from turnkeeper_cli.render.blocks import Line, Tone, capital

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
# The message of each of these is `event.KIND-VALUE`, by the value of one fact.
_CHOSEN_BY: dict[str, str] = {
    journal.DEFAULT: "choice",
    journal.EVENT: "event",
    journal.LAPSED: "cause",
    journal.MOVE_FAILED: "action",
    journal.NEXT_EVENT: "event",
    journal.NO_EVENT: "event",
    journal.PACT_ENDED: "cause",
    journal.REFUND: "result",
}
# Each of these facts, if it is there, adds the sentence `event.KIND-FACT`.
_OPTIONAL: dict[str, tuple[str, ...]] = {
    journal.ACCESS: ("empires",),
    journal.BOUGHT: ("short", "replaced", "chosen", "stood_in"),
    journal.BRIGHTENED: ("hexes",),
    journal.CAPTURED: ("item", "free"),
    journal.CHOSE: ("default",),
    journal.CLAIMED: ("free",),
    journal.DEED: ("hexes", "area", "by"),
    journal.DESIGN: ("items", "text"),
    journal.FAILED: ("paid",),
    journal.FIRED: ("squads",),
    journal.GREW: ("attacked",),
    journal.INVESTED: ("short", "replaced", "chosen", "stood_in"),
    journal.KEY: ("closed", "votes"),
    journal.LEDGER: ("unspent", "credits"),
    journal.NEW_MIRACLE: ("open",),
    journal.REFUND: ("points",),
    journal.VOTED: ("closed", "votes"),
    "suffered-captured": ("item",),
}


def event_line(event: Event, speaker: Speaker) -> Line:
    if event.kind == ROLL:
        return Line(roll_text(event, speaker))
    facts = _common_facts(event, speaker)
    facts |= _own_facts(event, speaker)
    line = _SPECIAL.get(event.kind, _plain)(event, facts, speaker)
    return line._replace(tone=_TONES.get(event.kind, ""))


def signed_line(event: Event, speaker: Speaker) -> Line:
    """The event's line, led by the name of its empire."""
    return event_line(event, speaker)._replace(lead=words.lead(event.who, speaker))


def without_echoes(events: Iterable[Event]) -> Iterator[Event]:
    """Leaves out each deed that only repeats what the roll on a table has just said."""
    rolled: dict[tuple[str, str], list[Any]] = {}
    for event in events:
        if table := journal.TABLE.of(event):
            rolled[event.who, table["source"]] = list(table["effects"])
        elif deed := journal.DEED.of(event):
            said = rolled.get((event.who, deed["source"]), [])
            if deed["effect"] in said and not deed["hexes"] and "by" not in deed:
                said.remove(deed["effect"])
                continue
        yield event


def size_change(facts: Mapping[str, Any]) -> str:
    """A stormed city's size before and after. Early journals have only the size after."""
    return f"{facts['was']} → {facts['size']}" if "was" in facts else f"→ {facts['size']}"


def _common_facts(event: Event, speaker: Speaker) -> Facts:
    """The event's facts, with those that many kinds have put into words."""
    facts = {"who": event.who, **event.facts}
    if "order" in facts:
        done = event.kind in (journal.BOUGHT, journal.CAST, journal.DECLARED)
        facts["order"] = words.order_title(facts["order"], event.who, speaker, done)
    if "label" in facts:
        facts["roll"] = blows.roll_name(facts["label"], speaker)
        facts["value"] = blows.result_text(facts["label"], facts.get("value", ()), speaker)
    if "code" in facts:
        facts["why"] = _why(event, speaker)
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


def _own_facts(event: Event, speaker: Speaker) -> Facts:
    """The facts that only this kind of event has, in words."""
    facts, say = event.facts, speaker.say
    match event.kind:
        case journal.AIMED:
            return {"aims": words.aims_text(facts, event.who, speaker)}
        case journal.ANSWERED:
            return {"answer": answer_text(facts["answer"], speaker, event.who)}
        case journal.BOUGHT if facts["paid"] == "0" and not facts["credits"]:
            return {"chosen": False}  # what is free takes no Forces
        case journal.BOUGHT | journal.INVESTED:
            return {"paid": _payment(facts, speaker)}
        case journal.DEED | journal.NO_DEED:
            return _deed(facts, speaker)
        case journal.EPOCH:
            return {"points": words.scores_text(facts["points"], speaker)}
        case journal.KEY | journal.VOTED:
            return {"votes": _votes(facts["votes"], speaker)}
        case journal.LEDGER:
            unused = [
                f"{words.points(amount, speaker)} ({words.source(source, speaker)})"
                for source, amount in facts["credits"]
            ]
            return {"credits": unused, "unspent": facts["lost"] != "0"}
        case journal.MANUAL:
            names = (speaker.name("empire", id_) for id_ in facts.get("empires", [event.who]))
            return {"holder": ", ".join(names) or say("effect.everyone")}
        case journal.MUSTERED:
            design = speaker.name("design", facts["design"]) or say("word.unarmed")
            return {"design": design, "task": say(f"word.task-{facts['task']}")}
        case journal.STORMED | "suffered-stormed":
            return {"size": size_change(facts)}
        case journal.STRIKE:
            return {"blow": blows.blow_text(facts["blow"], speaker)}
        case journal.SUBSTITUTED:
            return {"victim": words.squad(facts["victim"], speaker)}
        case journal.TABLE:
            return {"effects": effects.outcome(facts["effects"], speaker)}
    return {}


def _why(event: Event, speaker: Speaker) -> str:
    """Says why an order or a move failed, in terms that need no knowledge of the files."""
    code, facts = event.facts["code"], event.facts["why"]
    setback = f"setback.{code.removeprefix('order.')}"  # it does not name the hex again
    if event.kind == journal.MOVE_FAILED and speaker.has(setback):
        return speaker.say(setback, **facts)
    if code.startswith("file."):
        return speaker.say("event.miswritten")
    if code == "order.unmet" and "unmet" not in facts:  # early journals name no requirement
        return speaker.say("order.unmet-unnamed", **facts)
    return words.reason(Problem("error", code, NOWHERE, facts), event.who, speaker)


def _payment(facts: Mapping[str, Any], speaker: Speaker) -> str:
    paid = [facts["paid"]] if facts["paid"] != "0" or not facts["credits"] else []
    for source, count in facts["credits"]:
        paid.append(speaker.say("word.credit", count=count, source=words.source(source, speaker)))
    return " + ".join(paid)


def _deed(facts: Mapping[str, Any], speaker: Speaker) -> Facts:
    hexes, effect = facts["hexes"], effects.headline(facts["effect"], speaker)
    if turns := facts["effect"].get("duration"):
        effect += f" ({speaker.say('effect.turns', x=turns)})"
    many = len(hexes) > _MOST_HEXES
    return {"effect": effect, "hexes": [] if many else hexes, "area": many, "count": len(hexes)}


def _votes(votes: Mapping[str, str], speaker: Speaker) -> str:
    voters = defaultdict(list)
    for id_, vote in votes.items():
        voters[speaker.name("option", vote)].append(speaker.name("empire", id_))
    return "; ".join(f"{vote} — {', '.join(names)}" for vote, names in voters.items())


def _plain(event: Event, facts: Facts, speaker: Speaker) -> Line:
    kind = event.kind
    keys = [f"{kind}{_variant(kind, facts)}"]
    keys += [f"{kind}-{key}" for key in _OPTIONAL.get(kind, ()) if facts.get(key)]
    return Line(" ".join(speaker.say(f"event.{key}", **facts) for key in keys))


def _variant(kind: str, facts: Facts) -> str:
    """The suffix that picks an event's message, for the kinds that have several."""
    match kind:
        case journal.BOUGHT if facts["paid"] == "0":
            return "-free"
        case journal.LEARNED if isinstance(facts["item"], list):
            return "-several"
        case journal.RELATIONS:
            return "-war" if facts["war"] else "-peace"
        case journal.SKIPPED if not facts["number"]:
            return "-key"
    return f"-{facts[_CHOSEN_BY[kind]]}" if kind in _CHOSEN_BY else ""


def _yield(event: Event, facts: Facts, speaker: Speaker) -> Line:
    parts = [f"{words.source(s, speaker)} {words.points(a, speaker)}" for s, a in facts["parts"]]
    parts += [speaker.say("word.glow", glow=facts["glow"])] if facts["glow"] else []
    place = facts["at"] + (f", {speaker.name('city', facts['city'])}" if facts["city"] else "")
    return Line(f"{place}: {facts['amount']} ({'; '.join(parts)})")


def _ruling(event: Event, facts: Facts, speaker: Speaker) -> Line:
    kind = "nobody" if facts["ruled"] == "owner" and not event.who else facts["ruled"]
    if kind == "effects":
        facts["holder"] = speaker.name("empire", event.who) or speaker.say("word.all")
        told = (effects.describe_data(effect, speaker, "event") for effect in facts["value"])
        facts["value"] = effects.sentences(told)
    ruled = speaker.say(f"event.ruling-{kind}", **facts)
    return Line(f"{ruled} {speaker.say('event.ruling', **facts)}")


def _fight(event: Event, facts: Facts, speaker: Speaker) -> Line:
    fight = cast(journal.Fought, event.facts)
    one, other = blows.fighters(fight, speaker, bare=not fight["defender"])
    hit, was_hit = (blow["hit"] for blow in fight["exchanges"][-1])
    result = "lost"
    if hit:
        result = "both" if was_hit else "won"
    key = f"event.{'fight' if fight['defender'] else 'dark'}-{result}"
    text = speaker.say(key, at=fight["at"], one=one, other=other)
    return Line(text, under=blows.exchange_lines(fight, speaker))


def _turn_event(event: Event, facts: Facts, speaker: Speaker) -> Line:
    options = []
    for id_, option in facts["options"].items():
        name, text = (speaker.say("word.as-is", text=option[key]) for key in ("name", "text"))
        does = effects.describe_option_data(option.get("aim"), option["effects"], speaker)
        told = effects.sentences([text, *does]) or speaker.say("word.no-effect")
        options.append(Line(told, f"{name or capital(id_)}:"))
    story = speaker.say("word.as-is", text=facts["text"])
    if event.kind == journal.NEXT_EVENT:
        story = effects.sentences([story, speaker.say(f"event.answer-{facts['event']}")])
    return Line(f"{_plain(event, facts, speaker).text} {story}".strip(), under=options)


_SPECIAL: dict[str, Callable[[Event, Facts, Speaker], Line]] = {
    journal.YIELD: _yield,
    journal.RULING: _ruling,
    journal.FIGHT: _fight,
    journal.EVENT: _turn_event,
    journal.NEXT_EVENT: _turn_event,
}
