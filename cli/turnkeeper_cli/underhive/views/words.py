"""Names for the campaign's things, and the small phrases that every view needs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date

from turnkeeper.core.journal import Event
from turnkeeper.core.languages import LANGUAGES, Name
from turnkeeper.core.messages import NameBook, Speaker, messages
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.gangs import RECOVERED, SICK, SOLD, Gang, Mishap, Unentered
from turnkeeper.underhive.model.names import numbered_names
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, Challenge, Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT, Rules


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
    """The names of all that a message may mention. Like territories get a number or their id."""
    lands = {id_: _land_name(state, land) for id_, land in state.territories.items()}
    lands |= numbered_names(state)
    counts = Counter(lands.values())
    for id_, name in lands.items():
        if counts[name] > 1 and state.territories[id_].type:
            lands[id_] = Name(*(f"{name.spoken(language)} ({id_})" for language in LANGUAGES))
    captives = {id_: Name(captive.name) for id_, captive in state.captives.items()}
    words = {
        UNEXPLORED: _word("unexplored"),
        NO_STAKE: _word("no-stake"),
        SETTLEMENT: state.rules.territories[SETTLEMENT].name,
    }
    gangs = {id_: gang.name for id_, gang in state.gangs.items()}
    return {
        **rule_names(state.rules),
        "gang": gangs,
        "quoted": _within("quoted", gangs),
        "stake": words | lands | captives,
        "for": {UNEXPLORED: _word("for-unexplored")}
        | _within("for-land", lands)
        | _within("for-captive", captives),
    }


def _within(key: str, names: Mapping[str, Name]) -> dict[str, Name]:
    """Puts each name into a phrase, which a Russian sentence can decline though a name cannot."""
    phrase = _word(key)
    return {
        id_: Name(*(phrase.spoken(one).format(name=name.spoken(one)) for one in LANGUAGES))
        for id_, name in names.items()
    }


def _land_name(state: State, land: Territory) -> Name:
    if not land.type:
        return _word("pending-land")
    return land.name if land.name.en else state.rules.territories[land.type].name


def captives_in(events: Iterable[Event]) -> NameBook:
    """The names of the captives taken in these events, who may have gone from the state since."""
    taken = {facts["stake"]: Name(facts["name"]) for _, facts in journal.CAPTURED.among(events)}
    return {"stake": taken, "for": _within("for-captive", taken)}


def knowing_week(speaker: Speaker, week: Week) -> Speaker:
    """Returns a speaker who knows the names that the open week's entries brought and took."""
    for names in (names_of(week.before), captives_in(week.journal), names_of(week.state)):
        speaker = speaker.knowing(names)
    return speaker


def lead(speaker: Speaker, gang: str) -> str:
    """A gang's name as the lead of a line."""
    return f"{speaker.name('gang', gang)}:"


def parties(challenge: Challenge) -> dict[str, str]:
    """The facts by which a message names a challenge."""
    return {"by": challenge.by, "against": challenge.against, "stake": challenge.stake}


def leaving_text(gang: Gang, speaker: Speaker) -> str:
    return speaker.say("report.triumph" if gang.triumph else "report.left", week=gang.left)


def day(speaker: Speaker, when: date | str) -> str:
    return speaker.say("word.day", date=when)


def cited(text: str, rule: str) -> str:
    return f"{text.removesuffix('.')} ({rule})." if rule else text


def amounts_text(speaker: Speaker, credits: int, reputation: int) -> list[str]:
    """Words the credits and the reputation, leaving out one that is zero."""
    amounts = {"credits": credits, "reputation": reputation}
    return [speaker.say(f"effect.{key}", n=n) for key, n in amounts.items() if n]


def recruit_text(speaker: Speaker, recruit: str) -> str:
    kind, _, profile = recruit.partition("-")
    if kind == "hunter":
        return speaker.say("word.hunter", profile=profile)
    return speaker.say(f"word.new-{kind}") if recruit in ("juve", "ganger") else recruit


def recruits_text(speaker: Speaker, recruits: Iterable[str]) -> list[str]:
    counts = Counter(recruit_text(speaker, recruit) for recruit in recruits)
    return [kind if n == 1 else f"{kind} × {n}" for kind, n in counts.items()]


def aid_text(speaker: Speaker, spread: int, flat: int, hunters: int) -> str:
    """Lists the aid that an underdog gets."""
    amounts = {"spread" if spread > 1 else "point": spread, "flat": flat, "hunters": hunters}
    parts = [speaker.say(f"table.aid-{key}", n=n) for key, n in amounts.items() if n]
    return ", ".join(parts) or speaker.say("table.aid-none")


def mishap_text(mishap: Mishap, speaker: Speaker) -> str:
    keys = {SOLD: "report.was-sold", SICK: "report.is-sick", RECOVERED: "report.has-recovered"}
    key = keys.get(mishap.result, "report.add-injury")
    fighter = fighter_text(speaker, mishap.fighter)
    return speaker.say(key, fighter=fighter, result=mishap.result)


def fighter_news(line: Unentered, speaker: Speaker) -> list[str]:
    """The recruits and mishaps that a player must enter for one week."""
    news = []
    for kind, count in Counter(recruit_text(speaker, one) for one in line.recruits).items():
        key = "report.add-recruits" if count > 1 else "report.add-recruit"
        news.append(speaker.say(key, recruit=kind, count=count))
    return news + [mishap_text(mishap, speaker) for mishap in line.mishaps]


def fighter_text(speaker: Speaker, name: str) -> str:
    """A fighter's name. Where a gang lists no fighters, `#2` is worded as some fighter."""
    return speaker.say("word.some-fighter", number=name[1:]) if name.startswith("#") else name
