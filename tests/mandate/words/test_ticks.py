"""A tick is on what the player meant, or on nothing."""

import pytest

from tests.mandate.words.scores import receipt, world
from tests.mandate.words.test_reader import CAMP, FORGE, RESEARCH
from turnkeeper_cli.mandate.views.receipt import receipt_text

LIST = "1. Лагерь G5\n2. Изучаю P1\n3. Кузня G6"
WAR = "Объявляю войну Вольным"


def ticked(*posts):
    return receipt(*posts).data["orders"]


def offered(*posts):
    return [offer for question in receipt(*posts).questions for _, offer in question.offers]


def test_an_address_to_the_gm_is_not_the_technology_that_sounds_like_it():
    assert ticked("Мастер, изучаю Свет Цивилизации") == [RESEARCH]
    assert ticked("Мастер, а Логистика что даёт") == []
    assert "Мастера" not in " ".join(offered("Мастер, а Философы что дают?"))


@pytest.mark.parametrize(
    ("posts", "orders"),
    [
        ((LIST, "~~Лагерь G5~~ передумал"), [RESEARCH, FORGE]),
        ((LIST, "~~2. Изучаю P1~~ передумал"), [CAMP, FORGE]),
        ((LIST, "отменяю [s]лагерь[/s]"), [RESEARCH, FORGE]),
        ((LIST, "~~праздник~~ передумал"), [CAMP, RESEARCH, FORGE]),
        ((f"{LIST}\n~~4. Храм F7~~ передумал",), [CAMP, RESEARCH, FORGE]),
        ((LIST, "Стены убираю"), [CAMP, RESEARCH, FORGE]),
        ((LIST, "Отменяю исследование"), [CAMP, FORGE]),
        ((LIST, "Отменяю войну"), [CAMP, RESEARCH, FORGE]),
        ((f"{WAR}\n{LIST}", "Отменяю войну"), [CAMP, RESEARCH, FORGE]),
        ((f"{WAR}\n{LIST}", "Отменяю войну с Вольными"), [CAMP, RESEARCH, FORGE]),
        ((LIST, "передумал"), [CAMP, RESEARCH]),
    ],
)
def test_only_the_order_that_is_meant_is_taken_back(posts, orders):
    assert ticked(*posts) == orders


@pytest.mark.parametrize("later", ["Пункт 2 убираю", "Второй пункт убираю", "Cancel item 2"])
def test_an_order_named_by_its_number_is_only_offered(later):
    first = f"{LIST}\n4. Беженцев прогоняем"
    assert receipt(first, later).data == receipt(first).data
    assert offered(first, later) == ["Отменить приказ: Изучить: P1 Свет Цивилизации"]


@pytest.mark.parametrize("joint", ["\n", ", ой ", ". "])
def test_another_hex_goes_to_the_order_that_had_the_wrong_one(joint):
    moved = {"build": "camp", "at": "G7"}
    assert ticked(f"{LIST}{joint}не G5 а G7") == [moved, RESEARCH, FORGE]


@pytest.mark.parametrize("later", ["не I11 а H10", "H10 вместо I11", "Лучники на H10, а не на I11"])
def test_a_squad_keeps_its_other_hexes_when_one_is_corrected(later):
    (squad,) = ticked("Лучники экспансия I10, I11", later)
    assert squad["expand"] == ["I10", "H10"]


@pytest.mark.parametrize(
    ("typed", "plain"), [("Альдейгью", "Альдейгья"), ("Белую Вежу", "Белая Вежа")]
)
def test_a_new_name_that_may_be_inflected_is_offered_both_ways(typed, plain):
    line = f"Основываю {typed} на I6"
    assert ticked(line) == []
    assert offered(line) == [f"Основать город «{name}» на I6" for name in (plain, typed)]
    assert ticked(f"Основываю город «{typed}» на I6")[0]["name"] == typed


@pytest.mark.parametrize(
    "post",
    [
        "3 отряда лучников экспансия I10: один на I11, второй на H10, третий в патруль",
        "3 отряда лучников в патруль: один в гарнизон, двое на фортификацию",
        "3 отряда лучников в патруль:\nпервый отряд лучников в патруль\nвторой отряд в гарнизон",
        "3 отряда лучников: один в патруль, второй в гарнизон",
    ],
)
def test_squads_that_are_counted_and_then_listed_are_not_raised_twice(post):
    assert len(ticked(post)) <= 3
    assert receipt(post).questions


def test_listed_squads_share_the_task_that_is_said_before_them():
    squads = ticked("2 отряда лучников на экспансию: один на I10, второй на I11")
    assert [squad["expand"] for squad in squads] == [["I10"], ["I11"]]
    assert len(ticked("2 отряда лучников в патруль, третий в гарнизон")) == 3


def test_a_hex_and_around_is_more_than_the_hex():
    assert ticked("Лучники осветить G6 и вокруг")[0]["brighten"] == {"around": "G6"}
    assert ticked("Лучники экспансия I10 и вокруг")[0]["expand"] == {"toward": "I10"}
    assert ticked("Лучники осветить G6, G7 и вокруг") == []


@pytest.mark.parametrize(
    ("post", "said"),
    [
        ("Изучаю P1 за 2 БУ", "додумано: сколько вложить"),
        ("Основываю Псков на I6", "додумано: какое название"),
        ("Лучники на I10", "додумано: что делать отряду"),
        ("Лагерь G5\nхотя нет", "додумано: что отменяется"),
    ],
)
def test_a_receipt_says_which_part_is_assumed(post, said):
    assert said in " ".join(receipt_text(receipt(post)).split())


def test_what_is_left_unnamed_gets_an_id_in_the_campaigns_language():
    first = "Отряд без снаряжения в патруль\nОтряд (ближнее 1) в патруль"
    posts = (first, "Ещё отряд (лёгкая броня) в гарнизон")
    squads = ticked(*posts)
    assert [squad["recruit"] for squad in squads] == ["отряд-1", "вооружённый-1", "вооружённый-2-1"]
    assert len(receipt(*posts).data["designs"]) == 2


def test_no_part_of_a_sentence_is_certain_while_another_is_in_doubt():
    got = receipt("Стрелки: дальнее 1 + лёгкая броня, отряд в патруль")
    assert got.understood
    assert all(one.is_open for one in got.understood)


def test_a_squad_that_is_named_before_its_equipment_gets_all_of_it():
    got = receipt("Стрелки: дальнее 1 + лёгкая броня, один отряд, патруль")
    assert got.data["designs"] == {
        "стрелки": {"name": "Стрелки", "weapon": "ranged-1", "armour": "light-1"}
    }
    assert [squad["design"] for squad in got.data["orders"]] == ["стрелки"]


@pytest.mark.parametrize("joint", ["\n", ". "])
def test_a_second_thought_about_a_line_with_no_tick_cancels_no_other(joint):
    later = f"Может, храм F7{joint}Не надо"
    assert ticked(LIST, later) == ticked(f"{LIST}\n{later}") == [CAMP, RESEARCH, FORGE]
    assert ticked(LIST, "Может, храм F7", "передумал") == [CAMP, RESEARCH, FORGE]


@pytest.mark.parametrize(
    "post",
    [
        "Витязи - булавы и лёгкая броня, один отряд в патруль",
        "Отряд «Витязи»: вилы и лёгкая броня, патруль",
    ],
)
def test_a_squad_has_no_tick_if_an_unread_word_may_be_its_weapon(post):
    assert ticked(post) == []
    assert offered(post)


@pytest.mark.parametrize("post", ["Плачу 5 БЗ", "Мастер, гарнизон прикрывает лагеря?"])
def test_a_bare_sum_or_a_question_to_the_gm_offers_no_order(post):
    assert offered(LIST, post) == []
    assert receipt(LIST, post).questions


@pytest.mark.parametrize(
    ("post", "offer"),
    [
        ("город Псков на I6 за 8ф 4п", "Основать город «Псков» на I6, вложить 8F 4P"),
        ("Антитеза на 3 против Орды", "Чудо «Антитеза» против империи Орда, X = 3"),
        ("ну всё, сосед, давай мир", "Предложить мир империи «Орда»"),
    ],
)
def test_a_hasty_wording_is_offered(post, offer):
    assert offer in offered(post)


def test_all_that_is_above_can_be_taken_back():
    assert ticked(LIST, "всё что выше отменяю, переписываю ход\nЛагерь G5") == [CAMP]


def test_an_attack_in_the_post_that_declares_the_war_is_told_when_the_war_starts():
    _, _, outlook = world()
    at = outlook.turn.name(next(iter(outlook.turn.state.empires["free"].cities.values())).at)
    said = receipt_text(receipt(f"{WAR}\nДружина атакует {at}"))
    assert "на следующий ход после объявления" in " ".join(said.split())
