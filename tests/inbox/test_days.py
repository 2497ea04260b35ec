from datetime import date

import pytest

from turnkeeper.inbox.days import loose_day
from turnkeeper.inbox.nicknames import fixed_forms, nicknames

THURSDAY = date(2026, 11, 5)


@pytest.mark.parametrize(
    ("texts", "day"),
    [
        ("сегодня; Только что; в четверг; tonight; 05.11.26", 5),
        ("вчера; в среду; ср; last night; on Wednesday; 4-го", 4),
        ("позавчера; два дня назад; 3.11; 3 ноября; Nov 3rd; 3/11; 11/3; 2026-11-03", 3),
    ],
)
def test_a_day_is_read_however_it_is_named(texts, day):
    assert {loose_day(text, THURSDAY) for text in texts.split("; ")} == {date(2026, 11, day)}


def test_what_is_left_out_comes_from_the_days_just_gone():
    assert loose_day("в пятницу", THURSDAY) == date(2026, 10, 30)
    assert loose_day("в прошлый четверг", THURSDAY) == date(2026, 10, 29)
    assert loose_day("30.12", date(2027, 1, 2)) == date(2026, 12, 30)


@pytest.mark.parametrize("text", ["завтра", "31.11", "19.30", "10/11", "на днях", ""])
def test_what_is_not_one_past_day_is_none(text):
    assert loose_day(text, date(2026, 11, 12)) is None


def test_a_given_name_has_its_family():
    assert {"алексей", "леша"} <= set(nicknames("Лёха"))
    assert {"оль", "olya"} <= set(fixed_forms("Оля"))
