"""Mandate's map in a browser."""

import re

import pytest
from playwright.sync_api import expect


def is_in_the_middle(page):
    ring, view = (page.locator(part).bounding_box() for part in ("#ring", "#view"))
    middles = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in (ring, view)]
    return all(abs(one - other) < 12 for one, other in zip(*middles, strict=True))


def test_a_tap_tells_of_the_hex_that_is_drawn_there(page, address, home):
    page.goto(f"{address}/mandate/map.html")
    expect(page.locator("#when")).to_contain_text("before turn 5")
    svg = (home / "mandate/maps/now.svg").read_text(encoding="utf-8")
    left, top = map(int, re.search(r"translate\((\d+) (\d+)\)", svg).groups())
    y, x = map(int, re.search(r'y="(\d+)" font-size="12" x="(\d+)">Hearth', svg).groups())
    scale = page.locator("#picture").bounding_box()["width"] / int(re.search(r'h="(\d+)"', svg)[1])
    page.locator("#picture").tap(position={"x": (left + x) * scale, "y": (top + y - 19) * scale})
    expect(page.locator("#details")).to_contain_text(re.compile("AK11 .*Hearth, size 6"))
    page.locator("#slider").fill("0")
    expect(page.locator("#picture")).to_have_attribute("src", "maps/start.svg")
    expect(page.locator("#details")).to_contain_text("Hearth, size 1")


@pytest.mark.parametrize("typed", ["AK11", "ак11", "Hearth", "очаг", "hear"])
def test_it_goes_to_a_hex_or_a_city_and_zooms_on_it(phone, address, typed):
    phone.goto(f"{address}/mandate/map.html")
    expect(phone.locator("#legend")).to_contain_text("Cinder League")
    phone.locator("#place").fill(typed)
    phone.locator("#place").press("Enter")
    expect(phone.locator("#details")).to_contain_text("AK11")
    expect(phone.locator("#ids")).to_contain_text("AK12")
    assert is_in_the_middle(phone)
    phone.locator("#larger").tap()
    assert is_in_the_middle(phone)


def test_searching_again_goes_to_the_next_city_of_that_name(phone, address):
    phone.goto(f"{address}/mandate/map.html")
    expect(phone.locator("#legend")).to_contain_text("Cinder League")
    found = set()
    for _ in range(2):
        phone.locator("#place").fill("Lun")
        phone.locator("#place").press("Enter")
        found.add(re.search(r"Lun\w+", phone.locator("#details").text_content())[0])
    assert len(found) == 2


def test_a_place_that_is_not_there_is_said_to_be_so(phone, address):
    phone.goto(f"{address}/mandate/map.html#ZZ99")
    expect(phone.locator("#details")).to_contain_text("no such hex or city")


def test_from_the_disk_only_the_turn_that_is_shown_is_loaded(phone, home):
    asked = []
    phone.on("request", lambda sent: asked.append(sent.url.rpartition("/")[2]))
    phone.goto(f"{(home / 'mandate/map.html').as_uri()}#G6")
    expect(phone.locator("#details")).to_contain_text("G6 Hills")
    assert not {"1.js", "4.js", "4.svg"} & set(asked)
    phone.locator("#slider").fill("4")
    expect(phone.locator("#when")).to_contain_text("after turn 4")


def test_after_back_the_slider_agrees_with_the_page(phone, address):
    phone.goto(f"{address}/mandate/map.html#Lunon")
    expect(phone.locator("#details")).to_contain_text("AI9")
    phone.locator("#slider").fill("2")
    phone.locator("#report").click()
    expect(phone).to_have_url(re.compile("turn-2.html"))
    phone.go_back()
    expect(phone.locator("#when")).to_contain_text("after turn 2")
    expect(phone.locator("#slider")).to_have_value("2")
    expect(phone.locator("#details")).to_contain_text("AI9")


def test_a_turns_map_is_small(home):
    assert sum(path.stat().st_size for path in home.glob("mandate/maps/4.*")) < 60_000


def test_a_report_leads_to_its_own_turns_map_and_a_technology_to_no_hex(phone, address, home):
    report = (home / "mandate/turn-3.html").read_text(encoding="utf-8")
    assert "J4" in report
    places = re.findall(r'href="map.html#([^"]*)"', report)
    assert all(place.endswith("/3") for place in places)
    assert "J4/3" not in places
    phone.goto(f"{address}/mandate/map.html#{places[-1]}")
    expect(phone.locator("#when")).to_contain_text("after turn 3")
