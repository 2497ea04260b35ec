"""A squad's mission, with the GM's answer to any free text in it."""

from collections.abc import Iterable, Mapping
from typing import Any

from turnkeeper.core.data import Data, given
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.orders import ACTIONS, DUTIES, Leg, Mission, Ref
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.keys import HEX, Key, key, listed, mapping, one_of, text
from turnkeeper.mandate.rules.hexes import Namer
from turnkeeper.mandate.rules.values import Reader


def _leg_key(about: str, aliases: Iterable[str], goal: str, goal_key: Key) -> Key:
    """Hexes one by one, or a goal for the engine to find them by."""
    forms = [listed(HEX, 200), mapping({goal: goal_key}, goal)]
    return {"description": about, "anyOf": forms, "x-aliases": list(aliases)}


_TOWARD = ("towards", "к", "в сторону")
_DUTIES = {
    "патруль": "patrol",
    "фортификация": "fortify",
    "fortification": "fortify",
    "гарнизон": "garrison",
}
MISSION = {
    "expand": _leg_key(
        "Neutral hexes to claim, in order.",
        ["экспансия"],
        "toward",
        key(HEX, "Claim a path to this hex, then the land around it.", *_TOWARD),
    ),
    "brighten": _leg_key(
        "Hexes whose glow to raise, in order.",
        ["осветить", "свечение"],
        "around",
        key(HEX, "Brighten what can be brightened nearest to this hex.", "вокруг"),
    ),
    "attack": _leg_key(
        "Enemy hexes and cities to attack, in order.",
        ["атака", "атаковать"],
        "toward",
        key(HEX, "Fight a way to this hex.", *_TOWARD),
    ),
    "hunt": key(text(), "An enemy empire, or one of its squads as empire/squad.", "охота"),
    "duty": key(
        one_of(DUTIES, _DUTIES),
        "What the squad defends: all own land, annexes and cities, or cities.",
        "служба",
        "приказ",
    ),
    "custom": key(text(1000), "An order in free text, for the GM to translate.", "особый приказ"),
}


def mission_data(mission: Mission, name: Namer) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for action, hexes, goal in mission.legs:
        word = "around" if action == "brighten" else "toward"
        data[action] = list(map(name, hexes)) if goal is None else {word: name(goal)}
    return data | given(hunt=mission.hunt and str(mission.hunt), duty=mission.duty)


def read_mission(author: Author, data: Data, where: Where) -> Mission:
    tasks = [word for word in data if word in MISSION]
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
