"""Reading and dumping `map.yaml`."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from turnkeeper.core.names import fold
from turnkeeper.core.problems import Problems
from turnkeeper.mandate.model.map import NEUTRAL, Map, Terrain
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.rules.rulebook import BRIGHTEST, DARKEST, Rules
from turnkeeper.mandate.rules.values import Reader, name_of
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.yaml.emitter import Flow
from turnkeeper.store.yaml.grids import Grid, cell_place, read_grid

NO_OWNER = "."
_LEVELS = {
    spelling: level
    for level in range(DARKEST, BRIGHTEST + 1)
    for spelling in (str(level), f"{level:+}")
} | {".": 0, "-0": 0}
Cell = TypeVar("Cell")


def read_map(
    document: Document, rules: Rules, tags: Mapping[str, str], problems: Problems
) -> Map | None:
    """Returns the map, or None if its terrain is unreadable. `tags` maps tags to empires."""
    data, where = document.data, document.where
    terrain = read_grid(data["terrain"], where.at("terrain"), problems)
    if terrain is None:
        return None
    shape = geometry(len(terrain[0]), len(terrain), data.get("layout", "pointy"))

    def layer(
        key: str, blank: Cell, meaning: Callable[[str], Cell | None], code: str
    ) -> list[Cell]:
        rows = read_grid(data[key], where.at(key), problems) if key in data else None
        if rows and (len(rows[0]), len(rows)) != (shape.width, shape.height):
            has, needs = f"{len(rows[0])} x {len(rows)}", f"{shape.width} x {shape.height}"
            problems.error("state.layer-shape", where.at(key), key=key, has=has, needs=needs)
            rows = None
        if rows is None:
            return [blank] * shape.size
        cells = [cell for row in rows for cell in row]
        meanings: dict[str, Cell] = {}
        for number, cell in enumerate(dict.fromkeys(cells)):
            meant = meaning(cell)
            meanings[cell] = blank if meant is None else meant
            if meant is None and number < len(tags) + 20:
                row, column = divmod(cells.index(cell), shape.width)
                problems.error(code, cell_place(data[key], where.at(key), row, column), text=cell)
        return [meanings[cell] for cell in cells]

    reader = Reader(problems, rules.names, shape)
    owners = {NO_OWNER: NEUTRAL, **tags}
    return Map(
        shape,
        [cell for row in terrain for cell in row],
        layer("glow", 0, lambda cell: _LEVELS.get(fold(cell)), "state.glow"),
        layer("owners", NEUTRAL, lambda cell: owners.get(fold(cell)), "state.tag"),
        reader.by_hex("deposit", data.get("deposits"), where.at("deposits")),
        {
            symbol: Terrain(name_of(entry, fallback=symbol), entry.get("colour", ""))
            for symbol, entry in data.get("legend", {}).items()
        },
        reader.hexes(data.get("starts"), where.at("starts")),
    )


def dump_map(map_: Map, tags: Mapping[str, str] | None = None) -> dict[str, Any]:
    """The whole file, for `Changes.update`. `tags` gives the tag of each empire that owns land."""
    shape = map_.geometry
    owners = {NEUTRAL: NO_OWNER, **(tags or {})}

    def grid(cells: list[str]) -> Grid:
        rows = [cells[start : start + shape.width] for start in range(0, shape.size, shape.width)]
        return Grid(rows, shape.layout == "pointy")

    legend = {
        symbol: Flow(name=name.en or None, name_ru=name.ru or None, colour=colour or None)
        for symbol, (name, colour) in map_.legend.items()
    }
    return {
        "layout": shape.layout,
        "legend": legend or None,
        "terrain": grid(map_.terrain),
        "glow": grid(list(map(str, map_.glow))),
        "owners": grid([owners[owner] for owner in map_.owners]),
        "deposits": {shape.name(hex_): id_ for hex_, id_ in map_.deposits.items()} or None,
        "starts": [shape.name(hex_) for hex_ in map_.starts] or None,
    }
