"""Counts and requirements in words, from their data."""

from collections.abc import Iterator, Mapping
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.mandate.rules.effects import KINDS, RANKS
from turnkeeper.mandate.rules.requirements import SAME, requirements_data
from turnkeeper.mandate.rules.rulebook import Rules

Data = Mapping[str, Any]
_OWNED = ("hexes", "deposits")  # one's own are not understood unless it is said
_NAMED_BY = {"cities": "with", "population": "with", "squads": "carrying", "fallen": "carrying"}


def things(ids: list[str], speaker: Speaker) -> list[str]:
    """Names each id. A kind of thing, such as `annex`, gets its word."""
    words = (*KINDS, "war", "land", "attack", "defence", "chosen")
    return [speaker.say(f"effect.of-{i}") if i in words else speaker.name("item", i) for i in ids]


def either(names: list[str], speaker: Speaker) -> str:
    return f" {speaker.say('word.any-of')} ".join(names)


def either_quoted(names: list[str], speaker: Speaker) -> str:
    return either([speaker.say("count.name", name=name) for name in names], speaker)


def for_each(tally: Data, speaker: Speaker) -> str:
    every, thing = tally.get("every", 1), tally["count"]
    if every == 1:
        text = speaker.say(
            "count.each",
            each=speaker.say(f"count.each-{thing}"),
            things=_counted(tally, speaker.say(f"count.one-{thing}"), speaker),
        )
    else:
        text = speaker.say("count.every", n=every, things=counted(tally, every, speaker))
    return f"{text}, {speaker.say('count.most', n=tally['most'])}" if "most" in tally else text


def counted(tally: Data, number: int, speaker: Speaker) -> str:
    """Words what a tally counts, in the grammatical form that follows this number."""
    return _counted(tally, speaker.say(f"count.{tally['count']}", n=number), speaker)


def _counted(tally: Data, noun: str, speaker: Speaker) -> str:
    say, thing, of = speaker.say, tally["count"], tally.get("of", ())
    if names := [speaker.name("item", id_) for id_ in of if id_ not in (SAME, *KINDS)]:
        key = f"count.{_NAMED_BY.get(thing, 'named')}"
        noun = say(key, noun=noun, names=either_quoted(names, speaker))
    words = [noun, *(say(f"count.of-{word}") for word in of if word in (SAME, *KINDS))]
    words += [say("count.different")] if tally.get("different") else []
    is_local = tally.get("in_city") or tally.get("within") == 0
    if "whose" in tally or (thing in _OWNED and not is_local):
        words.append(say(f"count.whose-{tally.get('whose', 'own')}"))
    if "at_war" in tally:
        words.append(say("count.at-war" if tally["at_war"] else "count.at-peace"))
    if "worked" in tally:
        words.append(say("count.worked" if tally["worked"] else "count.unworked"))
    words += [say("count.size", x=tally["size"])] if "size" in tally else []
    words += [say(f"effect.if-terrain-{tally['terrain']}")] if "terrain" in tally else []
    words += [_glow(tally["glow"], speaker)] if "glow" in tally else []
    words += [say("count.in-city")] if tally.get("in_city") else []
    if (within := tally.get("within")) is not None:
        words.append(say("count.within", n=within) if within else say("count.here"))
    return " ".join(words)


def _glow(levels: list[int], speaker: Speaker) -> str:
    signed = [f"{n:+}" if n else "0" for n in sorted(set(levels))]
    if max(levels) - min(levels) == len(signed) - 1 > 1:
        return speaker.say("count.glow-range", least=signed[0], most=signed[-1])
    return speaker.say("effect.if-glow", x=either(signed, speaker))


def _has(tally: Data, speaker: Speaker) -> Iterator[str]:
    most, bound = tally.get("at_most"), tally.get("fewer_than")
    least = tally.get("at_least", 0 if most is not None or bound else 1)
    if bound:
        each = for_each(bound, speaker)
        yield speaker.say("count.fewer", things=counted(tally, 0, speaker), each=each)
    if tally["count"] == "turns":
        yield from [speaker.say("count.from-turn", n=least)] if least else []
        yield from [] if most is None else [speaker.say("status.until", turn=most)]
        return
    if least:
        yield speaker.say("count.at-least", n=least, things=counted(tally, least, speaker))
    if most == 0 and tally["count"] == "options" and tally.keys() == {"count", "of", "at_most"}:
        yield speaker.say("count.none-chosen", names=either(things(tally["of"], speaker), speaker))
    elif most is not None:
        key = "count.at-most" if most else "count.none"
        yield speaker.say(key, n=most, things=counted(tally, 0, speaker))


def rank(word: str, by: str, key: str, speaker: Speaker) -> str:
    """Words the leader, the last or a named empire, by the messages `effect.KEY-…`."""
    if word in RANKS:
        return speaker.say(f"effect.{key}-{word}", by=by or "points")
    return speaker.say(f"effect.{key}-empire", x=word)


def requirement_names(rules: Rules, names: NameBook) -> dict[str, Name]:
    """Each requirement of each thing in words, by `thing/key`, for a refusal to quote."""
    speakers = [Speaker("mandate", language, names) for language in Name._fields]
    return {
        f"{item.id}/{key}": Name(*(all_of(requirements_data(asks), each) for each in speakers))
        for item in rules.items.values()
        if item.condition
        for key, asks in item.condition.requires.parts().items()
    }


def all_of(requires: Data, speaker: Speaker) -> str:
    return f" {speaker.say('word.all-of')} ".join(conditions(requires, {}, speaker))


def conditions(
    requires: Data, effect: Data, speaker: Speaker, foreign: bool = False
) -> Iterator[str]:
    """Words each requirement. With `foreign` the effect is on others, and "own" is its holder's."""
    say = speaker.say
    for key, asked in requires.items():
        if key in ("technology", "doctrine", "annex", "size"):
            yield say(f"effect.if-{key}", x=asked)
        elif key in ("equipment", "foe_equipment", "item", "option", "foe_option"):
            yield say(f"effect.if-{key}", x=either(things(asked, speaker), speaker))
        elif key == "has":
            yield from (text for tally in asked for text in _has(tally, speaker))
        elif key == "every_city":
            for part, value in asked.items():
                yield say(f"effect.if-every-{part}{'-same' if value == SAME else ''}", x=value)
        elif key == "glow":
            yield _glow(asked, speaker)
        elif key == "foe":
            yield rank(asked, effect.get("by", ""), "against", speaker)
        elif key == "land" and foreign and asked != "neutral":
            yield say(f"effect.if-holders-land-{asked}")
        else:
            yield say(f"effect.if-{key}-{asked}".lower())
