"""Remake the READMEs' pictures and the sample report: `make pictures`. It needs Chromium."""

import base64
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

DOCS = Path(__file__).resolve().parent
PHONE = (360, 640)
PAGES = ("dow/index.html", "dow/map.html", "dow/orders.html", "underhive/gang-saints.html")
ADDRESSES = {"map.html": "#AI9", "orders.html": "?empire=aurelia"}
DRAFTS = {
    "en": "Build a Camp at D13\nCast Insight",
    "ru": "Строю Лагерь на D13\nТворю Озарение",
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


with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
    scratch = Path(name)
    dow, club = (
        shutil.copytree(DOCS.parent / "campaigns" / folder, scratch / folder)
        for folder in ("dow", "underhive")
    )
    run("mandate", "resolve-turn", dow)
    run("mandate", "map", "render", dow, "--changes", "--out", DOCS / "map.png")
    run("mandate", "report", dow, "--format", "markdown", "--out", DOCS / "report.md")
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for language, picture in (("en", "site.png"), ("ru", "site.ru.png")):
        for program, root in (("mandate", dow), ("underhive", club)):
            run(program, "site", root, "--lang", language, "--out", scratch / language / root.name)
        side_by_side(browser, [scratch / language / page for page in PAGES], DOCS / picture)
