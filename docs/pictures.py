"""Remake the READMEs' pictures and the sample report: `make pictures`. It needs Chromium."""

import base64
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests import support
from tests.cli.review.pilots import at_the_screen

DOCS = Path(__file__).resolve().parent
PHONE = (360, 640)
PAGES = ("dow/index.html", "dow/map.html", "dow/orders.html", "underhive/gang-saints.html")
ADDRESSES = {"map.html": "#AI9", "orders.html": "?empire=aurelia"}
DRAFTS = {
    "en": "Build a Camp at N13\nCast Insight",
    "ru": "Строю Лагерь на N13\nТворю Озарение",
}
POSTS = {
    "en": "player-1:\nThe winter was long.\nBuild a Camp at N13\nCast Insigt\nBuild a temple",
    "ru": "player-1:\nЗима была долгой.\nСтрою Лагерь на N13\nТворю Озарене\nСтрою храм",
}
FRAME = "margin: 8px; border: 1px solid #888; border-radius: 14px"


def run(program: str, *args: str | Path) -> str:
    line = [Path(sys.executable).parent / program, *args]
    return subprocess.run(line, check=True, capture_output=True, encoding="utf-8").stdout


def side_by_side(browser: Browser, pages: list[Path], picture: Path) -> None:
    tab = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]})
    shots = []
    for page in pages:
        tab.goto(page.as_uri() + ADDRESSES.get(page.name, ""))
        if page.name == "orders.html":
            tab.fill("#draft", DRAFTS[page.parent.parent.name])
        tab.wait_for_timeout(500)  # for the map to be drawn
        shots.append(base64.b64encode(tab.screenshot()).decode())
    images = "".join(f'<img style="{FRAME}" src="data:image/png;base64,{s}">' for s in shots)
    tab.set_viewport_size({"width": PHONE[0] * (len(pages) + 1), "height": PHONE[1] * 2})
    tab.set_content(f'<div style="display: inline-flex">{images}</div>')
    tab.locator("div").screenshot(path=picture, omit_background=True)


def review_screen(root: Path, language: str) -> str:
    """Returns the screen as SVG, with the card of a post that is partly unclear."""
    drawn = []

    async def look(gm) -> None:
        drawn.append(gm.pilot.app.export_screenshot(title="mandate orders import"))

    with at_the_screen(look, size=(100, 18)):
        options = ("-C", root, "--lang", language)
        support.run("mandate", "orders", "import", "-", *options, stdin=POSTS[language], expect=1)
    return re.sub(r"@font-face {.*?}", "", drawn[0], flags=re.DOTALL)  # it would be downloaded


with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    dow, club = (
        shutil.copytree(DOCS.parent / "campaigns" / folder, scratch / folder)
        for folder in ("dow", "underhive")
    )
    run("mandate", "resolve-turn", dow)
    screens = {
        picture: review_screen(shutil.copytree(dow, scratch / picture), language)
        for language, picture in (("en", "review.png"), ("ru", "review.ru.png"))
    }
    for name in ("map.png", "report.md"):
        (DOCS / name).unlink(missing_ok=True)
    run("mandate", "map", "render", dow, "--changes", "--out", DOCS / "map.png")
    run("mandate", "report", dow, "--format", "markdown", "--out", DOCS / "report.md")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for language, picture in (("en", "site.png"), ("ru", "site.ru.png")):
            for program, root in (("mandate", dow), ("underhive", club)):
                run(
                    program,
                    "site",
                    root,
                    "--lang",
                    language,
                    "--out",
                    scratch / language / root.name,
                )
            side_by_side(browser, [scratch / language / page for page in PAGES], DOCS / picture)
        for picture, svg in screens.items():
            tab = browser.new_page()
            tab.set_content(svg)
            tab.locator("svg").screenshot(path=DOCS / picture, omit_background=True)
