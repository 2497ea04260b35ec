from dataclasses import dataclass

import pytest

from turnkeeper.core.languages import Name
from turnkeeper.core.phones import without_phones

NUMBERS = [
    "+44 7700 900456",
    "+44 (0)20 7946 0958",
    "(+44) 7700 900456",
    "+447700900456",
    "0044 7700 900456",
    "+1 (202) 555-0123",
    "+1-202-555-0123",
    "+375 29 123-45-67",
    "+7\u00a0912\u00a0345‑67‑89",
    "+7(912)345-67-89",
    "8 912 345 67 89",
    "8-912-345-67-89",
    "8 (495) 123-45-67",
    "8 495 123 45 67",
    "8 (4852) 12-34-56",
    "(343) 123 45 67",
    "89123456789",
    "9123456789",
    "380501234567",
    "912 345-67-89",
    "345-67-89",
    "07700 900456",
    "07700900456",
    "020 7946 0958",
    "(020) 7946 0958",
    "050 123 45 67",
    "06.12.34.56.78",
    "(202) 555-0123",
    "202-555-0123",
    "202.555.0123",
    "555-0123",
]
FIGURES = [
    "960/1100/140/6",
    "8 150 2 990 840",
    "960 990 40 10",
    "960 990 1100",
    "960-1100-140-6",
    "1 050 1 200 140",
    "1 000 000",
    "900-1100",
    "+150 200 300",
    "+10 (14.11.2026)",
    "+10 2026-11-14",
    "2027-01-15 21:00 UTC+03:00",
    "05.11.2026 12:30",
    "05-11-2026 1200",
    "01.11.2026-05.11.2026",
    "05.11 960 1100 140",
    "14:05 960 1100 140",
    "call 14.11.2026",
    "04 08 15 16 23 42",
    "3 4 5 6 1 2 3 6 6 1 2",
    "1760000000",
    "123456789012",
    "a89123456789f0c1",
    "89123456789abcdef",
    "maps/terrain-380501234567.svg",
    "https://vk.com/club8912345678",
    "G6 AK11 F10 H100 B12",
    "3F 4P 10T 120J",
    "turns/001/orders, 002 003 004",
]


@pytest.mark.parametrize("number", NUMBERS)
@pytest.mark.parametrize("around", ["{}", "Forge at G6 {}, thanks", "Дима:{}.", "({})"])
def test_a_number_is_taken_out_whole(number, around):
    assert without_phones(around.format(number)).strip("()") == around.format("…").strip("()")


@pytest.mark.parametrize("figures", FIGURES)
def test_figures_stay(figures):
    assert without_phones(f"now {figures}.") == f"now {figures}."


@pytest.mark.parametrize(
    ("before", "digits"),
    [
        ("call me on ", "202 555 0123"),
        ("Tel: ", "06 12 34 56 78"),
        ("тел. ", "12-34-56"),
        ("звоните ", "912 345 67 89"),
        ("тел", "89123456789"),
        ("wa.me/", "61412345678"),
        ("@", "5511912345678"),
    ],
)
def test_any_digits_are_a_number_after_words_that_say_so(before, digits):
    assert without_phones(before + digits) == f"{before}…"


def test_data_is_cleared_at_any_depth_and_never_in_place():
    @dataclass
    class Gang:
        name: Name
        notes: dict

    gang = Gang(Name("Rats", "Крысы 345-67-89"), {"calls": ["555-0123", 5550123]})
    assert without_phones([gang]) == [Gang(Name("Rats", "Крысы …"), {"calls": ["…", 5550123]})]
    assert gang.name.ru == "Крысы 345-67-89"
