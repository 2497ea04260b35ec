"""Reading posts: nothing is guessed, and nothing is dropped."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mandate.words.scores import HERE, cases, meaning, receipt, score, world
from tests.reader.noise import other_words, with_other_words
from tests.support import PROJECT
from turnkeeper.core.text import without_mentions
from turnkeeper.mandate.storage.snippets import read_snippet
from turnkeeper_cli.mandate.views.receipt import receipt_text

SETS = sorted(path.stem for path in (HERE / "regression").glob("*.yaml"))
RESEARCH, CAMP, FORGE = (
    {"research": "P1"},
    {"build": "camp", "at": "G5"},
    {"build": "forge", "at": "G6"},
)
TEMPLE = {"build": "temple", "at": "F7"}


def phrases(name):
    return cases(HERE / f"regression/{name}.yaml")


def orders_of(*posts):
    got = receipt(*posts)
    assert [question.problems for question in got.questions] == []
    return got.data["orders"]


@pytest.mark.parametrize("name", SETS)
def test_nothing_wrong_is_filed_unasked(name):
    assert [case["text"] for case in phrases(name) if score(case)[0].is_misfiled] == []


@pytest.mark.parametrize("name", [name for name in SETS if name.startswith("posts")])
def test_most_posts_are_ticked_right_and_few_wrong(name):
    scores = [score(case)[0] for case in phrases(name)]
    assert sum(one.is_right for one in scores) >= 0.8 * len(scores)
    assert sum(one.has_wrong_tick for one in scores) <= 0.05 * len(scores)


@cache
def certain_posts():
    texts = (case["text"].strip() for name in SETS for case in phrases(name))
    return [text for text in texts if is_filed(text) and "\n" not in text and is_plain(text)]


def is_filed(*posts):
    got = receipt(*posts)
    return bool(got.understood) and not got.questions


def is_plain(text):
    """Words in quotes, in YAML or in a special order are the player's own text."""
    opens_with_an_order = receipt(text).orders.lines[0].line.is_order  # talk before it may be any
    return opens_with_an_order and not re.search(
        r"""["«'{]|(?i:особый приказ|special order)""", text
    )


@given(data=st.data())
def test_a_certain_post_with_other_words_in_or_after_it_is_never_filed_unasked(data):
    text = data.draw(st.sampled_from(certain_posts()))
    changed = data.draw(with_other_words(text, world()[1].lexicon))
    assert not is_filed(changed), changed
    assert not is_filed(text, data.draw(other_words(world()[1].lexicon)))


def test_a_receipt_needs_none_of_the_libraries_that_a_page_lacks():
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["typer", "rich", "jsonschema", "filelock", "pymorphy3", "bs4"]))
from pathlib import Path
from turnkeeper import mandate
from turnkeeper.core.text import without_mentions
from turnkeeper.mandate.preview import preview
from turnkeeper_cli.mandate.views.order_page import checker
from turnkeeper_cli.mandate.views.receipt import receipt_text
root = Path({str(HERE / "world")!r})
files = {{p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*.yaml")}}
game = mandate.load(files)
post = "Build a Forge at G6\\n- {{build: camp}}"
page = object.__new__(checker.DraftChecker)
page.vocabulary = checker.Vocabulary(game.state, game.inputs.gm.event, checker.PageForms({{}}))
page.outlooks, page.language = preview(game.state), "en"
print(receipt_text(page.receipt("north", post)))
"""
    ran = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script], capture_output=True, encoding="utf-8"
    )
    assert "1. Build Forge at G6 — 1F 3T" in ran.stdout, ran.stderr
    assert "1 line needs an answer" in ran.stdout


@pytest.mark.parametrize(
    "items",
    [
        "1. research: P1\n2. {build: camp, at: G5}",
        "* research: P1\n* build: camp, at: G5",
        "•\tresearch: P1\n•\t{build: camp, at: G5}",
        "-{research: P1}\n-{build: camp, at: G5}",
        "research: P1\n- {build: camp, at: G5}",
        "\u200e- research: P1\n\u200e- build: camp\n  at: G5",
        "- изучить: P1\nСпасибо.\n- построить: Лагерь\nгде: g5",
        "  - {research: P1}\nСтрою лагерь на G5",
        "[hide=9]- research: P1\n- {build: camp,\n   at: G5}[/hide]",
        "[quote]\nприказы:\n- declare-war: free\n[/quote]\n- research: P1\n- {build: camp, at: G5}",
    ],
)
def test_no_way_of_listing_loses_an_order(items):
    assert orders_of(f"приказы:\n{items}") == [RESEARCH, CAMP]


def test_an_unindented_key_belongs_to_its_order_and_entities_are_decoded():
    post = "приказы:\n- research: P1\npay: 2P\n- found: salt\n  name: Salt &amp; Iron\n  at: I4"
    assert orders_of(post) == [
        {"research": "P1", "pay": "2P"},
        {"found": "salt", "name": "Salt & Iron", "at": "I4"},
    ]


@pytest.mark.parametrize(
    "line",
    [
        "accesss: [free]",
        "ctiy: belgrad",
        "choice: maybe",
        "pya: 2P",
        "- праздник",
        "- {build: camp",
        "turn: 6",
        "[quote]Изучаю F2",
    ],
)
def test_a_line_that_cannot_be_read_is_a_question(line):
    assert receipt(f"приказы:\n- research: P1\n{line}").questions


def test_a_whole_orders_file_is_read_as_it_stands():
    text = """empire: north
any: 1J
designs:
  spears:
    name: Spears
    weapon: melee-1
integration:
  belgrad: {from: 2P, to: 2F}
access:
- free
orders:
  # the most important
  - recruit: first
    design: spears
    expand:
      - I10
      - J10
    if_short: skip
  - {cast: divine-might, squad: first, attack: 6, when: {any: [{fight: 2}, {hex: [I10]}]}}
choice: shelter
"""
    got, state = receipt(text), world()[0]
    assert not got.questions
    assert meaning(state, "north", got.data) == meaning(state, "north", read_snippet(text)[0])
    again = receipt("\n".join(one.line for one in got.understood))
    assert again.data == got.data


@pytest.mark.parametrize(
    ("later", "orders", "replaces"),
    [
        ("Ещё храм на F7", [CAMP, RESEARCH, FORGE, TEMPLE], False),
        ("Вместо лагеря на G5 строю храм на F7", [TEMPLE, RESEARCH, FORGE], False),
        ("Храм вместо лагеря", [{"build": "temple", "at": "G5"}, RESEARCH, FORGE], False),
        ("Лагерь не на G5, а на G7", [{"build": "camp", "at": "G7"}, RESEARCH, FORGE], False),
        ("В P1 вкладываю только 2 БУ", [CAMP, {"research": "P1", "pay": "2P"}, FORGE], False),
        ("Кузня не нужна", [CAMP, RESEARCH], False),
        ("Отменяю кузню", [CAMP, RESEARCH], False),
        ("Кузню на G6 не строю", [CAMP, RESEARCH], False),
        ("Research F2 instead of P1", [CAMP, {"research": "F2"}, FORGE], False),
        ("Лучше лагерь на G7", [{"build": "camp", "at": "G7"}, RESEARCH, FORGE], False),
        ("Ещё лагерь на G7", [CAMP, RESEARCH, FORGE, {"build": "camp", "at": "G7"}], False),
        ("Видел обновлённую карту. Храм на F7", [CAMP, RESEARCH, FORGE, TEMPLE], False),
        ("Лагерь G5\nИзучаю P1\nХрам F7", [CAMP, RESEARCH, TEMPLE], True),
        ("Переделал заявку:\nХрам F7", [TEMPLE], True),
        ("приказы:\n- {build: temple, at: F7}", [TEMPLE], True),
        ("Пропускаю ход", [], True),
    ],
)
def test_a_later_post_amends_or_replaces_and_the_receipt_says_which(later, orders, replaces):
    posts = ("Лагерь G5\nИзучаю P1\nКузня G6", "Всем удачи!", later)
    assert receipt(*posts).data["orders"] == orders
    assert ("заменило" if replaces else "дополнило") in receipt_text(receipt(*posts))


@pytest.mark.parametrize(
    "later",
    [
        "Вместо библиотеки храм на F7",
        "Отменяю храм",
        "Всё отменяю",
        "Build a Temple at F7 instead",
        "Лагерь перенесу на следующий ход",
        "Лагерь в топку",
        "Лучше изучу Мореходство",
        "Мой прошлый пост не считайте",
        "Подождите с моими приказами, перепишу",
        "Последний пункт убираю",
        "Поменяйте местами",
    ],
)
def test_a_change_that_fits_no_earlier_order_is_a_question(later):
    assert receipt("Лагерь G5\nИзучаю P1", later).questions


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_like_order_in_a_later_post_is_asked_about_and_both_offers_work(language):
    first, other = "Лагерь G5\nИзучаю P1", {"build": "camp", "at": "G7"}
    (question,) = receipt(first, "Лагерь на G7", language=language).questions
    more, rather = (line for _, line in question.offers)
    assert orders_of(first, more) == [CAMP, RESEARCH, other]
    assert orders_of(first, rather) == [other, RESEARCH]


def test_a_player_answers_a_question_by_posting_the_order():
    assert orders_of("Изучаю P1\nстрою храм", "Храм на F7") == [RESEARCH, TEMPLE]
    assert "сообщение: «строю храм»" in receipt_text(receipt("строю храм", "Храм на F7"))


def test_every_word_of_any_post_is_used_marked_or_listed():
    """Posts are made of the phrases' own lines, cut, spliced and shuffled."""
    random = Random(12)
    lines = [line for name in SETS for case in phrases(name) for line in case["text"].split("\n")]
    lines += [
        "приказы:",
        "- research: P1",
        "pay: 2P",
        "designs:",
        "  x: {weapon: melee-1}",
        "{",
        "",
    ]
    for _ in range(300):
        posts = []
        for _ in range(random.randint(1, 2)):
            chosen = [random.choice(lines).split(" ") for _ in range(random.randint(1, 6))]
            for words in (words for words in chosen if random.random() < 0.5):
                at = random.randrange(len(words))
                words[at : at + random.randint(0, 2)] = random.choice(lines).split(" ")[:3]
                if random.random() < 0.3:
                    random.shuffle(words)
            posts.append("\n".join(map(" ".join, chosen)))
        got = receipt(*posts)
        post, text = got.posts[-1], " ".join(receipt_text(got).split())
        read = [line for own, line in got.orders.lines if own is post]
        said = letters(row.body for row in post.rows if row.counts)
        assert not said - letters(line.text for line in read), posts
        for line in read:
            shown = without_mentions(" ".join(line.text.split()))[:40]
            is_shown = line.outcome == "suggested" and got.orders.is_given
            assert shown in text or not (line.is_talk or is_shown), posts
            assert not (line.outcome == "certain" and line.unused), posts


def letters(texts):
    return Counter(char for text in texts for char in text if char.isalnum())


def test_the_guides_examples_are_understood():
    guide = (PROJECT / "docs/mandate/orders.md").read_text(encoding="utf-8")
    rows = guide.partition("|---|---|\n")[2].partition("\n\n")[0].split("\n")
    lines = [cell for row in rows for cell in row.strip("| ").split(" | ")]
    assert len(lines) > 20
    for line in lines:
        got = receipt(line)
        assert got.understood, line
        assert not got.questions, line


def test_answers_and_a_line_of_like_squads_are_no_full_set():
    first = "Лагерь G5\nИзучаю P1\nСтрою храм\nСтрою кузню\nСтрою библиотеку"
    built = orders_of(first, "Храм на F7\nКузня на G6\nБиблиотека на G7")
    assert built == [CAMP, RESEARCH, TEMPLE, FORGE, {"build": "library", "at": "G7"}]
    assert orders_of("Лагерь G5\nИзучаю P1", "3 отряда лучников в патруль")[:2] == [CAMP, RESEARCH]


def test_a_post_that_leaves_fewer_like_squads_says_so():
    text = receipt_text(receipt("3 отряда лучников в патруль", "Приказы:\nЛучники в патруль"))
    assert text.count("Больше не действует") == 2


@pytest.mark.parametrize(
    "line", ["2 отряда в гарнизон Ладоги", "2 отряда с вилами, гарнизон Ладоги"]
)
def test_a_question_about_a_design_keeps_the_squads_number_and_task(line):
    (question,) = receipt(line).questions
    assert question.offers
    for _, option in question.offers:
        assert [(o["city"], o["duty"]) for o in orders_of(option)] == [("ladoga", "garrison")] * 2


def test_a_question_names_the_words_that_are_not_known():
    assert "Не учтено: вилами." in receipt_text(receipt("Отряд с вилами в гарнизон Ладоги"))


def test_a_miracle_finds_a_squad_by_its_number_without_quotes():
    got = receipt("2 отряда лучников в патруль\nБожественная Мощь на лучники-2, атака +6")
    assert got.data["orders"][2]["squad"] == "лучники-2"


@pytest.mark.parametrize(
    "card",
    [
        "Название: Волки\nОружие: ближнее 1\nБроня: лёгкая",
        "Отряд «Волки», ближнее 1, в патруль\nБроня: лёгкая",
        "Name: Wolves\nWeapon: melee 1\nArmour: light",
    ],
)
def test_a_cards_label_is_half_of_a_pieces_name(card):
    got = receipt(card)
    (design,) = got.data["designs"].values()
    assert design["name"] in ("Волки", "Wolves")
    assert (design["weapon"], design["armour"]) == ("melee-1", "light-1")
