"""Names for the campaign's things, and its journal in words."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any

from turnkeeper.core.events import OPENING_KINDS
from turnkeeper.core.journal import Event
from turnkeeper.core.languages import Name
from turnkeeper.core.messages import NameBook, Speaker, messages
from turnkeeper.underhive.model.gangs import SICK, SOLD, Mishap, Unentered
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.rules.rulebook import SETTLEMENT, Rules
from turnkeeper_cli.common.opening import opening_line, roll_text
from turnkeeper_cli.render.blocks import Line, Tone

_GANG_FACTS = ("by", "against", "old", "new", "winner")
_TONES: dict[str, Tone] = {
    **dict.fromkeys(("warning", "uncounted", "overloaded", "mighty", "casualty"), "warn"),
    **dict.fromkeys(("idle", "injured", "sickened", "captured"), "bad"),
    **dict.fromkeys(("explored", "freed"), "good"),
}
# These follow from the event before them, and are shown under it.
_CONSEQUENCES = frozenset(
    ("land-moved", "explored", "captured", "captive-moved", "overload-lapsed", "queue-cleared")
) | {"claims-reordered", "overloaded", "idle-roll", "briefing", "bounty", "casualty"}
ASIDES = frozenset(("reported", "fighters-changed", "warning", "mighty"))
_CAUSES = frozenset(("withdrawn", "given-up", "conceded", "expired", "forced", "released"))
_COURT = {11: "jack", 12: "queen", 13: "king", 14: "ace"}


def _word(key: str) -> Name:
    return Name(**messages("underhive", "word")[key])


def rule_names(rules: Rules) -> dict[str, dict[str, Name]]:
    tables = {"injury": rules.injuries, "favour": rules.favours, "scenario": rules.scenarios}
    return {
        "territory-type": {id_: kind.name for id_, kind in rules.territories.items()},
        "house": {id_: house.name for id_, house in rules.houses.items()},
        "event": {id_: event.name for id_, event in rules.events.items()},
        **{kind: {id_: row.name for id_, row in rows.items()} for kind, rows in tables.items()},
        **{f"{k}-text": {id_: row.text for id_, row in rows.items()} for k, rows in tables.items()},
    }


def names_of(state: State) -> NameBook:
    stakes = {
        UNEXPLORED: _word("unexplored"),
        NO_STAKE: _word("no-stake"),
        SETTLEMENT: state.rules.territories[SETTLEMENT].name,
        **{id_: _land_name(state, land) for id_, land in state.territories.items()},
        **{id_: Name(captive.name) for id_, captive in state.captives.items()},
    }
    gangs = {id_: gang.name for id_, gang in state.gangs.items()}
    return {**rule_names(state.rules), "gang": gangs, "stake": stakes}


def _land_name(state: State, land: Territory) -> Name:
    """With its id, since types repeat and the id is what a player must write."""
    if not land.type:
        return _word("pending-land")
    name = land.name if land.name.en else state.rules.territories[land.type].name
    return Name(*(f"{name.spoken(language)} ({land.id})" for language in ("en", "ru")))


def captives_in(events: Iterable[Event]) -> NameBook:
    """Captives who came and went within a week are in no state."""
    taken = (event.facts for event in events if event.kind == "captured")
    return {"stake": {facts["stake"]: Name(facts["name"]) for facts in taken}}


def day(speaker: Speaker, when: date | str) -> str:
    when = date.fromisoformat(when) if isinstance(when, str) else when
    return f"{when.day} {speaker.say('word.months').split()[when.month - 1]}"


def cited(text: str, rule: str) -> str:
    return f"{text.removesuffix('.')} ({rule})." if rule else text


def involves(event: Event, gang: str) -> bool:
    facts = event.facts
    return gang in (event.who, *map(facts.get, _GANG_FACTS), *facts.get("gangs", ()))


def is_consequence(event: Event) -> bool:
    if event.kind in ("challenge-ended", "freed"):
        return event.facts["how"] not in _CAUSES
    return event.kind in _CONSEQUENCES


def episodes(events: Iterable[Event]) -> Iterator[list[Event]]:
    """Each event that someone or a deadline caused, with those that followed from it."""
    episode: list[Event] = []
    for event in events:
        if episode and not is_consequence(event):
            yield episode
            episode = []
        episode.append(event)
    if episode:
        yield episode


def with_asides(events: Iterable[Event]) -> list[list[Event]]:
    """Episodes, and after them the gangs' own reports, which would cut a battle's in two."""
    told = list(events)
    asides = [[event] for event in told if event.kind in ASIDES]
    return [*episodes(event for event in told if event.kind not in ASIDES), *asides]


def episode_line(episode: Sequence[Event], speaker: Speaker) -> Line:
    first, *rest = (event_line(event, speaker) for event in episode)
    return first._replace(under=[*first.under, *rest])


def event_line(event: Event, speaker: Speaker, *, cite: bool = True) -> Line:
    if event.kind in OPENING_KINDS:
        return opening_line(event, speaker)
    if event.kind == "roll":
        return Line(roll_text(event, speaker), tone="quiet")
    facts: dict[str, Any] = {**event.facts, "who": event.who}
    if "date" in facts:
        facts["date"] = day(speaker, facts["date"])
    text, under = _SPECIAL.get(event.kind, _plain)(event, facts, speaker)
    text = cited(text, event.rule) if cite else text
    if facts.get("reason"):
        text += " " + speaker.say("event.reason", reason=facts["reason"])
    return Line(text, tone=_TONES.get(event.kind, ""), under=under)


def recruit_text(speaker: Speaker, recruit: str) -> str:
    kind, _, profile = recruit.partition("-")
    if kind == "hunter":
        return speaker.say("word.hunter", profile=profile)
    return speaker.say(f"word.{kind}") if recruit in ("juve", "ganger") else recruit


def mishap_text(mishap: Mishap, speaker: Speaker) -> str:
    key = {SOLD: "report.was-sold", SICK: "report.is-sick"}.get(mishap.result, "report.add-injury")
    fighter = _fighter_text(speaker, mishap.fighter)
    return speaker.say(key, fighter=fighter, result=mishap.result)


def fighter_news(line: Unentered, speaker: Speaker) -> list[str]:
    """The recruits and mishaps that a player must enter for one week."""
    recruits = (recruit_text(speaker, recruit) for recruit in line.recruits)
    return [
        *(speaker.say("report.add-recruit", recruit=recruit) for recruit in recruits),
        *(mishap_text(mishap, speaker) for mishap in line.mishaps),
    ]


Said = tuple[str, list[str]]


def _plain(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    how = f"-{facts['how']}" if "how" in facts else ""
    return speaker.say(f"event.{event.kind}{how}", **facts), []


def _warning(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    return speaker.say("event.warning", text=speaker.say(facts["code"], **facts)), []


def _ended(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    what = speaker.say("event.a-challenge" if facts["against"] else "event.a-claim", **facts)
    return _plain(event, facts | {"what": what}, speaker)


def _battle(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    say = speaker.say
    facts["losers"] = [gang for gang in facts["gangs"] if gang != facts["winner"]]
    facts["stake"] = facts["stake"] or NO_STAKE
    if facts["game"] > 1:
        facts["date"] = say("event.nth-game", **facts)
    under = [
        say(f"event.battle-{key}", **facts)
        for key in ("late", "accepted", "scenario")
        if facts[key]
    ]
    for gang, tallies in facts["tallies"].items():
        if any(tallies.values()):
            counts = [say(f"event.tally-{k.replace('_', '-')}", n=n) for k, n in tallies.items()]
            under.append(say("event.battle-tallies", gang=gang, counts=counts))
    return say("event.battle-won" if facts["winner"] else "event.battle-drawn", **facts), under


def _reported(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    was, say = facts["was"], speaker.say
    changes = {
        "rating_change": facts["rating"] - was["rating"],
        "credits_change": facts["balance"] - was["credits"],
        "reputation_change": max(facts["reputation"] - facts["boons"], 0) - was["reputation"],
    }
    under = [say("event.reported-entered", **facts)] if facts["entered"] else []
    if facts["balance"] != facts["credits"]:
        under.append(say("event.reported-balance", **facts))
    return say("event.reported", **facts, **changes), under


def _fighters_changed(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    parts = [speaker.say(f"event.fighters-{k}", names=names) for k, names in event.facts.items()]
    return speaker.say("event.fighters-changed", who=event.who, changes="; ".join(parts)), []


def _income(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    if faces := facts.get("faces"):
        rolled = " + ".join(map(str, faces))
        facts["sum"] = f"({rolled})" if len(faces) > 1 else rolled
    if "value" in facts:
        facts["rank"] = _COURT.get(facts["value"], facts["value"])
    if "times" in facts:
        parts = (f"{facts['sum']} × {facts['times']}" if faces else "", facts.get("plus"))
        facts["sum"] = " + ".join(str(part) for part in parts if part)
    text, _ = _plain(event, facts, speaker)
    notes = [k for k in ("workers", "corpses", "default") if facts.get(k)]
    return "; ".join([text, *(speaker.say(f"event.income-{k}", **facts) for k in notes)]) + ".", []


def _recruiting(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    found = [recruit_text(speaker, recruit) for recruit in facts["recruits"]]
    facts["recruits"] = found or speaker.say("word.nobody")
    return _plain(event, facts, speaker)


def _joined(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    return _plain(event, facts, speaker)[0], [speaker.say("event.joined-with", **facts)]


def _mishap(event: Event, facts: dict[str, Any], speaker: Speaker) -> Said:
    return _plain(event, facts | {"fighter": _fighter_text(speaker, facts["fighter"])}, speaker)


def _fighter_text(speaker: Speaker, name: str) -> str:
    """A gang whose fighters are not listed has its victims numbered."""
    return speaker.say("word.some-fighter", number=name[1:]) if name.startswith("#") else name


_SPECIAL = {
    "warning": _warning,
    "challenge-ended": _ended,
    "battle": _battle,
    "joined": _joined,
    "reported": _reported,
    "fighters-changed": _fighters_changed,
    "income": _income,
    "recruiting": _recruiting,
    "injured": _mishap,
    "sickened": _mishap,
}
