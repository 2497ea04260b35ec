"""Mandate's own posts. That every text fits its place is tested for both games together."""

import re
import sys

import pytest

from tests.benchmarks.works import write_world
from tests.mandate.worlds import build, send
from tests.support import run, snapshot, unpack_samples, write_files

GM = {
    "deadline": "2027-01-15 21:00 UTC",
    "event": {
        "kind": "imperial",
        "name": "A Comet",
        "text": "Build a Camp at F7, the priests cry. " * 30,
        "options": {"opt-one": {"name": "Feast"}, "opt-two": {"name": "Study it"}},
    },
}


def posted(root, *options):
    run("mandate", "post", root, *options)
    return snapshot(root / "post")


@pytest.fixture
def war(tmp_path):
    build(tmp_path, {"war": True, "rich": True})
    send(tmp_path, 1, {"a": [{"offer-peace": "b"}, {"research": "T1"}], "b": []})
    send(tmp_path, 2, {}, GM)
    run("mandate", "resolve-turn", tmp_path)
    return tmp_path


def test_the_digest_and_the_sheets_say_what_is_due(war):
    files = posted(war, "--to", "whatsapp")
    assert files["map.png"].startswith(b"\x89PNG")
    for name in ("digest.txt", "sheet-a.txt", "sheet-b.txt"):
        text = files[name].decode()
        wanted = ("2027-01-15 21:00 UTC", "A Comet", "Study it", "A offered B peace")
        assert [piece for piece in wanted if piece not in text] == []
        assert "opt-" not in text
    assert b"Newly open to you" in files["sheet-a.txt"]
    assert b"Newly open to you" not in files["sheet-b.txt"]


@pytest.mark.parametrize("to", ["discord", "vk", "phpbb"])
def test_a_sheet_that_comes_back_in_its_parts_orders_only_what_was_added(war, to):
    files = posted(war, "--to", to, "--limit", 500)
    sheet = "".join(raw.decode() for name, raw in files.items() if name.startswith("sheet-a."))
    run("mandate", "orders", "import", "-C", war, "--empire", "a", stdin=sheet + "Research P1\n")
    filed = (war / "turns/002/orders/a.yaml").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\s*- .*|^choice.*", filed) == ["  - {research: P1}"]


def test_without_the_renderer_all_else_is_written(war, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    assert "the map is left out" in run("mandate", "post", war, "--to", "phpbb").said
    wanted = [".gitignore", "digest.txt", "report.txt", "sheet-a.txt", "sheet-b.txt"]
    assert [name for name in snapshot(war / "post") if name != ".site-files"] == wanted


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_samples_digest_is_whole_and_has_no_chores_or_ids(tmp_path, language, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)  # drawing is slow, and tested above
    root = unpack_samples(tmp_path) / "campaigns/dow"
    run("mandate", "resolve-turn", root)
    files = posted(root, "--to", "whatsapp", "--lang", language)
    digest = files["digest.txt"].decode()
    assert len(digest) <= 2000
    assert {"en": "Lunon", "ru": "Лунон"}[language] in digest
    assert len(re.findall(r"\d+F \d+P \d+T \d+J", digest)) == 7
    texts = digest + "".join(raw.decode() for name, raw in files.items() if "sheet" in name)
    assert not re.findall(r"\w/\w|ˋ|\b(?:GM|[Мм]астер|borea|cinder|toll\))\b", texts)


def test_a_large_game_with_long_news_still_has_one_digest(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    root = write_world(tmp_path, 2, empires=20, width=90, height=60)
    write_files(root, {"turns/002/gm.yaml": {"news": "The river froze. " * 200}})
    send(root, 3, {}, GM)
    run("mandate", "resolve-turn", root)
    digest = posted(root, "--to", "discord", "--lang", "ru")["digest.txt"].decode()
    assert len(digest) <= 2000
    wanted = ("The river froze", "Победные очки", "15.01.2027", "A Comet", "Feast:", "Study it:")
    assert [piece for piece in wanted if piece not in digest] == []


def test_a_place_inside_a_city_is_listed_once(tmp_path):
    room = {"technologies": {"F4": {"effects": [{"type": "annex-slots", "value": 1}]}}}
    build(tmp_path, {"rules": room, "a": {"technologies": ["F4"]}})
    sheet = posted(tmp_path, "--to", "vk")["sheet-a.txt"].decode()
    (line,) = (line for line in sheet.splitlines() if "inside" in line)
    about, _, sites = line.partition(")")
    assert sites.count(re.search(r"[A-Z]\d+", about)[0]) == 1
