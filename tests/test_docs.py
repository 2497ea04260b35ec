"""The commands that the README and the guides show are run, page by page, on frozen samples."""

import re
import shutil
import subprocess

import pytest

from tests.pages import FENCE, fences, follow
from tests.support import PROJECT, run, unpack_samples
from turnkeeper.core.dice import commitment, derive, faces

PAGES = [*sorted(PROJECT.glob("README*.md")), *sorted((PROJECT / "docs").rglob("*.md"))]


def page_id(page):
    return page.relative_to(PROJECT).as_posix()


@pytest.mark.parametrize("page", [p for p in PAGES if "console" in dict(fences(p))], ids=page_id)
def test_the_commands_of_a_page_work(page, tmp_path, monkeypatch):
    def typed(here, program, args, code):
        monkeypatch.chdir(here)
        run(program, *args, expect=code)

    follow(page, unpack_samples(tmp_path), typed)


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_every_link_leads_somewhere(page):
    text = FENCE.sub("", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!http)([^)#]+)[^)]*\)", re.sub("`[^`]*`", "", text))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_the_openssl_recipe_gives_the_tools_roll():
    script = dict(fences(PROJECT / "docs/dice.md"))["sh"]
    printed = subprocess.run(["sh", "-c", script], capture_output=True, text=True).stdout.split()
    key = derive("demo", "mandate/3")
    assert printed == [commitment(key), *map(str, faces(key, "example", [6] * 3))]
