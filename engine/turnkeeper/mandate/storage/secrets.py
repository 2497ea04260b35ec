"""`secret.yaml`: hidden technologies, the new things that come with them, and events in stock."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from typing import Any

import turnkeeper_schemas
from turnkeeper.core.data import Data
from turnkeeper.core.names import Names, check_id
from turnkeeper.core.overlay import overlay
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Secret
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.effect_reader import read_effects
from turnkeeper.mandate.rules.reader import read_event, read_rules
from turnkeeper.mandate.rules.rulebook import Item, Rules, TurnEvent
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.storage.rules import own_rules, shipped_data, shipped_rules
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import SECRET

_WHERE = Where(SECRET)
# The keys whose values are prose or fixed words, and so never name a thing.
_NO_NAMES = (
    *("name", "description", "text", "type", "per", "when", "slot", "mechanism", "group"),
    *("target", "partner", "scope", "duty", "role", "terrain", "land", "domain"),
)


def secret_data(folder: Folder) -> Data:
    """Returns the secret file's data. It is empty if the file is missing or has errors."""
    document = folder.document(SECRET, "mandate/secret", required=False)
    return document.data if document and document.sound() else {}


def split_things(data: Data) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns the data without its tables of new things, and those tables."""
    tables = turnkeeper_schemas.load("mandate/secret")["properties"].keys()
    tables -= {"dice", "technologies", "events"}
    things = {key: value for key, value in data.items() if key in tables}
    return {key: value for key, value in data.items() if key not in things}, things


def hidden_technologies(directory: Directory, data: Data, problems: Problems) -> dict[str, Any]:
    """Each technology's data by id, together with the tables of the things that it reveals."""
    rules, reader = directory.state.rules, directory.reader(problems)
    things = {}
    for table, entries in split_things(data)[1].items():
        for id_, entry in entries.items():
            twins = rules.names["item"].matches(id_)
            if twins and (id_ not in twins or id_ in shipped_rules().items):
                problems.error("name.taken", _WHERE.at(table, id_), text=id_, other=twins[0])
            elif id_ in things:
                problems.error("value.repeated", _WHERE.at(table, id_), text=id_)
            elif id_ not in rules.items:  # else it has been revealed
                things[id_] = table, entry
    names = Names("item", ((id_, name_of(entry)) for id_, (_, entry) in things.items()))
    found, unreached = {}, dict(things)
    for text, own in data.get("technologies", {}).items():
        if not (technology := reader.id("technology", text, _WHERE.at("technologies", text))):
            continue
        found[technology] = dict(own)
        if rules.technologies[technology].written:
            continue
        waiting = list(_named(own, names))
        for id_, (_, entry) in things.items():
            if technology in rules.names["technology"].matches(entry.get("needs", "")):
                waiting.append(id_)
        for id_ in waiting:  # it grows by what each thing names in turn
            table, entry = things[id_]
            found[technology].setdefault(table, {})[id_] = entry
            unreached.pop(id_, None)
            waiting += sorted(set(_named(entry, names)).difference(waiting))
    for id_, (table, _) in unreached.items():
        problems.error("gm.never-revealed", _WHERE.at(table, id_), id=id_)
    return found


def _named(value: Any, names: Names) -> Iterator[str]:
    """Yields the ids of the things that the data names."""
    if isinstance(value, str):
        yield from names.matches(value)
    elif isinstance(value, dict):
        kept = [item for key, item in value.items() if key.removesuffix("_ru") not in _NO_NAMES]
        yield from _named(kept, names)
    elif isinstance(value, list):
        for item in value:
            yield from _named(item, names)


def read_secrets(folder: Folder, state: State, hidden: Data) -> dict[str, Secret | None]:
    """Reads the data that `hidden_technologies` gave, or that a record kept."""
    hidden = {id_: data for id_, data in hidden.items() if id_ in state.rules.technologies}
    things: Data = {}
    for data in filter(None, hidden.values()):
        things = overlay(things, split_things(data)[1])
    rules = state.rules
    if things:
        whole = overlay(own_rules(folder), things)
        rules = read_rules(shipped_data(), whole, _WHERE, folder.problems)
    directory = Directory(replace(state, rules=rules))
    return {
        id_: _secret(directory, id_, data, folder.problems) if data else None
        for id_, data in hidden.items()
    }


def _secret(directory: Directory, id_: str, data: Data, problems: Problems) -> Secret:
    rules, reader = directory.state.rules, directory.reader(problems)
    blank, where = rules.technologies[id_], _WHERE.at("technologies", id_, "effects")
    scope = "everyone" if blank.group else "holder"
    effects = read_effects(reader, data["effects"], where, id_, "technology", scope)
    text = name_of(data, "description")
    technology = replace(
        blank, effects=effects, written=True, description=text if any(text) else blank.description
    )
    things: dict[str, dict[str, Item]] = {}
    for thing in sorted(thing for table in split_things(data)[1].values() for thing in table):
        for field in fields(Rules):
            table = getattr(rules, field.name)
            is_listed = isinstance(table, Mapping) and thing in table
            if is_listed and table[thing] is rules.items.get(thing):
                things.setdefault(field.name, {})[thing] = table[thing]
    return Secret(technology, things)


def read_stock(directory: Directory, data: Data, problems: Problems) -> dict[str, TurnEvent]:
    """The secret file's events, by id."""
    reader, known = directory.reader(problems), directory.state.rules.events
    stock: dict[str, TurnEvent] = {}
    turns = {event.turn: id_ for id_, event in known.items()}
    for id_, entry in data.get("events", {}).items():
        where = _WHERE.at("events", id_)
        if check_id(id_, where, problems, [*known, *stock]):
            event = stock[id_] = read_event(reader, id_, entry, where)
            if event.turn and turns.setdefault(event.turn, id_) != id_:
                problems.error("gm.same-turn", where.at("turn"), other=turns[event.turn])
    return stock


def stocked_event(data: Data, id_: str) -> dict[str, Any]:
    """An event of the secret file, as `gm.yaml` holds it."""
    entry = {key: value for key, value in data["events"][id_].items() if key != "turn"}
    # An empty option would be left out of the file.
    options = {key: option or {"name": key} for key, option in entry["options"].items()}
    return ({} if any(name_of(entry)) else {"name": id_}) | entry | {"options": options}
