"""Maps from Worldographer and Tiled. Both are XML; Worldographer's is gzipped."""

import base64
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.mandate.maps.sheets import Cell, Sheet
from turnkeeper.mandate.maps.terrains import terrain_word

GZIP = b"\x1f\x8b"
_MOST_UNPACKED = 64 * 2**20
_MAP = re.compile(r"\s*(?:<[?!][^>]*>\s*){0,20}<map[\s>]")
_TILE_NUMBER = 0x0FFFFFFF  # Tiled keeps flips in the bits above
Beside = Callable[[str], str | None]  # the text of a file that the map names


def unpacked(raw: bytes, where: Where) -> bytes:
    """The data inside a gzip or zlib stream."""
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)
    try:
        data = stream.decompress(raw, _MOST_UNPACKED)
    except zlib.error:
        raise refusal("atlas.damaged", where) from None
    if not stream.eof:
        if len(data) >= _MOST_UNPACKED:
            raise refusal("file.too-big", where, most=_MOST_UNPACKED // 2**20)
        raise refusal("atlas.damaged", where)
    return data


def is_editors_map(text: str) -> bool:
    return bool(_MAP.match(text))


def read_editors_map(
    text: str, where: Where, most: int, beside: Beside, problems: Problems
) -> Sheet:
    root = _parsed(text, where)
    try:
        if root.find("terrainmap") is not None:
            sheet = _worldographer(root, where, problems)
        else:
            sheet = _tiled(root, where, most, beside, problems)
    except (ValueError, KeyError, IndexError, struct.error):
        raise refusal("atlas.damaged", where) from None
    if sheet.width * sheet.height > most:
        raise refusal("grid.too-big", where, most=most)
    if not sheet.cells:
        raise refusal("grid.empty", where)
    return sheet


def _parsed(text: str, where: Where) -> Element:
    if "<!ENTITY" in text:  # neither editor writes one, and they can expand without end
        raise refusal("atlas.damaged", where)
    try:
        # The text is decoded already, and the parser knows no XML 1.1.
        return ElementTree.fromstring(re.sub(r"\A\s*<\?xml[^>]*>", "", text))
    except ElementTree.ParseError as error:
        raise refusal("atlas.damaged", where.inside(error.position[0])) from None


def _worldographer(root: Element, where: Where, problems: Problems) -> Sheet:
    """Read a Worldographer map, in which each `tilerow` is a column."""
    listed = root.findtext("terrainmap", "").strip().split("\t")
    names = {
        number: name.rpartition("/")[2]
        for name, number in zip(listed[::2], listed[1::2], strict=True)
    }
    columns = [(row.text or "").strip().split("\n") for row in root.iterfind("tiles/tilerow")]
    if len({len(column) for column in columns}) != 1:
        raise refusal("atlas.damaged", where)
    cells = {}
    for x, column in enumerate(columns):
        for y, line in enumerate(column):
            if (name := names[line.split()[0]]) != "Blank":
                cells[x, y] = Cell((terrain_word(name),), where)
    layout = {"COLUMNS": "flat", "ROWS": "pointy"}.get(root.get("hexOrientation", ""))
    if layout is None:
        raise refusal("atlas.not-hexes", where)
    if layout == "pointy":
        problems.warn("atlas.rows", where)
    return Sheet(len(columns), len(columns[0]), cells, layout)


def _tiled(root: Element, where: Where, most: int, beside: Beside, problems: Problems) -> Sheet:
    if root.get("orientation") != "hexagonal":
        raise refusal("atlas.not-hexes", where)
    sets = {
        int(s.attrib["firstgid"]): _tile_names(s, where, beside, problems)
        for s in root.iterfind("tileset")
    }

    def word(number: int) -> str:
        first = max(first for first in sets if first <= number)
        return sets[first].get(number - first, f"tile-{number - 1}")

    tiles: dict[tuple[int, int], tuple[str, ...]] = {}
    for layer in (layer for layer in root.iter("layer") if layer.get("visible") != "0"):
        for place, number in _tiles(layer, where, most):
            tiles[place] = (word(number), *tiles.get(place, ()))
    if root.get("infinite") == "1":
        xs, ys = zip(*tiles or [(0, 0)], strict=True)
        left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    else:
        left, top = 0, 0
        right, bottom = int(root.attrib["width"]) - 1, int(root.attrib["height"]) - 1
    # Here the second column or row is the shifted one, so a blank one may have to come first.
    flat, parity = root.get("staggeraxis") == "x", int(root.get("staggerindex") == "even")
    if flat:
        left -= (left + parity) % 2
    else:
        top -= (top + parity) % 2
    if any(x > right or y > bottom for x, y in tiles):
        raise refusal("atlas.damaged", where)
    cells = {(x - left, y - top): Cell(words, where) for (x, y), words in tiles.items()}
    return Sheet(right - left + 1, bottom - top + 1, cells, "flat" if flat else "pointy", True)


def _tile_names(
    tileset: Element, where: Where, beside: Beside, problems: Problems
) -> dict[int, str]:
    if source := tileset.get("source"):
        if (text := beside(source)) is None:
            problems.warn("atlas.no-tileset", where, name=source)
            return {}
        tileset = _parsed(text, where)
    names = {}
    for wangset in tileset.iter("wangset"):
        colours = ["", *(colour.get("name", "") for colour in wangset.iter("wangcolor"))]
        for tile in wangset.iter("wangtile"):
            used = [int(n) for n in tile.attrib["wangid"].split(",") if n.isdecimal() and int(n)]
            names[int(tile.attrib["tileid"])] = colours[max(used, key=used.count, default=0)]
    for tile in tileset.iterfind("tile"):
        given = [tile.get("type"), tile.get("class")]
        for own in tile.iter("property"):
            if own.get("value") == "true":
                given.append(own.get("name"))
            elif own.get("name", "").lower() in ("name", "terrain", "type"):
                given.append(own.get("value"))
        given += [PurePosixPath(image.get("source", "")).stem for image in tile.iter("image")]
        id_ = int(tile.attrib["id"])
        names[id_] = next(filter(None, given), names.get(id_, ""))
    return {id_: terrain_word(name) for id_, name in names.items() if name}


def _tiles(layer: Element, where: Where, most: int) -> Iterator[tuple[tuple[int, int], int]]:
    for data in layer.iterfind("data"):
        for chunk in data.findall("chunk") or [data]:
            size = layer if chunk is data else chunk
            width, height = int(size.attrib["width"]), int(size.attrib["height"])
            if width * height > most:
                raise refusal("grid.too-big", where, most=most)
            numbers = _numbers(data, chunk, where)
            if len(numbers) != width * height or width < 1:
                raise refusal("atlas.damaged", where)
            left, top = int(chunk.get("x", 0)), int(chunk.get("y", 0))
            for place, number in enumerate(numbers):
                if number & _TILE_NUMBER:
                    yield (left + place % width, top + place // width), number & _TILE_NUMBER


def _numbers(data: Element, chunk: Element, where: Where) -> list[int]:
    text, encoding, packing = chunk.text or "", data.get("encoding"), data.get("compression")
    if encoding is None:
        return [int(tile.get("gid", 0)) for tile in chunk.iterfind("tile")]
    if encoding == "csv":
        return list(map(int, text.split(",")))
    if packing not in (None, "", "zlib", "gzip"):
        raise refusal("atlas.packing", where, name=packing)
    raw = unpacked(base64.b64decode(text), where) if packing else base64.b64decode(text)
    return [number for (number,) in struct.iter_unpack("<I", raw)]
