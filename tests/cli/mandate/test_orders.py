"""`orders template` and `orders import`."""

import shutil

import pytest

from tests.support import run, snapshot, write_files
from turnkeeper.mandate import load

ORDERS = "империя: Заря\nприказы:\n  - изучить: Т1\n  - {построить: Лагерь, где: К4}\n"
POSTS = {
    "bare": ORDERS,
    "prose": f"Всем привет! Мой ход:\n\n{ORDERS}\nУдачи: она вам пригодится.\n",
    "fence": f"Ход:\n```yaml\n{ORDERS}```\nP.S. мир?\n",
    "tags": f"[b]Ход 1[/b]\n[spoiler=Приказы][code]{ORDERS}[/code][/spoiler]\n",
    "marked": f"Вот:\n\ufeff{ORDERS}".replace("  -", "\u00a0\u00a0-").replace("\n", "\r\n"),
}


def orders(*args, **options):
    return run("mandate", "orders", *args, **options)


def filed(root, id_):
    return [(order.verb, order.what) for order in load(root).inputs.orders[id_].orders]


@pytest.fixture
def empty(root):
    shutil.rmtree(root / "turns")
    return root


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("kind", POSTS)
def test_orders_are_found_in_a_post(empty, kind, encoding):
    orders("import", stdin=POSTS[kind].encode(encoding))
    assert filed(empty, "заря") == [("research", "T1"), ("build", "camp")]


def test_import_overwrites_only_when_told(root):
    before = snapshot(root)
    assert "--force" in orders("import", stdin=ORDERS.encode(), expect=1).said
    assert snapshot(root) == before
    orders("import", "--force", stdin=ORDERS.encode())
    assert filed(root, "заря") == [("research", "T1"), ("build", "camp")]


def test_a_mistake_is_shown_at_its_line_of_the_post_and_nothing_is_filed(empty):
    write_files(empty, {"post.txt": POSTS["prose"].replace("К4", "C3")})
    before = snapshot(empty)
    assert "post.txt:6:" in orders("import", "post.txt", expect=1).said
    assert snapshot(empty) == before


def test_one_players_post_cannot_be_filed_for_another(empty):
    orders("import", "--empire", "vale", stdin=ORDERS.encode(), expect=1)
    assert not (empty / "turns").exists()


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("suggest", [False, True])
def test_a_template_is_legal_as_it_comes(empty, lang, suggest):
    orders("template", "--lang", lang, *["--suggest"] * suggest)
    assert not (empty / "turns").exists()
    for path in sorted((empty / "templates/001").iterdir()):
        assert "9F 9P 9T 9J" in path.read_text(encoding="utf-8")
        orders("import", path)
    assert bool(filed(empty, "vale")) == suggest
    run("mandate", "resolve-turn")


def test_a_filled_in_template_is_kept(empty):
    orders("template")
    write_files(empty, {"templates/001/vale.yaml": "orders: [{research: P1}]\n"})
    before = snapshot(empty)
    assert "--force" in orders("template", expect=1).said
    orders("template", "--out", "turns/001/orders", expect=1)
    assert snapshot(empty) == before
