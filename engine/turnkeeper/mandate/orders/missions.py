"""Reads a squad's mission. Free text is replaced by the GM's answer to it."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.orders import ACTIONS, Leg, Mission, Ref
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.rules.values import Reader


def read_mission(author: Author, data: Data, where: Where) -> Mission:
    tasks = [word for word in data if word in (*ACTIONS, "hunt", "duty", "custom")]
    if len(tasks) > 1 and not set(tasks) <= set(ACTIONS):
        author.reader.problems.error("order.two-missions", where.at(tasks[1]), keys=tasks)
    elif "custom" in data:
        answer, place = author.ask(data["custom"], "order", where.at("custom"))
        return read_mission(author, answer or {}, place)
    hunt = None
    if "/" in data.get("hunt", ""):
        hunt = author.squad(data["hunt"], where.at("hunt"))
    elif "hunt" in data:
        hunt = Ref(author.reader.id("empire", data["hunt"], where.at("hunt")))
    legs = tuple(
        _leg(author.reader, task, data[task], where.at(task)) for task in tasks if task in ACTIONS
    )
    return Mission(legs, hunt, data.get("duty", ""), where)


def _leg(reader: Reader, action: str, value: Any, where: Where) -> Leg:
    if isinstance(value, Mapping):
        ((word, goal),) = value.items()
        return Leg(action, goal=reader.hex(goal, where.at(word)))
    hexes = reader.hexes(value, where)
    if action != "brighten" and len(set(hexes)) < len(hexes):
        reader.problems.error("file.repeated-item", where, key=action)
    return Leg(action, hexes)
