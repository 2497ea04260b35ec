"""A week of Underhive through the bot."""

import json
from datetime import datetime

import pytest

from tests.bot.chats import DIMA, GM, GROUP, KATYA, LYOKHA, OLYA, SERYOGA, STRANGER, into_git
from tests.cli.review.books import chat, entries, verbs
from tests.support import git, run, snapshot
from tests.underhive.clubs import export, ganger

HOUR = 3600
WON = "выиграл у Оли руины. 850/1030/180/11"
CHALLENGE = "вызываю Диму на шахту"


def holder(club, stake):
    return run("underhive", "status", club.root, "--json").json["territories"][stake]["holder"]


def test_a_whole_week(club):
    into_git(club.root)
    assert "Записано" in club.say(KATYA, CHALLENGE, GROUP).to(GROUP).text
    assert not club.say(OLYA, "напечатала террейн, красота", GROUP)
    card = club.say(SERYOGA, "вызываю Катю на притон", GROUP).to(GROUP).card
    for other in (DIMA, STRANGER):
        assert not club.press(other, card, "Железные Псы")
        assert (club.answer, card.has_buttons) == ("Эта кнопка не для вас.", True)
    assert "Железные Псы" in club.press(SERYOGA, card, "Железные Псы").to(GROUP).text
    assert not club.press(SERYOGA, card, "Тихий Ток")
    assert club.answer == "Эта кнопка устарела."

    assert "Старые руины" in club.say(OLYA, "/table Свечники", GROUP).text
    asked = club.say(LYOKHA, WON, GROUP).to(OLYA).card
    assert "победитель: Свечники" in asked.text
    assert "ростер" in club.press(OLYA, asked, "всё верно").text
    assert holder(club, "ruins-1") == "roses"
    crew = [ganger(1, "Оса", "Queen", 820)]
    roster = export(crew, gang_name="Чумные Розы", gang_type="Escher", reputation=6).encode()
    assert "Записано" in club.attach(OLYA, "roses.json", roster, GROUP).text
    assert holder(club, "ruins-1") == "candles"
    assert verbs(club.root) == ["challenge", "challenge", "prebattle", "battle"]

    preview = club.say(GM, "/close")
    assert (preview.chats, "записанный бросок" in preview.text) == ({GM}, False)
    posted = club.press(GM, preview.card, "Закрыть неделю 5")
    assert "Старые руины" in posted.to(GROUP).text
    assert len(posted.to(GROUP).photos) == 1
    assert {"Железные Псы", "Тихий Ток"} == {
        name for name in ("Железные Псы", "Тихий Ток") if name in posted.to(SERYOGA).text
    }
    assert "YakTribe" in posted.to(OLYA).text
    assert posted.chats == {GM, GROUP, LYOKHA, OLYA, DIMA, KATYA, SERYOGA}
    assert git(club.root, "rev-list", "--count", "HEAD") == "2"
    assert git(club.root, "status", "--porcelain") == ""
    assert "41000" not in git(club.root, "log", "-p")
    run("underhive", "verify", club.root)


def test_a_disputed_battle_is_out_until_the_arbitrator_decides(club):
    asked = club.say(LYOKHA, WON, GROUP).to(OLYA).card
    club.say(KATYA, "/table Кувалды")
    card = club.press(OLYA, asked, "Нет").to(GM).card
    assert verbs(club.root) == ["prebattle"]
    assert "оспаривает" in run("underhive", "review", club.root, expect=1).said
    assert "Решение мастера: ✓ Засчитать" in club.press(GM, card, "Засчитать").to(LYOKHA).text
    assert verbs(club.root) == ["battle", "prebattle"]


def test_reports_that_disagree_go_to_the_arbitrator(club):
    club.say(LYOKHA, WON, GROUP)
    card = club.say(OLYA, "выиграла у Лёхи руины. 820/940/120/6", GROUP).card
    assert (card.chat, WON.split(".")[0] in card.text) == (GM, True)
    assert [entry["winner"] for entry in entries(club.root)] == ["candles"]


@pytest.mark.parametrize(
    "texts",
    [
        [f"{WON}. Розы: 820/940/120/6"],
        [f"{WON}. Оса погибла"],
        [WON, "отмена"],
    ],
)
def test_one_side_cannot_settle_a_battle_alone(club, texts):
    for text in texts:
        news = club.say(LYOKHA, text, GROUP)
    assert (news.card.chat, "Одной стороны" in news.card.text) == (GM, True)
    assert holder(club, "ruins-1") == "roses"
    assert len(entries(club.root)) == len(texts) - 1


def test_a_player_is_known_by_account_and_files_only_for_their_own(club):
    admin = {"sender_chat": {"id": GROUP, "type": "supergroup"}}
    assert not club.say(STRANGER, CHALLENGE, GROUP) + club.say(KATYA, CHALLENGE, GROUP, **admin)
    assert not club.say(KATYA, CHALLENGE, GROUP - 1)
    news = club.say(OLYA, "Шёпот вызывает Диму на шахту", GROUP)
    for card in (one for one in news if one.buttons):
        club.press(OLYA, card, next(iter(card.buttons)))
    assert "whisper" not in [entry.get("challenge") for entry in entries(club.root)]


def test_the_gm_gets_what_is_passed_on_and_questions(club):
    card = club.say(DIMA, "голиафы на неразвед", GROUP).card
    passed = club.press(DIMA, card, "Пусть решит мастер").to(GM).card
    assert "Записано" in club.press(GM, passed, "Всё верно").to(GROUP).text
    (question,) = club.say(OLYA, "мастер, а рекавери на один бой или на неделю?", GROUP)
    assert question.chat == GM
    replied = {"message_id": question.id, "date": 1, "chat": {"id": GM, "type": "private"}}
    assert "На один бой" in club.say(GM, "На один бой", reply_to_message=replied).to(OLYA).text
    assert "когда финал" in club.say(KATYA, "/ask когда финал").to(GM).text


def test_a_file_that_is_no_roster_of_the_gangs_is_not_filed(club):
    card = club.attach(OLYA, "gang.json", b'{"a": 1}').card
    assert [label[0] for label in card.buttons] == ["✗", "П"]
    roster = export([ganger(1, "Max", "Leader", 820)], gang_name="Marauders").encode()
    assert "ни одного бойца" in club.attach(DIMA, "gang.json", roster).card.text
    assert verbs(club.root) == []


def test_the_gm_can_settle_an_exports_card(club):
    chat(club.root, f"02.11.2026, 11:30 - Вася: {CHALLENGE}\n", expect=1)
    card = club.say(GM, "/cards").card
    assert CHALLENGE in card.text
    assert "Записано" in club.press(GM, card, "Шёпот").to(GROUP).text


def test_talk_that_may_take_an_entry_back_is_asked_about_in_private(club):
    club.say(KATYA, CHALLENGE, GROUP)
    assert club.say(KATYA, "это было вчера", GROUP).chats == {KATYA}
    assert verbs(club.root) == ["challenge"]


def test_the_rolls_at_the_table_are_made_once(club):
    """They hold though an earlier battle comes to count, and changes who is rated higher."""
    club.say(LYOKHA, WON, GROUP)
    first = club.say(KATYA, "/table Кувалды", GROUP).text
    assert "Сценарий" in first
    club.say(OLYA, "проиграла Лёхе руины. 900/940/40/6", GROUP)
    assert verbs(club.root) == ["battle", "prebattle"]
    files = snapshot(club.root)
    assert club.say(DIMA, "/стол Катя", GROUP).text == first
    for who, words in ((OLYA, "Кувалды против Шёпот"), (SERYOGA, "Кувалды")):
        assert "Назовите" in club.say(who, f"/table {words}").text
    assert snapshot(club.root) == files


def test_commands(club):
    assert "Шёпот" in club.say(KATYA, "/me").text
    board = club.say(KATYA, "/доска", GROUP)
    assert ("Старые руины" in board.text, len(board.photos)) == (True, 1)
    assert "M20" in club.say(KATYA, "/rule дым").text
    assert "Игорный притон" in club.say(KATYA, "/why").text
    assert club.say(KATYA, "/why zzz").text.startswith("Не найдено")


def test_one_reminder_to_whoever_owes(club):
    club.say(LYOKHA, WON, GROUP)
    assert not [one for _ in range(5) for one in club.wait(20 * HOUR)]
    assert club.wait(20 * HOUR).chats == {OLYA}
    assert not club.wait(20 * HOUR)


def test_a_battle_of_a_closed_week_waits_for_the_arbitrator_and_holds_up_no_other(club):
    club.press(GM, club.say(GM, "/close").card, "Закрыть")
    club.stop()
    club.server.now = datetime(2026, 11, 9, 15).timestamp()
    club.start()
    own = club.say(LYOKHA, f"вчера {WON}", GROUP).to(GROUP).card  # which upkeep the figures include
    card = club.press(LYOKHA, own, "Всё верно").to(GM).card
    club.say(KATYA, CHALLENGE, GROUP)
    assert verbs(club.root) == ["challenge"]
    club.press(GM, card, "Засчитать")
    assert not club.say(DIMA, "напечатал террейн", GROUP)  # the chat is read again
    assert [verbs(club.root).count(verb) for verb in ("battle", "challenge")] == [1, 1]
    assert list(club.root.glob("weeks/005/entries/*battle*"))
    run("underhive", "verify", club.root)


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize("own_ids", [True, False])
def test_a_message_that_an_export_has_too_counts_once(club, is_first, own_ids):
    """In a small group each member's export numbers the messages in its own way.

    It also has the commands to the bot and the bot's replies, which are not read.
    """
    message = club.message(KATYA, CHALLENGE, GROUP)
    exported = {
        "id": message["message_id"] + 70 * own_ids,
        "date": datetime.fromtimestamp(message["date"]).isoformat(),
        "from": "Катя" if is_first else "Kate 🌸",
        "from_id": f"user{KATYA}",
        "text": CHALLENGE,
    }
    command = exported | {"id": 900, "text": "/table Дима"}
    reply = exported | {"id": 901, "from": "Keeper", "from_id": "user7000000001"}
    messages = [{"type": "message", **one} for one in (exported, command, reply)]
    text = json.dumps({"name": "Club", "messages": messages})
    if is_first:
        chat(club.root, text)
    club.server.push(message=message)
    assert len(club.news()) == (not is_first)
    chat(club.root, text)
    assert verbs(club.root) == ["challenge"]
    assert len((club.root / "ledger/005.txt").read_text("utf-8").splitlines()) == 2
