"""The commands that the README and the guides show are run, page by page, on frozen samples."""

import re
import shutil
import subprocess

import pytest

from tests.pages import FENCE, fences, follow
from tests.support import PROJECT, run, unpack_samples
from turnkeeper.core.dice import commitment, derive, faces
from turnkeeper.store.yaml.parser import read_data

PAGES = [*sorted(PROJECT.glob("README*.md")), *sorted((PROJECT / "docs").rglob("*.md"))]
TRANSLATED = sorted((PROJECT / "docs").rglob("*.ru.md"))


def page_id(page):
    return page.relative_to(PROJECT).as_posix()


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def outline(page):
    """Each heading, paragraph, list item and table row: its mark, and the numbers in its words."""
    text = re.sub(r"`[^`]*`|\]\([^)]*\)", "", prose(page)).strip()
    blocks = re.split(r"\n\n+|\n(?= *(?:\||- |\d+\. ))", text)
    return [
        (re.match(r"#+|\||-|\d+\.|", block.strip())[0], sorted(set(re.findall(r"\d+", block))))
        for block in blocks
    ]


def commands(page):
    return re.findall(r"(?m)^\$ ((?:mandate|underhive) \S+)", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", [p for p in PAGES if "console" in dict(fences(p))], ids=page_id)
def test_the_commands_of_a_page_work(page, tmp_path, monkeypatch):
    """And each line that the page quotes is one that they print."""
    printed = []

    def typed(here, program, args, code):
        monkeypatch.chdir(here)
        printed.append(run(program, *args, expect=code).said)

    follow(page, unpack_samples(tmp_path), typed)
    quotes = re.findall(r"(?m)^> (.*)", prose(page))
    assert [quote for quote in quotes if quote not in " ".join(printed)] == []


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", re.sub("`[^`]*`", "", prose(page)))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("russian", TRANSLATED, ids=page_id)
def test_a_russian_page_keeps_up_with_the_english_one(russian):
    english = russian.with_name(russian.name.replace(".ru.md", ".md"))
    assert f"]({russian.name})" in prose(english)
    assert f"]({english.name})" in prose(russian)
    assert outline(russian) == outline(english)
    assert commands(russian) == commands(english)


@pytest.mark.parametrize("page", ["docs/bot.md", "docs/bot.ru.md"])
def test_the_bots_page_has_all_its_commands_and_no_other(page):
    known = {"start", "setprivacy"}  # Telegram's own
    for path in (PROJECT / "engine/turnkeeper/locales").glob("*/bot.yaml"):
        for key, names in read_data(path.read_text(encoding="utf-8")).items():
            known |= set(names.values()) if key.startswith("name-") else set()
    assert set(re.findall(r"`/(\w+)", prose(PROJECT / page))) == known


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_the_openssl_recipe_gives_the_tools_roll():
    script = dict(fences(PROJECT / "docs/dice.md"))["sh"]
    printed = subprocess.run(["sh", "-c", script], capture_output=True, text=True).stdout.split()
    key = derive("demo", "mandate/3")
    assert printed == [commitment(key), *map(str, faces(key, "example", [6] * 3))]
