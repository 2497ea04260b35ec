"""Orders as people write them give the same turn as clean ones."""

import pytest

from tests.mandate.worlds import build, send
from turnkeeper.mandate import load, resolve

GIVEN = {"war": True, "rich": True, "a": {"name_ru": "Заря", "city": {"name": "Альфа", "size": 2}}}
CLEAN = """\
empire: a
turn: 1
any: 1T
access: [b]
designs:
  pikes: {weapon: melee-1, armour: light-1}
orders:
  - build: camp
    at: F7
    pay: 2F 2T
  - {build: extractor, at: C5}
  - {research: T1}
  - {adopt: might, city: alpha, if_short: skip}
  - {recruit: x, design: pikes, expand: [H6]}
  - {recruit: y, design: pikes, attack: {toward: I7}}
  - {recruit: z, duty: patrol}
  - {cast: antithesis, empire: [b], amount: 3}
  - {cast: insight, into: [P1]}
  - {cast: black-whirlwind, empire: [b]}
  - {cast: divine-might, squad: y, attack: 4, defence: 2, when: {role: attacker, hex: [I7]}}
  - {offer-peace: b}
"""
RUSSIAN = """\
Империя: Заря
Ход: 1
Любые: 1 БТ
Доступ: b
Типы:
  pikes: {Оружие: Оружие ближнего боя I, Броня: Лёгкая броня I}
Приказы:
  - Построить: Лагерь
    Где: F7
    Оплата: 2 БЗ, 2 БТ
  - {построить: экстрактор, гекс: С5}
  - {изучить: Мастера}
  - {принять: Мощь, город: альфа, при нехватке: пропустить}
  - {набрать: x, тип: pikes, экспансия: Н6}
  - {набрать: y, тип: pikes, атака: {к: I7}}
  - {набрать: z, служба: Патруль}
  - {чудо: Антитеза, против: b, сколько: 3 БД}
  - {чудо: Озарение, куда: Свет Цивилизации}
  - {чудо: Чёрный Смерч, империя: b}
  - {чудо: Божественная Мощь, отряд: y, атака: 4, защита: 2, если: {роль: атакующий, гекс: I7}}
  - {предложить мир: b}
"""
RESPELLINGS = [
    ("C5", "С5"),
    ("T1", "Т1"),
    ("P1", "р1"),
    ("H6", "н6"),
    ("armour", "armor"),
    ("light-1", "Light Armor I"),
    ("defence", "Defense"),
    ("build", "BUILD"),
    ("camp", "Camp."),
    ("patrol", "Patrol."),
    ("offer-peace", "Offer Peace"),
    ("if_short", "if-short"),
    ("black-whirlwind", "BLACK WHIRLWIND"),
    ("design: pikes", "design: PIKES"),
    ("squad: y", "squad: Y"),
    ("squad: y", "squad: у"),
    ("city: alpha", "city: a/alpha"),
    ("[H6]", "H6"),
    ("[b]", "b"),
    ("[P1]", "P1"),
    ("2F 2T", "2[F] 2[T]"),
    ("2F 2T", "2[F] 2[T] 0[P] 0[J]"),
    ("2F 2T", "2 БЗ, 2 БТ"),
    ("2F 2T", "2f+2т"),
    ("2F 2T", "{F: 2, T: 2}"),
    ("2F 2T", '{бз: "2", бт: 2}'),
    ("any: 1T", "any: {T: 1}"),
    ("any: 1T", 'any: {T: "1"}'),
    ("any: 1T", "any: 1[T]"),
    ("amount: 3", 'amount: "3"'),
    ("amount: 3", 'amount: "3[J]"'),
    ("attack: 4", 'attack: "4"'),
    ("attack: 4", "attack: +4"),
    ("turn: 1", "turn: '001'"),
    ("  - {research", "\ufeff  - {research"),
    (": ", ":\u00a0"),
]


def outcome(root, text):
    result = resolve(load(send(build(root, GIVEN), 1, {"a": text, "b": []})))
    return result.events, result.state.empires, result.state.map


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return outcome(tmp_path_factory.mktemp("clean"), CLEAN)


@pytest.mark.parametrize(("old", "new"), RESPELLINGS)
def test_a_loose_spelling_changes_nothing(old, new, clean, tmp_path):
    assert old in CLEAN
    assert outcome(tmp_path, CLEAN.replace(old, new)) == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_russian_orders_are_the_english_ones(encoding, clean, tmp_path):
    assert outcome(tmp_path, RUSSIAN.replace("\n", "\r\n").encode(encoding)) == clean


def test_an_event_may_be_written_in_russian(tmp_path):
    english = """event: {name: X, text: Y, kind: global, default: w, options: {
        w: {text: Z, effects: [{type: reach, value: 1, duration: 2}]}}}"""
    russian = """событие: {название: X, текст: Y, вид: глобальное, по умолчанию: w, варианты: {
        w: {текст: Z, эффекты: [{тип: reach, значение: 1, срок: 2}]}}}"""
    one, other = (
        resolve(load(send(build(tmp_path / name, {}), 1, {"a": [], "b": []}, text))).events
        for name, text in (("en", english), ("ru", russian))
    )
    assert one == other
    assert "voted" in {event.kind for event in one}
