"""The pack's things in a player's words, on a sheet and in a receipt."""

import pytest

from tests.cli.machine_text import machine_text
from tests.mandate.words.test_choices import read, speaker_in
from tests.mandate.worlds import build
from tests.support import PROJECT
from turnkeeper import mandate
from turnkeeper.core.journal import Event
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper_cli.mandate.views.effects import describe_item
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.mandate.views.receipt import receipt_text
from turnkeeper_cli.mandate.views.template import template_text

PACK = PROJECT / "engine/turnkeeper/mandate/rules/packs/epoch.yaml"
WORLD = {
    "rich": True,
    "a": {
        "name_ru": "Светлая Заря",
        "city": {"name_ru": "Ладога", "size": 6},
        "technologies": ["F7", "P5", "T5", "J6"],
        "god": {"domains": ["mind"], "open": ["fertility"]},
        "designs": {"settlers": {"name_ru": "Поселенцы", "weapon": "melee-1"}},
        "kept": {
            "wolves": {"city": "alpha", "design": "m"},
            "settlers": {"city": "alpha", "design": "settlers"},
        },
        "options": [{"option": "shield-drill", "squad": "wolves"}],
    },
    "b": {"name_ru": "Орда", "god": {"faith": 3}},
}
WRITTEN = {
    "Позолотить F7": [{"use": "gilding", "at": "F7"}],
    "Согласен на торговый путь с Ордой": [{"propose": "trade-route", "empire": "b"}],
    "Преломление: 3F": [{"use": "refraction", "gain": "3F"}],
    "Трактат: 5P": [{"use": "treatise"}],
    "Пишем два трактата": [{"use": "treatise"}] * 2,
    "Строй: клин": [{"choose": "wedge"}],
    "Наш вождь — Светоносец": [{"choose": "lightbearer"}],
    "Открываю Гимназию в Ладоге": [{"choose": "grammar-school", "city": "alpha"}],
    "Строим рынок внутри Ладоги": [{"build": "market", "at": "E7"}],
    "Построить крепостной вал в самом городе Ладога": [{"build": "ramparts", "at": "E7"}],
    "Приказ отряду «Поселенцы», патруль": [{"command": "settlers", "duty": "patrol"}],
    "Заря, ход 1. Строй: клин": [{"choose": "wedge"}],
}


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    root = tmp_path_factory.mktemp("pack")
    rules = PACK.read_text(encoding="utf-8").partition("\nevents:")[0]
    build(root, WORLD | {"rules": rules.replace("locked: true", "locked: false")})
    return mandate.load(root)


@pytest.fixture(scope="module")
def world(campaign):
    return preview(campaign.state)["a"], Vocabulary(campaign.state, None, morphology())


@pytest.mark.parametrize("text", WRITTEN)
def test_a_players_words_are_certain(world, text):
    got = read(text, world)
    assert (got.data["orders"], got.questions) == (WRITTEN[text], [])


def test_a_new_miracle_is_no_cast(world):
    got = read("Новое чудо: Озарение", world)
    assert (got.data, got.questions) == ({"new_miracle": "insight", "orders": []}, [])


def test_a_hex_and_an_unknown_word_recruit_nobody(world):
    assert not read("Перекрасить G7", world).orders.is_given


def test_a_squad_is_of_the_design_above_that_it_is_called_after(world):
    text = "Тип отряда «Нукеры»: легкая броня I\nНабираю отряд Нукеров, пусть расширяются на запад"
    (question,) = read(text, world).questions
    assert question.line.readings[0].entries[0]["design"] == "нукеры"


def test_a_free_place_inside_the_city_is_offered_first(world):
    for above in ("", "Построить: Крепостной Вал на E7\n"):
        (question,) = read(f"{above}Строим рынок в Ладоге", world).questions
        assert (question.offers[0][1], question.is_ticked) == ("Построить: Рынок на E7", False)


def test_an_extractor_is_warned_of_only_where_no_deposit_will_be(world):
    def warned(text):
        return "order.no-deposit" in [warning.code for warning in read(text, world).warnings]

    assert not warned("Разведка недр на F7: слюда\nСтрою экстрактор на F7")
    assert warned("Разведка недр на D7: слюда\nСтрою экстрактор на F7")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Илья совершает подвиг", "со снаряжением «Герой»"),
        ("Новое чудо бога: Расцвет и упадок", "домену «Хаос»"),
        ("Объявляю войну Орде\nЛожные тропы на Орду", "война начинается со следующего хода"),
    ],
)
def test_a_refusal_is_in_words_and_is_not_offered_again(world, text, said):
    receipt = receipt_text(read(text, world), is_filed=False)
    assert said in receipt
    assert "Можно написать" not in receipt
    assert "Чтобы ответить" in receipt
    assert machine_text(receipt, "ru") == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_sheet_has_a_certain_line_for_all_that_can_be_ordered(world, language):
    speaker, rules = speaker_in(world, language), world[1].state.rules
    lines = [line[2:] for line in template_text(world[0], speaker, {}).splitlines()]
    start = next(
        n for n, line in enumerate(lines) if line.endswith(speaker.name("item", "insight"))
    )
    *examples, rivals = lines[start : lines.index("", start)]
    receipts = [read(line, world) for line in examples]
    assert [got.questions for got in receipts if got.questions] == []
    given = {next(iter(got.understood[0].entry.values())) for got in receipts}
    given |= {id_ for id_ in rules.options if speaker.name("item", id_) in rivals}
    # It has no Champion and no enemy.
    barred = {"quest", "false-roads"}
    assert given == {"insight", *rules.actions, *rules.options, *rules.pacts} - barred


def test_the_sheet_tells_of_drills_inner_places_and_savings(world):
    sheet = template_text(world[0], speaker_in(world, "ru"), {})
    assert "Уже выбрано: Строевая Выучка («Wolves»)" in sheet
    assert "E7 (внутри города: Рынок, Крепостной Вал, Висячие Сады)" in sheet
    assert "Непотраченное сгорает" not in sheet


@pytest.mark.parametrize(
    ("id_", "said"),
    [
        ("disputation", "Разово +2P (для названной империи)"),
        ("slander", "Вера -4 (для названной империи)"),
        ("assault-drill", "Атака +2 только в бою"),
        ("P5", "без приказа"),
        ("trade-route", "если договоров «Торговый Путь» не больше 1"),
        ("lighthouse", "при Свечении от -4 до -1"),
        ("prospecting", "если нет месторождений на этом гексе"),
    ],
)
def test_a_description_is_plain(world, id_, said):
    assert said in describe_item(world[1].state.rules.items[id_], speaker_in(world, "ru"))


def test_the_victim_of_an_action_is_told_who_did_it(campaign, world):
    ordered = mandate.with_orders(campaign, "a", {"orders": [{"use": "slander", "empire": ["b"]}]})
    events = mandate.resolve(mandate.with_orders(ordered, "b", {"orders": []})).events
    (deed,) = (event for event in events if (event.kind, event.who) == ("deed", "b"))
    told = event_line(deed, speaker_in(world, "ru")).text
    assert told == "Клевета. Вера -3. Это действие империи «Светлая Заря»."  # it had only 3


def test_an_early_journal_that_names_no_requirement_is_still_told(world):
    why = {"number": 1, "code": "order.unmet", "why": {"item": "quest"}}
    event = Event("skipped", "a", "orders", {"order": {"verb": "use", "what": "quest"}} | why)
    assert "не выполнены требования" in event_line(event, speaker_in(world, "ru")).text
