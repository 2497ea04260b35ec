from datetime import date

import pytest

from turnkeeper.core.dates import read_date
from turnkeeper.core.names import Names, check_id, fold, make_id
from turnkeeper.core.problems import NOWHERE, Problems


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("С5", "C5"),
        ("т1", "T1"),
        ("Чёрный  вихрь", "черный вихрь"),
        ("Чёрныи\u0306", "чёрный"),
        ("Light Armor.", "light-armour"),
        ("«Норд»", "Норд"),
        ("true\u00a0flame", "True_Flame"),
    ],
)
def test_spellings_of_one_name_are_equal(typed, meant):
    assert fold(typed) == fold(meant)


def test_two_possible_matches_are_an_error_that_lists_both():
    names, problems = Names("side", [("a", ["Rats"]), ("b", ["RATS", "Крысы"])]), Problems()
    assert names.find("крысы", NOWHERE, problems) == "b"
    assert names.find("rats", NOWHERE, problems) is None
    assert problems.errors[0].facts["ids"] == ["a", "b"]


def test_a_near_miss_is_suggested_but_not_taken():
    problems = Problems()
    assert Names("side", [("aurelia", [])]).find("aurelya", NOWHERE, problems) is None
    assert problems.errors[0].suggestions == ("aurelia",)


@pytest.mark.parametrize("text", ["con", "LPT1", "a/b", "..", "a.b", "a:b", "", "x" * 65, "Nord"])
def test_ids_that_windows_cannot_store_are_refused(text):
    assert not check_id(text, NOWHERE, Problems(), taken=["nord"])


def test_an_id_is_made_from_any_name():
    assert make_id("Железные Святые!", ["железные-святые"]) == "железные-святые-2"
    assert make_id("CON", fallback="gang") == "gang-con"


@pytest.mark.parametrize(
    "text", ["2026-12-22", "22.12.2026", "2026/12/22", "22 Dec 2026", "22 декабря 2026 г."]
)
def test_dates_as_people_write_them(text):
    assert read_date(text, NOWHERE, Problems()) == date(2026, 12, 22)


@pytest.mark.parametrize(
    ("text", "code"), [("3/4/2026", "file.ambiguous-date"), ("30.02.2026", "file.bad-date")]
)
def test_a_doubtful_date_is_refused(text, code):
    problems = Problems()
    assert read_date(text, NOWHERE, problems) is None
    assert problems.errors[0].code == code
