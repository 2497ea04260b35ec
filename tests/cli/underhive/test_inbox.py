"""`inbox`, as an arbitrator runs it, and loose names in the other commands."""

import json
import shutil
import zipfile
from datetime import date, datetime, timedelta
from unicodedata import normalize

import pytest

from tests.inbox.pages import page, telegram, whatsapp
from tests.support import snapshot
from tests.underhive.clubs import codes, export, played, underhive
from tests.underhive.words.scores import CLUB, plain
from turnkeeper.store.yaml.parser import read_data

MONDAY = datetime(2026, 11, 2, 10)
CHALLENGE = ("Катя", 0, "вызываю Диму на шахту")
WHICH_GANG = ("Серёга", 1, "вызываю Катю на притон")
WON = ("Лёха", 30, "выиграл у Оли руины. рейт 850, велс 1030, креды 180, репа 11")
OTHER_HALF = ("Оля", 31, "угу. рейт 820, велс 940, креды 120, репа 6")


@pytest.fixture
def club(tmp_path):
    return shutil.copytree(CLUB, tmp_path / "club")


def timed(posts):
    """A post is its author, the hours since Monday morning, and its text."""
    return [(author, MONDAY + timedelta(hours=hours), text) for author, hours, text in posts]


def inbox(club, posts, *args, write=whatsapp, expect=0):
    file = club.parent / "chat.txt"
    file.write_text(write(timed(posts)), encoding="utf-8")
    return underhive(club, "inbox", file, "--json", *args, expect=expect).json


def filed(result):
    return [plain(one["entry"]) for one in result["filed"]]


def asked(result):
    return [question["about"] for question in result["questions"]]


def entry_files(club):
    return sorted(club.glob("weeks/*/entries/*"))


@pytest.mark.parametrize("write", [whatsapp, telegram, lambda posts: page("phpbb", posts)])
def test_a_week_comes_from_any_export(club, write):
    inbox(club, [CHALLENGE, ("Дима", 1, "всем привет"), WON, OTHER_HALF], write=write)
    state = played(club).state
    assert [c.stake for c in state.issued_by("whisper")] == ["unexplored", "mine-1"]
    assert state.territories["ruins-1"].holder == "candles"
    assert (state.gangs["candles"].credits, state.gangs["roses"].credits) == (180, 120)


def test_letters_written_in_two_parts_are_the_same_message(club):
    assert len(filed(inbox(club, [WON], write=lambda p: normalize("NFD", whatsapp(p))))) == 1
    assert filed(inbox(club, [WON])) == []


def test_a_paste_is_read_by_its_bylines_and_asks_when_it_has_none(club):
    def paste(text, *args, **options):
        return underhive(club, "inbox", "-", "--json", *args, stdin=text, **options).json

    text = "Оля: заявка на переправу\nДима: заявка на переправу"
    assert [entry["challenge"] for entry in filed(paste(text))] == ["roses", "hammers"]
    assert filed(paste(text)) == []
    (question,) = paste("отзываю вызов", expect=1)["questions"]
    answered = paste("отзываю вызов", "--answer", f"{question['id']}=Свечники")
    assert filed(answered) == [{"withdraw": "candles", "stake": "ruins-1"}]
    underhive(club, "upkeep", "--week", 5)
    assert asked(paste(text, expect=1)) == ["again", "again"]


def test_nothing_is_filed_twice_and_what_was_removed_stays_removed(club):
    posts = [CHALLENGE, ("Оля", 0, "заявка на переправу"), ("Дима", 0, "заявка на переправу")]
    assert len(filed(inbox(club, posts))) == 3
    before = snapshot(club)
    assert filed(inbox(club, posts)) == [] and snapshot(club) == before
    entry_files(club)[0].unlink()
    assert len(filed(inbox(club, [*posts, WON, OTHER_HALF]))) == 1
    for step in (("upkeep", "--week", 5), ("undo",), ("upkeep", "--week", 5), ("redo", 5)):
        underhive(club, *step)
        assert filed(inbox(club, [*posts, WON, OTHER_HALF], write=telegram)) == []
    underhive(club, "verify")


@pytest.mark.parametrize("upkeep", [False, True])
def test_a_later_export_completes_a_battle(club, upkeep):
    inbox(club, [WON])
    if upkeep:
        underhive(club, "upkeep", "--week", 5)
    inbox(
        club, [WON, ("Оля", 175 if upkeep else 31, OTHER_HALF[2] + ", итоги не вносила")], "--guess"
    )
    assert played(club).state.territories["ruins-1"].holder == "candles"


@pytest.mark.parametrize(("has_ruling_between", "about"), [(False, "reading"), (True, "filed")])
def test_a_later_export_corrects_a_figure_but_asks_about_a_filed_challenge(
    club, has_ruling_between, about
):
    inbox(club, [CHALLENGE, WON, OTHER_HALF])
    if has_ruling_between:
        underhive(club, "rule-on", "adjust", "hounds", "--credits", 5, "--reason", "Prize")
    slips = [("Лёха", 32, "сорян, креды 160, а не 180"), ("Катя", 0.1, "ой, не на шахту, на кабак")]
    result = inbox(club, [CHALLENGE, slips[1], WON, OTHER_HALF, slips[0]], expect=1)
    assert asked(result) == [about] and played(club).state.gangs["candles"].credits == 160


def test_the_other_half_of_a_removed_battle_does_not_bring_it_back(club):
    inbox(club, [WON])
    entry_files(club)[0].unlink()
    assert asked(inbox(club, [WON, OTHER_HALF], expect=1)) == ["gone"]
    assert entry_files(club) == []


@pytest.mark.parametrize(
    ("answer", "entries"),
    [
        ("Псы", [{"challenge": "hounds", "stake": "den-1"}]),
        ("1", [{"challenge": "current", "stake": "den-1"}]),
        ("псами вызываю Олю на руины", [{"challenge": "hounds", "stake": "ruins-1"}]),
        ("пропустить", []),
    ],
)
def test_a_question_comes_back_until_it_is_settled(club, answer, entries):
    (question,) = inbox(club, [CHALLENGE, WHICH_GANG], expect=1)["questions"]
    for week in (5, 6, 7):
        underhive(club, "upkeep", "--week", week)
    (again,) = inbox(club, [CHALLENGE, WHICH_GANG], expect=1)["questions"]
    assert again["id"] == question["id"]
    for _ in range(3):
        underhive(club, "undo")
    assert filed(inbox(club, [WHICH_GANG], "--answer", f"{question['id']}={answer}")) == entries
    assert filed(inbox(club, [CHALLENGE, WHICH_GANG])) == []


def test_a_wrong_answer_settles_nothing(club):
    (question,) = inbox(club, [WHICH_GANG], expect=1)["questions"]
    before = snapshot(club)
    for answer, code in ((f"{question['id']}=houns", "bad-answer"), ("abc=1", "no-question")):
        problems = inbox(club, [WHICH_GANG], "--answer", answer, expect=1)["problems"]
        assert [problem["code"] for problem in problems] == [f"intake.{code}"]
    mumbled = inbox(club, [WHICH_GANG], "--answer", f"{question['id']}=ну как сказать", expect=1)
    assert asked(mumbled) == ["gang"] and snapshot(club) == before


def test_a_refusal_has_a_reply_which_is_talk_once_it_is_posted(club):
    posts = [("Лёха", 0, "вызываю Олю на руины"), CHALLENGE]
    result = inbox(club, posts)
    (refused,) = result["refused"]
    assert "Лёха" in refused["reply"] and "(C4)" in refused["reply"] and len(filed(result)) == 1
    assert refused["reply"].endswith("на следующей неделе после того, как он завершится.")
    board = underhive(club, "board", "--format", "chat").out
    underhive(club, "upkeep", "--week", 5)
    report = underhive(club, "report", "--format", "chat").out
    posts += [("Дима", 170, text) for text in (refused["reply"], board, report)]
    assert inbox(club, posts)["messages"]["talk"] == 3


def test_the_repository_gets_no_phone_number_and_no_talk(club):
    posts = [("+7 912 345-67-89", 0, "заявка на переправу, звоните +7 912 345-67-89")]
    posts += [("Дима", 1, "секретный пароль от клуба")]
    (question,) = inbox(club, posts, expect=1)["questions"]
    assert len(filed(inbox(club, posts, "--answer", f"{question['id']}=roses"))) == 1
    written = b"".join(snapshot(club).values()).decode()
    assert "345-67" not in written and "пароль" not in written


def test_a_namesake_is_not_taken_for_the_player(club):
    posts = [("Дмитрий Орлов", 0, "заявка на переправу")]
    assert filed(inbox(club, posts, "--dry-run"))[0]["challenge"] == "hammers"
    assert asked(inbox(club, [*posts, ("Дима Голиафы", 1, "привет")], expect=1)) == ["sender"]


def test_old_messages_are_only_counted_unless_they_are_asked_for(club):
    posts = [("Катя", -20, CHALLENGE[2])]
    assert inbox(club, posts)["messages"]["older"] == 1 and entry_files(club) == []
    assert len(filed(inbox(club, posts, "--since", "1.11"))) == 1


def test_an_edited_message_that_was_read_is_a_question(club):
    inbox(club, [CHALLENGE])
    edited = ("Катя", 0, "вызываю Диму на кабак <Сообщение изменено>")
    assert asked(inbox(club, [edited], expect=1)) == ["edited"]


@pytest.mark.parametrize(
    ("reply", "answer", "entered"),
    [
        ([], "да", 5),
        ([], "нет", 0),
        ([], "0", 0),
        ([("Катя", 171, "итоги недели 5 внесены")], "", 5),
        ([("Катя", 171, "итоги 5 внесены")], "", 5),
        ([("Дима", 171, "Катя, итоги недели 5 внесены?"), ("Катя", 240, "да")], "", 5),
        ([("Дима", 171, "Катя, итоги недели 5 внесены?"), ("Катя", 172, "да")], "", 5),
        ([("Дима", 171, "Катя, итоги недели 5 внесены?"), ("Катя", 172, "нет")], "", 4),
    ],
)
def test_one_word_says_whether_the_upkeep_is_entered(club, reply, answer, entered):
    underhive(club, "upkeep", "--week", 5)
    posts = [("Катя", 170, "закупилась, кредиты 45")]
    (question,) = inbox(club, posts, expect=1)["questions"]
    args = ("--answer", f"{question['id']}={answer}") if answer else ()
    expected = {"report": "whisper", "credits": 45, "entered": entered}
    assert filed(inbox(club, posts + reply, *args)) == [expected]


def test_a_roster_goes_with_its_report(club):
    posts = [("Лёха", 30, "выиграл у Оли руины"), ("Лёха", 30.1, "gang.json (файл добавлен)")]
    assert asked(inbox(club, posts, "--dry-run", expect=1)) == ["roster"]
    with zipfile.ZipFile(club.parent / "chat.zip", "w") as archive:
        archive.writestr("_chat.txt", whatsapp(timed([*posts, OTHER_HALF])))
        archive.writestr("gang.json", export(gang_name="Свечники"))
    underhive(club, "inbox", club.parent / "chat.zip")
    state = played(club).state
    assert state.gangs["candles"].rating == int(json.loads(export())["gang"]["gang_rating"])
    assert state.territories["ruins-1"].holder == "candles"


def test_a_zip_that_leads_outside_itself_and_damaged_marks_are_refused(club):
    with zipfile.ZipFile(club.parent / "chat.zip", "w") as archive:
        archive.writestr("_chat.txt", whatsapp(timed([CHALLENGE])))
        archive.writestr("../campaign.yaml", "")
    assert codes(club, "inbox", club.parent / "chat.zip") == ["inbox.zip-path"]
    (club / "inbox.txt").write_text("2026-11-02\n<<<<<<< HEAD\n")
    (problem,) = inbox(club, [CHALLENGE], expect=1)["problems"]
    assert (problem["code"], problem["line"]) == ("intake.bad-marks", 2)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("challenge|Кувалды|Tech Bazaar (bazaar-1)", "challenge: hammers, stake: bazaar-1"),
        ("challenge|Оля|Шипучку", "challenge: roses, stake: fizz"),
        ("challenge|орлоки|шахту", "challenge: hounds, stake: mine-1"),
        ("withdraw|Кати|ничейка", "withdraw: whisper, stake: unexplored"),
        ("captive|sell|пленную", "captive: fizz, action: sell"),
        ("battle|Свечники|Розы|--winner|Лёха|--date|3.11", "winner: candles, date: 2026-11-03"),
        ("roster|Псов|--dead|Щенка", "report: hounds, dead: [Щенок]"),
    ],
)
def test_commands_take_names_and_dates_as_the_chat_has_them(club, typed, meant):
    underhive(club, *typed.split("|"))
    written = read_data(entry_files(club)[0].read_text(encoding="utf-8"))
    assert read_data(f"{{{meant}}}").items() <= written.items()


def test_yesterday_counts_from_today_and_a_loose_name_never_guesses(club):
    assert codes(club, "challenge", "Серёга", "руины") == ["name.ambiguous"]
    assert codes(club, "challenge", "Дима", "ничейка") == ["name.ambiguous"]
    campaign = club / "campaign.yaml"
    starts = str(date.today() - timedelta(days=31))
    campaign.write_text(campaign.read_text("utf-8").replace("2026-10-05", starts), "utf-8")
    underhive(club, "battle", "Свечники", "Розы", "--winner", "ничья", "--date", "вчера")
    assert played(club).battles[0].played.date == date.today() - timedelta(days=1)
