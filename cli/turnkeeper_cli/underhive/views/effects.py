"""What a weekly event does, in words that are made from its data."""

from collections.abc import Iterable, Iterator

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.rules.rulebook import Effect, WeeklyEvent


def event_text(event: WeeklyEvent, speaker: Speaker) -> str:
    """Its own text, its effects, and the label of one that a model wrote."""
    label = speaker.say("effect.model-written") if event.model_written else ""
    parts = (event.text.spoken(speaker.language), effects_text(event, speaker), label)
    return " ".join(filter(None, parts))


def effects_text(event: WeeklyEvent, speaker: Speaker) -> str:
    """A sentence for each effect: whom it touches, and how."""
    return " ".join(
        f"{_whom(effect, speaker)}: {', '.join(_changes(effect, speaker))}."
        for effect in event.effects
    )


def _whom(effect: Effect, speaker: Speaker) -> str:
    say, conditions = speaker.say, []
    if effect.houses:
        conditions.append(say("effect.of-house", names=_any_of("house", effect.houses, speaker)))
    if effect.territories:
        names = _any_of("territory-type", effect.territories, speaker)
        conditions.append(say("effect.holding", names=names))
    if effect.top:
        conditions.append(say("effect.top" if effect.top > 1 else "effect.first", n=effect.top))
    if effect.bottom:
        key = "effect.bottom" if effect.bottom > 1 else "effect.last"
        conditions.append(say(key, n=effect.bottom))
    return " ".join([say("effect.gangs"), *conditions]) if conditions else say("effect.all")


def _any_of(kind: str, ids: Iterable[str], speaker: Speaker) -> str:
    *others, last = (speaker.say("word.quoted", name=speaker.name(kind, id_)) for id_ in ids)
    return speaker.say("effect.or", others=others, last=last) if others else last


def _changes(effect: Effect, speaker: Speaker) -> Iterator[str]:
    say, there = speaker.say, "-there" if effect.territories else ""
    if effect.income_percent is not None:
        key = "income" if effect.income_percent else "no-income"
        yield say(f"effect.{key}{there}", percent=effect.income_percent)
    if effect.credits:
        yield say("effect.credits", n=effect.credits)
    if effect.reputation:
        yield say("effect.reputation", n=effect.reputation)
    if effect.recruit_dice:
        yield say(f"effect.recruit-dice{there}", n=effect.recruit_dice)
    if effect.recruit:
        yield say(f"effect.{effect.recruit}")
    if effect.recovery_roll:
        key = "effect.recovery" if effect.recovery_roll > 1 else "effect.healing"
        yield say(key, needs=effect.recovery_roll)
    if effect.slots:
        yield say("effect.slots", n=effect.slots)
