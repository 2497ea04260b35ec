"""Mandate's rules and technologies on the site, and the links to them."""

import re
from itertools import combinations

from bs4 import BeautifulSoup

from tests.campaigns import MANDATE
from tests.mandate.worlds import build
from tests.support import run, write_files
from turnkeeper.mandate import load

OWN_TREE = """\
technologies:
  F11: {name: "<b>Far</b>", branch: F, price: 9F, requires: {all: [F1, F9, P2]}}
  F12: {name: Fourth, branch: F, price: 9F, requires: {any: [F4, F6]}}
"""


def soup(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def test_every_requirement_is_drawn_and_no_node_hides_another(phone, tmp_path):
    root = write_files(MANDATE.make(tmp_path / "game"), {"rules.yaml": OWN_TREE})
    run("mandate", "site", root, "--out", tmp_path / "site", "--lang", "ru")
    page = soup(tmp_path / "site/technologies.html")
    assert sorted((a["data-from"], a["data-to"]) for a in page.select("[data-from]")) == sorted(
        (needed, tech.id)
        for tech in load(root).state.rules.technologies.values()
        for needed in (*tech.requires_all, *tech.requires_any)
    )
    assert "any" in page.select_one("[data-from=T5][data-to=T7]")["class"]
    assert "any" not in page.select_one("[data-from=J1][data-to=J3]")["class"]
    assert page.select_one("[data-id=F11] .name").text == "<b>Far</b>"
    phone.goto((tmp_path / "site/technologies.html").as_uri())
    boxes = phone.eval_on_selector_all("a.node", "n => n.map(a => a.getBoundingClientRect())")
    for a, b in combinations(boxes, 2):
        apart = (a["right"] - b["left"], b["right"] - a["left"], a["bottom"] - b["top"])
        assert min(*apart, b["bottom"] - a["top"]) <= 0


def test_the_command_hangs_nothing_that_is_open_under_a_closed_key(tmp_path):
    build(tmp_path, {"a": {"technologies": ["T1", "T3", "T5"]}})
    shown = run("mandate", "rules", "tree", "-C", tmp_path, "--format", "markdown").out
    rows = {id_: len(indent) for indent, id_ in re.findall(r"(?m)^( *)- \W*(T\d)", shown)}
    assert "Closed: T5" in shown
    assert list(rows) == ["T1", "T2", "T3", "T4", "T5", "T7", "T6", "T8", "T9"]
    assert rows["T4"] == rows["T5"] < rows["T7"] < rows["T6"] < rows["T8"]


def test_names_and_hexes_are_links_and_a_technology_is_no_hex(home):
    def links(name):
        return {a.text: a["href"] for a in soup(home / f"mandate/{name}.html").select("main a")}

    report = links("turn-4")
    assert report["Borea"] == "empire-borea.html"
    assert report["Lunon"] == "map.html#AI9/4"
    assert report["Library"] == "rules.html#annex-library"
    assert report["F3 Logistics"] == "technologies.html#technology-F3"
    assert report["G7"] == "map.html#G7/4"
    assert "F7" not in report  # Karesta stands there, and it is a technology too
    assert links("rules")["F7"] == "technologies.html#technology-F7"


def test_every_link_to_a_rule_has_its_anchor(home):
    site = {path.name: soup(path) for path in home.glob("mandate/*.html")}
    ids = {f"{name}#{tag['id']}" for name, page in site.items() for tag in page.select("[id]")}
    links = {a["href"] for page in site.values() for a in page.select("a[href*='.html#']")}
    rules = {link for link in links if not link.startswith("map.html")}
    assert len(rules) > 40
    assert rules <= ids
