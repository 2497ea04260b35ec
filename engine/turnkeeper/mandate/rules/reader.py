"""The shipped rules with a campaign's `rules.yaml` on top."""

import re
from collections.abc import Iterator
from typing import Any

from turnkeeper.core.data import Data, picked
from turnkeeper.core.names import Names, check_id, fold
from turnkeeper.core.overlay import overlay
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.rules import action_reader
from turnkeeper.mandate.rules.amounts import FORCES, NOTHING, Amount
from turnkeeper.mandate.rules.effect_reader import read_effects
from turnkeeper.mandate.rules.effects import KINDS, ORDERED
from turnkeeper.mandate.rules.figures import Numbers
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.requirement_reader import read_tally
from turnkeeper.mandate.rules.rulebook import (
    Building,
    Category,
    Epoch,
    Equipment,
    EventOption,
    Glow,
    Item,
    Miracle,
    Rules,
    Size,
    Technology,
    TurnEvent,
)
from turnkeeper.mandate.rules.values import Reader, name_of

TABLES = {
    "annexes": "annex",
    "structures": "structure",
    "doctrines": "doctrine",
    "equipment": "equipment",
    "deposits": "deposit",
    "technologies": "technology",
    "miracles": "miracle",
    "actions": "action",
    "options": "option",
    "pacts": "pact",
}
_NEEDED = {"equipment": ("price", "slot"), "miracle": ("price", "domain"), "deposit": ()}
_NEEDED |= {"action": ("effects",), "option": (), "pact": ()}
Entries = dict[str, tuple[Data, Where]]


def read_rules(shipped: Data, own: Data, where: Where, problems: Problems) -> Rules:
    """The shipped rules, with the campaign's `own` entries changing or adding to them."""

    def table(key: str) -> Entries:
        return _merged(shipped.get(key, {}), own.get(key, {}), where.at(key), problems)

    tables = {kind: table(key) for key, kind in TABLES.items()}
    domains = table("domains")
    reader = Reader(problems, _names(tables | {"domain": domains}, problems))
    items: dict[str, dict[str, Any]] = {
        kind: {id_: _item(reader, kind, id_, *entry) for id_, entry in entries.items()}
        for kind, entries in tables.items()
    }
    if "technologies" in own:
        _check_tree(list(items["technology"].values()), tables["technology"], problems)
    numbers = overlay(shipped["numbers"], own.get("numbers", {}))
    for key in ("base_income", "squad_price"):
        numbers[key] = reader.amount(numbers[key], where.at("numbers", key))
    sizes = {
        level: Size(*reader.mixed_amount(row.get("income"), at.at("income")), row.get("defence", 0))
        for level, row, at in _levels("sizes", shipped, own, where, range(1, 101), problems)
    }
    levels = _levels("glow", shipped, own, where, range(-4, 2), problems)
    return Rules(
        Numbers(**numbers),
        {0: Size(NOTHING, 0, 0)} | sizes,
        {level: Glow(**row) for level, row, _ in levels},
        {id_: name_of(data, fallback=id_) for id_, (data, _) in domains.items()},
        items["annex"] | items["structure"],
        items["doctrine"],
        items["equipment"],
        items["deposit"],
        items["technology"],
        items["miracle"],
        {id_: read_event(reader, id_, *entry) for id_, entry in table("events").items()},
        {id_: _category(reader, id_, *entry) for id_, entry in table("victory").items()},
        dict(_epochs(reader, own.get("epochs", {}), where.at("epochs"))),
        items["action"],
        action_reader.grouped(reader, items["option"], tables["option"]),
        items["pact"],
    )


def read_event(reader: Reader, id_: str, data: Data, where: Where) -> TurnEvent:
    name = name_of(data, fallback=id_)
    options: dict[str, EventOption] = {}
    for key, option in data.get("options", {}).items():
        place = where.at("options", key)
        if check_id(key, place, reader.problems, options):
            options[key] = action_reader.read_event_option(
                reader, key, option, place, name.spoken("en")
            )
    default = ""
    if "default" in data:
        names = Names("option", ((key, option.name) for key, option in options.items()))
        default = names.find(data["default"], where.at("default"), reader.problems) or ""
    text = name_of(data, "text")
    aimed = [key for key, option in options.items() if option.action]
    kind = data.get("kind", "imperial" if aimed else "")
    for key in (key for key in aimed if kind == "global" or key == default):
        reader.problems.error("rules.unnamed-target", where.at("options", key, "target"))
    return TurnEvent(id_, kind, name, text, options, data.get("turn", 0), default)


def _merged(shipped: Data, own: Data, where: Where, problems: Problems) -> Entries:
    entries: Entries = {id_: (data, Where()) for id_, data in shipped.items()}
    names = Names("item", ((id_, name_of(data)) for id_, data in shipped.items() if own))
    for key, data in own.items():
        known = names.matches(key)
        if known and entries[known[0]][1].file:
            problems.error("value.repeated", where.at(key), text=key)
        elif known:
            entries[known[0]] = overlay(shipped[known[0]], data, whole=("requires",)), where.at(key)
        elif check_id(key, where.at(key), problems, entries):
            entries[key] = data, where.at(key)
    return entries


def _names(tables: dict[str, Entries], problems: Problems) -> dict[str, Names]:
    names = {kind: Names(kind) for kind in (*KINDS, *ORDERED, "item", "domain")}
    taken = {kind: (kind, Where()) for kind in KINDS}
    for kind, entries in tables.items():
        for id_, (data, where) in entries.items():
            names[kind].add(id_, *name_of(data))
            if kind == "domain":
                continue
            names["item"].add(id_, *name_of(data))
            if twin := taken.get(fold(id_)):
                place = where if where.file else twin[1]
                problems.error("name.taken", place, text=id_, other=twin[0])
            taken[fold(id_)] = id_, where
    return names


def _levels(
    key: str, shipped: Data, own: Data, where: Where, allowed: range, problems: Problems
) -> Iterator[tuple[int, Data, Where]]:
    rows = {int(level): (row, where) for level, row in shipped[key].items()}
    given = {}
    for text, row in own.get(key, {}).items():
        spelled = fold(text).removeprefix("+")
        level = next((n for n in allowed if str(n) == spelled), None)
        if level is None:
            problems.error("rules.number", where.at(key, text), least=allowed[0], most=allowed[-1])
        else:
            given[level] = row, where.at(key, text)
    for level, (row, place) in sorted(given.items()):
        base = rows[max(n for n in rows if n <= level)][0]  # a new size starts as the one below
        rows[level] = overlay(base, row), place
    return ((level, *rows[level]) for level in sorted(rows))


def _item(reader: Reader, kind: str, id_: str, data: Data, where: Where) -> Item:
    if missing := [key for key in _NEEDED.get(kind, ("price",)) if key not in data]:
        reader.problems.error("rules.incomplete", where, id=id_, keys=missing)
    on = data.get("target", "self") if kind == "miracle" else kind
    scope = "everyone" if data.get("group") else "holder"  # a key opens its mechanic to all
    if kind in ORDERED:
        effects = action_reader.effects_of(reader, kind, id_, data, where)
    else:
        effects = read_effects(reader, data.get("effects", ()), where.at("effects"), id_, on, scope)
    common: dict[str, Any] = {
        "id": id_,
        "kind": kind,
        "name": name_of(data, fallback=id_),
        "description": name_of(data, "description"),
        "effects": effects,
        **picked(data, "locked", "epoch"),
    }
    price, place = data.get("price"), where.at("price")
    if kind == "action":
        common["price"], common["any_points"] = reader.mixed_amount(price, place)
    else:
        common["price"] = reader.amount(price, place)
    common["needs"] = reader.id("technology", data.get("needs"), where.at("needs"))
    if kind != "technology":
        common["condition"] = action_reader.read_condition(reader, data, where, id_, id_)
    match kind:
        case "annex" | "structure":
            return Building(**common, **picked(data, "coastal"))
        case "equipment":
            slot = data.get("slot", "weapon")
            return Equipment(**common, slot=slot, **picked(data, "attack", "defence"))
        case "technology":
            return _technology(reader, common, data, where)
        case "miracle":
            return _miracle(reader, common, data, where)
        case "option":
            return action_reader.read_option(reader, common, data, where)
        case "pact":
            return action_reader.read_pact(reader, common, data, where)
        case "action":
            return action_reader.read_action(reader, common, data, where)
    return Item(**common)


def _technology(reader: Reader, common: dict[str, Any], data: Data, where: Where) -> Technology:
    price: Amount = common["price"]
    numbered = re.fullmatch(r"([fptj])\d+", fold(common["id"]))
    branch = data.get("branch", numbered[1].upper() if numbered else "")
    requires = data.get("requires", {})
    return Technology(
        **common,
        branch=FORCES.index(branch) if branch in FORCES else price.index(max(price)),
        requires_all=reader.ids("technology", requires.get("all"), where.at("requires", "all")),
        requires_any=reader.ids("technology", requires.get("any"), where.at("requires", "any")),
        written="effects" in data,
        **picked(data, "group", "hidden"),
    )


def _check_tree(technologies: list[Technology], entries: Entries, problems: Problems) -> None:
    """Refuse technologies that need each other with no other way in. T6 and T7 have one."""
    reached, left = {""}, technologies
    while ready := {
        tech.id
        for tech in left
        if reached.issuperset((*tech.requires_all, tech.needs))
        and (not tech.requires_any or reached.intersection(tech.requires_any))
    }:
        reached, left = reached | ready, [tech for tech in left if tech.id not in ready]
    if changed := [entries[tech.id][1] for tech in left if entries[tech.id][1].file]:
        problems.error("rules.circle", changed[0], items=[tech.id for tech in left])


def _miracle(reader: Reader, common: dict[str, Any], data: Data, where: Where) -> Miracle:
    if common["price"].total != common["price"].J:
        reader.problems.error("rules.miracle-price", where.at("price"))
    mechanism, target = Mechanism(data.get("mechanism", "")), data.get("target", "self")
    if target not in (options := mechanism.usage.targets):
        facts = {"key": "target", "text": target}
        reader.problems.error("file.bad-choice", where.at("target"), suggest=options, **facts)
    return Miracle(
        **common,
        domain=reader.id("domain", data.get("domain"), where.at("domain")),
        mechanism=mechanism,
        **picked(data, "target", "value", "count", "stacks"),
        **action_reader.limits_of(data),
    )


def _category(reader: Reader, id_: str, data: Data, where: Where) -> Category:
    needed = ("points",) if "count" in data else ("measure", "points")
    if missing := [key for key in needed if key not in data]:
        reader.problems.error("rules.incomplete", where, id=id_, keys=missing)
    tally = read_tally(reader, data["count"], where.at("count")) if "count" in data else None
    measure = f"count/{id_}" if tally else data.get("measure", "")
    points = tuple(data.get("points", ()))
    return Category(name_of(data, fallback=id_), measure, points, tally, data.get("epoch", 0))


def _epochs(reader: Reader, data: Data, where: Where) -> Iterator[tuple[int, Epoch]]:
    for text, entry in data.items():
        if text not in map(str, range(2, 101)):
            reader.problems.error("rules.number", where.at(text), least=2, most=100)
            continue
        place, source = where.at(text, "effects"), f"epoch-{text}"
        effects = read_effects(reader, entry.get("effects", ()), place, source, "event")
        switches = picked(entry, "keep_points", "reset_faith")
        yield int(text), Epoch(name_of(entry), name_of(entry, "text"), effects, **switches)


def event_of(reader: Reader, rules: Rules, turn: int, value: Any, where: Where) -> TurnEvent | None:
    """The event that `gm.yaml` gives, or else the one that the rules set for this turn."""
    if value is None:
        event = next((event for event in rules.events.values() if event.turn == turn), None)
    elif isinstance(value, str):
        event = rules.events.get(reader.id("event", value, where))
    else:
        event = read_event(reader, "event", value, where)
    return event and event._replace(kind=event.kind or rules.event_due(turn) or "imperial")
