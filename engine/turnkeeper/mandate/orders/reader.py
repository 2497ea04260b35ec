"""Reads an orders file. A wrong order is left out, and its error kept in `Orders.faults`."""

from collections.abc import Iterable, Sequence

from turnkeeper.core.data import Data
from turnkeeper.core.names import Names, fold, is_id, make_id
from turnkeeper.core.problems import Problem, Problems, Where
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Answer
from turnkeeper.mandate.model.orders import Order, Orders
from turnkeeper.mandate.orders import ORDERS, type_of
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.choices import read_choices
from turnkeeper.mandate.rules.values import Reader, name_of


def read_orders(
    directory: Directory,
    empire: str,
    data: Data,
    where: Where | None = None,
    answers: Sequence[Answer] = (),
    faults: Iterable[Problem] = (),
    stand_in: bool = False,
) -> Orders:
    """Reads `data` as the schema check gives it. `faults` are that check's errors."""
    where, problems = where or Where(f"{empire}.yaml"), Problems(faults)
    unsound = {path for f in problems for path in (f.where.path[:1], f.where.path[:2])}
    list_is_wrong = any(fault.where.path == ("orders",) for fault in problems)
    listed = () if list_is_wrong else data.get("orders", ())
    entries = {n: entry for n, entry in enumerate(listed) if ("orders", n) not in unsound}
    sound = {key: value for key, value in data.items() if (key,) not in unsound}
    reader = directory.reader(problems, city=directory.cities_of(empire))
    _check_address(directory, reader, empire, sound, where)
    choices = read_choices(directory, reader, empire, sound, where)
    author = _author(directory, reader, empire, entries.values(), choices, answers)
    for army, members in sound.get("armies", {}).items():
        author.armies[fold(army)] = author.reader.ids("squad", members, where.at("armies", army))
    orders = []
    for number, entry in entries.items():
        found, asked = len(problems), len(author.questions)
        order = _order(author, number + 1, entry, where.at("orders", number))
        if order and len(problems) == found:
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


def _author(
    directory: Directory,
    reader: Reader,
    id_: str,
    entries: Iterable[Data],
    choices: Data,
    answers: Sequence[Answer],
) -> Author:
    """Collects what the orders may name, with the cities, squads and designs that they create."""
    empire = directory.state.empires[id_]
    cities, squads = directory.cities_of(id_), Names("squad")
    for city in empire.cities:
        cities.add(city, empire.ref(city))
    for squad in (*empire.kept, *empire.fallen):
        squads.add(squad)
    new = {"city": cities, "squad": squads}
    for project in empire.projects:
        if (begun := ORDERS[project.verb]).introduces:
            new[begun.names].add(project.what, empire.ref(project.what), *project.name)
    for entry in entries:
        if (type_ := type_of(entry)) and type_.introduces:
            names, text = new[type_.names], entry[type_.verb]
            if not names.matches(text):
                made = text if is_id(text) else make_id(text, fallback=type_.names)
                names.add(made, text, empire.ref(made), *name_of(entry))
    known = {**choices.get("designs", {}), **empire.designs}
    designs = Names("design", ((key, design.name) for key, design in known.items()))
    return Author(
        directory, reader.knowing(city=cities, squad=squads, design=designs), empire, answers
    )


def _order(author: Author, number: int, data: Data, where: Where) -> Order | None:
    if type_ := type_of(data):
        return type_.read(author, number, data, where)
    verbs, text = [verb.value for verb in ORDERS], next(iter(data), "")
    author.reader.problems.error("file.no-verb", where, suggest=verbs, text=text)
    return None
