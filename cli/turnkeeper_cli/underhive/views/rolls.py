"""Words rolls for players, who are not shown their labels."""

from collections.abc import Iterable

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker

COURT = {11: "jack", 12: "queen", 13: "king", 14: "ace"}


def roll_name(label: str, speaker: Speaker) -> str:
    """Says what a roll was for. A label that has no words, as a mistyped one, stands as it is."""
    say = speaker.say
    match label.split("/"):
        case ["event"]:
            return say("roll.event")
        case [("explore" | "prayer") as kind, gang, _]:
            return say(f"roll.{kind}", gang=gang)
        case [("idle" | "joker" | "slopper" | "recovery" | "hunter") as kind, gang]:
            return say(f"roll.{kind}", gang=gang)
        case ["idle", gang, "land"]:
            return say("roll.idle-land", gang=gang)
        case ["recruit", gang, stake, "profile"]:
            return say("roll.profile", gang=gang, stake=stake)
        case [("income" | "recruit" | "victims" | "injury") as kind, gang, stake, *_]:
            return say(f"roll.{kind}", gang=gang, stake=stake)
        case ["crossing", *sides]:
            return say("roll.crossing", gangs=[side.partition(".")[0] for side in sides])
        case ["underdog", gangs, *_]:
            return say("roll.underdog", gangs=gangs.split("."))
        case ["prebattle", _, _, "favour", gang]:
            return say("roll.favour", gang=gang)
        case ["prebattle", _, _, "favour", gang, part, *_]:
            return say(f"roll.favour-{part if part in ('bonus', 'profile') else 'size'}", gang=gang)
        case ["prebattle", gangs, _, ("attacker" | "field" | "scenario" | "chooser") as kind, *_]:
            return say(f"roll.{kind}", gangs=gangs.split("."))
    return label


def roll_result(label: str, values: Iterable[int | str], speaker: Speaker) -> str:
    return ", ".join(_value(label, str(value), speaker) for value in values)


def roll_line(event: Event, speaker: Speaker) -> str:
    facts, label = event.facts, event.facts["label"]
    shown = roll_result(label, facts["drawn"] if "drawn" in facts else facts["faces"], speaker)
    key = "opening.roll-ruled" if facts.get("source") == "ruling" else "opening.roll"
    return speaker.say(key, label=roll_name(label, speaker), shown=shown)


def _value(label: str, value: str, speaker: Speaker) -> str:
    parts = label.split("/")
    if value.isdecimal():
        return value
    match parts:
        case ["income", *_]:
            return _card(value, speaker)
        case ["victims", *_] if value.startswith("#"):
            return speaker.say("word.some-fighter", number=value[1:])
        case ["joker" | "crossing", *_] | ["prebattle", _, _, "attacker" | "chooser", *_]:
            return speaker.name("gang", value)
    kind = {"event": "event", "explore": "territory-type", "idle": "stake"}.get(parts[0], "")
    return speaker.name(kind, value)


def _card(card: str, speaker: Speaker) -> str:
    suit, _, number = card.partition("-")
    if suit == "joker":
        return speaker.say("roll.a-joker")
    rank = COURT.get(int(number), number) if number.isdecimal() else number
    return speaker.say("roll.card", rank=rank, suit=suit)
