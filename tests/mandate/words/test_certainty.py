"""Posts that were once misread in silence, and the forms that people plainly write."""

from datetime import datetime

import pytest

from tests.mandate.words.scores import receipt, world
from tests.mandate.words.test_reader import orders_of
from turnkeeper.core.languages import Name
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.model.empires import Veteran
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.rules.rulebook import EventOption
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.posts import Post
from turnkeeper.mandate.words.receipts import receipt_for
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.rows import Row

PATROL = {"recruit": "дружина-1", "design": "druzhina", "city": "belgrad", "duty": "patrol"}
RETINUE = {"recruit": "дружина-1", "design": "druzhina"}
TEMPLE, LADOGA = {"build": "temple", "at": "G11"}, {"city": "ladoga"}
GARRISON = PATROL | LADOGA | {"recruit": "дружина-2", "duty": "garrison"}
BASTION = {"cast": "bastion-of-faith", "city": "ladoga"}


@pytest.mark.parametrize(
    ("posts", "ticked"),
    [
        (["Изучаю P1. Отставить"], []),
        (["Доступно: Логистика, Мореходство"], []),
        (["Логистика", "Передумал, вместо неё Цели Войны"], [{"research": "F2"}]),
        (["Цели Войны — 7F 1J, F плачу из P"], []),
        (["Истинное Пламя на Белград"], []),
        (["На следующий ход:\nЛагерь на G5"], []),
        (["Истиное пламя на Каракорум"], [{"cast": "true-flame", "city": "horde/karakorum"}]),
        (["Доступно\nЛогистика"], [{"research": "F3"}]),
        (["Дружина 2 в патруль"], []),
        (["Дружина, экспансия I10 -> I12"], [RETINUE | {"expand": ["I10", "I11", "I12"]}]),
        (["1 Логистика\n2 Дружина в патруль"], []),
        (["Дружина-2 из Белграда в патруль"], [PATROL]),
        (["Белград:\nЛадога: Храм на G11\nДружина в патруль"], [TEMPLE, PATROL | LADOGA]),
        (["Храм на G11\nЛогистика", "Отменяю всё"], []),
        (["Храм на G11", "Храм не отменяю"], [TEMPLE]),
        (["Храм на G11", "Отменяю Храм на G5"], [TEMPLE]),
        (["Храм на G11", "-Храм на G11"], [TEMPLE]),
        (["Храм на G10, вложить 1J", "Храм на G11 вместо G10"], [TEMPLE]),
        (["Ладога:\nВойска:\nДружина в патруль"], [PATROL | LADOGA]),
        (["Из Ладоги дружина в патруль, дружина в гарнизон"], [PATROL | LADOGA, GARRISON]),
        (["Храм на G11", "UPD: Храм на G5"], [TEMPLE]),
        (["Храм на G11", "- Храм на G11\n+ Логистика"], [TEMPLE, {"research": "F3"}]),
        (["2J в Свет Души", "И 1P в Свет Души"], [{"research": "J1", "pay": "1P"}]),
    ],
)
def test_a_doubtful_post_is_a_card_with_these_ticks(posts, ticked):
    got = receipt(*posts)
    assert got.questions
    assert got.data["orders"] == ticked


@pytest.mark.parametrize(
    ("talk", "reopens"),
    [("Удали мои приказы", True), ("без храма", True), ("Хорошей всем ночи.", False)],
)
def test_talk_hours_later_reopens_orders_only_if_it_may_be_about_them(talk, reopens):
    _, vocabulary, outlook = world()
    posts = [
        Post([Row(1, text)], "player-1", datetime(2026, 11, 5, hour))
        for hour, text in ((12, "Храм на G11"), (15, talk))
    ]
    got = receipt_for(posts, new_draft(outlook, vocabulary, "ru"))
    assert [bool(got.questions), got.understood[0].is_open] == [reopens, reopens]


def test_orders_after_a_line_of_talk_are_all_read():
    orders = "So I recruit a Retinue in Belgrad to patrol, and cast Bastion of Faith on Old Ladoga"
    assert orders_of(f"The winter was long.\n{orders}") == [PATROL, BASTION]


@pytest.mark.parametrize(
    ("post", "key", "value"),
    [
        ("Дружина из Ладоги, экспансия I10-I12", "expand", ["I10", "I11", "I12"]),
        ("Дружина из Ладоги, экспансия I10-K10", "expand", ["I10", "J10", "K10"]),
        ("Ладога:\nДружина в патруль", "city", "ladoga"),
        ("Белград:\nВ Ладоге:\nДружина в патруль", "city", "ladoga"),
        ("Белград:\nЛадога\nДружина в патруль\nЛучники в гарнизон", "city", "ladoga"),
        ("Северное Царство. Ход 5\nЛогистика", "research", "F3"),
        ("Закрываю Орде доступ к закрытому чуду", "access", []),
        ("Кузня на X2", "at", "X2"),
        ('Found the city "St. Kilda" at I4', "name", "St. Kilda"),
    ],
)
def test_a_plain_form_is_certain(post, key, value):
    got = receipt(post)
    assert [question for question in got.questions if not question.is_refused] == []
    assert got.orders.entries[0][key] == value


def test_an_army_shares_a_miracle():
    post = "2 отряда лучников в патруль\nАрмия «Север»: лучники-1, лучники-2"
    got = receipt(post)
    assert (got.data["armies"], got.questions) == ({"Север": ["лучники-1", "лучники-2"]}, [])


def receipt_in(state, text):
    draft = new_draft(preview(state)["north"], Vocabulary(state, None, morphology()), "ru")
    return receipt_for([Post([Row(0, line) for line in text.split("\n")])], draft)


def test_the_rest_is_what_the_orders_above_leave():
    state = world()[0].copy()
    state.empires["north"].windfall = state.empires["north"].windfall.times(0)
    above = "Дружина в патруль\nДружина в патруль\nДружина в патруль\nДружина в патруль"
    assert receipt_in(state, above).left.F == 0  # so Logistics, at 7F 2P 3T, gets P for its F
    got = receipt_in(state, f"{above}\nИзучаю P1\nостаток в Логистику")
    assert (got.data["orders"][-1], got.questions) == ({"research": "F3", "pay": "6P 3T"}, [])


def test_a_squad_that_survived_is_not_paid_for_again():
    state = world()[0].copy()
    state.empires["north"].kept = {"old": Veteran("druzhina", "ladoga")}
    got = receipt_in(state, "Дружина остаётся в гарнизоне")
    assert got.questions
    assert got.data["orders"] == [{"command": "old", "duty": "garrison"}]
    assert receipt_in(state, "Дружина в гарнизон").questions
    assert not receipt_in(state, "Набираю Дружину в гарнизон").questions


def test_a_dead_squad_is_never_offered():
    state = world()[0].copy()
    state.empires["north"].fallen = {"dead": Veteran("archers", "ladoga")}
    (question,) = receipt_in(
        state, "Дружина в патруль\nТворю Божественную Мощь, атака +6"
    ).questions
    assert [reading.entries[0]["squad"] for reading, _ in question.offers] == ["дружина-1"]


def test_budget_lines_order_nothing_and_a_total_that_differs_is_asked_about():
    post = "Доход: 16F 13P… (+2F Мощь)\nЛагерь на G5\nИтого: {}"
    assert orders_of(post.format("2F 2T")) == [{"build": "camp", "at": "G5"}]
    (question,) = receipt(post.format("3F 5T")).questions
    assert [(p.code, p.facts["spent"]) for p in question.problems] == [("doubt.total", "2F 2T")]


def test_talk_that_names_a_thing_or_the_gm_comes_first():
    talk = receipt("Ну и погода. Каракорум нынче красив. Мастер, спасибо за игру").talk
    assert [line.is_marked for line in talk] == [True, True, False]


def receipt_during(name, text, **names):
    """The receipt for a post, during an event with this name and options of these names."""
    state, usual, _ = world()
    options = {id_: EventOption(Name("", own), Name(""), ()) for id_, own in names.items()}
    event = usual.event._replace(name=Name("", name), options=options, default="")
    outlook = preview(state, Inputs(gm=Gm(event)))["north"]
    draft = new_draft(outlook, Vocabulary(state, event, morphology()), "ru")
    return receipt_for([Post([Row(0, text)])], draft)


def test_an_option_is_suggested_by_one_word_of_its_name():
    got = receipt_during("Пророк", "Пророка — в святые", saint="Объявить святым", burn="Сжечь")
    assert (got.data["choice"], len(got.questions)) == ("saint", 1)


def test_a_word_of_the_events_own_name_points_to_no_option():
    names = {"feed": "Накормить дракона", "hide": "Спрятаться"}
    got = receipt_during("Дракон у ворот", "Дракона на вилы", **names)
    assert "choice" not in got.data
