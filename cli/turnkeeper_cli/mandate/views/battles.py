"""A turn's fighting, told place by place: who came, every blow, and what came of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate import events as journal
from turnkeeper.mandate.model.state import State
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.mandate.views import words
from turnkeeper_cli.mandate.views.blows import exchange_lines
from turnkeeper_cli.mandate.views.events import event_line, signed_line
from turnkeeper_cli.mandate.views.headlines import war_sentences
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph

_RAIDS = (journal.CAPTURED, journal.PILLAGED)
_ASSAULTS = (journal.STORMED, journal.REPELLED, *_RAIDS)
# These change a roll, and so are logged just before the blow that they belong to.
_PRELUDES = (journal.FATE, journal.OVERRULED, journal.REROLL)
_SEQUELS = (journal.KILLED, journal.SUBSTITUTED, journal.ABSORBED)
_ONLOOKERS = (journal.STRIKE, journal.FIRED, journal.ENDED, journal.DESTROYED)
_TOLD = {journal.FIGHT, journal.BURNED, *_ASSAULTS, *_PRELUDES, *_SEQUELS, *_ONLOOKERS}


class Battlefield(NamedTuple):
    """Where a battle was: a city with its annexes, a hex, or a `victim`'s undefended land."""

    city: str = ""
    at: str = ""
    victim: str = ""


def battle_blocks(turn: ClosedTurn[State], speaker: Speaker, side: str | None) -> list[Block]:
    mustered = {f"{who}/{m['squad']}": m for who, m in journal.MUSTERED.among(turn.events)}
    blocks: list[Block] = []
    for place, events in _battles(turn).items():
        attackers, defenders = _parties(events)
        empires = {ref.partition("/")[0] for ref in (*attackers, *defenders, *place)}
        if side is None or side in empires or any(event.who == side for event in events):
            title = _title(place, events, turn)
            parties = {"attackers": attackers, "defenders": defenders}
            came = [
                Line(_muster(refs, mustered, speaker), speaker.say(f"battle.{key}"))
                for key, refs in parties.items()
                if refs
            ]
            blocks += [
                Heading(speaker.say(f"battle.title-{title}", **place._asdict()), 3),
                Paragraph(" ".join(war_sentences(events, speaker)) or speaker.say("battle.drawn")),
                Bullets([*came, *_story(events, speaker)]),
            ]
    return [Heading(speaker.say("report.battles")), *blocks] if blocks else []


def _title(place: Battlefield, events: Sequence[Event], turn: ClosedTurn[State]) -> str:
    """Names the kind of heading. A city whose own hex saw nothing was only raided."""
    for owner, city in turn.before.cities():
        at = turn.before.map.geometry.name(city.at)
        is_spared = all(e.facts.get("at") != at and "city" not in e.facts for e in events)
        if owner.ref(city.id) == place.city and is_spared:
            return "outskirts"
    return next(key for key, value in place._asdict().items() if value)


def _battles(turn: ClosedTurn[State]) -> dict[Battlefield, list[Event]]:
    """Groups the events of war by place. Fights with the dark are told under their orders."""
    events = [event for event in turn.events if event.kind in _TOLD]
    places = _places(events, turn)
    for number, event in enumerate(events):
        if event.kind in _SEQUELS and number:
            places[number] = places[number - 1]
    for number, event in reversed(list(enumerate(events[:-1]))):
        if event.kind in _PRELUDES and event.facts["label"].startswith(("fight/", "strike/")):
            places[number] = places[number + 1]
    found = defaultdict(list)
    for event, place in zip(events, places, strict=True):
        if place:
            found[place].append(event)
    return found


def _places(events: Sequence[Event], turn: ClosedTurn[State]) -> list[Battlefield | None]:
    """The place of each event. It is None for those that belong to the event before or after."""
    name = turn.after.map.geometry.name
    sites = (turn.before.sites() | turn.after.sites()) if events else {}
    cities = {name(hex_): f"{s.empire}/{s.city}" for hex_, s in sites.items() if s.city}
    cities |= {e.facts["at"]: e.facts["city"] for e in events if "city" in e.facts}

    def place_of(event: Event) -> Battlefield:
        at = event.facts["at"]
        return Battlefield(city=cities[at]) if at in cities else Battlefield(at=at)

    places = [place_of(event) if _is_a_clash(event) else None for event in events]
    known = set(places)
    flames = {(e.who, e.facts["number"]): place_of(e) for e in events if e.kind == journal.BURNED}
    clashes: dict[tuple[str, str], dict[int, Battlefield]] = defaultdict(dict)
    for number, (event, place) in enumerate(zip(events, places, strict=True)):
        if place and event.kind != journal.BURNED:
            clashes[_attack(event)][number] = place
    for number, event in enumerate(events):
        if event.kind in _RAIDS:
            # What a squad took belongs to its last clash with that enemy, or else to its first.
            own = clashes[_attack(event)]
            nearest = max((n for n in own if n < number), default=min(own, default=None))
            place = place_of(event) if nearest is None else own[nearest]
            is_named = place.city or place in known
            places[number] = place if is_named else Battlefield(victim=event.facts["victim"])
        elif event.kind in _ONLOOKERS:
            there = place_of(event) if place_of(event) in known else None
            places[number] = flames.get((event.who, event.facts.get("number")), there)
    return places


def _is_a_clash(event: Event) -> bool:
    if event.kind == journal.FIGHT:
        return bool(event.facts["defender"])
    return event.kind in (journal.STORMED, journal.REPELLED, journal.BURNED)


def _attack(event: Event) -> tuple[str, str]:
    """The squad, and the empire that it went against."""
    if fight := journal.FIGHT.of(event):
        return fight["attacker"], fight["defender"].partition("/")[0]
    return f"{event.who}/{event.facts['squad']}", event.facts["victim"]


def _parties(events: Sequence[Event]) -> tuple[list[str], list[str]]:
    attackers = [_attack(e)[0] for e in events if e.kind in (journal.FIGHT, *_ASSAULTS)]
    defenders = [fight["defender"] for _, fight in journal.FIGHT.among(events)]
    return list(dict.fromkeys(attackers)), list(dict.fromkeys(defenders))


def _muster(refs: Sequence[str], mustered: dict[str, journal.Mustered], speaker: Speaker) -> str:
    """Lists each empire's squads, describing those that are alike only once."""
    empires: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for ref in refs:
        (who, _, id_), facts = ref.partition("/"), mustered[ref]
        design = speaker.name("design", facts["design"]) or speaker.say("word.unarmed")
        task = "" if facts["task"] == "moves" else ", " + speaker.say(f"word.task-{facts['task']}")
        empires[who][f"{design} {facts['figures']}{task}"].append(words.squad(id_, speaker, who))
    return " ".join(
        f"{speaker.name('empire', who)} — "
        + "; ".join(f"{', '.join(names)} ({kind})" for kind, names in kinds.items())
        + "."
        for who, kinds in empires.items()
    )


def _story(events: Sequence[Event], speaker: Speaker) -> Iterator[Line]:
    fought = {(fight["attacker"], fight["at"]) for _, fight in journal.FIGHT.among(events)}
    dead: list[str] = []
    lines: list[Line] = []
    for event in reversed(events):  # so that a blow's line knows whom it killed
        facts = event.facts
        if event.kind == journal.KILLED:
            dead.insert(0, f"{event.who}/{facts['squad']}")
        elif event.kind == journal.SUBSTITUTED:
            dead = [ref for ref in dead if ref != facts["victim"]]
            lines.append(signed_line(event, speaker))
        elif event.kind in (journal.FIGHT, journal.STRIKE):
            lines.append(_blow(event, dead, speaker))
            dead = []
        elif event.kind in (journal.STORMED, *_RAIDS):
            line = signed_line(event, speaker)
            if (_attack(event)[0], facts["at"]) not in fought:
                heading = Line(speaker.say("battle.unopposed"), line.lead)
                follows = lines and (lines[-1].text, lines[-1].lead) == (heading.text, heading.lead)
                later = lines.pop().under if follows else ()
                line = heading._replace(under=[line._replace(lead=""), *later])
            lines.append(line)
        elif event.kind not in (journal.REPELLED, journal.DESTROYED):  # the summary has those
            lines.append(signed_line(event, speaker))
    return reversed(lines)


def _blow(event: Event, dead: Sequence[str], speaker: Speaker) -> Line:
    if fight := journal.FIGHT.of(event):
        one = words.squad(fight["attacker"].partition("/")[2], speaker, event.who)
        other = words.squad(fight["defender"], speaker)
        text = speaker.say("battle.fight", one=one, other=other, at=fight["at"])
        line = Line(text, under=exchange_lines(fight, speaker))
    else:
        line = event_line(event, speaker)
    if len(dead) > 1:
        ending = speaker.say("battle.both-killed")
    else:
        ending = "".join(speaker.say("battle.killed", squad=words.squad(r, speaker)) for r in dead)
    return line._replace(text=f"{line.text} {ending}".strip(), lead=words.lead(event.who, speaker))
