"""Both sample sites in a real browser, at the width of a phone and of a desktop."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("browser")


@pytest.mark.parametrize("game", ["mandate", "underhive"])
def test_every_link_works_and_no_page_scrolls_sideways(page, address, game):
    waiting, seen = {f"{address}/{game}/index.html"}, set()
    while waiting:
        seen.add(url := waiting.pop())
        assert page.goto(url).status < 400
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), url
        waiting |= set(page.evaluate("[...document.links].map(a => a.href.split('#')[0])")) - seen
    assert len(seen) > 15


def test_the_slider_turns_back_time_and_a_tap_tells_of_a_hex(page, address):
    page.goto(f"{address}/mandate/map.html")
    picture, details = page.locator("#picture"), page.locator("#details")
    latest = picture.get_attribute("src")
    # Tap where the picture itself draws the first capital's ring.
    svg = page.request.get(f"{address}/mandate/{latest}").text()
    x, y = map(float, re.search(r'translate\((\S+) (\S+)\)"><circle r="15"', svg).groups())
    scale = picture.bounding_box()["width"] / int(re.search(r'width="(\d+)"', svg)[1])
    picture.tap(position={"x": x * scale, "y": y * scale})
    expect(details).to_contain_text(re.compile("city .*, size [2-6]"))
    page.locator("#slider").fill("0")
    expect(picture).not_to_have_attribute("src", latest)
    expect(details).to_contain_text(re.compile("city .*, size 1"))


def test_the_rules_are_searchable(page, address):
    page.goto(f"{address}/underhive/rules.html")
    everything = page.locator("#content").inner_text()
    page.locator("#search").fill("ДЫМ")
    found = page.locator("#found").inner_text()
    assert "дым" in found.lower()
    assert len(found) < len(everything) / 4
