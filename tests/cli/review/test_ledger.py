"""Each message counts once, for one turn, however and whenever it is imported."""

import json
import shutil
import zipfile
from datetime import datetime, timedelta

import pytest

from tests.cli.review.books import chat, data_of, entries, orders, post, verbs
from tests.inbox.pages import page, telegram, whatsapp
from tests.support import PROJECT, run, snapshot, write_files
from tests.underhive.clubs import export, played, underhive
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message

SAVED = PROJECT / "tests/inbox/saved"
OCTOBER, MONDAY = datetime(2026, 10, 7, 18), datetime(2026, 11, 2, 10)
FIRST = [("anna", 0, "Research P1"), ("boris", 1, "Research T1")]
SECOND = [("anna", 72, "Research J1"), ("boris", 73, "Research F1")]
FILED = {"aurelia": ["research P1"], "borea": ["research T1"]}
WON = ("Лёха", 30, "выиграл у Оли руины. 850/1030/180/11")
OTHER_HALF = ("Оля", 31, "820/940/120/6")


def at(start, posts):
    return [(who, start + timedelta(hours=hours), text) for who, hours, text in posts]


def thread(posts):
    return whatsapp(at(OCTOBER, posts))


def week(posts, shift=0):
    return whatsapp(at(MONDAY + timedelta(hours=shift), posts))


def mandate(root, *args, expect=0):
    return run("mandate", *args, "-C", root, expect=expect)


def saved(root, *names, expect=0):
    return mandate(root, "orders", "import", *(SAVED / name for name in names), expect=expect)


def test_a_messages_turn_is_settled_once(dawn):
    post(dawn, thread(FIRST))
    mandate(dawn, "resolve-turn")
    post(dawn, thread(FIRST + SECOND))
    mandate(dawn, "undo")
    post(dawn, thread(FIRST + SECOND))
    assert orders(dawn, 1) == FILED
    mandate(dawn, "resolve-turn")
    post(dawn, thread(FIRST + SECOND))
    assert orders(dawn, 2) == {"aurelia": ["research J1"], "borea": ["research F1"]}


@pytest.mark.parametrize("has_digest", [True, False])
@pytest.mark.parametrize("has_ledger", [True, False])
def test_last_turns_posts_are_never_filed_again(dawn, has_digest, has_ledger):
    post(dawn, thread(FIRST))
    mandate(dawn, "resolve-turn")
    mandate(dawn, "post", "--to", "telegram")
    digest = [("GM", 48, min(dawn.glob("post/*digest*")).read_text("utf-8"))] * has_digest
    for folder in () if has_ledger else ("ledger", ".turnkeeper"):
        shutil.rmtree(dawn / folder)
    post(dawn, thread(FIRST + digest + SECOND[:1]), expect=int(not (has_ledger or has_digest)))
    assert orders(dawn, 2) == {"aurelia": ["research J1"]}


def test_last_turns_paste_is_not_filed_and_the_same_words_anew_are_a_card(dawn):
    write_files(dawn, {"thread.txt": "anna:\nI pass this turn\n\nboris:\nResearch T1, pay 1T\n"})
    mandate(dawn, "orders", "import", dawn / "thread.txt")
    mandate(dawn, "resolve-turn")
    mandate(dawn, "orders", "import", dawn / "thread.txt")
    card = post(dawn, "boris:\nResearch T1, pay 1T", "--guess", "--json", expect=1).json["cards"][0]
    assert orders(dawn, 2) == {}
    mandate(dawn, "review", "--answer", f"{card['lines'][0]['id']}=yes")
    assert orders(dawn, 2) == {"borea": ["research T1"]}


def test_a_post_in_doubt_can_be_kept_for_the_next_turn(dawn):
    text = thread([("GM", 0, "Turn 2 is open"), FIRST[1]])
    (card,) = post(dawn, text, "--json", expect=1).json["cards"]
    mandate(dawn, "review", "--answer", f"{card['lines'][0]['id']}=3")
    mandate(dawn, "resolve-turn", "--turn", 1, "--allow-missing")
    mandate(dawn, "review")
    assert orders(dawn, 1) == {} and orders(dawn, 2) == {"borea": ["research T1"]}


def test_the_same_words_of_two_players_in_one_minute_both_count(club):
    for who in ("Оля", "Дима", "Дима"):
        chat(club, week([(who, 0, "заявка на переправу")]))
    assert [entry["challenge"] for entry in entries(club)] == ["roses", "hammers"]


def test_a_claim_that_is_pasted_again_after_its_withdrawal_counts(club):
    claim = "заявка на неразведанную"
    for text in (claim, "отзываю заявку на неразведанную", claim, claim):
        chat(club, f"Оля: {text}")
    assert verbs(club) == ["challenge", "withdraw", "challenge"]


@pytest.mark.parametrize("hours", [-3, 5.5, 14])
@pytest.mark.parametrize("posts", [[WON], [WON, OTHER_HALF]])
def test_an_export_in_another_time_zone_files_nothing_again(club, hours, posts):
    chat(club, week(posts))
    before = snapshot(club)
    assert chat(club, week(posts, hours), "--json").json["filed"] == []
    assert snapshot(club) == before


@pytest.mark.parametrize("is_pasted_first", [True, False])
def test_a_pasted_message_that_also_comes_in_an_export_counts_once(club, is_pasted_first):
    texts = ["Оля: заявка на неразведанную", week([("Оля", 0, "заявка на неразведанную")])]
    for text in texts if is_pasted_first else reversed(texts):
        assert chat(club, text, "--json").json["refused"] == []
    assert verbs(club) == ["challenge"]


def test_a_forum_page_saved_twice_gives_one_claim(club):
    for text in ("Сегодня 19:00:00", "2026-11-03 19:00:00"):
        html = (SAVED / "mybb-later-save.html").read_text("utf-8").replace("Mark", "Оля")
        chat(club, html.replace("2026-10-06 19:00:00", text).replace("1791302400", "1793721600"))
    assert [(entry["date"], entry["time"]) for entry in entries(club)] == [("2026-11-03", "19:00")]


def test_a_name_that_is_appended_to_an_export_is_not_the_player_above(dawn):
    post(dawn, thread(FIRST[:1]) + "boris:\nResearch T1\n", expect=1)
    assert orders(dawn) == {"aurelia": ["research P1"]}


def test_dates_decide_on_a_page_that_is_sorted_newest_first(dawn):
    posts = at(OCTOBER, [("anna", 1, "Orders:\nResearch T1"), FIRST[0]])
    post(dawn, page("phpbb", posts))
    assert orders(dawn) == {"aurelia": ["research T1"]}


@pytest.mark.parametrize(
    ("names", "code", "filed"),
    [
        (["discord-paste.txt"], 0, FILED),
        (["discord-export.json", "discord-lines.txt"], 0, FILED),
        (["phpbb-avatar-first.html"], 0, FILED),
        (["phpbb-page2.html", "phpbb-page1.html"], 0, {"aurelia": ["research P1", "research T1"]}),
        (["pasted-header.txt"], 1, {"aurelia": ["research T1"]}),
        (["namesakes.json"], 1, {"aurelia": ["research P1"]}),
        (["reaction-scrap.json"], 1, {}),
    ],
)
def test_what_people_save_is_filed_or_asked_about(dawn, names, code, filed):
    saved(dawn, *names, expect=code)
    assert orders(dawn) == filed


@pytest.mark.parametrize(
    ("name", "is_late"), [("phpbb-short-year.html", 1), ("reaction-late.json", 0)]
)
def test_a_post_is_late_by_when_it_was_sent(dawn, name, is_late):
    assert saved(dawn, name).err.count("posted late") == is_late


def test_a_page_of_unknown_markup_is_never_certain(dawn):
    html = "<html><body><div>anna</div><p>Research P1</p></body></html>"
    (card,) = post(dawn, html, "--json", expect=1).json["cards"]
    assert orders(dawn) == {}
    post(dawn, html, "--answer", f"{card['id']}=yes")
    assert orders(dawn) == {"aurelia": ["research P1"]}


def test_an_account_is_known_under_a_new_name(dawn):
    data = json.loads((SAVED / "namesakes.json").read_text("utf-8"))
    data["messages"][1] |= {"from": "Queen A", "from_id": "user1"}
    post(dawn, json.dumps(data))
    assert orders(dawn) == {"aurelia": ["research T1"]}
    assert b"user1" not in b"".join(snapshot(dawn).values())


def test_an_edited_post_takes_the_place_of_the_first_once_it_is_accepted(dawn):
    post(dawn, telegram(at(OCTOBER, FIRST[:1])))
    edited = telegram(at(OCTOBER, [("anna", 0, "Research J1")]))
    (card,) = post(dawn, edited, "--json", expect=1).json["cards"]
    assert orders(dawn) == {"aurelia": ["research P1"]}
    post(dawn, edited, "--answer", f"{card['id']}=да")
    post(dawn, telegram(at(OCTOBER, FIRST[:1])))
    assert orders(dawn) == {"aurelia": ["research J1"]}


@pytest.mark.parametrize("lost", [None, ".turnkeeper", "ledger"])
def test_a_lone_addition_adds_to_what_is_filed(realms, lost):
    post(realms, "player-1:\nЛагерь на G5\nКузня на G6")
    if lost:
        shutil.rmtree(realms / lost)
    post(realms, "player-1:\nЕщё изучаю P1")
    assert orders(realms) == {"north": ["build camp", "build forge", "research P1"]}


def test_an_addition_keeps_the_gms_own_spelling_and_comments(realms):
    own = "# by phone\nимперия: north\nприказы:\n  - {построить: Лагерь, где: G5}  # agreed\n"
    write_files(realms, {"turns/005/orders/north.yaml": own})
    post(realms, "player-1:\nЕщё изучаю P1")
    text = (realms / "turns/005/orders/north.yaml").read_text("utf-8")
    assert text.startswith(own) and "P1" in text


def test_a_retired_players_farewell_is_talk(dawn):
    mandate(dawn, "empire", "retire", "borea")
    post(dawn, "boris:\nThanks all, I should have gone for Research T1")
    assert orders(dawn) == {}


def test_a_wrong_answer_names_its_question_and_the_others_count(realms):
    text = "player-1:\nСтрою храм\nplayer-2:\nИзучаю-ка я P1"
    horde, north = post(realms, text, "--json", expect=1).json["cards"]
    wrong = north["lines"][1]["id"]
    answers = ("--answer", f"{wrong}=99", "--answer", f"{horde['id']}=yes")
    assert wrong in post(realms, text, *answers, expect=1).err
    assert orders(realms) == {"horde": ["research P1"]}
    assert wrong in mandate(realms, "review", expect=1).out
    post(realms, text, "--answer", f"{wrong}=Храм на F7", "--answer", f"{horde['id']}=да")
    assert orders(realms)["north"] == ["build temple"]


def test_an_empire_does_not_pass_because_its_only_line_is_left_open(realms):
    (card,) = post(realms, "player-1:\nСтрою храм", "--json", expect=1).json["cards"]
    mandate(realms, "review", "--answer", f"{card['id']}=yes", expect=1)
    assert orders(realms) == {}


def test_an_existing_inbox_txt_is_honoured(club):
    posts = [("Катя", 0, "вызываю Диму на шахту"), ("Дима", 1, "голиафы на неразвед")]
    done, left = (Message(w, sent, (Stretch(t),)).mark for w, sent, t in at(MONDAY, posts))
    write_files(club, {"inbox.txt": f"2026-11-02 {done} {left}?\n"})
    assert "(1)" in underhive(club, "status").err
    chat(club, week(posts), "--answer", f"{left[:6]}=да")
    assert [entry["challenge"] for entry in entries(club)] == ["hammers"]
    assert underhive(club, "status").err == ""


def test_another_computer_files_nothing_again_and_takes_nothing_away(club):
    posts = [WON, ("Катя", 30.5, "вызываю Диму на шахту")]
    chat(club, week(posts))
    shutil.rmtree(club / ".turnkeeper")
    chat(club, week([*posts, OTHER_HALF]))
    assert verbs(club) == ["battle", "challenge", "battle"]
    assert played(club).state.territories["ruins-1"].holder == "candles"


@pytest.mark.parametrize("has_ruling_between", [False, True])
def test_a_form_that_is_sent_again_replaces_the_first(club, has_ruling_between):
    posts = [(*WON[:2], f"{WON[2]}. Погиб Воск"), OTHER_HALF]
    chat(club, week(posts))
    if has_ruling_between:
        underhive(club, "rule-on", "adjust", "hounds", "--credits", 5, "--reason", "Prize")
    chat(club, week([*posts, ("Лёха", 33, WON[2])]), "--guess")
    assert all(
        fighter.status == "alive" for fighter in played(club).state.gangs["candles"].fighters
    )


def test_a_roster_waits_for_its_battle_and_another_gangs_is_never_taken(club, tmp_path):
    def zipped(posts, roster):
        with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
            archive.writestr("_chat.txt", week(posts))
            archive.writestr("gang.json", roster)
        return tmp_path / "chat.zip"

    file = ("Лёха", 30.1, "gang.json (файл добавлен)")
    path = zipped([("Лёха", 30, "выиграл без ставки"), file], export(gang_name="Свечники"))
    first, second = underhive(club, "inbox", path, "--json", expect=1).json["questions"]
    assert second["about"] == "premature" and entries(club) == []
    underhive(club, "review", "--answer", f"{first['id']}=Розы")
    assert [list(entry["reports"]["candles"]) for entry in entries(club)] == [["roster"]]
    other = json.loads(export())
    other["gang"]["gang_name"] = "Plague Roses"
    underhive(
        club, "inbox", zipped([("Дима", 50, file[2])], json.dumps(other)), "--guess", expect=1
    )
    assert played(club).state.gangs["hammers"].rating == 810


def test_the_likelier_week_is_filled_in_and_the_player_is_told(club):
    underhive(club, "upkeep", "--week", 5)
    text = week([("Катя", 170, "закупилась, кредиты 45")])
    (card,) = chat(club, text, "--json", expect=1).json["cards"]
    chat(club, text, "--answer", f"{card['id']}=да")
    assert data_of(max(club.glob("weeks/*/entries/*")))["assumed"] is True
    assert "Мы предположили" in underhive(club, "upkeep", "--week", 6).said


@pytest.mark.parametrize("text", ["<<<<<<< HEAD\n", "\n"])
@pytest.mark.parametrize("path", ["ledger/005.txt", ".turnkeeper/decisions.json"])
def test_a_damaged_ledger_is_named_and_changes_nothing(club, path, text):
    chat(club, week([WON]))
    write_files(club, {path: text})
    assert path in chat(club, week([WON]), expect=1).err and verbs(club) == ["battle"]


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_saves_of_an_edited_post_the_later_wording_counts(dawn, order):
    first = json.loads(telegram(at(OCTOBER, FIRST[:1])))
    later = {"text": "Research J1", "edited": "2026-10-07T19:00:00"}
    saves = {"a.json": first, "b.json": first | {"messages": [first["messages"][0] | later]}}
    write_files(dawn.parent, {name: json.dumps(data) for name, data in saves.items()})
    mandate(dawn, "orders", "import", *[dawn.parent / name for name in saves][::order])
    assert orders(dawn) == {"aurelia": ["research J1"]}


def test_a_post_soon_after_the_last_deadline_is_a_card(dawn):
    post(dawn, thread(FIRST[:1]))
    mandate(dawn, "resolve-turn", "--allow-missing")
    post(dawn, thread([FIRST[0], ("boris", 27.3, "Research T1")]), expect=1)
    assert orders(dawn, 2) == {}


def test_a_hand_edit_stands_and_the_line_that_was_open_is_still_asked_about(realms):
    (card,) = post(realms, "player-1:\nЛагерь на G5\nСтрою храм", "--json", expect=1).json["cards"]
    mandate(realms, "review", "--answer", f"{card['id']}=yes", expect=1)
    path = realms / "turns/005/orders/north.yaml"
    path.write_text(path.read_text("utf-8").replace("at: G5", "at: G6"), "utf-8")
    (card,) = mandate(realms, "review", "--json", expect=1).json["cards"]
    mandate(realms, "review", "--answer", f"{open_line(card)}=skip")
    assert data_of(path)["orders"] == [{"build": "camp", "at": "G6"}]


def open_line(card):
    return next(line["id"] for line in card["lines"] if line["open"])


def by_hand(root):
    with max(root.glob("*/*/[oe][rn]*/*.yaml")).open("a", encoding="utf-8") as file:
        file.write("# checked\n")


def on_another_computer(root):
    shutil.rmtree(root / ".turnkeeper")


@pytest.mark.parametrize("settle", [by_hand, on_another_computer])
def test_an_older_post_is_not_put_on_top_of_a_file_unasked(dawn, settle):
    posts = [("anna", 0, "Also research J1"), ("anna", 1, "Research P1")]
    post(dawn, thread(posts[1:]))
    settle(dawn)
    post(dawn, thread(posts), "--guess", expect=1)
    assert orders(dawn) == {"aurelia": ["research P1"]}


@pytest.mark.parametrize("settle", [by_hand, on_another_computer])
def test_an_edit_is_not_filed_beside_a_post_that_stands_for_good(dawn, settle):
    post(dawn, thread([FIRST[0], ("anna", 1, "Also research J1")]))
    settle(dawn)
    edited = [FIRST[0], ("anna", 1, "Also research T1 <This message was edited>")]
    assert "first wording" in post(dawn, thread(edited), "--guess", expect=1).said
    assert orders(dawn) == {"aurelia": ["research P1", "research J1"]}


@pytest.mark.parametrize("words", ["вызываю Серёгу на печь", "передумал, ничего"])
@pytest.mark.parametrize(
    "settle", [by_hand, on_another_computer, lambda root: underhive(root, "upkeep", "--week", 5)]
)
def test_an_edit_of_an_entry_that_stands_for_good_is_asked_about_once(club, settle, words):
    chat(club, week([("Дима", 24, "вызываю Катю на притон")]))
    settle(club)
    edited = week([("Дима", 24, f"{words} <Сообщение изменено>")])
    (card,) = chat(club, edited, "--guess", "--json", expect=1).json["cards"]
    chat(club, edited, "--answer", f"{open_line(card)}=skip")
    assert [entry["stake"] for entry in entries(club)] == ["den-1"]


def test_a_counter_beside_a_post_does_not_make_it_new(dawn):
    html = "<html><body><div>anna</div><dl><dd>Posts: {}</dd></dl><p>Research P1</p></body></html>"
    post(dawn, html.format(412), "--guess")
    assert "Post 2" not in post(dawn, html.format(413)).out


def test_a_filed_post_that_is_deleted_is_warned_of(dawn):
    posts = [*FIRST, ("anna", 2, "Also research J1")]
    post(dawn, thread(posts))
    assert "not in this export" in post(dawn, thread(posts[::2])).err


def test_an_answer_can_be_changed_by_another(realms):
    text = "player-1:\nЛагерь на G5\nИзучаю-ка я Логистику"
    line = post(realms, text, "--json", expect=1).json["cards"][0]["lines"][2]["id"]
    for answer, count in (("да", 2), ("пропустить", 1)):
        mandate(realms, "review", "--answer", f"{line}={answer}")
        assert len(orders(realms)["north"]) == count


def test_a_filed_battle_stands_while_later_talk_is_in_doubt(club):
    chat(club, week([WON, OTHER_HALF]))
    chat(club, week([("Оля", 31.1, "кубы сегодня меня ненавидят")]), expect=1)
    assert played(club).state.territories["ruins-1"].holder == "candles"


def test_a_battle_that_is_told_again_the_next_day_is_a_card(club):
    chat(club, week([WON, OTHER_HALF]))
    chat(club, week([("Лёха", 50, WON[2])]), "--guess", expect=1)
    assert verbs(club) == ["battle"]


def test_a_capture_that_is_told_the_next_day_joins_its_battle(club):
    chat(club, week([WON, OTHER_HALF, ("Лёха", 50, "забыл написать, Осу в плен взял")]), "--guess")
    assert "оса" in played(club).state.captives


def test_the_days_last_game_gets_the_figures(club):
    games = "Сегодня две игры с Олей. Первую за руины выиграл, вторую без ставки слил."
    chat(
        club, week([("Лёха", 30, games), ("Лёха", 30.1, "850/1030/180/11"), OTHER_HALF]), "--guess"
    )
    told = [(e["stake"], e["winner"], len(e.get("reports", ()))) for e in entries(club)]
    assert told == [("ruins-1", "candles", 0), ("none", "roses", 2)]


def test_a_lone_message_that_is_taken_for_another_zones_is_warned_of(club):
    chat(club, week([WON]))
    assert "другом часовом поясе" in chat(club, week([WON], 4)).err


def test_a_number_is_not_taken_once_another_answer_has_changed_the_list(realms):
    (card,) = post(realms, "player-1:\nСтрою храм\nСтрою лагерь", "--json", expect=1).json["cards"]
    temple, camp = (line for line in card["lines"] if line["open"])
    assert temple["options"][0].split()[-1] == camp["options"][0].split()[-1]  # the same hex
    answers = ("--answer", f"{temple['id']}=1", "--answer", f"{camp['id']}=1")
    result = mandate(realms, "review", *answers, "--json", expect=1).json
    assert "intake.changed" in [problem["code"] for problem in result["problems"]]
    (card,) = result["cards"]
    assert [line["id"] for line in card["lines"] if line["open"]] == [camp["id"]]
