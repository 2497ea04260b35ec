"""Both sample sites in a real browser, at the width of a phone and of a desktop."""

import pytest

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


def test_the_rules_are_searchable(page, address):
    page.goto(f"{address}/underhive/rules.html")
    everything = page.locator("#content").inner_text()
    page.locator("#search").fill("ДЫМ")
    found = page.locator("#found").inner_text()
    assert "дым" in found.lower()
    assert len(found) < len(everything) / 4
