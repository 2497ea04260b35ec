"""Words the GM's answers: the condition or mission that a player's free text was taken for."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import shown
from turnkeeper_cli.mandate.views import words


def answer_text(answer: Any, speaker: Speaker, who: str = "") -> str:
    if isinstance(answer, bool):
        return speaker.say("answer.always" if answer else "answer.never")
    if not isinstance(answer, Mapping):
        return shown(answer)
    return ", ".join(_part(key, value, speaker, who) for key, value in answer.items())


def _part(key: str, value: Any, speaker: Speaker, who: str) -> str:
    say = speaker.say
    match key, value:
        case (("all" | "any"), [*parts]):
            joint = f" {say(f'word.{key}-of')} "
            return f"({joint.join(answer_text(part, speaker, who) for part in parts)})"
        case "not", _:
            return say("answer.not", value=answer_text(value, speaker, who))
        case (("expand" | "brighten" | "attack"), Mapping()):
            return say(f"task.{key}-goal", at=list(value.values()))
        case (("expand" | "brighten" | "attack"), _):
            return say(f"task.{key}", hexes=value)
        case (("duty" | "role"), _) if speaker.has(f"answer.{value}"):
            return say(f"answer.{value}")
        case "hunt", str():
            return say("answer.hunt", value=words.quarry(value, speaker))
        case "squad", str():
            return say("answer.squad", value=words.squad(value, speaker, who))
        case "city", str() if "/" not in value:
            return say("answer.city", value=f"{who}/{value}" if who else value)
        case _ if speaker.has(f"answer.{key}"):
            return say(f"answer.{key}", value=value)
    return f"{key}: {shown(value)}"
