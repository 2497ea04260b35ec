import math
import re
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.campaigns import MANDATE, tamper
from tests.support import run, unpack_samples
from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate import load
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.colours import empire_colours
from turnkeeper_cli.mandate.views.maps.labels import Box
from turnkeeper_cli.mandate.views.maps.lattice import Lattice
from turnkeeper_cli.mandate.views.maps.picture import Picture
from turnkeeper_cli.mandate.views.maps.scene import scene_after, scene_of


@pytest.fixture
def root(tmp_path):
    return MANDATE.make(tmp_path / "game")


def drawn(root, *args):
    run("mandate", "map", "render", root, "--out", "map.svg", *args)
    return (root.parent / "map.svg").read_text(encoding="utf-8")


def words(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_the_picture_names_cities_hexes_and_all_in_its_legend(root):
    assert {"Яр", "Заря", "Oak", "N7", "glow -1", "Water", "1F"} <= set(words(drawn(root)))


def test_a_hostile_name_stays_text(root):
    tamper(root, "empires/vale.yaml", "name: Oak", 'name: "<script>&\\e[1m"')
    assert "<script>&" in words(drawn(root))


def test_a_past_turn_is_drawn_from_its_record_with_its_gains(root):
    MANDATE.resolve(root)
    first = drawn(root, "--changes")
    assert first.count("h8m-4-4v8") == 3 + 1  # F4, I4 and H4, and the legend
    MANDATE.resolve(root, later=1)
    assert drawn(root, "--turn", 1, "--changes") == first
    run("mandate", "map", "render", root, "--out", "all/m.svg", "--all-turns")
    assert sorted(path.name for path in (root.parent / "all").iterdir()) == [
        "m-001.svg",
        "m-002.svg",
    ]


def test_a_capture_is_told_from_a_claim_and_glow_is_counted_under_a_colour(root):
    before = load(root).state
    after, at = before.copy(), before.map.geometry.find
    after.map.owners[at("F4")] = after.map.owners[at("J2")] = "vale"  # nobody's, and Заря's
    after.map.glow[at("F4")] = -2
    scene = scene_after(ClosedTurn(1, [], before, after), Speaker("mandate"), changes=True)
    assert scene.describe(at("F4"))[-1] == "claimed this turn"
    assert scene.describe(at("J2"))[-1] == "captured from Заря this turn"
    svg = Picture(scene, bare=True).svg()
    assert (svg.count("h8m-4-4v8"), svg.count(marks.CAPTURE)) == (1, 1)
    assert marks.pips(-2) in svg
    assert marks.pips(-2).count("<circle") == 2


@pytest.mark.parametrize("layout", ["pointy", "flat"])
def test_an_outline_has_each_outer_side_once(layout):
    shape = geometry(9, 9, layout)
    ring = shape.neighbours[shape.find("E5")]
    loops = Lattice(shape).border(ring).split("z")[:-1]
    assert sorted(len(re.findall(r"-?\d+", loop)) // 2 for loop in loops) == [6, 18]


def test_a_renderer_that_does_not_load_is_an_error_with_a_way_out(root, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    said = run("mandate", "map", "render", root, "--out", "map.png", expect=1).said
    assert "PNG renderer does not load" in said
    assert "map.svg" in said


def test_reach_is_outlined(root):
    assert "reach of Oak" in words(drawn(root, "--reach", "oak"))


def test_the_png_holds_cyrillic_letters(root):
    def png():
        run("mandate", "map", "render", root, "--out", "map.png")
        return (root.parent / "map.png").read_bytes()

    first = png()
    tamper(root, "empires/заря.yaml", "name: Яр", "name: Юг")
    assert first.startswith(b"\x89PNG")
    assert png() != first  # a missing font would draw both names alike


def test_the_terminal_map_fits_80_columns_and_tells_of_its_middle(root):
    run("mandate", "new", "wide")
    assert max(map(len, run("mandate", "map", "show", "wide").out.splitlines())) <= 80
    near = run("mandate", "map", "show", root, "--around", "С4", "--radius", 1).out
    assert re.search(r"4\| +v +v@1 +v\$\n", near)
    assert "C4 Plains; Vale; city Oak, size 1" in near


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return load(unpack_samples(tmp_path_factory.mktemp("map")) / "campaigns/dow").state


@pytest.mark.parametrize("layout", ["pointy", "flat"])
def test_a_long_name_is_whole_inside_the_picture_and_clear_of_every_mark(sample, layout):
    state, shape = sample.copy(), sample.map.geometry
    state.map = replace(state.map, geometry=geometry(shape.width, shape.height, layout))
    for empire in state.empires.values():
        empire.name = Name("Теократия Великого Солнечного Змея")
        empire.cities[empire.capital].name = Name("Новый Белый Острог")
    scene = scene_of(state, Speaker("mandate", "ru"))
    scene.narrow([shape.find("F10"), shape.find("AK11")], 0 if layout == "pointy" else 4)
    picture = Picture(scene, bare=True)
    labels, (left, top) = picture.labels(), picture.origin
    whole = Box(-left, -top, picture.width - left, picture.height - top)
    drawn = [Box(x - 7, y - 7, x + 7, y + 7) for each in picture.spots.values() for x, y in each]
    names = [" ".join(label.lines) for label in labels]
    assert {"ТЕОКРАТИЯ ВЕЛИКОГО СОЛНЕЧНОГО ЗМЕЯ", "Новый Белый Острог"} <= set(names)
    for label in labels:
        assert label.box.overlap(whole) == pytest.approx(label.box.overlap(label.box))
        assert not any(map(label.box.overlap, drawn)), label


def test_neighbours_have_unlike_colours_that_a_newcomer_does_not_change(sample):
    colours, owners = empire_colours(sample), sample.map.owners
    around = enumerate(sample.map.geometry.neighbours)
    pairs = {(owners[hex_], owners[other]) for hex_, others in around for other in others}
    borders = [pair for pair in pairs if all(pair) and len(set(pair)) == 2]
    assert borders
    for pair in [*borders, ("cinder", "delmar"), ("esker", "ghazar")]:
        assert math.dist(*(bytes.fromhex(colours[id_][1:]) for id_ in pair)) > 120, pair
    earlier = sample.copy()
    del earlier.empires["ghazar"]
    assert empire_colours(earlier).items() < colours.items()


def test_a_building_inside_a_city_is_drawn_and_a_retired_empire_is_grey(root):
    state = load(root).state.copy()
    vale = state.empires["vale"]
    vale.cities["oak"].inner_annexes, vale.retired = ("temple",), True
    svg = Picture(scene_of(state, Speaker("mandate"))).svg()
    assert marks.small(marks.building("T", annex=True)) in svg
    assert {"Temple", "Vale (retired)"} <= set(words(svg))
    assert 'stroke="#8a8a8a" stroke-dasharray' in svg


def test_a_colour_may_be_written_without_its_hash(root):
    tamper(root, "empires/vale.yaml", "tag: v", "tag: v\ncolour: aa00ff")
    assert 'stroke="#aa00ff"' in drawn(root)
