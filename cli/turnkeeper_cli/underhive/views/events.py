"""Words the journal's events, each with its consequences under it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from turnkeeper.core.events import OPENING_KINDS, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.stakes import NO_STAKE
from turnkeeper_cli.common.views.preface import opening_line
from turnkeeper_cli.render.blocks import Line, Tone
from turnkeeper_cli.underhive.views.rolls import COURT, roll_line, roll_name, roll_result
from turnkeeper_cli.underhive.views.words import (
    aid_text,
    amounts_text,
    cited,
    day,
    fighter_text,
    recruit_text,
)

_GANG_FACTS = ("by", "against", "old", "new", "winner")
_KINDS_BY_TONE: dict[Tone, tuple[str, ...]] = {
    "warn": (
        journal.WARNING,
        journal.UNCOUNTED,
        journal.OVERLOADED,
        journal.MIGHTY,
        journal.CASUALTY,
    ),
    "bad": (journal.IDLE, journal.INJURED, journal.SICKENED, journal.CAPTURED),
    "good": (journal.EXPLORED, journal.FREED),
}
_TONES = {kind: tone for tone, kinds in _KINDS_BY_TONE.items() for kind in kinds}
# These follow from the event before them, and are shown under it.
_CONSEQUENCES = {
    journal.LAND_MOVED,
    journal.EXPLORED,
    journal.CAPTURED,
    journal.CAPTIVE_MOVED,
    journal.OVERLOAD_LAPSED,
    journal.QUEUE_CLEARED,
    journal.CLAIMS_REORDERED,
    journal.OVERLOADED,
    journal.IDLE_ROLL,
    journal.BRIEFING,
    journal.BOUNTY,
}
# A gang's own news, which is told apart so that it does not cut a battle's episode in two.
ASIDES = {
    journal.REPORTED,
    journal.FIGHTERS_CHANGED,
    journal.ASSUMED,
    journal.WARNING,
    journal.MIGHTY,
    journal.FED,
}
_CAUSES = {"withdrawn", "given-up", "conceded", "expired", "forced", "released"}
Facts = dict[str, Any]


def involves(event: Event, gang: str) -> bool:
    facts = event.facts
    return gang in (event.who, *map(facts.get, _GANG_FACTS), *facts.get("gangs", ()))


def _follows(event: Event, cause: Event) -> bool:
    """Whether the event is a consequence of the one that began the episode."""
    if event.kind == journal.CASUALTY:  # it may also come of a report with no counted battle
        return cause.kind in (journal.BATTLE, journal.INJURED) and involves(cause, event.who)
    if event.kind in (journal.CHALLENGE_ENDED, journal.FREED):
        return event.facts["how"] not in _CAUSES
    return event.kind in _CONSEQUENCES


def episodes(events: Iterable[Event]) -> Iterator[list[Event]]:
    """Groups the events: each that a player or a deadline caused, with its consequences."""
    episode: list[Event] = []
    for event in events:
        if episode and not _follows(event, episode[0]):
            yield episode
            episode = []
        episode.append(event)
    if episode:
        yield episode


def _marking_the_dead(events: Iterable[Event]) -> Iterator[Event]:
    """Gives a casualty the `fate` of `dead` if a report before it has told of that death."""
    dead: set[tuple[str, str]] = set()
    for event in events:
        dead |= {(event.who, name) for name in event.facts.get("died", ())}
        is_dead = event.kind == journal.CASUALTY and (event.who, event.facts["fighter"]) in dead
        yield event._replace(facts={"fate": "dead", **event.facts}) if is_dead else event


def with_asides(events: Iterable[Event]) -> list[list[Event]]:
    """The episodes, followed by each of the `ASIDES` as an episode of its own."""
    told = list(_marking_the_dead(events))
    asides = [[event] for event in told if event.kind in ASIDES]
    return [*episodes(event for event in told if event.kind not in ASIDES), *asides]


def battle_lines(events: Iterable[Event], speaker: Speaker, gang: str | None = None) -> list[Line]:
    """Counted battles with their consequences, by date, whenever they were reported."""
    told = episodes(e for e in _marking_the_dead(events) if e.kind not in (ROLL, *ASIDES))
    fought = [episode for episode in told if episode[0].kind == journal.BATTLE]
    return [
        episode_line(episode, speaker)
        for episode in sorted(fought, key=lambda episode: episode[0].facts["date"])
        if gang is None or any(involves(event, gang) for event in episode)
    ]


def with_land_together(events: Iterable[Event]) -> list[Event]:
    """Merges the land that a gang loses at one stroke into the `stakes` of one event."""
    merged: list[Event] = []
    for event in events:
        if event.kind != journal.LAND_MOVED or event.facts["how"] != "lost":
            merged.append(event)
            continue
        gang, stake = event.facts["old"], event.facts["stake"]
        for place, other in enumerate(merged):
            loser = other.who if other.kind == journal.LEFT else other.facts.get("old")
            if loser == gang and other.rule == event.rule and _is_a_loss(other):
                stakes = [*other.facts.get("stakes", ()), stake]
                merged[place] = other._replace(facts={**other.facts, "stakes": stakes})
                break
        else:
            merged.append(event._replace(facts={**event.facts, "stakes": [stake]}))
    return merged


def _is_a_loss(event: Event) -> bool:
    return event.kind == journal.LEFT or "stakes" in event.facts


def episode_line(episode: Sequence[Event], speaker: Speaker) -> Line:
    first, *rest = (event_line(event, speaker) for event in with_land_together(episode))
    return first._replace(under=[*first.under, *rest])


def event_line(event: Event, speaker: Speaker, *, cite: bool = True) -> Line:
    """Words one event. With `cite`, the number of its rule follows."""
    if event.kind in OPENING_KINDS:
        return opening_line(event, speaker)
    if event.kind == ROLL:
        return Line(roll_line(event, speaker), tone="quiet")
    facts = {**event.facts, "who": event.who, **_own_facts(event, speaker)}
    if "date" in facts:
        facts["date"] = day(speaker, facts["date"])
    text, *under = _sentences(event, facts, speaker)
    text = cited(text, event.rule) if cite else text
    if facts.get("reason"):
        text += " " + speaker.say("event.reason", reason=facts["reason"])
    return Line(text, tone=_TONES.get(event.kind, ""), under=under)


def _own_facts(event: Event, speaker: Speaker) -> Facts:
    """The facts that only this kind of event has, in words."""
    facts, say = event.facts, speaker.say
    match event.kind:
        case journal.BRIEFING if facts["how"] == "underdog":
            return {"aid": aid_text(speaker, facts["spread"], facts["flat"], facts["hunters"])}
        case journal.CHALLENGE_ENDED:
            key = "event.a-challenge" if facts["against"] else "event.a-claim"
            return {"what": say(key, **facts)}
        case journal.INJURED | journal.SICKENED:
            return {"fighter": fighter_text(speaker, facts["fighter"])}
        case journal.LAND_MOVED if "stakes" not in facts:
            return {"stakes": [facts["stake"]]}
        case journal.RECRUITING | journal.EFFECT if "recruits" in facts:
            found = [recruit_text(speaker, recruit) for recruit in facts["recruits"]]
            return {"recruits": found or say("word.nobody")}

    return {}


def _sentences(event: Event, facts: Facts, speaker: Speaker) -> list[str]:
    """The event's own line, followed by any that go under it."""
    say = speaker.say
    match event.kind:
        case journal.BATTLE:
            return _battle(facts, speaker)
        case journal.REPORTED:
            return _reported(event, facts, speaker)
        case journal.RULING:
            return _ruling(event, facts, speaker)
        case journal.CORRECTED:
            return _corrected(facts, speaker)
        case journal.INCOME:
            return [_income(event, facts, speaker)]
        case journal.LEFT if "stakes" in facts:
            return [f"{_plain(event, facts, speaker)} {say('event.left-land', **facts)}"]
        case journal.CASUALTY:
            fate = say(f"event.casualty-{facts.get('fate', 'hurt')}", **facts)
            return [f"{fate} {_plain(event, facts, speaker)}"]
        case journal.WARNING:
            return [say("event.warning", text=say(facts["code"], **facts))]
        case journal.JOINED:
            return [_plain(event, facts, speaker), say("event.joined-with", **facts)]
        case journal.FIGHTERS_CHANGED:
            parts = [say(f"event.fighters-{k}", names=names) for k, names in event.facts.items()]
            return [say("event.fighters-changed", who=event.who, changes="; ".join(parts))]
        case journal.GIFT:
            parts = [say("event.gift", **facts)]
            if facts["amount"]:
                parts.append(say("event.gift-amount", **facts))
            if facts["profile"]:
                parts.append(say("word.hunter", **facts))
            return ["; ".join(parts) + "."]
        case journal.EFFECT:
            return [say("event.effect", event=facts["event"], text=_plain(event, facts, speaker))]
    return [_plain(event, facts, speaker)]


def _plain(event: Event, facts: Facts, speaker: Speaker) -> str:
    how = f"-{facts['how']}" if "how" in facts else ""
    return speaker.say(f"event.{event.kind}{how}", **facts)


def _battle(facts: Facts, speaker: Speaker) -> list[str]:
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
    for key in ("out_of_action", "killed"):
        tallies = ((gang, own.get(key)) for gang, own in facts["tallies"].items())
        if counts := [say("event.tally", gang=gang, n=n) for gang, n in tallies if n]:
            under.append(say(f"event.tally-{key.replace('_', '-')}", counts=counts))
    under += [say("event.story", gang=g, text=text) for g, text in facts.get("stories", {}).items()]
    result = say("event.battle-won" if facts["winner"] else "event.battle-drawn", **facts)
    stake = "event.battle-friendly" if facts["stake"] == NO_STAKE else "event.battle-stake"
    return [f"{result} {say(stake, **facts)}", *under]


def _reported(event: Event, facts: Facts, speaker: Speaker) -> list[str]:
    was, say = facts["was"], speaker.say
    moves = {
        "rating_change": facts["rating"] - was["rating"],
        "credits_change": facts["balance"] - was["credits"],
        "reputation_change": max(facts["reputation"] - facts["boons"], 0) - was["reputation"],
    }
    changes = {key: f" ({change:+})" if change else "" for key, change in moves.items()}
    under = [say("event.reported-entered", **facts)] if facts["entered"] else []
    if facts["balance"] != facts["credits"]:
        under.append(say("event.reported-balance", **facts))
    if "given" not in facts:
        return [say("event.reported", **facts, **changes), *under]
    if not facts["given"]:
        return [say("event.reported-none", **facts), *under[1:]]
    figures = [f"{say(f'key.{key}')} {facts[key]}" for key in facts["given"]]
    return [say("event.reported-some", who=event.who, figures=figures), *under]


def _ruling(event: Event, facts: Facts, speaker: Speaker) -> list[str]:
    if "label" in facts:
        values = facts["value"] if isinstance(facts["value"], list) else [facts["value"]]
        facts["value"] = roll_result(facts["label"], values, speaker)
        facts["label"] = roll_name(facts["label"], speaker)
    if facts["how"] == "adjust":
        facts["parts"] = amounts_text(speaker, facts["credits"], facts["reputation"]) or "—"
    if "income" not in facts:
        return [_plain(event, facts, speaker)]
    unpaid = [] if facts["income"] else [speaker.say("board.unpaid")]
    return [speaker.say("event.ruling-pause-long", **facts), *unpaid]


def _corrected(facts: Facts, speaker: Speaker) -> list[str]:
    say = speaker.say
    keys = [key for key in ("credits", "reputation", "boons") if facts[key]] or ["credits"]
    parts = [say(f"event.correction-{key}", amount=facts[key]) for key in keys]
    lines = [say("event.corrected", parts=parts, **facts)]
    if facts["gained"]:
        lines.append(say("report.add-land", stakes=facts["gained"]))
    if facts["lost"]:
        lines.append(say("report.remove-land", stakes=facts["lost"]))
    if recruits := [recruit_text(speaker, recruit) for recruit in facts["recruits_undone"]]:
        lines.append(say("event.corrected-recruits", recruits=recruits))
    if facts["mishaps_undone"]:
        lines.append(say("event.corrected-mishaps", fighters=facts["mishaps_undone"]))
    return lines


def _income(event: Event, facts: Facts, speaker: Speaker) -> str:
    if faces := facts.get("faces"):
        rolled = " + ".join(map(str, faces))
        facts["sum"] = f"({rolled})" if len(faces) > 1 else rolled
    if "value" in facts:
        facts["rank"] = COURT.get(facts["value"], facts["value"])
    if "times" in facts:
        parts = (f"{facts['sum']} × {facts['times']}" if faces else "", facts.get("plus"))
        facts["sum"] = " + ".join(str(part) for part in parts if part)
    keys = [key for key in ("workers", "corpses", "default") if facts.get(key)]
    notes = [speaker.say(f"event.income-{key}", **facts) for key in keys]
    return "; ".join([_plain(event, facts, speaker), *notes]) + "."
