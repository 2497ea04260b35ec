"""What a squad is called. It has only an id, which is mostly its design's name and a number."""

import re

from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold, make_id
from turnkeeper.mandate.model.empires import Empire


def squad_name(empire: Empire, id_: str) -> Name:
    """Returns a name such as «Солдаты 2» for `soldiers-2`. It is empty if no design is so named."""
    stem, number = found.groups() if (found := re.fullmatch(r"(.+)-(\d+)", id_)) else (id_, "")
    for design_id, design in empire.designs.items():
        if stem in (design_id, *(make_id(name) for name in design.name if name)):
            return Name(*(name and f"{name} {number}".strip() for name in design.name))
    return Name("")


def numbered_id(empire: Empire, text: str, language: str) -> str:
    """The id in this language of a squad such as «Солдаты 2», or nothing for any other name."""
    stem, _, number = text.rpartition(" ")
    for design in empire.designs.values():
        if stem and number.isdecimal() and fold(stem) in map(fold, design.name):
            return f"{make_id(design.name.spoken(language))}-{number}"
    return ""


def veteran_names(empire: Empire) -> dict[str, Name]:
    """Returns the names of the kept and the fallen, by id. Two that would share one have none."""
    names = {id_: squad_name(empire, id_) for id_ in (*empire.kept, *empire.fallen)}
    every = list(names.values())
    return {id_: name if every.count(name) == 1 else Name("") for id_, name in names.items()}
