import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.campaigns import MANDATE
from tests.support import run, snapshot
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.mandate.maps.importer import read_sheet, terrain_map
from turnkeeper.mandate.storage.rules import shipped_rules

MAPPER = """\
# An island
0101 sea
0102 light-green forest "Дальний лес"
0201 hill copper
0202 ashes
0302 coast
0101-0302 river
sea attributes fill="#4169e1"
include default.txt
"""


def imported(root, content, *args, **options):
    (root.parent / "in.txt").write_bytes(content.encode() if isinstance(content, str) else content)
    return run("mandate", "map", "import", root, "in.txt", *args, **options)


def layer(root, key):
    hexes = run("mandate", "map", "show", root, "--json").json["hexes"]
    return {name: facts[key] for name, facts in hexes.items() if facts[key]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_text_mapper(fresh, encoding):
    former = (fresh / "map.yaml").read_bytes()
    said = imported(fresh, MAPPER.replace("\n", "\r\n").encode(encoding)).said
    assert layer(fresh, "terrain") == {
        "A1": "~",
        "B1": "h",
        "C1": "~",
        "A2": "f",
        "B2": "as",
        "C2": "~",
    }
    assert layer(fresh, "deposit") == {"B1": "copper"}
    assert "layout: flat" in (fresh / "map.yaml").read_text(encoding="utf-8")
    assert "1 hex is blank" in said
    assert "taken for land: ashes" in said
    assert next((fresh / ".turnkeeper/kept").iterdir()).read_bytes() == former


def test_a_map_that_starts_on_an_even_column_keeps_its_neighbours(fresh):
    imported(fresh, "0205 forest\n0306 hill\n")  # 02 is a low column, so these two touch
    assert layer(fresh, "terrain") == {
        "A1": "~",
        "B1": "f",
        "C1": "~",
        "A2": "~",
        "B2": "~",
        "C2": "h",
    }


@pytest.mark.parametrize(
    "text",
    [
        "~,.\nf,~\n",
        ";A;B\n1;Море;равнина\n2;лес;~\n",
        "My map,,,\n,a,b,notes\n1.0,~,.,wet\n,,,\n  \n2.0,f,~,\n",
        "A\tB\n~\t.\nf\t~\n",
        '```csv\nsep=,\n"sea", plains\nForest.,water\n```\n',
    ],
)
def test_csv_grids(fresh, text):
    imported(fresh, text)
    assert layer(fresh, "terrain") == {"A1": "~", "B1": ".", "A2": "f", "B2": "~"}


def test_small_column_letters_are_not_terrain(fresh):
    imported(fresh, "a,b,c,d\n~,.,f,.\n")
    assert layer(fresh, "terrain") == {"A1": "~", "B1": ".", "C1": "f", "D1": "."}


def test_glow_and_deposits_come_as_layers(fresh):
    imported(fresh, ".,.,.\n.,.,.\n")
    imported(fresh, "0,−1,-2\n-1,-1,-2\n", "--layer", "glow")
    imported(fresh, "Медь,,\n,,mirite\n", "--layer", "deposits")
    assert layer(fresh, "glow") == {"B1": -1, "C1": -2, "A2": -1, "B2": -1, "C2": -2}
    assert layer(fresh, "deposit") == {"A1": "copper", "C2": "mirite"}
    assert (
        "differs by more than 1"
        in imported(fresh, "0,-2,-2\n0,0,0\n", "--layer", "glow", expect=1).said
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a,b\nc\nd,e\n", "in.txt:2:1: error: row 2 has 1 cell"),
        ("0101 sea\n01x2 hill\n", "in.txt:2:1: error: this line starts with a digit"),
        ("0101 sea\n9999.9999 sea\n", "more than 100000 hexes"),
        (",A,B\n1,.,.\n3,.,.\n", "in.txt:3:1: error: this should be row 2"),
        (",B,A\n1,.,.\n2,.,.\n", "in.txt:1:1: error: the columns"),
        ("D,C,B,A\n.,.,~,.\n", "in.txt:1:1: error: the columns"),
        ("<html>", "web page"),
        ("", "empty"),
        ("just words", "neither"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(fresh, text, words):
    before = snapshot(fresh)
    assert words in imported(fresh, text, expect=1).said
    assert snapshot(fresh) == before


def test_the_ground_under_empires_is_safe(tmp_path):
    root = MANDATE.make(tmp_path / "game")
    before = snapshot(root)
    imported(root, MAPPER, expect=1)
    imported(root, ("~," * 13 + "~\n") * 7, expect=1)
    run("mandate", "map", "generate", root, expect=1)
    assert snapshot(root) == before
    owners = layer(root, "owner")
    imported(root, ("f," * 13 + "f\n") * 7)
    assert layer(root, "owner") == owners


@given(st.lists(st.sampled_from([*',;\t\n\n" -.0123A', "0101", "sea", "é", "\0"])).map("".join))
def test_no_text_gives_a_traceback(text):
    try:
        sheet = read_sheet(text, Where("in"), 1000, Problems())
        map_ = terrain_map(sheet, "flat", [], shipped_rules(), Problems())
        assert all(symbol and not symbol.isspace() for symbol in map_.terrain)
    except CampaignError as error:
        assert error.problems
