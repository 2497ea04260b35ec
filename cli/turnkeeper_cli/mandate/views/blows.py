"""The dice of a fight, with the source of each modifier, and the names of rolls."""

from collections.abc import Sequence
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.events import Blow, Fought
from turnkeeper_cli.mandate.views import words

_LOTS = {"initiative": "empire", "vote": "option", "key": "item"}


def blow_text(blow: Blow, speaker: Speaker) -> str:
    attack = _total(blow["attack"], blow.get("attack_from", ()), speaker)
    defence = _total(blow["defence"], blow.get("defence_from", ()), speaker)
    return speaker.say("word.hit" if blow["hit"] else "word.miss", attack=attack, defence=defence)


def _total(side: Sequence[Any], sources: Sequence[Sequence[Any]], speaker: Speaker) -> str:
    """Words one side's total: its dice, then each bonus with its source if the journal has it."""
    faces, bonus = side
    own = bonus - sum(value for _, value in sources)
    parts = ["+".join(map(str, faces)) + (f" {own:+}" if own else "")]
    parts += [f"{words.source(source, speaker)} {value:+}" for source, value in sources]
    return f"{sum(faces) + bonus} ({', '.join(parts)})"


def exchange_lines(fight: Fought, speaker: Speaker) -> list[str]:
    names = fighters(fight, speaker, bare=True)
    names = fighters(fight, speaker) if names[0] == names[1] else names
    return [
        f"{name}: {blow_text(blow, speaker)}"
        for exchange in fight["exchanges"]
        for name, blow in zip(names, exchange, strict=True)
    ]


def fighters(fight: Fought, speaker: Speaker, bare: bool = False) -> list[str]:
    """The attacker and the defender, with their empires unless `bare`."""
    names = []
    for ref in (fight["attacker"], fight["defender"]):
        who, _, id_ = ref.partition("/")
        named = words.squad(id_ if bare else ref, speaker, who)
        names.append(named if ref else speaker.say("word.dark"))
    return names


def roll_name(label: str, speaker: Speaker) -> str:
    """A roll's label in words. `dice audit` and `why` show the labels themselves."""
    match label.removesuffix("/again").split("/"):
        case ["fight", roller, _, _, kind] | ["strike", _, roller, _, "defence" as kind]:
            key, empire, _, id_ = f"roll.{kind.removeprefix('last-')}", *roller.partition(".")
            if speaker.has(key):
                squad = words.squad(f"{empire}/{id_}", speaker)
                return speaker.say(key if id_ else f"{key}-dark", squad=squad)
        case ["strike", item, _, _, _]:
            return speaker.say("roll.strike", item=item)
        case ["key", group]:
            return speaker.say("roll.key", group=group)
        case ["weakest" | "lot" | "table" as kind, empire, _]:
            return speaker.say(f"roll.{kind}", empire=empire)
        case ["initiative" | "vote" as kind]:
            return speaker.say(f"roll.{kind}")
    return speaker.say("roll.other", label=label)


def result_text(label: str, result: object, speaker: Speaker) -> str:
    """A roll's total, or the lots that it drew by their names."""
    kind, lots = label.partition("/")[0], result if isinstance(result, list | tuple) else [result]
    if kind == "weakest":
        return ", ".join(words.squad(str(lot).replace(".", "/"), speaker) for lot in lots)
    return ", ".join(speaker.name(_LOTS.get(kind, ""), str(lot)) for lot in lots)
