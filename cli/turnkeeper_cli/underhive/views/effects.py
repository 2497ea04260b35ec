"""Describes weekly events and territories' boons in words, from their data."""

from collections.abc import Iterable, Iterator

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.rules.rulebook import Boon, Effect, Income, WeeklyEvent


def event_text(event: WeeklyEvent, speaker: Speaker) -> str:
    """The event's own text, then its effects, then a label if a model wrote it."""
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


def boon_text(boon: Boon, speaker: Speaker) -> str:
    say = speaker.say
    parts = list(_income(boon.income, speaker)) if boon.income else []
    parts += [say("lookup.reputation", reputation=boon.reputation)] if boon.reputation else []
    parts += [say("lookup.recruits")] if boon.recruits else []
    parts += [boon.text.spoken(speaker.language)] if boon.text else []
    return " ".join(parts)


def _income(income: Income, speaker: Speaker) -> Iterator[str]:
    def dice(count: int) -> str:
        return f"{count if count > 1 else ''}D{income.sides}×{income.times}"

    say, facts = speaker.say, income._asdict()
    if income.cards:
        yield say("lookup.cards", **facts)
    elif income.most_dice:
        yield say("lookup.chosen-dice", **facts)
    elif income.dice:
        plus = f" + {income.plus}" if income.plus else ""
        yield say("lookup.income", amount=dice(income.dice) + plus)
    for key, count in (("per-worker", income.per_worker), ("per-corpse", income.per_corpse)):
        if count:
            yield say(f"lookup.{key}", amount=dice(count))
    for key in ("helper", "needs"):
        if facts[key]:
            yield say(f"lookup.{key}", **facts)
    if income.on_double:
        yield say(f"lookup.{income.on_double}")
