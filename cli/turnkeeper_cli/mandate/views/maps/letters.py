"""The map in characters, for the terminal."""

from collections.abc import Iterator

from rich.text import Text

from turnkeeper.core.text import one_line
from turnkeeper.mandate.rules.hexes import column_letters
from turnkeeper_cli.mandate.views.maps.scene import MapScene

_CELL = 4
_SHADES = {-1: "grey35", -2: "grey23", -3: "grey11", -4: "black", 1: "yellow4"}


def sheets(scene: MapScene, width: int) -> Iterator[Text]:
    """A map wider than the terminal comes in several sheets, left to right."""
    digits = len(str(scene.rows[-1] + 1))
    most = max((width - digits - 4) // _CELL // 2 * 2, 2)
    count = -(-len(scene.columns) // most)
    each = -(-len(scene.columns) // count)
    for start in range(0, len(scene.columns), each):
        yield _sheet(scene, scene.columns[start : start + each], digits)


def _sheet(scene: MapScene, columns: range, digits: int) -> Text:
    ruler = "".join(column_letters(column).ljust(_CELL) for column in columns)
    sheet = Text(no_wrap=True).append(f"{' ' * digits}  {ruler}".rstrip() + "\n", "dim")
    pointy = scene.shape.layout == "pointy"
    for row in scene.rows:
        # Flat hexes take two lines a row: the high columns, then the low ones.
        for parity in (None,) if pointy else (0, 1):
            number = "" if parity else str(row + 1)
            sheet.append(f"{number:>{digits}}| " + "  " * (pointy and row % 2), "dim")
            for column in columns:
                if parity in (None, column % 2):
                    sheet.append(*_cell(scene, row * scene.shape.width + column)).append(" ")
                else:
                    sheet.append(" " * _CELL)
            sheet.rstrip()
            sheet.append("\n")
    return sheet


def _cell(scene: MapScene, hex_: int) -> tuple[str, str]:
    """The owner's tag or the ground, then what stands there, then the glow."""
    map_, site = scene.map, scene.sites.get(hex_)
    owner, glow, water = map_.owners[hex_], map_.glow[hex_], map_.is_water(hex_)
    text = one_line(scene.state.empires[owner].tag)[:2] if owner else "~" if water else "."
    if site and site.is_city:
        text += f"@{scene.state.empires[site.empire].cities[site.city].size}"
    elif site:
        text += scene.initials[site.building][0]
    elif hex_ in map_.deposits or hex_ in scene.free_starts:
        text += "$" if hex_ in map_.deposits else "@"
    elif owner and water:
        text += "~"
    if glow and not (site and site.is_city):
        text = text[:2] + ("+" if glow > 0 else str(-glow))
    style = scene.colours[owner] if owner else "blue" if water else "default"
    style += " bold reverse" * bool(site and site.is_city)
    return text[: _CELL - 1].ljust(_CELL - 1), style + (f" on {_SHADES[glow]}" if glow else "")
