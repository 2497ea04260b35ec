"""A kind of squad: by its name, by equipment given in the line, or by the rulebook's card."""

import re
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold, make_id
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.words.bits import Bit, claimed
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, named, one

WORDS = {
    "bare": """=без оружия и брони, =без брони и оружия, =no weapon or armour,
        =no weapons or armour, =без снаряжения, =без экипировки, =без всего, =без ничего,
        безоружный, невооруженный, голый, =unarmed, =unequipped, =no equipment, =no gear,
        =without equipment, =bare""",
    "filler": """=без брони, =без доспехов, =без оружия, =no armour, =no armor, =no weapon,
        =without armour, =unarmoured, снаряжение, экипировка, вооружение, вооружить, вооружать,
        снарядить, экипировать, состав, equipment, gear, equip, =armed, =wearing""",
    "kind": "тип, шаблон, образец, карточка, design, type, template",
}


def stat_of(bit: Bit) -> tuple[str, int]:
    digits = re.findall(r"[\-−–]?\d+", bit.text)[0]
    key = "attack" if re.search("ата|at", bit.text.lower()) else "defence"
    return key, int(re.sub("[−–]", "-", digits))


def read_design(frame: OrderFrame, realm: Realm) -> tuple[str, list[Edict]]:
    """Its id, which is empty for an unarmed squad, and its entry if it is new."""
    known, pieces = realm.designs, _pieces(frame, realm)
    bits = [b for b in frame.all("design") if any(map(realm.is_own, b.ids("design")))]
    ids = {one(b, "design", filter(realm.is_own, b.ids("design"))).partition("/")[2] for b in bits}
    if len(ids) > 1:
        raise Unclear("ask.whole")
    id_ = next(iter(ids), "")
    if id_ in known and set(pieces) <= set(known[id_].equipment):
        claimed(bits)
        _check_stats(frame, realm, list(known[id_].equipment))
        return id_, []
    if id_ in known:
        raise Unclear("ask.other-design", name=known[id_].name)
    if not pieces:
        if id_:
            raise Unclear("ask.design")
        return "", []
    _check_stats(frame, realm, pieces)
    name = frame.title or named(frame, ("squad", "label", "kind"))
    claimed(bits)
    twins = [i for i, design in known.items() if sorted(design.equipment) == sorted(pieces)]
    if twins and not name:
        return twins[0], []
    id_ = make_id(
        name or "-".join(sorted(pieces, key=lambda p: realm.rules.equipment[p].slot != "weapon")),
        known,
        "design",
    )
    name = name or " + ".join(realm.rules.equipment[p].name.spoken(realm.language) for p in pieces)
    same = [i for i in twins if fold(name) in map(fold, known[i].name)]
    if same:
        return same[0], []
    entry: dict[str, Any] = {"name": name}
    for piece in pieces:
        slot = realm.rules.equipment[piece].slot
        if slot in entry:
            raise Unclear("ask.whole")
        if slot in ("weapon", "armour"):
            entry[slot] = piece
        else:
            entry.setdefault("gear", []).append(piece)
    return id_, [Edict("designs", {id_: entry})]


def _pieces(frame: OrderFrame, realm: Realm) -> list[str]:
    found = []
    for bit in frame.take("equipment"):
        ids = bit.ids("equipment")
        is_label = len(ids) > 1 and bit.after is not None and bit.after.text == ":"
        if not is_label:
            found.append(one(bit, "item", [i for i in ids if realm.outlook.is_open(i)] or ids))
    return list(dict.fromkeys(found))


def _check_stats(frame: OrderFrame, realm: Realm, pieces: list[str]) -> None:
    figures = combat.equipped(realm.rules, pieces)
    if any(getattr(figures, key) != n for key, n in map(stat_of, frame.take("stat"))):
        raise Unclear("ask.figures", attack=figures.attack, defence=figures.defence)


def design_words(table: Data, realm: Realm, speaker: Speaker) -> str:
    lines = []
    for id_, data in table.items():
        pieces = [
            *(data[slot] for slot in ("weapon", "armour") if slot in data),
            *data.get("gear", ()),
        ]
        if not pieces:
            return ""
        lines.append(speaker.say("line.design", name=name_of(data, fallback=id_), items=pieces))
    return "; ".join(lines)
