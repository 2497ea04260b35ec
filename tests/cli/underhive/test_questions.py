"""Nothing that a player reported is lost to a question, an answer or an early upkeep."""

import shutil

import pytest

from tests.cli.underhive.test_inbox import (
    OTHER_HALF,
    WHICH_GANG,
    WON,
    asked,
    entry_files,
    filed,
    inbox,
)
from tests.underhive.clubs import played, underhive
from tests.underhive.words.scores import CLUB

FIGURES = "рейт 850, велс 1030, креды 180, репа 11"
UNCLAIMED = [("Дима", 30, f"выиграл у Лёхи переправу. {FIGURES}"), ("Лёха", 31, OTHER_HALF[2])]


@pytest.fixture
def club(tmp_path):
    return shutil.copytree(CLUB, tmp_path / "club")


def answer(question, text):
    return "--answer", f"{question['id']}={text}"


def test_a_refusal_waits_for_the_question_that_may_be_its_cause(club):
    posts = [("Дима", 0, "я на переправу"), *UNCLAIMED]
    result = inbox(club, posts, expect=1)
    assert asked(result) == ["reading", "premature"] and result["refused"] == []
    inbox(club, posts, *answer(result["questions"][0], "да"))
    assert played(club).state.territories["toll-1"].holder == "hammers"


def test_a_refused_game_is_read_again_once_its_claim_is_entered(club):
    result = inbox(club, UNCLAIMED, expect=1)
    assert asked(result) == ["refused"] and len(result["refused"]) == 1
    underhive(club, "challenge", "hammers", "toll-1", "--date", "2.11")
    inbox(club, UNCLAIMED)
    assert played(club).state.territories["toll-1"].holder == "hammers"


def test_a_refused_game_does_not_slip_in_as_a_late_one(club):
    posts = [(who, at, f"{text}, итоги недели 4 внесены") for who, at, text in UNCLAIMED]
    inbox(club, posts, expect=1)
    underhive(club, "upkeep", "--week", 5)
    (question,) = inbox(club, posts, expect=1)["questions"]
    assert question["about"] == "overdue" and entry_files(club) == []
    assert asked(inbox(club, posts, *answer(question, "да"), expect=1)) == ["refused"]
    assert entry_files(club) == []


@pytest.mark.parametrize(("text", "holder"), [("руины", "candles"), ("без ставки", "roses")])
def test_a_game_with_no_stake_between_challengers_is_a_question(club, text, holder):
    posts = [("Лёха", 30, f"выиграл у Оли. {FIGURES}"), OTHER_HALF]
    (question,) = inbox(club, posts, expect=1)["questions"]
    assert question["options"] == ["ruins-1", "none"]
    inbox(club, posts, *answer(question, text))
    assert played(club).state.territories["ruins-1"].holder == holder


@pytest.mark.parametrize("text", ["отдаю Шипучку за 80", "забирай Шипучку, с тебя 80"])
def test_a_price_never_makes_a_free_concession(club, text):
    posts = [("Оля", 0, "вызываю Диму, спасаю Шипучку"), ("Дима", 1, text)]
    assert asked(inbox(club, posts, "--guess", expect=1)) == ["reading"]
    assert "fizz" in played(club).state.captives


@pytest.mark.parametrize(
    "text", ["я на переправу, кажется", "выиграл у Оли руины, заработал 50 кредитов"]
)
def test_no_does_not_drop_a_message_that_matters(club, text):
    posts = [("Лёха", 0, text)]
    (question,) = inbox(club, posts, expect=1)["questions"]
    (problem,) = inbox(club, posts, *answer(question, "нет"), expect=1)["problems"]
    assert problem["code"] == "intake.bare-no"


def test_answers_are_kept_and_may_stay_on_the_line(club):
    underhive(club, "upkeep", "--week", 5)
    posts = [("Серёга", 170, "кредиты 45")]
    (first,) = inbox(club, posts, expect=1)["questions"]
    gang = answer(first, "Псы")
    assert filed(inbox(club, posts, *gang))[0]["assumed"]
    line = (*gang, *answer(first, "да"))
    assert filed(inbox(club, posts, *line)) == [{"report": "hounds", "credits": 45, "entered": 5}]
    assert filed(inbox(club, posts, *line)) == []


def test_an_upkeep_with_no_week_named_is_asked_about_if_several_wait(club):
    for week in (5, 6):
        underhive(club, "upkeep", "--week", week)
    posts = [("Катя", 340, "итоги внесла")]
    (question,) = inbox(club, posts, expect=1)["questions"]
    assert filed(inbox(club, posts, *answer(question, "да"))) == [
        {"report": "whisper", "entered": 6}
    ]


def test_status_and_upkeep_tell_of_questions_that_are_left(club):
    inbox(club, [WHICH_GANG, WON], expect=1)
    assert "остались неразобранные" in underhive(club, "status").err
    assert "остались неразобранные" in underhive(club, "upkeep", "--week", 5).err
    assert "остались неразобранные" not in underhive(club, "status").err


def test_upkeep_with_no_week_names_the_open_one(club):
    problems = underhive(club, "upkeep", "--json", expect=2).json["problems"]
    assert [problem["code"] for problem in problems] == ["week.which"]
    assert "underhive upkeep --week 5" in underhive(club, "upkeep", expect=2).err


def test_a_bare_word_that_the_upkeep_is_entered_settles_earlier_figures(club):
    underhive(club, "upkeep", "--week", 5)
    posts = [("Катя", 170, "закупилась, кредиты 45"), ("Катя", 195, "итоги внесла")]
    (entry,) = filed(inbox(club, posts, "--guess"))
    assert entry.items() >= {"report": "whisper", "credits": 45, "entered": 5}.items()


def test_an_answer_picks_one_lines_reading_and_ticks_no_other_line(club):
    posts = [("Дима", 0, "может, вызову Олю на руины\nесли успею, заявка на переправу")]
    (question,) = inbox(club, posts, expect=1)["questions"]
    result = inbox(club, posts, *answer(question, "да"), expect=1)
    assert [entry["stake"] for entry in filed(result)] == ["ruins-1"]
    assert asked(result) == ["reading"]


def test_guess_notes_what_it_files_and_fails_if_it_leaves_a_line_out(club):
    posts = [("Дима", 0, "голиафы на неразвед"), ("Катя", 1, "хочу на переправу. вызываю Диму")]
    result = inbox(club, posts, "--guess", expect=1)
    assert [entry["stake"] for entry in filed(result)] == ["unexplored", "toll-1"]
    assert all("Не подтверждено" in path.read_text("utf-8") for path in entry_files(club))
    assert filed(inbox(club, posts, "--guess")) == []


def test_talk_is_listed_with_what_names_a_thing_first(club):
    talk = inbox(club, [("Дима", 0, "ну и погода"), ("Оля", 1, "Шипучка передаёт привет")])["talk"]
    assert [(one["text"][:7], one["marked"]) for one in talk] == [
        ("Шипучка", True),
        ("ну и по", False),
    ]


def test_a_question_shows_the_messages_that_wait_with_it(club, tmp_path):
    chat = tmp_path / "chat.txt"
    lines = ["19:00 - Катя: сыграли с Димой за шахту", "19:05 - Дима: 800/900/100/4"]
    chat.write_text("".join(f"05.11.2026, {line}\n" for line in lines), encoding="utf-8")
    shown = underhive(club, "inbox", chat, expect=1).out
    assert "Вместе с ним ждёт: Дима, 5 ноября 19:05: «800/900/100/4»" in shown


def test_what_a_guess_takes_back_is_listed(club):
    posts = [("Лёха", 0, "вызываю Диму на кабак"), ("Лёха", 2, "шучу")]
    result = inbox(club, posts, "--guess")
    assert (filed(result), [one["text"] for one in result["talk"]]) == ([], [p[2] for p in posts])
