"""One chat read several times, as it grows and as players change it."""

import shutil

import pytest

from tests.cli.underhive.test_inbox import CHALLENGE, OTHER_HALF, WHICH_GANG, WON, asked, inbox
from tests.support import snapshot
from tests.underhive.clubs import played, underhive
from tests.underhive.words.scores import CLUB

HELLO = ("Дима", 40, "всем привет")


@pytest.fixture
def club(tmp_path):
    return shutil.copytree(CLUB, tmp_path / "club")


def warned(result):
    return [problem["code"] for problem in result["problems"]]


def grow(club, posts, expect=0):
    for count in range(1, len(posts)):
        inbox(club, posts[:count])
    return inbox(club, posts, expect=expect)


@pytest.mark.parametrize("hour", [31.5, 100])
def test_a_correction_is_of_the_latest_figures_and_not_of_the_battle_before_them(club, hour):
    bought = [
        ("Лёха", hour, "закупился, кредиты 20"),
        ("Лёха", hour + 0.5, "ой, кредиты 25, а не 20"),
    ]
    grow(club, [WON, OTHER_HALF, *bought])
    assert played(club).state.gangs["candles"].credits == 25


@pytest.mark.parametrize("text", ["отбой, Воск жив", "это вчера было", "шучу"])
def test_a_report_with_a_death_is_still_the_context_of_the_next_reading(club, text):
    posts = [("Лёха", 30, f"{WON[2]}, Воск умер"), ("Лёха", 30.1, text)]
    assert len(asked(grow(club, posts, expect=1))) == 1


def test_the_second_side_adds_to_its_report_in_a_later_reading(club):
    (entry,) = grow(club, [WON, OTHER_HALF, ("Оля", 31.1, "Оса погибла")])["filed"]
    figures = {"rating": 820, "wealth": 940, "credits": 120, "reputation": 6}
    assert entry["entry"]["reports"]["roses"] == figures | {"dead": ["Оса"]}


def test_a_withdrawal_is_still_the_context_of_the_next_reading(club):
    posts = [("Лёха", 1, "отзываю вызов на руины"), ("Лёха", 1.1, "шучу")]
    assert asked(grow(club, posts, expect=1)) == ["reading"]


def test_a_fighter_who_is_back_soon_after_the_battle_leaves_recovery(club):
    posts = [("Лёха", 30, f"{WON[2]}, Воск в рекавери"), OTHER_HALF]
    posts.append(("Лёха", 32, "Воск вышел из рекавери"))
    inbox(club, posts)
    assert {f.status for f in played(club).state.gangs["candles"].fighters} == {"alive"}


def test_an_entry_whose_message_is_gone_is_warned_of(club):
    now = "Данное сообщение удалено"
    opening = ("Дима", -1, "добрый день")
    inbox(club, [opening, CHALLENGE])
    assert warned(inbox(club, [opening])) == []  # an older export says nothing of it
    assert warned(inbox(club, [HELLO])) == []
    assert warned(inbox(club, [opening, ("Катя", 0, now), HELLO])) == ["intake.vanished"]
    underhive(club, "entries", 1, "--remove")
    assert warned(inbox(club, [opening, ("Катя", 0, now), HELLO])) == []


def test_an_entry_stands_until_the_edit_that_made_it_talk_is_accepted(club):
    inbox(club, [CHALLENGE])
    posts = [("Катя", 0, "ладно <Сообщение изменено>")]
    result = inbox(club, posts, expect=1)
    assert asked(result) == ["edited"] and result["removed"] == []
    assert len(inbox(club, posts, "--answer", f"{result['questions'][0]['id']}=да")["removed"]) == 1


def test_an_open_question_outlives_its_export_but_not_on_another_computer(club):
    inbox(club, [WHICH_GANG], expect=1)
    assert asked(inbox(club, [HELLO], expect=1)) == ["gang"]
    shutil.rmtree(club / ".turnkeeper")
    assert warned(inbox(club, [HELLO])) == ["intake.absent"]


def test_what_came_after_the_last_reading_is_asked_about_however_many_weeks_have_closed(club):
    inbox(club, [HELLO])
    for week in (5, 6, 7):
        underhive(club, "upkeep", "--week", week)
    result = inbox(club, [HELLO, ("Катя", 150, CHALLENGE[2])], expect=1)
    assert asked(result) == ["overdue"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "intake.empty"),
        ("02.11.2026, 10:00 - Дима создал группу «Клуб»\n", "intake.empty"),
        ('{"name": "Клуб", "type": "private_group", "id": 1, "messages": []}', "intake.empty"),
        ("Хлеб\nМолоко\n", "intake.no-chat"),
    ],
)
def test_a_file_with_no_message_is_refused(club, text, code):
    before = snapshot(club)
    assert warned(inbox(club, [], write=lambda _: text, expect=1)) == [code]
    assert snapshot(club) == before


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_role_that_an_error_offers_can_be_typed(club, language):
    def add(role, **options):
        fighter = f"Новый:{role}:100"
        return underhive(
            club,
            "roster",
            "roses",
            "--fighter",
            fighter,
            "--dry-run",
            "--lang",
            language,
            **options,
        )

    roles = add("ъъъ", expect=1).said.rpartition(": ")[2].strip(". \n").split(", ")
    assert len(roles) == 8 and all(role.isascii() == (language == "en") for role in roles)
    for role in roles:
        add(role)
