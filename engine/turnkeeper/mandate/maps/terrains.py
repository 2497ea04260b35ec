"""Kinds of terrain. Only water matters to the rules; the rest is scenery."""

import re

from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold
from turnkeeper.mandate.model.map import WATER, Terrain

PLAINS, FOREST, HILLS, MOUNTAINS = ".", "f", "h", "m"
SCENERY = {
    WATER: Terrain(Name("Water", "Вода"), "#b9d6e8"),
    PLAINS: Terrain(Name("Plains", "Равнина"), "#f1ecd6"),
    FOREST: Terrain(Name("Forest", "Лес"), "#d3e0bf"),
    HILLS: Terrain(Name("Hills", "Холмы"), "#ebdcb4"),
    MOUNTAINS: Terrain(Name("Mountains", "Горы"), "#dcc09c"),
    "j": Terrain(Name("Jungle", "Джунгли"), "#bfd9b0"),
    "s": Terrain(Name("Swamp", "Болото"), "#cbd6c3"),
    "d": Terrain(Name("Desert", "Пустыня"), "#f5e6b8"),
    "t": Terrain(Name("Tundra", "Тундра"), "#e4e9e4"),
    "v": Terrain(Name("Volcano", "Вулкан"), "#dfc3bc"),
}
_OTHER_WORDS = {
    WATER: "sea ocean lake coast coastal deep_sea deep_ocean shallows море океан озеро",
    PLAINS: "plain grass grassland farmland fields land empty суша поле степь",
    FOREST: "woodland woods trees fir firs fir-forest",
    HILLS: "hill холм forest-hill fir-hill",
    MOUNTAINS: "mountain гора forest-mountain forest-mountains fir-mountain fir-mountains",
    "s": "wetland marsh",
    "d": "sand песок",
}
SYMBOLS = {
    fold(word): symbol
    for symbol, terrain in SCENERY.items()
    for word in (*terrain.name, *_OTHER_WORDS.get(symbol, "").split())
}


def terrain_word(name: str) -> str:
    """The known word in a tile's name, such as `Flat Forest Mixed` or `sea_02`; else the name."""
    known = [word for word in re.findall(r"[^\W\d_]+", name) if fold(word) in SYMBOLS]
    return known[0] if known else name
