"""The map in characters, for the terminal."""

from collections.abc import Iterator

from rich.text import Text

from turnkeeper.core.text import one_line
from turnkeeper.mandate.rules.hexes import column_letters
from turnkeeper_cli.mandate.views.maps.scene import MapScene

_CELL = 4
_SHADES = {-1: "grey35", -2: "grey23", -3: "grey11", -4: "black", 1: "yellow4"}


def sheets(scene: MapScene, width: int) -> Iterator[Text]:
    """Yields the map in as many sheets, left to right, as the terminal's width needs."""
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
    """A hex's text and style. The text is its owner's tag or ground, what is on it, its glow."""
    map_, site = scene.map, scene.sites.get(hex_)
    owner, glow, water = map_.owners[hex_], map_.glow[hex_], map_.is_water(hex_)
    text, style = ("~", "blue") if water else (".", "default")
    if owner:
        text, style = one_line(scene.state.empires[owner].tag)[:2], scene.colours[owner]
    if site and site.is_city:
        text += f"@{scene.state.empires[site.empire].cities[site.city].size}"
        style += " bold reverse"
    elif site:
        text += scene.initials[site.building][0]
    elif hex_ in map_.deposits:
        text += "$"
    elif hex_ in scene.free_starts:
        text += "@"
    elif owner and water:
        text += "~"
    if glow and not (site and site.is_city):
        text = text[:2] + ("+" if glow > 0 else str(-glow))
    return text[: _CELL - 1].ljust(_CELL - 1), style + (f" on {_SHADES[glow]}" if glow else "")
