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
    posts = [("Катя", 170, "закупилась, кредиты 45"), ("Катя", 171, "итоги внесла")]
    (entry,) = filed(inbox(club, posts, "--guess"))
    assert entry.items() >= {"report": "whisper", "credits": 45, "entered": 5}.items()


def test_upkeep_that_is_entered_days_later_may_not_be_in_the_earlier_figures(club):
    underhive(club, "upkeep", "--week", 5)
    income = played(club).state.gangs["whisper"].lines_before(6)[-1].credits
    posts = [("Катя", 170, "закупилась, кредиты 45"), ("Катя", 240, "итоги недели 5 внесены")]
    result = inbox(club, posts, expect=1)
    assert asked(result) == ["entered"]
    inbox(club, posts, *answer(result["questions"][0], "нет"))
    gang = played(club).state.gangs["whisper"]
    assert income and (gang.credits, gang.lines_before(6)) == (45 + income, [])


@pytest.mark.parametrize(
    "words",
    [
        "Итоги 5 недели ещё не вносила",
        "не внесла итоги недели 5",
        "итоги за 5 неделю не учтены",
        "недельный доход ещё не вносила",
        "пятую пока так и не внесла",
    ],
)
@pytest.mark.parametrize("is_apart", [False, True])
def test_a_week_that_is_said_not_to_be_entered_is_not(club, words, is_apart):
    underhive(club, "upkeep", "--week", 5)
    figures = "закупилась, кредиты 45"
    posts = [("Катя", 170, figures), ("Катя", 240, words)]
    posts = posts if is_apart else [("Катя", 170, f"{figures}. {words}")]
    (entry,) = filed(inbox(club, posts, "--guess"))
    assert (entry["credits"], entry["entered"], entry.get("assumed")) == (45, 4, None)


def test_a_question_shows_what_a_yes_would_assume(club):
    underhive(club, "upkeep", "--week", 5)
    posts = [("Катя", 170, "закупилась, кредиты 45. С итогами потом разберусь")]
    (question,) = inbox(club, posts, expect=1)["questions"]
    assert "Это предположение" in question["readings"][-1]


def test_nothing_is_assumed_against_unread_words_about_the_upkeep(club):
    for week in (5, 6):
        underhive(club, "upkeep", "--week", week)
    posts = [("Катя", 340, "закупилась, кредиты 700. Это с пятой неделей, без шестой")]
    (words,) = inbox(club, posts, expect=1)["questions"]
    result = inbox(club, posts, *answer(words, "да"), expect=1)
    (question,) = result["questions"]
    assert (question["about"], result["filed"]) == ("entered", [])
    assert "последней внесена неделя 5" in question["message"]
    (entry,) = filed(inbox(club, posts, *answer(question, "4")))  # the last that was entered
    assert entry == {"report": "whisper", "credits": 700, "entered": 0}


def test_an_answer_waits_if_another_in_the_command_changes_what_it_would_take(club):
    underhive(club, "upkeep", "--week", 5)
    posts = [
        ("Катя", 170, "закупилась, кредиты 45, итоги недели 5 внесены. Вроде так"),
        ("Катя", 200, "купила плазму, кредиты 20"),
    ]
    first, second = inbox(club, posts, expect=1)["questions"]
    reworded = answer(first, "закупилась, кредиты 45, итоги недели 4 внесены")
    result = inbox(club, posts, *reworded, *answer(second, "да"), expect=1)
    assert [problem["code"] for problem in result["problems"]] == ["intake.changed"]
    assert [entry["credits"] for entry in filed(result)] == [45]


def test_an_author_who_is_no_player_is_asked_about_once(club):
    posts = [("Валентин Петрович", 1, "вызываю Диму на шахту")]
    (question,) = inbox(club, posts, expect=1)["questions"]
    assert filed(inbox(club, posts, *answer(question, "не игрок"))) == []
    posts.append(("Валентин Петрович", 30, "Лёха выиграл у Оли руины"))
    result = inbox(club, posts)
    assert (result["filed"], result["talk"]) == ([], [{"text": posts[-1][2], "marked": True}])


def test_a_filed_entry_that_an_earlier_message_makes_illegal_is_refused_with_the_cause(club):
    posts = [("Катя", 5, "вызываю Диму на шахту"), ("Дима", 9, "уступаю Кате шахту без боя")]
    assert len(filed(inbox(club, posts))) == 2
    result = inbox(club, [posts[0], ("Катя", 7, "отзываю вызов на шахту"), posts[1]])
    (refused,) = result["refused"]
    assert refused["entry"] == result["removed"][0]["entry"] and refused["problems"]


def test_a_cards_answer_is_not_taken_for_given_once_another_message_has_joined_it(club):
    posts = [("Лёха", 30, f"выйграл у Оли руины, {FIGURES}. Было весело")]
    (first,) = inbox(club, posts, expect=1)["cards"]
    inbox(club, posts, *answer(first, "да"))
    posts.append(("Оля", 31, f"{OTHER_HALF[2]}. Кубы сегодня не шли"))
    (second,) = inbox(club, posts, expect=1)["cards"]
    assert inbox(club, posts, *answer(second, "да"))["cards"] == []
    assert played(club).state.gangs["roses"].credits == 120


def test_a_battle_with_an_unlisted_fighter_says_how_to_list_one(club):
    posts = [WON, ("Оля", 31, f"{OTHER_HALF[2]}\nПогиб: «Заноза»")]
    (refused,) = inbox(club, posts, expect=1)["refused"]
    assert refused["reply"].startswith("Запись не принята. Оля,")
    assert "--fighter" in underhive(club, "inbox", club.parent / "chat.txt", expect=1).out


def test_a_claim_with_its_verb_last_is_one_claim(club):
    posts = [
        ("Лёха", 0, "запишите на неразведанную"),
        ("Оля", 0.1, "и меня на неразведанную запишите"),
    ]
    assert [entry["challenge"] for entry in filed(inbox(club, posts, "--guess"))] == [
        "candles",
        "roses",
    ]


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
