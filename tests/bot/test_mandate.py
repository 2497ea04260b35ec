"""A turn of Mandate through the bot."""

from datetime import datetime

from tests.bot.chats import ANNA, BORIS, GM, GROUP, STRANGER, into_git, start_command
from tests.cli.review.books import orders, post
from tests.inbox.pages import telegram
from tests.support import git, run, unpacked

HOUR = 3600


def test_a_whole_turn_from_the_first_run(new_mandate, capsys):
    chat, root = new_mandate, new_mandate.root
    into_git(root)
    chat.start()
    welcome = chat.say(GM, start_command(capsys.readouterr().err)).to(GM).text
    assert "https://t.me/keeper_bot?startgroup=1" in welcome
    assert chat.say(GM, "/start@keeper_bot 1", GROUP).chats == {GROUP}
    first, second, _ = chat.say(GM, "/invite")
    assert "Aurelia" in chat.say(ANNA, start_command(first.text)).to(ANNA).text
    assert "invitation" in chat.say(STRANGER, start_command(first.text)).text
    chat.say(BORIS, start_command(second.text))

    receipt = chat.say(ANNA, "Research P1")
    assert (receipt.chats, len(receipt.photos)) == ({ANNA}, 1)
    assert "Your orders are accepted" in receipt.text
    card = chat.say(BORIS, "Build a library").card
    assert orders(root, 1) == {"aurelia": ["research P1"]}
    assert "Build Library at" in chat.press(BORIS, card, "1.").text
    assert not card.has_buttons
    chat.say(ANNA, "New orders: research T1")
    assert "T1 Artisans" in chat.say(ANNA, "/orders").text
    assert orders(root, 1) == {"aurelia": ["research T1"], "borea": ["build library"]}

    assert (
        not chat.wait(20 * HOUR) + chat.wait(20 * HOUR) + chat.wait(20 * HOUR)
    )  # past the deadline
    preview = chat.say(GM, "/close", GROUP)
    assert preview.chats == {GM}
    assert "T1 Artisans" in preview.text
    assert not (root / "turns/001/record.json").exists()
    posted = chat.press(GM, preview.card, "Close turn 1")
    assert "T1 Artisans" in posted.to(GROUP).text
    assert len(posted.to(GROUP).photos) == 1
    assert "Empire: Aurelia\nTurn: 2" in posted.to(ANNA).text
    assert "Empire: Borea" in posted.to(BORIS).text
    assert git(root, "log", "--format=%s").split("\n") == ["Resolve turn 1", "Start"]
    assert git(root, "status", "--porcelain", "--ignored") == "!! .turnkeeper/"
    run("mandate", "verify", root)
    assert not chat.press(GM, preview.card, "Close turn 1")
    assert chat.answer == "This button is out of date."
    assert "41000" not in git(root, "log", "-p") + capsys.readouterr().err

    chat.say(ANNA, posted.to(ANNA).text + "\nResearch P1")
    assert orders(root, 2) == {"aurelia": ["research P1"]}
    (root / "turns/001/orders/borea.yaml").write_text("orders: []\n", encoding="utf-8")
    run("mandate", "redo", root, 1)
    assert "002" not in git(root, "status", "--porcelain", "-uall", "ledger", "turns/002/orders")


def test_nobody_else_learns_the_orders(dawn, tmp_path):
    into_git(dawn.root)
    dawn.say(ANNA, 'Rename Aurelia to "Zanzibar"')
    assert "Zanzibar" in dawn.say(ANNA, "/orders", GROUP).to(ANNA).text
    for command in ("/orders aurelia", "/me aurelia", "/why aurelia orders", "/cards", "/close"):
        dawn.say(BORIS, command)
    dawn.say(GM, "/close", GROUP)
    dawn.say(GM, "/post")
    assert {one.chat for one in dawn.server.sent if "Zanzibar" in one.text} == {ANNA, GM}
    git(dawn.root, "add", "-A")
    assert git(dawn.root, "status", "--porcelain") == ""
    run("mandate", "site", dawn.root, "--out", tmp_path / "site")
    assert not [name for name, raw in unpacked(tmp_path / "site").items() if b"Zanzibar" in raw]
    dawn.say(BORIS, "Research T1")
    run("mandate", "resolve-turn", dawn.root)
    git(dawn.root, "add", "-A")
    assert {"turns/001/orders/aurelia.yaml", "ledger/001.txt"} <= {
        *git(dawn.root, "ls-files").split()
    }


def test_orders_are_taken_only_in_private_and_for_ones_own_empire(dawn):
    assert "invitation" in dawn.say(STRANGER, "Research P1").text
    assert not dawn.say(STRANGER, "Research P1", GROUP) + dawn.say(ANNA, "nice weather", GROUP)
    assert "only here, in private" in dawn.say(ANNA, "Research P1", GROUP).to(ANNA).text
    assert "forwarded" in dawn.say(ANNA, "Research P1", forward_origin=_hidden()).text
    assert orders(dawn.root, 1) == {}
    dawn.press(ANNA, dawn.say(ANNA, "Empire: Borea\nResearch P1").card, "✗ File nothing")
    assert orders(dawn.root, 1) == {}


def _hidden():
    return {"type": "hidden_user", "date": 1, "sender_user_name": "Boris"}


def test_unclear_lines_are_asked_about_one_at_a_time(dawn):
    first = dawn.say(ANNA, "Research P1\nBuild a library\nBuild a temple")
    assert "no new order counts" in first.text
    assert ("library" in first.card.text, "temple" in first.card.text) == (True, False)
    (second,) = dawn.press(ANNA, first.card, "1.")
    assert orders(dawn.root, 1) == {}
    assert "accepted" in dawn.press(ANNA, second, 'Without "Build a temple"').text
    assert orders(dawn.root, 1) == {"aurelia": ["research P1", "build library"]}


def test_an_empire_that_is_handed_over_is_closed_to_its_former_player(dawn):
    dawn.say(ANNA, start_command(dawn.say(GM, "/invite Aurelia").text))
    dawn.say(ANNA, "Build a library")
    run("mandate", "empire", "hand-over", dawn.root, "aurelia", "--player", "vera")
    assert dawn.say(ANNA, "/orders").text == "You play for no empire now."
    dawn.say(STRANGER, start_command(dawn.say(GM, "/invite").text))
    assert "library" in dawn.say(STRANGER, "/cards").to(STRANGER).card.text


def test_an_edit_is_confirmed_and_talk_and_a_reaction_are_nothing(dawn):
    assert "Nothing to file" in dawn.say(ANNA, "hi! so what do I do?").text
    dawn.say(ANNA, "Research P1")
    message = dawn.last
    assert not dawn.edit(message, "Research P1")
    card = dawn.edit(message, "Research T1").card
    assert orders(dawn.root, 1) == {"aurelia": ["research P1"]}
    dawn.press(ANNA, card, "That is right")
    assert orders(dawn.root, 1) == {"aurelia": ["research T1"]}


def test_struck_words_and_a_file_of_orders(dawn):
    struck = [{"type": "strikethrough", "offset": 3, "length": 11}]  # the die is two units
    dawn.say(ANNA, "🎲\nResearch J1\nResearch P1", entities=struck)
    dawn.attach(BORIS, "ходы.TXT", "Изучаю T1".encode("cp1251"))
    assert orders(dawn.root, 1) == {"aurelia": ["research P1"], "borea": ["research T1"]}


def test_one_reminder_and_then_the_gm_decides(dawn):
    dawn.say(ANNA, "Research P1")
    message, card = dawn.last, dawn.say(BORIS, "Build a library").card
    assert not dawn.wait(20 * HOUR)
    (reminder,) = dawn.wait(20 * HOUR)
    assert (reminder.chat, "8 Oct, 21:00" in reminder.text) == (BORIS, True)
    assert not dawn.wait(HOUR) + dawn.wait(20 * HOUR)
    assert dawn.press(BORIS, card, "1.").card.chat == GM
    assert "does not count" in dawn.edit(message, "Research J1").text
    late = dawn.say(ANNA, "Research T1").card
    assert (late.chat, "Research T1" in late.text) == (GM, True)
    dawn.press(GM, late, "For the next turn")
    assert orders(dawn.root, 1) == {"aurelia": ["research P1"]}
    preview = dawn.say(GM, "/close")
    assert "these will pass: Borea" in preview.text
    dawn.press(GM, preview[-1], "Close")
    assert orders(dawn.root, 2) == {"aurelia": ["research T1"]}


def test_only_what_was_previewed_is_closed_and_the_gm_gets_the_chores(dawn):
    with (dawn.root / "empires/aurelia.yaml").open("a", encoding="utf-8") as file:
        file.write("effects: [{type: manual, text: Move the comet}]\n")
    dawn.say(ANNA, "Research P1")
    preview = dawn.say(GM, "/close").card
    assert dawn.say(ANNA, "/close").text == "This command is the GM's."
    dawn.say(BORIS, "Research T1")
    again = dawn.press(GM, preview, "Close")
    assert "T1 Artisans" in again.text
    assert not (dawn.root / "turns/001/record.json").exists()
    closed = dawn.press(GM, again.card, "Close").to(GM)[0].text
    assert "Turn 1 is resolved" in closed and "Move the comet" in closed


def test_a_message_from_before_the_gm_closed_by_hand_is_not_the_next_turns(dawn):
    dawn.say(ANNA, "Research P1")
    dawn.stop()
    dawn.say(BORIS, "Research T1")
    run("mandate", "resolve-turn", dawn.root, "--allow-missing")
    dawn.server.now += HOUR
    assert "for the open turn" in dawn.start().to(GM).card.text
    assert orders(dawn.root, 2) == {}


def test_an_export_beside_the_bot(dawn):
    dawn.say(ANNA, "Research P1")
    around = [
        ("boris", datetime(2026, 10, 6, hour), text)
        for hour, text in ((9, "hi"), (15, "Research T1"))
    ]
    assert "warning" not in post(dawn.root, telegram(around)).err
    assert orders(dawn.root, 1) == {"aurelia": ["research P1"], "borea": ["research T1"]}
    assert "T1 Artisans" in dawn.say(BORIS, "/orders").text


def test_commands_in_the_players_language(dawn):
    assert "Library" in dawn.say(ANNA, "/rule library").text
    assert "моя империя" in dawn.say(ANNA, "/lang").text
    assert "Библиотека" in dawn.say(ANNA, "/правило библиотека").text
    assert "Города" in dawn.say(ANNA, "/я").text
    assert "Cities" in dawn.say(BORIS, "/me@keeper_bot", GROUP).text
    assert not dawn.say(BORIS, "/me@other_bot", GROUP)
    assert len(dawn.say(BORIS, "/map", GROUP).to(GROUP).photos) == 1
    assert "zzzzq" in dawn.say(BORIS, "/rule zzzzq").text
    assert "why hex P3" in dawn.say(BORIS, "/why P3").text
