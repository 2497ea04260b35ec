"""The shipped rules, with a campaign's `rules.yaml` on top, from plain data."""

from collections.abc import Callable

from turnkeeper.core.data import Data, picked
from turnkeeper.core.languages import Name
from turnkeeper.core.names import Names
from turnkeeper.core.problems import Problems, Where
from turnkeeper.underhive.rules.rulebook import (
    SETTLEMENT,
    Boon,
    Effect,
    House,
    Income,
    Joining,
    LandType,
    Prices,
    Queueing,
    Recruiting,
    Rules,
    Rung,
    TableFigures,
    TableRow,
    Underdog,
    WeeklyEvent,
)

_CHANGES = Effect._fields[: Effect._fields.index("territories")]  # the rest say whom it touches


def name_of(data: Data, fallback: str = "", key: str = "name") -> Name:
    russian = data.get(f"{key}_ru", "")
    return Name(data.get(key) or russian or fallback, russian)


def read_rules(data: Data, where: Where, problems: Problems) -> Rules:
    """Type the shipped rules with the overlay already on top. `where` is the overlay's file."""
    rules = Rules(
        Joining(**data["joining"]),
        Queueing(**data["challenges"]),
        {int(weeks): Rung(**rung) for weeks, rung in data["idleness"].items()},
        data["triumph"]["rating"],
        Recruiting(**data["recruits"]),
        Prices(**data["prices"]),
        Underdog(**data["underdog"]),
        TableFigures(**data["table"]),
        {id_: _land_type(id_, land) for id_, land in data["territories"].items()},
        {
            id_: House(name_of(h, id_), tuple(h.get("also", ())), h.get("venators", False))
            for id_, h in data["houses"].items()
        },
        {},
        _rows(data["injuries"], where.at("injuries"), problems),
        _rows(data["favours"], where.at("favours"), problems),
        _rows(data["scenarios"], where.at("scenarios"), problems),
        tuple(data["fields"]),
        tuple(data["special_weapons"]),
        tuple(data["free_beasts"]),
        data["roles"],
    )
    events = {
        id_: _event(id_, event, rules, where.at("events", id_), problems)
        for id_, event in data["events"].items()
    }
    return _linked(rules._replace(events=events), where, problems)


def _linked(rules: Rules, where: Where, problems: Problems) -> Rules:
    """The rules with each name of a house or a territory type turned into its id."""
    houses, types = rules.house_names(), rules.type_names()

    def link(boon: Boon, at: Where) -> Boon:
        if not (boon.income and boon.income.needs):
            return boon
        needs = types.find(boon.income.needs, at.at("income", "needs"), problems) or ""
        return boon._replace(income=boon.income._replace(needs=needs))

    linked = {}
    for id_, land in rules.territories.items():
        at = where.at("territories", id_)
        linked[id_] = land._replace(
            basic=link(land.basic, at),
            enhanced=link(land.enhanced, at.at("enhanced")),
            houses=tuple(
                houses.find(house, at.at("houses", n), problems) or ""
                for n, house in enumerate(land.houses)
            ),
        )
    if not any(land.pool for land in linked.values()):
        problems.error("state.empty-pool", where.at("territories"))
    return rules._replace(territories=linked)


def _land_type(id_: str, data: Data) -> LandType:
    return LandType(
        name_of(data, id_),
        data.get("short", id_),
        data.get("pool", True) and id_ != SETTLEMENT,
        _boon(data),
        tuple(data.get("houses", ())),
        _boon(data.get("enhanced", {})),
    )


def _boon(data: Data) -> Boon:
    text = name_of(data, key="text")
    return Boon(
        Income(**data["income"]) if "income" in data else None,
        data.get("reputation"),
        data.get("recruits"),
        text if text.en else None,
    )


def _event(id_: str, data: Data, rules: Rules, where: Where, problems: Problems) -> WeeklyEvent:
    figures = picked(data, "pool", "feast_roll", "prayer_roll", "prayer_bonus", "model_written")
    effects = tuple(
        _effect(effect, rules, where.at("effects", n), problems)
        for n, effect in enumerate(data.get("effects", ()))
    )
    return WeeklyEvent(name_of(data, id_), name_of(data, key="text"), **figures, effects=effects)


def _effect(data: Data, rules: Rules, where: Where, problems: Problems) -> Effect:
    """An effect with its houses and territory types as ids."""

    def ids(key: str, names: Callable[[], Names]) -> tuple[str, ...]:
        texts = enumerate(data.get(key, ()))
        return tuple(names().find(text, where.at(key, n), problems) or "" for n, text in texts)

    changes = Effect(**picked(data, *_CHANGES))
    if changes == Effect():
        problems.error("effect.empty", where, keys=list(_CHANGES))
    if "top" in data and "bottom" in data:
        problems.error("effect.both-ends", where.at("bottom"))
    return changes._replace(
        territories=ids("territory", rules.type_names),
        houses=ids("house", rules.house_names),
        **picked(data, "top", "bottom"),
    )


def _rows(table: Data, where: Where, problems: Problems) -> dict[str, TableRow]:
    for id_ in (id_ for id_, row in table.items() if "from" not in row):
        problems.error("file.missing-key", where.at(id_), keys=["from"])
    return {
        id_: TableRow(
            id_,
            row.get("from", 0),
            name_of(row, id_),
            name_of(row, key="text"),
            Income(**row["amount"]) if "amount" in row else None,
            **picked(row, "status", "maims", "recruit", "chooser"),
        )
        for id_, row in table.items()
    }
