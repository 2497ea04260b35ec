"""Nothing is lost or repeated, whatever happens to the bot, the network or the campaign."""

import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.bot.chats import (
    ANNA,
    DIMA,
    GM,
    GROUP,
    KATYA,
    OLYA,
    Killed,
    Messages,
    into_git,
    start_command,
)
from tests.bot.server import DAY, TOKEN, Refusal, Server
from tests.cli.review.books import verbs
from tests.support import command_line, git, run
from turnkeeper.operations.bot_files import BotMemory
from turnkeeper_cli.underhive.bot import UnderhiveBot

CHALLENGE, CLAIM = "вызываю Диму на шахту", "запишите меня на неразведанную"


@contextmanager
def killed_after_one_step():
    """Every write ends in a rename. The first is let through, and the next is the kill."""
    replace, renames = Path.replace, count()

    def rename(path, target):
        if next(renames):
            raise Killed
        return replace(path, target)

    with patch.object(Path, "replace", rename):
        yield


def through_kills(chat, action):
    """Gives all that was sent. Each run gets one step further than the last."""
    chat.stop()
    action()
    sent, kills = Messages(), 0
    while not chat.thread:
        with killed_after_one_step():
            sent += chat.start()
        kills += 1
        assert chat.thread or (isinstance(chat.exit, Killed) and kills < 80)
    assert kills > 5
    return sent


def test_a_kill_at_any_step_neither_drops_nor_repeats_an_entry_or_a_closing(club):
    into_git(club.root)
    sent = through_kills(club, lambda: club.say(KATYA, CHALLENGE, GROUP))
    assert verbs(club.root) == ["challenge"]
    assert [text.split("\n")[0] for text in {one.text for one in sent}] == ["Записано"]
    club.stop()
    memory = BotMemory.load(club.root)
    memory.players = {str(KATYA): "whisper"}  # fewer sheets, and so fewer kills
    memory.save(club.root)
    club.start()
    preview = club.say(GM, "/close").card
    sent = through_kills(club, lambda: club.press(GM, preview, "Закрыть"))
    assert run("underhive", "status", club.root, "--json").json["week"] == 6
    assert git(club.root, "rev-list", "--count", "HEAD") == "2"
    assert git(club.root, "status", "--porcelain") == ""
    assert (sent.chats, bool(sent.photos)) == ({GM, GROUP, KATYA}, True)
    run("underhive", "verify", club.root)


def test_the_first_run_in_a_process_that_is_killed(new_club):
    chat, server = new_club, new_club.server
    line = command_line("underhive", "bot", chat.root, "--api-url", server.url)
    del os.environ["TURNKEEPER_TELEGRAM_TOKEN"]
    server.reads_groups, chat.thread = False, "a process"
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(line, **pipes) as process:
        try:
            print(f" {TOKEN} ", file=process.stdin, flush=True)
            chat.news()
            second = run("underhive", "bot", chat.root, "--api-url", server.url, expect=1)
        finally:
            process.kill()
            chat.thread = None
            server.end_poll()
        said = process.stderr.read()
    assert "уже запущен" in second.err
    assert all(words in said for words in ("/newbot", "/setprivacy", "https://t.me/keeper_bot"))
    assert TOKEN not in said
    into_git(chat.root)
    assert ".turnkeeper" not in git(chat.root, "ls-files")
    assert (
        sys.platform == "win32"
        or not (chat.root / ".turnkeeper/telegram-token").stat().st_mode & 0o77
    )
    chat.start()
    assert "Вы мастер" in chat.say(GM, start_command(said)).text


def test_a_refused_token_is_named_without_being_shown(new_club, capsys):
    new_club.server.token = "1:another"
    new_club.start()
    said = capsys.readouterr().err
    assert (new_club.exit, "токен бота не принят" in said, TOKEN in said) == (1, True, False)


def test_without_the_library_it_says_how_to_install_it(new_club):
    with patch.dict(sys.modules, telegram=None):
        ran = run("underhive", "bot", new_club.root, "--api-url", new_club.server.url, expect=1)
    assert "turnkeeper[telegram]" in ran.err


def test_the_proxy_variables_work(new_club):
    proxy = new_club.server
    behind = Server(proxy.now)
    os.environ |= {"http_proxy": proxy.url, "no_proxy": ""}
    proxy.url = behind.url
    new_club.start()
    behind.close()
    assert (proxy.calls[0][0], behind.calls) == ("getMe", [])


def test_a_lost_network_and_a_second_poller(club, capsys):
    club.stop()
    faults = club.server.faults
    faults["getMe"] += [None]
    faults["getUpdates"] += [None, Refusal(502, "Bad Gateway"), Refusal(409, "Conflict")] * 2
    faults["sendMessage"] += [None]
    club.say(KATYA, CHALLENGE, GROUP)
    sent = Messages(club.start() + club.wait(60))
    assert "Записано" in sent.to(GROUP).text
    assert (len(sent), "другая программа" in sent.to(GM).text) == (2, True)
    said = capsys.readouterr().err
    assert "Сервер не отвечает" in said
    assert TOKEN not in said


def test_a_file_is_fetched_once_the_network_is_back(club):
    club.server.faults["getFile"] += [None]
    assert not club.attach(OLYA, "gang.json", b"\x00\x01\xff")
    assert "не текстовый" in club.wait(20).text


def test_sending_keeps_to_the_rates_and_to_its_order(club):
    club.server.keeps_rates = True
    sent = club.say(GM, "/invite Кувалды")
    assert [one.text[:4] for one in sent] == ["Дима"]
    club.server.now -= 3
    assert club.say(KATYA, "/me").chats == {KATYA}  # it does not wait for the GM's chat
    assert "одноразовые" in club.wait(1).text


def test_a_blocked_bot_tells_the_gm_once(club):
    club.server.blocked.add(OLYA)
    assert "Чумные Розы" in club.say(OLYA, "/me").to(GM).text
    assert not club.say(OLYA, "/me")


@pytest.mark.parametrize("is_told", [True, False])
def test_a_group_that_changes_its_id(club, is_told):
    new = club.server.moved[GROUP] = -1004100000901
    if is_told:
        club.say(GM, "", GROUP, migrate_to_chat_id=new)
    assert club.say(KATYA, CHALLENGE).chats == {KATYA, new}
    topic = {"is_topic_message": True, "message_thread_id": 7}
    assert [(one.chat, one.thread) for one in club.say(DIMA, CLAIM, new, **topic)] == [(new, 7)]


def test_after_a_day_off_it_says_what_may_be_missing(club):
    club.say(KATYA, "/help")
    club.stop()
    club.say(KATYA, CHALLENGE, GROUP)
    club.server.now += 8 * DAY
    club.server.update_ids = count(3)  # after a week they start anywhere
    club.say(DIMA, "/help")
    sent = club.start()
    assert "экспорта" in sent.to(GM).text
    assert (sent.chats, verbs(club.root)) == ({GM, DIMA}, [])


def test_messages_wait_while_the_gm_has_broken_a_file(club):
    path = club.root / "gangs/roses.yaml"
    sound = path.read_bytes()
    path.write_bytes(sound + b"\nrating: [")
    sent = club.say(KATYA, CHALLENGE)
    assert "gangs/roses.yaml" in sent.to(GM).text
    assert "сохранено" in sent.to(KATYA).text
    assert "roses.yaml" not in club.say(DIMA, "/board").text
    assert not club.wait(60)
    path.write_bytes(sound)
    assert "Записано" in club.wait(60).text
    assert verbs(club.root) == ["challenge"]


def test_the_gms_command_may_come_in_the_middle_of_an_update(club):
    file, entry = UnderhiveBot.file, "challenge: hammers\nstake: unexplored\n"

    def meanwhile(bot, inbox, mark):
        path = club.root / "weeks/005/entries/001-by-hand.yaml"
        if not path.exists():
            path.parent.mkdir(parents=True)
            path.write_text(entry, encoding="utf-8")
        file(bot, inbox, mark)

    with patch.object(UnderhiveBot, "file", meanwhile):
        assert len(club.say(KATYA, CHALLENGE, GROUP)) == 1
    run("underhive", "challenge", club.root, "hounds", "den-1")
    assert verbs(club.root) == ["challenge"] * 3


def test_a_fault_of_its_own_stops_nothing_and_shows_no_account(club, capsys):
    with patch.object(UnderhiveBot, "sheet", side_effect=KeyError(str(KATYA))):
        assert club.say(KATYA, "/me").chats == {KATYA, GM}
    assert "Шёпот" in club.say(KATYA, "/me").text
    assert str(KATYA) not in capsys.readouterr().err


def test_a_flood_and_a_large_file_get_a_short_refusal(club):
    club.stop()
    for _ in range(120):  # more than one call gives
        club.server.push(message=club.message(OLYA, "/help"))
    club.server.push(message=club.message(KATYA, CHALLENGE, GROUP))
    sent = club.start()
    assert [one.text[:7] for one in sent.to(OLYA)[29:]] == ["Пишите ", "Слишком"]
    assert verbs(club.root) == ["challenge"]
    assert "больше 1 МБ" in club.attach(DIMA, "gang.json", b" " * (2**20 + 1)).text
    assert "getFile" not in dict(club.server.calls)


def test_users_text_stays_text(dawn):
    text = '<b>x</b> <a href="tg://x">&amp; \1y\2 @all +7 912 345-67-89'
    shown = dawn.say(ANNA, f"/ask {text}").to(GM).text
    assert '<b>x</b> <a href="tg://x">&amp; y @\u200ball' in shown
    assert "345" not in shown
    assert len(dawn.say(ANNA, "Special order: " + "<&> " * 1000)) >= 1
