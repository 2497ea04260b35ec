"""The commands that the README and the guides show are run, page by page, on frozen samples.

Lines that start with `$ ` in a `console` fence are run in order; `# refused` expects exit code 1.
A `yaml` fence whose first line is a comment with a path is written to that path.
"""

import re
import shlex
import shutil
import subprocess

import pytest

from tests.support import PROJECT, git, run, unpack_samples, write_files
from turnkeeper.core.dice import commitment, derive, faces

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def fences(page):
    for indent, kind, body in FENCE.findall(page.read_text(encoding="utf-8")):
        yield kind, re.sub(f"(?m)^{indent}", "", body)


def page_id(page):
    return page.relative_to(PROJECT).as_posix()


@pytest.mark.parametrize("page", [p for p in PAGES if "console" in dict(fences(p))], ids=page_id)
def test_the_commands_of_a_page_work(page, tmp_path, monkeypatch):
    here = unpack_samples(tmp_path)
    for kind, body in fences(page):
        if kind == "yaml" and (named := re.match(r"# (\S+\.yaml)\n", body)):
            write_files(here, {named[1]: body})
        for line in re.findall(r"(?m)^\$ (.*)", body.replace("\\\n", " ")) * (kind == "console"):
            program, *args = shlex.split(line, comments=True)
            if program == "cd":
                monkeypatch.chdir(here := here / args[0])
            elif program == "git":
                git(here, *args)
            else:
                run(program, *args, expect=int(line.endswith("# refused")))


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
