"""Names for the campaign's things, and the small phrases that every view needs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date

from turnkeeper.core.journal import Event
from turnkeeper.core.languages import LANGUAGES, Name
from turnkeeper.core.messages import NameBook, Speaker, messages
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.gangs import RECOVERED, SICK, SOLD, Mishap, Unentered
from turnkeeper.underhive.model.names import numbered_names
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, Territory
from turnkeeper.underhive.model.state import State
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
    """Territories of one name are told apart by a number, or by their ids if those have none."""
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
    """Names do not decline, so a Russian sentence takes them inside a phrase that does."""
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
    """Captives who came and went within a week are in no state."""
    taken = {facts["stake"]: Name(facts["name"]) for _, facts in journal.CAPTURED.among(events)}
    return {"stake": taken, "for": _within("for-captive", taken)}


def day(speaker: Speaker, when: date | str) -> str:
    return speaker.say("word.day", date=when)


def cited(text: str, rule: str) -> str:
    return f"{text.removesuffix('.')} ({rule})." if rule else text


def amounts_text(speaker: Speaker, credits: int, reputation: int) -> list[str]:
    """Those that are not zero."""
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
    """What an underdog gets, less what it does not."""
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
    recruits = Counter(recruit_text(speaker, recruit) for recruit in line.recruits)
    return [
        *(
            speaker.say(
                "report.add-recruits" if n > 1 else "report.add-recruit", recruit=kind, count=n
            )
            for kind, n in recruits.items()
        ),
        *(mishap_text(mishap, speaker) for mishap in line.mishaps),
    ]


def fighter_text(speaker: Speaker, name: str) -> str:
    """A gang whose fighters are not listed has its victims numbered."""
    return speaker.say("word.some-fighter", number=name[1:]) if name.startswith("#") else name
