"""Maps from Worldographer and Tiled, and the rarer lines of Text Mapper."""

import base64
import gzip
import struct
import zlib

import pytest

from tests.mandate.maps.test_importer import imported
from tests.support import snapshot
from turnkeeper.mandate import load

WORLD = """<?xml version='1.1' encoding='utf-16'?>
<map hexOrientation="COLUMNS">
<terrainmap>Blank\t3\tClassic/Water Sea\t0\tFlat Forest Mixed\t1\tHills Grassy\t2</terrainmap>
<tiles tilesWide="2" tilesHigh="3">
<tilerow>\n0\t1\tZ\n1\t1\tZ\n1\t1\tZ\n</tilerow>
<tilerow>\n2\t1\tZ\n3\t1\tZ\n0\t1\tZ\n</tilerow>
</tiles></map>"""
TILES = """<tile id="0" type="Water"/><tile id="1"><image source="art/forest_02.png"/></tile>
<tile id="2"><properties><property name="name" value="ship"/></properties></tile>"""
GROUND = (1, 2, 2 | 0x80000000, 4, 1, 0)
PACKED = struct.pack("<6I", *GROUND)


def tiled(data, stagger='staggeraxis="y" staggerindex="odd"', tileset=None):
    tileset = tileset or f'<tileset firstgid="1">{TILES}</tileset>'
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="hexagonal" width="3" height="2" {stagger}>{tileset}
<layer width="3" height="2">{data}</layer>
<layer width="3" height="2"><data encoding="csv">3,0,0,0,0,0</data></layer></map>"""


def coded(raw, packing=""):
    return f'<data encoding="base64" {packing}>{base64.b64encode(raw).decode()}</data>'


CSV = f'<data encoding="csv">{",".join(map(str, GROUND))}</data>'


def drawn(root):
    map_ = load(root).state.map
    return map_.geometry.layout, map_.geometry.width, " ".join(map_.terrain)


def test_worldographer_lists_columns(fresh):
    imported(fresh, gzip.compress(WORLD.encode("utf-16")))
    assert drawn(fresh) == ("flat", 2, "~ h f ~ f ~")


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        coded(PACKED),
        coded(zlib.compress(PACKED), 'compression="zlib"'),
        coded(gzip.compress(PACKED, mtime=0), 'compression="gzip"'),
        "<data>" + "".join(f'<tile gid="{number}"/>' for number in GROUND) + "</data>",
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml"],
)
def test_tiled_in_each_encoding(fresh, data):
    assert "tile-3" in imported(fresh, tiled(data)).said
    assert drawn(fresh) == ("pointy", 3, "~ f f ti ~ ~")


def test_tiled_with_the_other_stagger_keeps_its_neighbours(fresh):
    (fresh.parent / "set.tsx").write_text(f"<tileset>{TILES}</tileset>")
    outside = '<tileset firstgid="1" source="set.tsx"/>'
    imported(fresh, tiled(CSV, 'staggeraxis="x" staggerindex="even"', outside), "--water", "tile-3")
    assert drawn(fresh) == ("flat", 4, "~ ~ f f ~ ~ ~ ~")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (gzip.compress(WORLD.encode("utf-16"), mtime=0)[:-30], "damaged"),
        (WORLD.replace("\n2\t", "\n9\t"), "damaged"),
        (tiled(CSV)[:-3], "damaged"),
        (tiled('<data encoding="csv">1,2</data>'), "damaged"),
        (tiled(coded(PACKED, 'compression="zstd"')), "CSV"),
        (tiled(CSV).replace("hexagonal", "orthogonal"), "hexes"),
        ('{\n "type": "map",\n "layers": [\n  {"data": [1, 1, 2, 1]}\n ]\n}', ".tmx"),
    ],
    ids=["cut", "terrain", "tag", "short", "zstd", "squares", "json"],
)
def test_a_bad_file_is_refused_and_changes_nothing(fresh, content, words):
    before = snapshot(fresh)
    assert words in imported(fresh, content, expect=1).said
    assert snapshot(fresh) == before


def test_text_mappers_labels_stand_anywhere(fresh):
    lines = (
        '0101 "Bay" 20 water',
        '01.02.00 name="Old Bay" coastal',
        "0201 deep_sea",
        '0202 hill "A"',
    )
    imported(fresh, "\n".join(lines))
    assert drawn(fresh) == ("flat", 2, "~ ~ ~ h")
