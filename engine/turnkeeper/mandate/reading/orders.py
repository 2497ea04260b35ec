"""An orders file. An order with an error is left out, and the error kept in `Orders.faults`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.languages import Name
from turnkeeper.core.names import Names, fold, is_id, make_id
from turnkeeper.core.problems import Problem, Problems, Where
from turnkeeper.mandate.orders import Answer, Order, Orders, Purchase
from turnkeeper.mandate.reading.casts import read_cast
from turnkeeper.mandate.reading.empires import NAMED_BY_VERB, read_any, read_designs
from turnkeeper.mandate.reading.missions import Author, read_mission
from turnkeeper.mandate.reading.values import Directory, Reader, name_of

VERBS = (
    "found",
    "build",
    "adopt",
    "research",
    "recruit",
    "command",
    "cast",
    "declare-war",
    "offer-peace",
)


def read_orders(
    directory: Directory,
    empire: str,
    data: Data,
    where: Where | None = None,
    answers: Sequence[Answer] = (),
    faults: Iterable[Problem] = (),
    stand_in: bool = False,
) -> Orders:
    """`data` is as the schema check gives it, and `faults` are that check's errors."""
    where, problems = where or Where(f"{empire}.yaml"), Problems(faults)
    unsound = {path for f in problems for path in (f.where.path[:1], f.where.path[:2])}
    list_is_wrong = any(fault.where.path == ("orders",) for fault in problems)
    listed = () if list_is_wrong else data.get("orders", ())
    entries = {n: entry for n, entry in enumerate(listed) if ("orders", n) not in unsound}
    sound = {key: value for key, value in data.items() if (key,) not in unsound}
    reader = directory.reader(problems, city=directory.cities_of(empire))
    _check_address(directory, reader, empire, sound, where)
    choices = _choices(directory, reader, empire, sound, where)
    author = _author(directory, reader, empire, entries.values(), choices, answers)
    for army, members in sound.get("armies", {}).items():
        author.armies[fold(army)] = author.reader.ids("squad", members, where.at("armies", army))
    orders = []
    for number, entry in entries.items():
        found, asked = len(problems), len(author.questions)
        order = _order(author, number + 1, entry, where.at("orders", number))
        if len(problems) == found:
            orders.append(order)
        else:
            del author.questions[asked:]
    return Orders(
        empire,
        where,
        tuple(orders),
        **choices,
        questions=tuple(author.questions),
        faults=tuple(problems),
        stand_in=stand_in,
    )


def _check_address(
    directory: Directory, reader: Reader, empire: str, data: Data, where: Where
) -> None:
    if "empire" in data and directory.names["empire"].matches(data["empire"]) != [empire]:
        reader.problems.error(
            "order.other-empire", where.at("empire"), text=data["empire"], empire=empire
        )
    if data.get("turn", directory.state.turn) != directory.state.turn:
        reader.problems.error(
            "order.other-turn", where.at("turn"), given=data["turn"], open=directory.state.turn
        )


def _choices(
    directory: Directory, reader: Reader, empire: str, data: Data, where: Where
) -> dict[str, Any]:
    def by_city(read: Callable[[Any, Where], Any]) -> Callable[[Data, Where], Any]:
        return lambda value, at: {
            reader.id("city", city, at.at(city)): read(item, at.at(city))
            for city, item in value.items()
        }

    def conversion(value: Data, at: Where) -> Any:
        return tuple(reader.amount(value[key], at.at(key)) for key in ("from", "to"))

    def designs(value: Data, at: Where) -> Any:
        known = {fold(id_): id_ for id_ in directory.state.empires[empire].designs}
        found = read_designs(reader, directory.state.rules, value, at)
        return {known.get(fold(id_), id_): design for id_, design in found.items()}

    readers: dict[str, Callable[[Any, Where], Any]] = {
        "any": lambda value, at: read_any(reader, value, at),
        "equilibrium": by_city(lambda value, at: reader.id("doctrine", value, at)),
        "will": by_city(lambda value, at: reader.id("city", value, at)),
        "purity": lambda value, at: reader.ids("city", value, at),
        "dispersion": by_city(reader.hexes),
        "integration": by_city(conversion),
        "choice": lambda value, at: value,
        "vote": lambda value, at: value,
        "access": lambda value, at: reader.ids("empire", value, at),
        "designs": designs,
    }
    choices = {}
    for key in filter(data.__contains__, readers):
        found = len(reader.problems)
        value = readers[key](data[key], where.at(key))
        if len(reader.problems) == found:
            choices[key] = value
    return choices


def _author(
    directory: Directory,
    reader: Reader,
    id_: str,
    entries: Iterable[Data],
    choices: Data,
    answers: Sequence[Answer],
) -> Author:
    """Orders may name the cities, squads and designs that the same file brings into being."""
    empire = directory.state.empires[id_]
    cities, squads = directory.cities_of(id_), Names("squad")
    for city in empire.cities:
        cities.add(city, empire.ref(city))
    for squad in (*empire.kept, *empire.fallen):
        squads.add(squad)
    for project in empire.projects:
        if project.verb in ("found", "recruit"):
            (cities if project.verb == "found" else squads).add(project.what, *project.name)
    for entry in entries:
        for verb, names in (("found", cities), ("recruit", squads)):
            if verb in entry and not names.matches(entry[verb]):
                names.add(_new_id(entry[verb], verb), entry[verb], *name_of(entry))
    known = {**choices.get("designs", {}), **empire.designs}
    designs = Names("design", ((key, design.name) for key, design in known.items()))
    return Author(
        directory, reader.knowing(city=cities, squad=squads, design=designs), empire, answers
    )


def _new_id(text: str, verb: str) -> str:
    return text if is_id(text) else make_id(text, fallback="city" if verb == "found" else "squad")


def _order(author: Author, number: int, data: Data, where: Where) -> Order:
    reader, verb = author.reader, next(verb for verb in VERBS if verb in data)
    if verb == "cast":
        return read_cast(author, number, data, where)
    kind = {**NAMED_BY_VERB, "found": "city", "recruit": "squad", "command": "squad"}.get(verb)
    what = reader.id(kind or "empire", data[verb], where.at(verb))
    if kind is None:
        return Order(number=number, verb=verb, what=what, where=where)
    name = name_of(data)
    if verb == "found" and not any(name) and all(p.what != what for p in author.empire.projects):
        name = Name(data[verb])
    return Purchase(
        number=number,
        verb=verb,
        what=what,
        where=where,
        at=reader.hex(data.get("at"), where.at("at")),
        city=reader.id("city", data.get("city"), where.at("city")),
        design=reader.id("design", data.get("design"), where.at("design")),
        replace=reader.id("doctrine", data.get("replace"), where.at("replace")),
        name=name,
        pay=reader.amount(data["pay"], where.at("pay")) if "pay" in data else None,
        credit=data.get("credit"),
        skip_if_short=data.get("if_short") == "skip",
        mission=read_mission(author, data, where),
    )
