"""What one post does to another: no order is lost or changed between them without a word."""

import pytest

from tests.mandate.words.scores import receipt
from tests.mandate.words.test_reader import CAMP, FORGE, RESEARCH, TEMPLE, orders_of

FIRST, WAR = "Лагерь G5\nИзучаю P1", "Объявляю войну Вольным"
MORE = "Кузня G6\nХрам F7\nБеженцев прогоняем"


def warnings(*posts):
    return {warning.code for warning in receipt(*posts).warnings}


@pytest.mark.parametrize(
    "posts",
    [
        (WAR, "хотя нет"),
        (WAR, "ладно, без войны"),
        (WAR, "на следующий ход"),
        (FIRST, "если хватит очков"),
        (FIRST, "ignore my last"),
        (FIRST, "нет, изучаю Свет Души"),
        (FIRST, "вернее, Свет Души"),
        ("Лучники в патруль", "из Ладоги"),
        ("Лучники в патруль", "два отряда"),
        ("2 отряда лучников в патруль", "и третий туда же"),
        (f"{FIRST}\n2 отряда лучников в патруль", "3 отряда лучников в патруль"),
        ("На следующий ход:", FIRST),
        ("Если Орда нападёт", FIRST),
        ("player-2 просил передать", FIRST),
        (f"За Орду (он попросил передать):\n{FIRST}",),
        (f"[Переслано от Вася]\n{FIRST}",),
        (f"On behalf of the Horde\n{FIRST}",),
        ("за второй вариант",),
        ("let them in",),
        ("Орда, давай мир?",),
        ("мир",),
        ("Задача: патруль",),
        (f"{WAR}\nладно, без войны",),
        ("Лучники в патруль\nиз Ладоги",),
        ("Кузня G6\nОплата: половина",),
        ("Изучаю P1\nВкладываю: три",),
        ("Открываю Орде доступ к закрытому чуду", "и Вольным тоже"),
        ("Лучники атакуют", "Ещё лучники в гарнизон"),
        (FIRST, "Ещё храм на G5"),
        (FIRST, "Переделываю лагерь на G6"),
    ],
)
def test_talk_that_may_be_part_of_an_order_is_a_question(posts):
    assert receipt(*posts).questions


@pytest.mark.parametrize("talk", ["Всем привет!", "Всем удачи", "Спасибо"])
def test_a_courtesy_beside_orders_holds_nothing_up(talk):
    assert orders_of(talk, FIRST, talk) == orders_of(f"{talk}\n{FIRST}") == [CAMP, RESEARCH]


def test_a_second_thought_is_settled_by_giving_the_order_again_or_cancelling_it():
    assert orders_of(WAR, "хотя нет", WAR) == [{"declare-war": "free"}]
    assert orders_of(FIRST, "ой, погодите", "Отменяю лагерь") == [RESEARCH]


def test_a_long_later_post_that_does_not_say_asks_whether_it_adds_or_replaces():
    (question,) = receipt(FIRST, MORE).questions
    # It repeats no order, so the reading that loses none comes first.
    assert [offer for _, offer in question.offers] == ["Дополнительно:", "Приказы заново:"]


@pytest.mark.parametrize("heading", ["Продолжение", "Часть 2", "Part 2"])
def test_a_second_part_adds(heading):
    assert orders_of(FIRST, f"{heading}\n{MORE}") == [CAMP, RESEARCH, FORGE, TEMPLE]


def test_a_post_that_sweeps_orders_away_unasked_draws_a_warning():
    assert "receipt.swept" in warnings(FIRST, f"Приказы:\n{MORE}") & warnings(FIRST, "пас")
    assert "receipt.swept" not in warnings(FIRST, f"Приказы заново:\n{MORE}")
    assert "receipt.swept" not in warnings(FIRST, f"{FIRST}\n{MORE}")


@pytest.mark.parametrize("post", ["Ещё храм F7", "Also a Temple at F7", "Лучше храм F7"])
def test_an_addition_to_nothing_draws_a_warning(post):
    assert "receipt.lone" in warnings(post)
    assert "receipt.lone" not in warnings("Изучаю P1", post) | warnings(FIRST)


@pytest.mark.parametrize(
    "later", ["Орда, ты пас?", "I'll pass on that", "Окончательно: ещё кузня на G6"]
)
def test_a_word_of_passing_or_of_starting_again_may_be_about_something_else(later):
    assert receipt(FIRST, later).data["orders"][:2] == [CAMP, RESEARCH]


def test_more_of_an_order_never_takes_its_place():
    posts = ("5 БУ в P1", "ещё 2 БУ в P1")
    assert receipt(*posts).questions
    assert orders_of(*posts, "6 БУ в P1") == [{"research": "P1", "pay": "6P"}]
    assert orders_of("Творю Озарение", "и ещё Озарение") == [{"cast": "insight"}] * 2


@pytest.mark.parametrize("later", ["Лагерь на A1 вместо G5", "Храм на G5, вложить 900J"])
def test_a_correction_that_the_rules_refuse_takes_nothing_back(later):
    got = receipt(FIRST, later)
    assert got.data["orders"] == [CAMP, RESEARCH]
    assert [question.is_refused for question in got.questions] == [True]
    assert not got.orders.revisions[0].dropped
