"""Squads' missions and miracles' conditions, with the GM's answers to any free text in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model import Empire
from turnkeeper.mandate.orders import ACTIONS, Answer, Condition, Leg, Mission, Question, Ref
from turnkeeper.mandate.reading.values import Directory, Reader

_CONSTANTS = {fold(word): True for word in ("always", "всегда")}
_CONSTANTS |= {fold(word): False for word in ("never", "никогда")}


@dataclass
class Author:
    """The empire whose orders are being read. Bare names of cities and squads are its own."""

    directory: Directory
    reader: Reader
    empire: Empire
    answers: Sequence[Answer]
    armies: dict[str, tuple[str, ...]] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)

    def city(self, text: str, where: Where) -> Ref:
        if self.reader.names["city"].matches(text):
            return Ref(self.empire.id, self.reader.id("city", text, where))
        return Ref(*self.directory.city(text, where, self.reader))

    def squad(self, text: str, where: Where) -> Ref:
        """A rival's squad cannot be checked, as its orders are unknown."""
        owner, slash, id_ = (part.strip() for part in text.partition("/"))
        owner = self.reader.id("empire", owner, where) if slash else self.empire.id
        if owner == self.empire.id:
            return Ref(owner, self.reader.id("squad", id_ if slash else text, where))
        return Ref(owner, id_)

    def ask(self, text: str, key: str, where: Where) -> tuple[Any, Where]:
        """The GM's answer to free text, and where it stands. None if there is none yet."""
        for answer in self.answers:
            same = fold(answer.data["text"]) == fold(text) and answer.empire in ("", self.empire.id)
            if same and key in answer.data:
                self.questions.append(Question(text, where, answer.data[key], answer.where))
                return answer.data[key], answer.where.at(key)
        self.questions.append(Question(text, where))
        return None, where


def read_mission(author: Author, data: Data, where: Where) -> Mission:
    given = [key for key in data if key in (*ACTIONS, "hunt", "duty", "custom")]
    if len(given) > 1 and not set(given) <= set(ACTIONS):
        author.reader.problems.error("order.two-missions", where.at(given[1]), keys=given)
    elif "custom" in data:
        answer, place = author.ask(data["custom"], "order", where.at("custom"))
        return read_mission(author, answer or {}, place)
    hunt = None
    if "/" in data.get("hunt", ""):
        hunt = author.squad(data["hunt"], where.at("hunt"))
    elif "hunt" in data:
        hunt = Ref(author.reader.id("empire", data["hunt"], where.at("hunt")))
    legs = tuple(
        _leg(author.reader, key, data[key], where.at(key)) for key in given if key in ACTIONS
    )
    return Mission(legs, hunt, data.get("duty", ""), where)


def _leg(reader: Reader, action: str, value: Any, where: Where) -> Leg:
    if isinstance(value, Mapping):
        ((key, goal),) = value.items()
        return Leg(action, goal=reader.hex(goal, where.at(key)))
    hexes = reader.hexes(value, where)
    if action != "brighten" and len(set(hexes)) < len(hexes):
        reader.problems.error("file.repeated-item", where, key=action)
    return Leg(action, hexes)


def read_condition(author: Author, value: Any, where: Where, answering: bool = False) -> Condition:
    reader = author.reader
    value = _CONSTANTS.get(fold(value), value) if isinstance(value, str) else value
    if isinstance(value, str) and answering:
        reader.problems.error("gm.text-answer", where)
    elif isinstance(value, str):
        answer, place = author.ask(value, "when", where)
        return read_condition(author, False if answer is None else answer, place, True)
    if not isinstance(value, Mapping):
        return Condition(never=not value)

    def parts(key: str) -> tuple[Condition, ...]:
        entries = enumerate(value.get(key, ()))
        return tuple(read_condition(author, v, where.at(key, n), answering) for n, v in entries)

    return Condition(
        hexes=reader.hexes(value.get("hex"), where.at("hex")),
        city=author.city(value["city"], where.at("city")) if "city" in value else None,
        enemy=reader.id("empire", value.get("enemy"), where.at("enemy")),
        squad=author.squad(value["squad"], where.at("squad")) if "squad" in value else None,
        role=value.get("role", ""),
        fight=value.get("fight", 0),
        enemy_attack=value.get("enemy_attack"),
        enemy_defence=value.get("enemy_defence"),
        all_of=parts("all"),
        any_of=parts("any"),
        none_of=(read_condition(author, value["not"], where.at("not"), answering),)
        if "not" in value
        else (),
    )
