"""Both sample sites in a real browser, at the width of a phone and of a desktop."""

import pytest

from tests.support import run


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


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("game", "sample"), [("mandate", "dow"), ("underhive", "underhive")])
def test_a_phone_shows_a_steady_menu_and_the_standings_at_once(
    phone, home, address, game, sample, language
):
    site = f"menu-{game}-{language}"
    run(game, "site", home / "campaigns" / sample, "--out", home / site, "--lang", language)
    boxes = """[...document.querySelectorAll("nav a")].map(
        a => [a.offsetTop, a.offsetLeft, a.offsetLeft + a.scrollWidth])"""
    phone.goto(f"{address}/{site}/index.html")
    standings = phone.locator(".ranked").first.bounding_box()
    assert standings["y"] + standings["height"] <= 640
    first = phone.evaluate(boxes)
    assert len({top for top, _, _ in first}) <= 2
    assert max(right for _, _, right in first) <= 360
    for url in phone.evaluate("[...document.querySelectorAll('nav a')].map(a => a.href)"):
        phone.goto(url)
        assert phone.evaluate(boxes) == first, url


@pytest.mark.parametrize(
    ("game", "report", "count"), [("mandate", "turn-4", 7), ("underhive", "week-11", 10)]
)
def test_each_side_has_its_own_look_and_keeps_it_in_a_report(phone, address, game, report, count):
    looks = """all => all.map(one => ["--side", "--emblem"].map(
        name => getComputedStyle(one).getPropertyValue(name)))"""
    phone.goto(f"{address}/{game}/index.html")
    front = phone.eval_on_selector_all(".ranked .name a", looks)
    assert len({colour for colour, _ in front}) == len({emblem for _, emblem in front}) == count
    phone.goto(f"{address}/{game}/{report}.html")
    assert sorted(phone.eval_on_selector_all("details.card:not([open])", looks)) == sorted(front)
