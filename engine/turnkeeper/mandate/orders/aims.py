"""What casts, actions and options share: the keys that say what they are aimed at."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.orders import Invocation, Ref
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.conditions import read_condition
from turnkeeper.mandate.orders.verb_order import VerbOrder
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import MOST_POINTS, J, read_amount
from turnkeeper.mandate.rules.combat import Figures
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Action

_TARGET_KEYS = {"city": "city", "squad": "squad", "army": "squad", "hex": "at"}
_TARGET_KEYS |= {"empire": "empire", "empires": "empire"}
ROLLS = {fold(word): "attack" for word in ("attack", "атака")}
ROLLS |= {fold(word): "defence" for word in ("defence", "defense", "защита")}


class AimedOrder(Invocation, VerbOrder):
    """An order that is carried out before anything is bought."""

    @abstractmethod
    def carry_out(self, turn: Turn, side: Side) -> None:
        """Pays for the order and applies it, or raises `Refused` before anything is paid."""


def keys_of(miracle: Action) -> tuple[list[str], list[str]]:
    """The keys that a cast needs, and those that it may have besides."""
    needs = [key] if (key := _TARGET_KEYS.get(miracle.target.rpartition("-")[2])) else []
    if miracle.kind == "option":
        return needs, []
    takes = ["into"] if miracle.has(EffectType.CREDIT) else []
    needs += ["empire"] if miracle.partner and "empire" not in needs else []
    takes += ["pay"] if miracle.any_points else []
    needs += ["item"] if miracle.choices else []
    if free_points(miracle):
        needs.append("gain")
    usage = miracle.mechanism.usage
    return [*needs, *usage.needs], [*takes, *usage.takes]


def free_points(miracle: Action) -> int:
    """The number of points that it grants in Forces of the player's choice."""
    grants = (e for e in miracle.effects if e.type == EffectType.GRANT and e.once)
    return sum(max(effect.value, 0) for effect in grants)


def read_aims(author: Author, miracle: Action, data: Data, where: Where) -> dict[str, Any]:
    """Reads the fields of an `Invocation`, but for its god."""
    reader, problems = author.reader, author.reader.problems
    needs, takes = keys_of(miracle)
    if missing := [key for key in needs if data.get(key) in (None, [])]:
        problems.error("order.cast-needs", where, item=miracle.id, keys=missing)
        return {}
    for key in data:
        if key not in (*Verb, "god", "note", *needs, *takes):
            problems.error("order.cast-takes-no", where.at(key), item=miracle.id, key=key)
    aims: dict[str, Any] = {
        "city": author.city(data["city"], where.at("city")) if "city" in data else None,
        "squads": _squads(author, miracle, data.get("squad"), where.at("squad")),
        "at": reader.hex(data.get("at"), where.at("at")),
        "empires": reader.ids("god", data.get("empire"), where.at("empire")),
        "item": reader.id("item", data.get("item"), where.at("item")),
        "gain": reader.amount(data.get("gain"), where.at("gain")),
        "forces": reader.amount(data.get("pay"), where.at("pay")),
        "into": _into(author, miracle, data.get("into", ()), where.at("into")),
        "when": read_condition(author, data["when"], where.at("when")) if "when" in data else None,
        "boost": Figures(data.get("attack", 0), data.get("defence", 0)),
        "substitutes": reader.ids("squad", data.get("substitutes"), where.at("substitutes")),
        **_amount(author, miracle, data, where),
    }
    _check_aim(author, miracle, Invocation(what=miracle.id, where=where, **aims))
    return aims


def _squads(author: Author, miracle: Action, text: str | None, where: Where) -> tuple[Ref, ...]:
    if text is None:
        return ()
    if miracle.target == "own-army" and author.armies.get(fold(text)):
        return tuple(Ref(author.empire.id, id_) for id_ in author.armies[fold(text)])
    own = text.removeprefix(f"{author.empire.id}/")
    if miracle.target == "fallen-squad" and not author.reader.names["squad"].matches(own):
        author.reader.problems.error("order.not-fallen", where, squad=text)
        return ()
    squad = author.squad(text, where)
    if squad.empire and not squad.id and squad.empire != author.empire.id:
        author.reader.problems.error("order.no-squad", where, squad=text)
    return (squad,)


def _into(author: Author, miracle: Action, value: Any, where: Where) -> tuple[tuple[str, int], ...]:
    """Reads where the miracle's points go: each target with its share."""
    credits = [effect for effect in miracle.effects if effect.type == EffectType.CREDIT]
    shares = dict(value) if isinstance(value, Mapping) else dict.fromkeys(value, 0)
    points = sum(effect.amount.total + effect.value for effect in credits)
    if credits and sum(shares.values()) > points:
        author.reader.problems.error("order.too-much-into", where, points=points)
    if credits and all(effect.of == ("technology",) for effect in credits):
        return tuple((author.reader.id("technology", t, where), n) for t, n in shares.items())
    return tuple(shares.items())


def _amount(author: Author, miracle: Action, data: Data, where: Where) -> dict[str, Any]:
    """Reads `amount` and `roll`: the J of an Antithesis, or what Predestination names."""
    if "amount" not in data:
        return {}
    reader, rules, text = author.reader, author.directory.state.rules, str(data["amount"]).strip()
    keys = [
        id_ for id_ in reader.names["technology"].matches(text) if rules.technologies[id_].group
    ]
    if miracle.mechanism == Mechanism.FATE and keys:
        return {"key": keys[0], "roll": "key"}
    found = read_amount(f"{text}J" if text.isdecimal() else text)
    points = found[0][J] if found and found[0].total == found[0][J] and not found[1] else 0
    if points < 1:
        reader.problems.error("rules.number", where.at("amount"), least=1, most=MOST_POINTS)
    roll = ROLLS.get(fold(data.get("roll", "")), data.get("roll", ""))
    if miracle.mechanism == Mechanism.FATE:
        whose = [key for key in ("squad", "empire") if data.get(key)]
        labelled = fold(roll).startswith(("fight/", "strike/")) and not (whose or "when" in data)
        if not (labelled or (len(whose) == 1 and roll in ("attack", "defence"))):
            reader.problems.error("order.which-roll", where.at("roll"))
    return {"amount": points, "roll": roll}


def _check_aim(author: Author, miracle: Action, cast: Invocation) -> None:
    problems, where = author.reader.problems, cast.where
    aims = [("city", cast.city), *(("squad", squad) for squad in cast.squads)]
    for key, ref in aims if miracle.target.startswith(("own-", "fallen-")) else ():
        if ref and ref.empire not in ("", author.empire.id):
            problems.error("order.own-only", where.at(key), item=miracle.id)
    if len(cast.empires) > 1 and miracle.target != "empires":
        problems.error("file.too-many", where.at("empire"), key="empire", limit=1)
    if cast.item and miracle.choices and cast.item not in miracle.choices:
        facts = {"key": "item", "text": cast.item}
        problems.error("file.bad-choice", where.at("item"), suggest=miracle.choices, **facts)
    points = free_points(miracle) if "gain" in keys_of(miracle)[0] else 0
    unread = any(problem.where == where.at("gain") for problem in problems)
    is_wrong = cast.gain.total != points or (cast.gain.J and miracle.kind == "miracle")
    if points and is_wrong and not unread:
        code = "order.bad-gain" if miracle.kind == "miracle" else "order.bad-points"
        problems.error(code, where.at("gain"), points=points)
