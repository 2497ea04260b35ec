"""Reading counts and requirements."""

from collections.abc import Container, Iterable
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.rules.amounts import FORCES
from turnkeeper.mandate.rules.effects import KINDS, ORDERED, RANKS
from turnkeeper.mandate.rules.requirements import ALWAYS, SAME, Requirements, Tally
from turnkeeper.mandate.rules.values import Reader

_ON_THE_MAP = ("whose", "within", "terrain", "glow")
# What can be counted, and the keys that may narrow each count.
THINGS = {
    "hexes": _ON_THE_MAP,
    "cities": (*_ON_THE_MAP, "of", "size"),
    "population": (*_ON_THE_MAP, "of", "size", "in_city"),
    "buildings": (*_ON_THE_MAP, "of", "in_city", "different"),
    "deposits": (*_ON_THE_MAP, "of", "in_city", "different", "worked"),
    "doctrines": (*_ON_THE_MAP, "of", "in_city", "different"),
    "technologies": ("whose", "of", "different"),
    "options": ("whose", "of", "within", "in_city", "different"),
    "pacts": ("of", "different"),
    "empires": ("at_war",),
    "neighbours": ("at_war",),
    "squads": ("whose", "within", "of", "in_city"),
    "fallen": ("whose", "of"),
    "wins": (),
    "faith": ("whose",),
    "turns": (),
    "turns-kept": (),
}
# What `of` may name for each thing: kinds of id, and words.
_OF = {
    "cities": (("doctrine", "annex"), ()),
    "population": (("doctrine", "annex"), ()),
    "buildings": (("annex", "structure"), ("annex", "structure", SAME)),
    "deposits": (("deposit",), (SAME,)),
    "doctrines": (("doctrine",), (SAME,)),
    "technologies": (("technology",), (*FORCES, SAME)),
    "options": (("option",), ()),
    "pacts": (("pact",), ()),
    "squads": (("equipment",), ()),
    "fallen": (("equipment",), ()),
}
_COUNTED_AS = {
    "annex": "buildings",
    "structure": "buildings",
    "deposit": "deposits",
    "doctrine": "doctrines",
    "technology": "technologies",
    "equipment": "squads",
    "option": "options",
    "pact": "pacts",
}


def read_things(
    reader: Reader, texts: Iterable[str], where: Where, words: Iterable[str] = KINDS
) -> tuple[str, ...]:
    """The id of the item that each text names, or else the one of `words` that it is."""
    known = {fold(word): word for word in words}
    return tuple(
        known.get(fold(text)) or reader.id("item", text, where.at(number))
        for number, text in enumerate(texts)
    )


def kind_of(reader: Reader, id_: str) -> str:
    return next((kind for kind in (*KINDS, *ORDERED) if id_ in reader.names[kind].matches(id_)), "")


def read_empire_word(reader: Reader, text: str, where: Where, words: Iterable[str]) -> str:
    """One of `words`, or an empire's id if the reader knows of empires."""
    known = {fold(word): word for word in words}
    if fold(text) in known:
        return known[fold(text)]
    if "empire" in reader.names:
        return reader.id("empire", text, where)
    key = where.path[-1]
    reader.problems.error("file.bad-choice", where, suggest=[*known.values()], key=key, text=text)
    return ""


def read_tally(reader: Reader, value: Any, where: Where, uses: Container[str] = ()) -> Tally:
    """Read a count. `uses` are the keys allowed besides those that narrow it, as `every`."""
    data = {"count": value} if isinstance(value, str) else dict(value)
    text, problems = data.pop("count"), reader.problems
    thing = next((thing for thing in THINGS if fold(thing) == fold(text)), "")
    if not thing:  # `temple` is short for the buildings of that kind
        found = reader.names["item"].matches(text)
        thing = _COUNTED_AS.get(kind_of(reader, found[0]), "") if found else ""
        if not thing:
            problems.error("file.bad-choice", where, suggest=list(THINGS), key="count", text=text)
            return Tally("turns")
        data["of"] = [text, *data.get("of", ())]
    for key in data:
        if key not in THINGS[thing] and key not in uses:
            problems.error("rules.idle-key", where.at(key), key=key)
    kinds, words = _OF.get(thing, ((), ()))
    data["of"] = read_things(reader, data.get("of", ()), where.at("of"), words)
    for id_ in data["of"] if kinds else ():
        if id_ and id_ not in words and kind_of(reader, id_) not in kinds:
            problems.error("rules.wrong-thing", where.at("of"), text=id_)
    if "fewer_than" in data:
        place = where.at("fewer_than")
        data["fewer_than"] = read_tally(reader, data["fewer_than"], place, ("every", "most"))
    return Tally(thing, **data | {"glow": tuple(data.get("glow", ()))})


def read_requirements(reader: Reader, data: Data, where: Where) -> Requirements:
    if not data:
        return ALWAYS
    fields = dict(data)
    for kind in ("technology", "doctrine", "annex"):
        if where.path[-1] == "every_city" and fold(data.get(kind, "")) == fold(SAME):
            fields[kind] = SAME
        else:
            fields[kind] = reader.id(kind, data.get(kind), where.at(kind))
    for key in ("equipment", "foe_equipment"):
        fields[key] = reader.ids("equipment", data.get(key), where.at(key))
    for key in ("option", "foe_option"):
        fields[key] = reader.ids("option", data.get(key), where.at(key))
    if "foe" in data:
        fields["foe"] = read_empire_word(reader, data["foe"], where.at("foe"), RANKS)
    if "every_city" in data:
        fields["every_city"] = read_requirements(reader, data["every_city"], where.at("every_city"))
    fields["glow"] = tuple(data.get("glow", ()))
    fields["item"] = read_things(reader, data.get("item", ()), where.at("item"))
    fields["has"] = tuple(
        read_tally(reader, entry, where.at("has", number), ("at_least", "at_most", "fewer_than"))
        for number, entry in enumerate(data.get("has", ()))
    )
    return Requirements(**fields)
