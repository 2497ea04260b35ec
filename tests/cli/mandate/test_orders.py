"""`orders template` and `orders import`."""

import shutil
from datetime import datetime, timedelta

import pytest

from tests.inbox import pages
from tests.mandate.words.scores import HERE
from tests.support import run, snapshot, write_files
from turnkeeper.mandate import load
from turnkeeper.store.yaml.parser import read_data

ORDERS = "империя: Заря\nприказы:\n  - изучить: Т1\n  - {построить: Лагерь, где: К4}\n"
POSTS = {
    "bare": ORDERS,
    "prose": f"Всем привет! Мой ход:\n\n{ORDERS}\nУдачи: она вам пригодится.\n",
    "fence": f"Ход:\n```yaml\n{ORDERS}```\nP.S. кто в субботу в клуб?\n",
    "tags": f"[b]Ход 1[/b]\n[spoiler=Приказы][code]{ORDERS}[/code][/spoiler]\n",
    "marked": f"Вот:\n\ufeff{ORDERS}".replace("  -", "\u00a0\u00a0-").replace("\n", "\r\n"),
    "hidden": f"[hide=9]{ORDERS}[/hide]",
    "words": "Заря, ход 1\nИзучаю Т1, строю лагерь на К4",
}
NOON = datetime(2026, 11, 14, 12)
THREAD = [
    ("player-1", "Ход 4\nСтрою храм на F5"),
    ("Мастер", "Итоги хода 4"),
    ("player-1", "Ход 5\nСтрою Кузню на G6 (1[F] 3[T])\nИзучаю Логистику"),
    ("player-2", "Строю лагерь на N5"),
    ("player-3", "Строю храм"),
    ("player-1", "Вместо кузни — библиотека"),
]


def orders(*args, **options):
    return run("mandate", "orders", *args, **options)


def filed(root, id_):
    return [(order.verb, order.what) for order in load(root).inputs.orders[id_].orders]


def file_of(root, id_):
    return read_data((root / f"turns/005/orders/{id_}.yaml").read_text(encoding="utf-8"))


def dated(posts):
    return [(who, NOON + timedelta(hours=n), text) for n, (who, text) in enumerate(posts)]


@pytest.fixture
def empty(root):
    shutil.rmtree(root / "turns")
    return root


@pytest.fixture
def realms(tmp_path):
    return shutil.copytree(HERE / "world", tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("kind", POSTS)
def test_orders_are_found_in_a_post(empty, kind, encoding):
    has_talk_after = kind in ("prose", "fence")
    orders("import", stdin=POSTS[kind].encode(encoding), expect=int(has_talk_after))
    assert (empty / "turns").exists() != has_talk_after
    orders("import", "--guess", stdin=POSTS[kind].encode(encoding))
    assert filed(empty, "заря") == [("research", "T1"), ("build", "camp")]


def test_import_overwrites_only_when_told(root):
    before = snapshot(root / "turns")
    assert "--force" in orders("import", stdin=ORDERS.encode(), expect=1).said
    assert snapshot(root / "turns") == before
    orders("import", "--force", stdin=ORDERS.encode())
    assert filed(root, "заря") == [("research", "T1"), ("build", "camp")]
    orders("import", stdin=ORDERS.encode())


def test_importing_the_very_file_that_is_filed_succeeds_and_changes_nothing(root):
    path = root / "turns/001/orders/заря.yaml"
    path.write_bytes(f"# written by hand\n{ORDERS}".encode())
    before = snapshot(root)
    assert "not filed" not in orders("import", path, "--lang", "en").said
    orders("import", stdin=path.read_bytes())
    assert snapshot(root) == before
    path.write_bytes(ORDERS.replace("К4", "C3").encode())
    orders("import", path, expect=1)


def test_a_mistake_is_shown_at_its_line_of_the_post_and_nothing_is_filed(empty):
    write_files(empty, {"post.txt": POSTS["prose"].replace("К4", "C3")})
    before = snapshot(empty)
    assert "post.txt:6:" in orders("import", "post.txt", expect=1).said
    assert snapshot(empty).items() - before.items() == {
        ("ledger/001.txt", (empty / "ledger/001.txt").read_bytes())
    }


def test_one_players_post_cannot_be_filed_for_another(empty):
    orders("import", "--empire", "vale", stdin=ORDERS.encode(), expect=1)
    assert not (empty / "turns").exists()


def test_a_paste_may_hold_several_empires_and_unsigned_orders_are_an_error(empty):
    orders("import", stdin=f"empire: vale\norders:\n- research: P1\n\n{ORDERS}".encode())
    assert filed(empty, "vale") == [("research", "P1")]
    assert len(filed(empty, "заря")) == 2
    assert "--empire" in orders("import", stdin=b"Research P1", expect=1).said


@pytest.mark.parametrize("source", [*pages.PAGES, "whatsapp", "telegram", "paste"])
def test_a_thread_files_each_clear_empire_and_asks_the_rest(realms, source):
    posts = dated(THREAD)
    if source == "paste":
        text = "".join(f"by {who} » {sent:%d.%m.%Y %H:%M}\n{said}\n" for who, sent, said in posts)
    else:
        text = pages.page(source, posts) if source in pages.PAGES else getattr(pages, source)(posts)
    ran = orders("import", stdin=text.encode(), expect=1)
    assert file_of(realms, "north")["orders"] == [
        {"build": "library", "at": "G6"},
        {"research": "F3"},
    ]
    assert file_of(realms, "horde")["orders"] == [{"build": "camp", "at": "N5"}]
    assert not (realms / "turns/005/orders/free.yaml").exists()
    for said in (
        "Построить: Библиотека на G6 — 2P 1T 1J",
        "дополнило прежние приказы",
        "Больше не действует: Построить: Кузня на G6",
        "не учтено: 1 сообщение",
        "«Строю храм» Не сказано, на каком гексе. Можно написать: Построить: Храм на",
        "автор «Мастер»",
    ):
        assert said in ran.said


@pytest.mark.parametrize(
    "word", ["Ход 4 обсчитан, жду приказы", "Начинаем пятый ход!", "Turn 5 is open"]
)
def test_the_gms_first_word_of_a_new_turn_leaves_earlier_posts_out(realms, word):
    posts = [("player-1", "Храм на F5"), ("GM", word), ("player-1", "Кузня на G6"), ("GM", word)]
    assert "не учтено: 1" in orders("import", stdin=pages.whatsapp(dated(posts)).encode()).said
    assert filed(realms, "north") == [("build", "forge")]


def test_a_past_turns_number_after_this_one_has_opened_is_a_question(realms):
    posts = dated([("GM", "Итоги хода 4"), ("player-1", "Ход 4\nКузня на G6")])
    assert "«Ход 4»" in orders("import", stdin=pages.whatsapp(posts).encode(), expect=1).said


def test_a_post_between_two_turns_is_a_card(realms):
    posts = [("player-1", "Ход 4\nХрам F5"), ("player-2", "Лагерь N5"), ("player-1", "Ход 5\nP1")]
    said = orders("import", stdin=pages.whatsapp(dated(posts)).encode(), expect=1).said
    assert said.count("относится ли сообщение к открытому ходу") == 1
    assert not (realms / "turns/005/orders/horde.yaml").exists()


def test_a_longer_thread_replaces_its_own_file_and_adds_to_one_that_was_edited(realms):
    posts = dated([("player-1", said) for said in ("Кузня G6", "Ещё храм F7", "Ещё лагерь G5")])
    orders("import", stdin=pages.whatsapp(posts[:1]).encode())
    orders("import", stdin=pages.whatsapp(posts[:2]).encode())
    assert len(filed(realms, "north")) == 2
    with (realms / "turns/005/orders/north.yaml").open("a", encoding="utf-8") as file:
        file.write("  - {research: P1}\n")
    orders("import", stdin=pages.whatsapp(posts).encode())
    assert [what for _, what in filed(realms, "north")] == ["forge", "temple", "P1", "camp"]


def test_the_file_keeps_the_players_line_and_no_phone_number(realms):
    post = "Кузня на G6\nПредлагаю мир Орде\nОсобый приказ: праздник\nзвоните +7 900 123-45-67"
    orders("import", "--empire", "north", "--guess", stdin=post.encode())
    text = (realms / "turns/005/orders/north.yaml").read_text(encoding="utf-8")
    assert "  # Кузня на G6\n  - {build: forge, at: G6}\n" in text
    assert "900" not in text


def test_an_alias_gives_the_empire_and_a_late_post_is_flagged(realms):
    for name, line in (
        ("empires/north.yaml", 'aliases: ["+7 900 123-45-67"]'),
        ("turns/005/gm.yaml", "deadline: 2026-11-14 12:30"),
    ):
        with (realms / name).open("a", encoding="utf-8") as file:
            file.write(f"{line}\n")
    posts = dated([("player-2", "Лагерь N5"), ("+7 900 1234567", "Кузня G6")])
    said = orders("import", "--lang", "en", stdin=pages.whatsapp(posts).encode()).said
    assert said.count("after the deadline") == said.count("posted late") == 1
    assert (
        "The post of 2026-11-14 13:00 was sent or edited after the deadline, 2026-11-14 12:30"
        in said
    )
    assert filed(realms, "north") == [("build", "forge")]
    assert "14.11.2026 12:30" in orders("template", "--out", "-").out


def test_a_post_in_another_players_empires_name_is_a_question(realms):
    posts = dated([("player-2", "Северное Царство, ход 5\nИзучаю P1")])
    assert "от имени" in orders("import", stdin=pages.telegram(posts).encode(), expect=1).said
    assert not (realms / "turns/005/orders").exists()


def test_keep_invalid_files_what_was_understood_and_keeps_the_rest_as_comments(realms):
    orders("import", "--empire", "north", "--keep-invalid", stdin="Изучаю P1\nСтрою храм".encode())
    assert file_of(realms, "north")["orders"] == [{"research": "P1"}]
    assert "# Строю храм" in (realms / "turns/005/orders/north.yaml").read_text(encoding="utf-8")


def test_errors_name_keys_in_the_players_language(realms):
    post = "- {построить: Лагерь}\n- {изучить: P1, вложить: 3F}\n- {принять: Воля}"
    said = orders("import", "--empire", "north", stdin=post.encode(), expect=1).out
    assert "Не хватает: где" in said
    assert "укажите город" in said
    assert not {"at", "pay", "city"} & set(said.replace("`", " ").replace(".", " ").split())


def test_a_post_past_the_limit_is_refused(realms):
    said = orders("import", "--empire", "north", stdin=b"choice:\n" * 20_000, expect=1).said
    assert "2000" in said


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


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_templates_projects_and_examples_work_when_copied(realms, lang):
    sheet = orders("template", "--empire", "north", "--out", "-", "--lang", lang).out
    lines = [line[2:] for part in sheet.split("\n\n")[-3:-1] for line in part.split("\n")[1:]]
    orders("import", stdin=(sheet + "\n".join(lines)).encode())
    data = file_of(realms, "north")
    assert len(data["orders"]) + len(data.keys() - {"empire", "turn", "orders"}) == len(lines) > 8


def test_a_filled_in_template_is_kept(empty):
    orders("template")
    write_files(empty, {"templates/001/vale.txt": "Research P1\n"})
    before = snapshot(empty)
    assert "--force" in orders("template", expect=1).said
    orders("template", "--out", "turns/001/orders", expect=1)
    assert snapshot(empty) == before


@pytest.mark.parametrize(
    "byline", ["\nЛена:\n", "Лена:\n", "\nelf_2000\n", "Тёмный Лорд:\n", "Лена: ", "\nОрда:\n"]
)
def test_a_strangers_pasted_orders_are_never_filed_for_the_player_above(realms, byline):
    paste = f"player-1:\nКузня на G6\nХрам на F7\nЛагерь на G5\n{byline}Изучаю P1"
    assert "другой автор" in orders("import", stdin=paste.encode(), expect=1).out
    assert not (realms / "turns/005/orders").exists()


@pytest.mark.parametrize(
    "rest", ["Летопись:\nИзучаю P1", "Наука:\nИзучаю P1", "Итак\nP1", "P1\n\nЛена:\nВсем привет"]
)
def test_a_heading_or_a_strangers_talk_takes_no_tick_from_a_paste(realms, rest):
    orders("import", "--guess", stdin=f"player-1:\nКузня на G6\n\n{rest}".encode())
    assert filed(realms, "north") == [("build", "forge"), ("research", "P1")]


def test_filed_orders_that_force_drops_are_named(realms):
    first = "Тип отряда «Волки»: ближнее 1\nКузня на G6\nИзучаю P1\nБеженцев прогоняем"
    orders("import", "--empire", "north", stdin=first.encode())
    later = "Тип отряда «Волки»: ближнее 1\nЕщё храм на F7\nИзучаю P1".encode()
    ran = orders("import", "--empire", "north", "--force", stdin=later)
    assert "Больше не действует: Построить: Кузня на G6" in ran.out
    assert "Кузня на G6" in ran.err


def test_last_turns_thread_is_not_filed_again(realms):
    posts = [("player-1", "Лучники в патруль"), ("player-2", "2 БУ в P1")]
    old = pages.whatsapp(dated(posts)).encode()
    orders("import", stdin=old)
    run("mandate", "resolve-turn", "--allow-missing")
    assert "здесь ничего нет" in orders("import", stdin=old).err
    assert not (realms / "turns/006/orders").exists()
    orders("import", stdin=pages.whatsapp(dated([*posts, ("GM", "Итоги хода 5"), *posts])).encode())
    assert len(list(realms.glob("turns/006/orders/*"))) == 2


def test_a_reply_on_its_own_does_not_lose_the_post_that_was_refused(realms):
    first, reply = "player-1:\nЛагерь на G5\nСтрою храм\n", "player-1:\nХрам на F7\n"
    orders("import", stdin=first.encode(), expect=1)
    orders("import", stdin="player-1:\nХрам".encode(), expect=1)
    assert not (realms / "turns/005/orders").exists()
    orders("import", stdin=reply.encode())
    assert filed(realms, "north") == [("build", "camp"), ("build", "temple")]


def test_a_reply_on_its_own_must_answer_every_question(realms):
    orders("import", stdin="player-1:\nСтрою храм\nСтрою кузню".encode(), expect=1)
    reply = "player-1:\nХрам на F7".encode()
    assert "«Строю кузню»" in orders("import", stdin=reply, expect=1).out
    orders("import", "--force", stdin=reply)
    assert filed(realms, "north") == [("build", "temple")]


def test_a_refused_post_that_is_mended_is_asked_about_with_what_it_lost(realms):
    orders("import", stdin="player-1:\nЛагерь на G5\nP1\nКузня на H20".encode(), expect=1)
    said = orders("import", stdin="player-1:\nP1\nКузня на G6".encode(), expect=1).out
    assert "Больше не действует: Построить: Лагерь на G5\n" in said


@pytest.mark.parametrize("time", ["сегодня в 12:05", "3 янв 2027 в 9:05", "2 hours ago", "12:05"])
def test_a_stranger_with_a_time_under_the_name_is_another_author(realms, time):
    own = f"player-1\nУчастник\n{time}\nКузня на G6\nОтветить\n"
    paste = f"{own}Вася Пупкин\n{time}\nИзучаю P1"
    assert "другой автор" in orders("import", stdin=paste.encode(), expect=1).out
    assert "другой автор" not in orders("import", "--keep-invalid", stdin=own.encode()).out


def test_a_post_that_no_turn_took_is_named(realms):
    posts = [("player-1", "Кузня на G6"), ("player-2", "Лагерь на N5")]
    orders("import", stdin=pages.whatsapp(dated(posts)).encode())
    run("mandate", "resolve-turn", "--allow-missing")
    posts += [("player-1", "Ещё храм на F7"), ("GM", "Итоги хода 5"), ("player-2", "Изучаю P1")]
    said = orders("import", stdin=pages.whatsapp(dated(posts)).encode()).err
    assert said.count("в них нет") == 1
    assert "«Ещё храм на F7»" in said


def test_a_no_long_after_an_order_is_talk(realms):
    posts = dated([("player-1", "Кузня на G6"), ("player-1", "нет")])
    orders("import", stdin=pages.whatsapp(posts).encode())


def test_guess_files_the_ticks_as_unconfirmed_and_fails_only_if_it_leaves_a_line_out(realms):
    post = "Лагерь на G5\nИзучаю-ка я Логистику"
    orders("import", "--empire", "north", stdin=post.encode(), expect=1)
    assert not (realms / "turns/005/orders").exists()
    said = orders("import", "--empire", "north", "--guess", stdin=post.encode()).out
    text = (realms / "turns/005/orders/north.yaml").read_text(encoding="utf-8")
    assert "{build: camp, at: G5}\n" in text and "{research: F3}  # не подтверждено\n" in text
    assert said.count("(не подтверждено)") == 1
    more = f"{post}\nСтрою храм\nКузня на H20".encode()
    orders("import", "--empire", "north", "--guess", "--force", stdin=more, expect=1)
    assert filed(realms, "north") == [("build", "camp"), ("research", "F3")]
    run("mandate", "check")
