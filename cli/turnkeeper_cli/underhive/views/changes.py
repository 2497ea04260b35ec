"""What `diff` says of two states, and of a week's input files."""

from collections.abc import Iterable, Iterator
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import shown
from turnkeeper.operations import Folder
from turnkeeper.underhive.entries import type_of
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.model.stakes import Challenge
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.storage.entries import entry_data, roster_at
from turnkeeper_cli.common.views.edits import Wording
from turnkeeper_cli.common.views.presenter import Topic
from turnkeeper_cli.render.blocks import Line
from turnkeeper_cli.underhive.views.standings import captive_line
from turnkeeper_cli.underhive.views.words import amounts_text, mishap_text, parties, recruit_text

# What the tool notes for its own use. A reviewer is shown it, and the players are not.
_BOOKKEEPING = {"since", "former", "drawn", "last_fought", "reported", "roster", "older_rosters"}
_BOOKKEEPING |= {"announced", "bounties", "played", "assumed", "yaktribe", "worked", "excused"}
_BOOKKEEPING |= {*FIGURES}  # as last reported; a gang's correction says what to enter


def changes(old: State, new: State, speaker: Speaker, *, bookkeeping: bool = True) -> list[Topic]:
    say = speaker.say
    was, now = dump_state(old), dump_state(new)
    if not bookkeeping:
        was, now = _without_bookkeeping(was), _without_bookkeeping(now)
    campaign = [
        {
            "name": s.name.en,
            "starts": s.starts,
            "week": s.week,
            "event": speaker.name("event", s.event),
            "pause": s.paused_until or None,
            "income": s.pause_pays,
            "ended": s.ended or None,
        }
        for s in (old, new)
    ]
    gangs = [
        Line("", speaker.name("gang", id_), under=list(_gang(id_, old, new, was, now, speaker)))
        for id_ in sorted(old.gangs | new.gangs)
    ]
    return [
        Topic(say("change.campaign"), list(_values(campaign, speaker=speaker))),
        Topic(say("report.territories"), list(_land(old, new, was, now, speaker))),
        Topic(say("change.challenges"), list(_challenges(old, new, was, now, speaker))),
        Topic(say("report.captives"), list(_captives(old, new, was, now, speaker))),
        Topic(say("report.gangs"), [gang for gang in gangs if gang.under]),
    ]


def _without_bookkeeping(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    return {k: _without_bookkeeping(v) for k, v in data.items() if k not in _BOOKKEEPING}


def _values(
    sides: Iterable[dict[str, Any]], *skipped: str, speaker: Speaker, of: str = ""
) -> Iterator[str]:
    """Words each key that differs between two mappings, except for those that are `skipped`."""
    old, new = sides
    for key in old | new:
        if key not in skipped and old.get(key) != new.get(key):
            was, now = (_worded(key, side.get(key), speaker) for side in (old, new))
            text = speaker.say("change.value", key=key, old=was, new=now)
            yield f"{of}: {text}" if of else text


def _worded(key: str, value: Any, speaker: Speaker) -> Any:
    return Wording(speaker).value(key, value) or shown(value)


def _land(old: State, new: State, was: Any, now: Any, speaker: Speaker) -> Iterator[str]:
    say = speaker.say
    before, after = was["territories.yaml"], now["territories.yaml"]
    for id_ in sorted(old.territories | new.territories):
        first, last = old.territories.get(id_), new.territories.get(id_)
        if not last:
            yield say("change.land-gone", stake=id_)
        elif not first:
            key = "change.land-new" if last.holder else "change.land-found"
            yield say(key, stake=id_, new=last.holder)
        else:
            moved = first.holder != last.holder
            if moved:
                gained = "passed" if first.holder else "taken"
                how = gained if last.holder else "lost"
                yield say(f"change.land-{how}", stake=id_, old=first.holder, new=last.holder)
            sides = (side["territories"][id_] for side in (before, after))
            skipped = ("holder", "since", "former") if moved else ()
            yield from _values(sides, *skipped, speaker=speaker, of=speaker.name("stake", id_))
    explained = ["drawn"] if old.territories.keys() != new.territories.keys() else []
    yield from _values((before, after), "territories", *explained, speaker=speaker)


def _challenges(old: State, new: State, before: Any, after: Any, speaker: Speaker) -> Iterator[str]:
    def told(challenge: Challenge) -> str:
        key = "event.a-challenge" if challenge.against else "event.a-claim"
        return speaker.say(key, **parties(challenge))

    left = list(new.challenges)
    for was in old.challenges:
        same = (c for c in left if (c.by, c.stake, c.week) == (was.by, was.stake, was.week))
        now = next(same, None)
        if now is None:
            yield speaker.say("change.ended", what=told(was))
        else:
            left.remove(now)
            yield from _values((vars(was), vars(now)), speaker=speaker, of=told(now))
    for challenge in left:
        yield speaker.say("change.issued", what=told(challenge), week=challenge.week)
    for gang in sorted(old.overloads | new.overloads):
        sides = ({"overloads": state.overloads.get(gang, 0)} for state in (old, new))
        yield from _values(sides, speaker=speaker, of=speaker.name("gang", gang))
    keys = ("announced", "bounties")
    left_over = ({key: d["challenges.yaml"].get(key) for key in keys} for d in (before, after))
    yield from _values(left_over, speaker=speaker)
    for key, these, others in (("waits", new, old), ("waited", old, new)):
        for battle in (battle for battle in these.waiting if battle not in others.waiting):
            facts = {"gangs": battle.played.gangs, "date": str(battle.played.date)}
            yield speaker.say(f"change.{key}", missing=battle.missing, **facts)
    for played in new.played if "played" in after["challenges.yaml"] else ():
        if played not in old.played:
            yield speaker.say("change.played", gangs=played.gangs, date=str(played.date))


def _captives(old: State, new: State, was: Any, now: Any, speaker: Speaker) -> Iterator[Line | str]:
    for id_ in sorted(old.captives | new.captives):
        if id_ not in new.captives:
            yield speaker.say("change.captive-gone", stake=id_, old=old.captives[id_].holder)
        elif id_ not in old.captives:
            yield captive_line(new, id_, speaker)
        else:
            sides = (side["captives.yaml"]["captives"][id_] for side in (was, now))
            yield from _values(sides, speaker=speaker, of=speaker.name("stake", id_))


def _gang(id_: str, old: State, new: State, was: Any, now: Any, speaker: Speaker) -> Iterator[str]:
    say, first, last = speaker.say, old.gangs.get(id_), new.gangs.get(id_)
    if not last:
        yield say("change.gang-gone")
        return
    if first:
        sides = (side[f"gangs/{id_}.yaml"] for side in (was, now))
        yield from _values(sides, "unentered", "fighters", "older_rosters", speaker=speaker)
        yield from _fighters(first, last, speaker)
    else:
        yield say("change.gang-new", player=last.player, house=last.house, rating=last.rating)
    waited = first.unentered if first else ()
    for key, lines, others in (
        ("change.line-gone", waited, last.unentered),
        ("change.line-new", last.unentered, waited),
    ):
        same = [other._replace(boons=0) for other in others]  # a gang is told nothing of these
        for line in (line for line in lines if line._replace(boons=0) not in same):
            more = amounts_text(speaker, line.credits, line.reputation)
            more += [recruit_text(speaker, recruit) for recruit in line.recruits]
            more += [mishap_text(mishap, speaker).rstrip(".") for mishap in line.mishaps]
            corrects = key == "change.line-new" and line.week == new.week
            if corrects and line.boons:
                more.append(say("event.corrected-boons", boons=line.boons).rstrip("."))
            if more:
                yield say("change.correction" if corrects else key, week=line.week, parts=more)


def _fighters(first: Gang, last: Gang, speaker: Speaker) -> Iterator[str]:
    pairs = fighters.pair_up(first.fighters, last.fighters)
    kept = {id(now) for _, now in pairs}
    if hired := [fighter.name for fighter in last.fighters if id(fighter) not in kept]:
        yield speaker.say("event.fighters-hired", names=hired)
    if gone := [was.name for was, now in pairs if now is None]:
        yield speaker.say("event.fighters-gone", names=gone)
    for was, now in pairs:
        if now and now != was:
            yield from _values((was._asdict(), now._asdict()), speaker=speaker, of=now.name)


def input_lines(folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
    if "/rosters/" in path:
        roster = roster_at(folder, path)
        facts = {"name": roster.name, "count": len(roster.fighters), "digest": roster.digest[:8]}
        return [speaker.say("entry.roster", **facts, **roster.figures)]
    return [entry_line(data, speaker) for data in entry_data(folder, path)]


def entry_line(data: Data, speaker: Speaker) -> Line:
    """Words an entry: its verb and its other keys, with each gang's report underneath."""
    text, unsaid = type_of(data).printed(data, speaker)
    under = [
        speaker.say("entry.of-gang", gang=gang, rest=_rest(report, speaker))
        for gang, report in data.get("reports", {}).items()
    ]
    rest = _rest({key: value for key, value in unsaid.items() if key != "reports"}, speaker)
    return Line(f"{text}; {rest}" if rest else text, under=under)


def _rest(data: dict[str, Any], speaker: Speaker) -> str:
    keys = [*(key for key in FIGURES if key in data), *sorted(data.keys() - {*FIGURES})]
    return "; ".join(_pair(key, data[key], speaker) for key in keys)


def _pair(key: str, value: Any, speaker: Speaker) -> str:
    if key == "entered":
        return speaker.say("change.entered" if value else "change.none-entered", week=value)
    return speaker.say("entry.pair", key=key, value=_value(key, value, speaker))


def _value(key: str, value: Any, speaker: Speaker) -> Any:
    if key in ("winner", "against", "to", "gang", "heir_of"):
        return speaker.say("word.draw") if value == DRAW else speaker.name("gang", value)
    if key in ("stake", "mine"):
        return speaker.name("stake", value)
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return value
    if key == "fighters":
        return [_fighter(one, speaker) for one in value]
    if key in ("captured", "lost"):
        return [_captive(one, speaker) for one in value]
    return _worded(key, value, speaker)


def _captive(one: str | dict[str, str], speaker: Speaker) -> str:
    if isinstance(one, str):
        return one
    gangs = [speaker.name("gang", text) for key, text in one.items() if key != "fighter"]
    return " ".join([one["fighter"], *(f"({gang})" for gang in gangs)])


def _fighter(data: dict[str, Any], speaker: Speaker) -> str:
    rest = _rest({key: value for key, value in data.items() if key != "name"}, speaker)
    return f"{data['name']} ({rest})" if rest else str(data["name"])
