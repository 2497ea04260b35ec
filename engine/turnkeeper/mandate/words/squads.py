"""The entries of squads: recruiting, commanding, designs and armies."""

from typing import Any

from turnkeeper.core.names import fold, make_id
from turnkeeper.core.phones import without_phones
from turnkeeper.inbox.words import tokens
from turnkeeper.mandate.model.empires import UNARMED, Design
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.words.draft import Draft, design_of, unused
from turnkeeper.mandate.words.entries import is_among, missing, verb_of
from turnkeeper.mandate.words.payments import amount_in, with_payment
from turnkeeper.mandate.words.purchases import home
from turnkeeper.reader.readings import BLANK, Entry, NoReading, Slots

_Said = list[tuple[str, str]]  # slots' keys and values, as they were written
_GOALS = {"expand": "toward", "attack": "toward", "brighten": "around"}
_PRINTED = (*_GOALS, *(f"{task}.{goal}" for task, goal in _GOALS.items()), "hunt")
_OF_ANY_ORDER = {"place", "toward", "pay", "price"}  # slots that do not tell of a squad
DUTIES = ("patrol", "fortify", "garrison")
_MOST_SQUADS = 50  # in one line


def recruit(slots: Slots, draft: Draft) -> list[Entry]:
    name = without_phones(draft.squad_id(slots.get("recruit")) or slots.get("name"))
    is_printed = slots.has("recruit")
    if {fill.key for fill in slots.fills} <= _OF_ANY_ORDER:
        raise NoReading
    slots.ignore("label")
    slots.assume("squads", slots.has("ordinal"))  # «Дружина-2» is a name, though it may be a count
    if slots.has("design") and slots.peek("equipment"):
        raise NoReading
    new = _new_design(name, slots, draft) if slots.has("equipment") else []
    designs = draft.designs | {entry["design"]: design_of(entry) for entry in new}
    if design := _design_as_name(name, slots, draft):
        name = ""
        slots.assume("design")
    design = design or _design_id(new, slots, draft)
    slots.is_thin = not slots.peek("design", "unarmed") and _has_no_weapon(slots, draft)
    city, tasks = home(slots, draft), _tasks(slots, draft, may_be_idle=is_printed)
    is_kept = any(
        v.design == design for id_, v in draft.empire.kept.items() if id_ in draft.veterans
    )
    slots.assume("kept", not (slots.has("recruiting") or is_printed) and is_kept)
    if len(tasks) == 1 and design in designs:
        slots.assume("squads", _is_plural(slots, designs[design], draft))
    language = draft.sender.state.language  # not the reader's, or two would name a squad apart
    stem = name or (designs[design].name.spoken(language) if design in designs else "")
    taken = [*draft.squads, *draft.empire.kept, *draft.empire.fallen]
    taken += (project.what for project in draft.empire.projects)
    stem = make_id(without_phones(stem), fallback=_unnamed("squad", draft))
    is_own_name = name and len(tasks) == 1 and not slots.has("equipment")
    entries = []
    for task in tasks:
        taken.append(name if is_own_name else unused(taken, stem))
        keys = {"recruit": taken[-1], "design": design, "city": city}
        entries.append({key: value for key, value in keys.items() if value} | task)
    price = _price(designs.get(design, UNARMED), city, draft)
    return [*new, *with_payment(entries, [price] * len(entries), slots, draft)]


def command(slots: Slots, draft: Draft) -> list[Entry]:
    squad, tasks = slots.require("command"), _tasks(slots, draft)
    if len(tasks) > 1:
        raise NoReading
    return [{"command": squad} | slots.entry("city") | tasks[0]]


def design(slots: Slots, draft: Draft) -> list[Entry]:
    if not slots.has("equipment"):
        raise NoReading
    name, slots.is_thin = without_phones(slots.need("name")), _has_no_weapon(slots, draft)
    entries = _new_design(name, slots, draft)
    stated = amount_in(slots, "price")
    for price in (_price(design_of(entry), "", draft) for entry in entries):
        if stated and stated != price:
            slots.doubt("price", stated=str(stated), price=str(price))
    return entries


def army(slots: Slots, draft: Draft) -> list[Entry]:
    if not slots.has("squads"):
        raise NoReading
    return [{"army": without_phones(slots.require("army")), "squads": slots.all("squads")}]


def _has_no_weapon(slots: Slots, draft: Draft) -> bool:
    """Whether the line names none, so that any unread word may be its weapon."""
    return all(draft.rules.equipment[id_].slot != "weapon" for id_ in slots.peek("equipment"))


def _unnamed(kind: str, draft: Draft) -> str:
    return str(draft.vocabulary.grammar.lists[f"unnamed-{kind}"][draft.sender.state.language])


def _is_plural(slots: Slots, design: Design, draft: Draft) -> bool:
    """Whether a design with a singular name is typed in the plural, as in «набираю дружины»."""
    words = (token.spelling for name in design.name for token in tokens(name)[:1])
    own = (draft.vocabulary.lexicon.dictionary.forms(word, True)[word] for word in words)
    typed = (fill.term.grammar for fill in slots.fills if fill.key == "design")
    is_typed_so, is_named_so = (any("plur" in r for g in each for r in g) for each in (typed, own))
    return is_typed_so and not is_named_so


def _price(design: Design, city: str, draft: Draft) -> Amount:
    outlook, cities = draft.outlook, draft.empire.cities
    own = cities.get(city) or next(iter(cities.values()), None)
    if own is None:
        raise NoReading
    return prices.squad_price(outlook.turn, outlook.side, design, own)


def _design_as_name(name: str, slots: Slots, draft: Draft) -> str:
    """Returns the design from a line above that the name stands for, as in «отряд Нукеров»."""
    if slots.peek("recruit", "design", "equipment", "unarmed"):
        return ""
    words = tokens(name)
    whole = (term for term in draft.new_names(words) if term.end - term.start == len(words))
    return next((term.id.partition("/")[2] for term in whole if term.kind == "design"), "")


def _design_id(new: list[Entry], slots: Slots, draft: Draft) -> str:
    """Returns the squad's design, or nothing if it is unarmed."""
    if new:
        return str(new[0]["design"])
    if pieces := sorted(slots.all("equipment")):
        twins = [id_ for id_, own in draft.designs.items() if sorted(own.equipment) == pieces]
        named = [id_ for id_ in twins if _is_called(draft.designs[id_], slots.get("name"))]
        return (named or twins or [BLANK])[0]
    if slots.has("unarmed"):
        return ""
    return str(slots.get("design") or slots.missing("design", [*draft.designs, ""]))


def _is_called(design: Design, name: str) -> bool:
    return bool(name) and fold(name) in map(fold, design.name)


def _new_design(name: str, slots: Slots, draft: Draft) -> list[Entry]:
    """Returns the entry of the design that the line describes, unless the empire has it."""
    pieces, table = slots.all("equipment"), draft.rules.equipment
    figures = {
        key: sum(getattr(table[id_], key) for id_ in pieces) for key in ("attack", "defence")
    }
    if any(slots.has(key) and int(slots.get(key)) != figure for key, figure in figures.items()):
        slots.doubt("figures", **figures)
    earlier = [entry["design"] for entry in draft.earlier if verb_of(entry) == "design"]
    for id_, known in draft.designs.items():
        is_twin = sorted(known.equipment) == sorted(pieces)
        if is_twin and (_is_called(known, name) or not name):
            return []
        if _is_called(known, name) and id_ not in earlier:
            slots.doubt("other-design", name=name)
    taken = [id_ for id_ in draft.designs if not (name and id_ in earlier)]
    entry: Entry = {"design": make_id(name, taken, _unnamed("design", draft))}
    entry |= {"name": name} if name else {}
    for id_ in sorted(pieces, key=lambda id_: table[id_].slot != "weapon"):
        slot = table[id_].slot
        if slot in ("weapon", "armour") and slot not in entry:
            entry[slot] = id_
        else:
            entry.setdefault("gear", []).append(id_)
    return [entry]


def _tasks(slots: Slots, draft: Draft, may_be_idle: bool = False) -> list[Entry]:
    """Returns a task for each squad that the line orders."""
    tasks = [(number, _task(said, slots, draft)) for number, said in _shares(slots, draft)]
    # Several squads would all claim the same hexes, where they may be meant to share them out.
    slots.assume("shares", any(n > 1 and isinstance(task.get("expand"), list) for n, task in tasks))
    if not (tasks[0][1] or may_be_idle):
        tasks = [(tasks[0][0], {"duty": slots.missing("duty", DUTIES)})]
    return [dict(task) for number, task in tasks for _ in range(number)]


def _shares(slots: Slots, draft: Draft) -> list[tuple[int, _Said]]:
    """Returns the numbers of squads that a line orders, each with what is said of them."""
    common, shares, is_recount = _split(slots)
    count, shared = int(slots.get("count") or 0), sum(number for number, _ in shares)
    if shared and (any(key != "task" for key, _ in common) or not all(s for _, s in shares)):
        raise NoReading
    has_other_total = shared and count not in (0, shared)
    if has_other_total or is_recount or _may_be_among_those_above(slots, draft):
        slots.doubt("shares")
    if max(count, shared) > _MOST_SQUADS or (slots.has("count") and not count):
        raise NoReading
    is_after_name = len(shares) == 1 and not count  # as in «Дружина 2 в патруль»
    if (is_after_name or draft.is_numbered) and max(count, shared) > 1:
        slots.doubt("count")
    if not shared:
        return [(count or 1, common)]
    return [(n, common + said if said[0][0] == "place" else said) for n, said in shares]


def _split(slots: Slots) -> tuple[_Said, list[tuple[int, _Said]], bool]:
    """Splits «один в патруль, двое атакуют» into what is said of all, and of each number.

    Also returns whether the first number may be the total, as in «3 отряда: один…, второй…».
    """
    keys = ("share", "one", "duty", "task", "toward", "place", "hunting", "empire")
    # In a printed line `attack` holds hexes, and in a squad's card a figure.
    is_printed = all(fill.term.kind != "figure" for fill in slots.fills)
    common: _Said = []
    shares: list[tuple[int, _Said]] = []
    is_recount = False
    for key, value in slots.in_order(*keys, *(_PRINTED if is_printed else ())):
        if key in ("share", "one"):
            is_recount |= key == "one" and 0 < int(value or 0) <= sum(n for n, _ in shares)
            shares.append((int(value) if key == "share" else 1, []))
        else:
            (shares[-1][1] if shares else common).append((key, value))
    is_recount |= len(shares) > 2 and 2 * shares[0][0] == sum(number for number, _ in shares)
    return common, shares, is_recount


def _may_be_among_those_above(slots: Slots, draft: Draft) -> bool:
    """Whether it says «один» or «второй» just after an order for several like squads."""
    last = [entry for entry in draft.entries[-2:] if not is_among(entry, draft.earlier)]
    if len(last) < 2 or "recruit" not in last[0] or missing(last[:1], last[1:]):
        return False
    counts = [fill.term for fill in slots.fills if fill.key == "count"]
    is_one_in_words = any(term.id == "1" and term.grammar for term in counts)
    is_alike = slots.peek("design") in ([], [last[0].get("design")])
    return is_alike and (is_one_in_words or bool(slots.peek("one", "share") and not counts))


def _task(said: _Said, slots: Slots, draft: Draft) -> Entry:
    """Makes one squad's task. A place belongs to the task before it, or else to the first."""
    places: dict[str, list[str]] = {}
    goals: set[str] = set()
    entry: Entry = {}
    task = next((value for key, value in said if key == "task"), "")
    for key, value in said:
        if key in ("duty", "hunt", "empire"):
            key = "duty" if key == "duty" else "hunt"
            if entry.setdefault(key, value) != value:
                raise NoReading
        elif key == "task":
            task = value
            places.setdefault(task, [])
        elif key == "toward":
            goals.add(task)
        elif key != "hunting":
            task = task if key == "place" else key.partition(".")[0]
            if "." in key:
                goals.add(task)
            places.setdefault(task, []).extend(value.split())
    if ("hunting", "") in said and "hunt" not in entry:
        entry["hunt"] = slots.missing("hunt", draft.sender.state.enemies(draft.empire.id))
    actions: Entry = {}
    for task, hexes in places.items():
        actions |= _action(task, hexes, task in goals, slots, draft)
    return entry | actions if said and said[0][0] in ("duty", "hunt") else actions | entry


def _action(task: str, hexes: list[str], is_goal: bool, slots: Slots, draft: Draft) -> Entry:
    map_ = draft.sender.state.map
    sites = [at for name in hexes if (at := map_.geometry.find(name)) is not None]
    owners = {map_.owners[at] for at in sites} - {"", draft.empire.id}
    if task not in _GOALS:
        slots.assume("duty", not task or is_goal)
        task = "attack" if owners else "expand"
    if slots.has("foe") and owners != {slots.get("foe")}:
        slots.used.discard("foe")
    if task == "attack":
        slots.ignore("prey")
    if is_goal and len(hexes) > 1:
        hexes = [slots.missing("at", hexes)]
    targets: Any = hexes or [slots.missing("at")]
    return {task: {_GOALS[task]: targets[0]} if is_goal else targets}
