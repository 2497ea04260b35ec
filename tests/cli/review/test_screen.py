"""The review screen, played by Textual's pilot."""

import shutil

import pytest

from tests.cli.review import plays
from tests.cli.review.books import chat, data_of, entries, orders, post, verbs
from tests.cli.review.pilots import HERE, at_the_screen, pressing
from tests.mandate.words.scores import meaning
from tests.support import run
from turnkeeper import mandate

WEEK = (HERE / "week.txt").read_text(encoding="utf-8")
DOUBTFUL = "player-1:\nЛагерь на G5\nИзучаю-ка я Логистику\nСтрою храм\n"
CLAIM = "02.11.2026, 11:00 - Дима: голиафы на неразвед\n"


def review(game, root, *args, expect=0):
    return run(game, "review", "-C", root, *args, expect=expect)


@pytest.mark.parametrize("turn", [2, 4])
def test_a_forum_turn_is_played_to_the_orders_that_were_meant(tmp_path, turn):
    thread = HERE / f"threads/turn-{turn}"
    root = shutil.copytree(thread / "campaign", tmp_path / "game")
    with at_the_screen(getattr(plays, f"turn_{turn}")):
        run("mandate", "orders", "import", thread / "thread.txt", "-C", root)
    state, folder = mandate.load(root).state, root / f"turns/{turn:03}/orders"
    assert {path.name for path in folder.iterdir()} == {p.name for p in thread.glob("meant/*")}
    for meant in thread.glob("meant/*"):
        got, wanted = (meaning(state, meant.stem, data_of(p)) for p in (folder / meant.name, meant))
        assert got == wanted


def test_a_week_of_chat_is_played_to_the_entries_that_were_meant(club):
    with at_the_screen(plays.week):
        chat(club, WEEK)
    filed = [{k: v for k, v in entry.items() if k != "time"} for entry in entries(club)]
    assert filed == data_of(HERE / "week.yaml")


def test_enter_files_the_ticks_and_a_line_with_none_stays_open(realms):
    async def play(gm):
        await gm.press("enter", "enter")
        assert "ещё открыта" in gm.shown and "Остаётся" in gm.shown

    with at_the_screen(play):
        post(realms, DOUBTFUL, expect=1)
    assert orders(realms) == {"north": ["build camp", "research F3"]}
    with pressing("1", "enter"):
        review("mandate", realms)
    assert orders(realms) == {"north": ["build camp", "research F3", "build temple"]}


def test_retyping_on_a_heading_says_what_to_do(realms):
    async def play(gm):
        await gm.press("up", "up", "up", "r")
        assert "сначала перейдите на неё" in gm.shown

    with at_the_screen(play):
        post(realms, DOUBTFUL, expect=1)


def test_space_on_an_assumed_week_takes_the_other(club):
    run("underhive", "upkeep", "--week", 5, "-C", club)
    text = "09.11.2026, 12:00 - Катя: закупилась, кредиты 45\n"
    (likely,) = chat(club, text, "--guess", "--dry-run", "--json").json["filed"]

    async def play(gm):
        await gm.on("Это предположение", "space", "enter")

    with at_the_screen(play):
        chat(club, text)
    (entry,) = entries(club)[-1:]
    assert {int(entry["entered"]), likely["entry"]["entered"]} == {0, 5} and "assumed" not in entry


def test_each_decision_is_saved_at_once_and_never_asked_for_again(realms):
    async def play(gm):
        await gm.press("n", "enter")
        assert orders(realms) == {"north": ["build camp", "research F3"]}

    with at_the_screen(play) as sittings:
        post(realms, DOUBTFUL)
        post(realms, DOUBTFUL)
    assert len(sittings) == 1


@pytest.mark.parametrize("undo", ["z", "я"])
def test_a_decision_is_taken_back_in_a_later_sitting(realms, club, undo):
    with pressing("n", "enter"):
        post(realms, DOUBTFUL)
    with pressing("enter"):
        chat(club, CLAIM)
    assert verbs(club) == ["challenge"]
    with pressing(undo):
        review("mandate", realms, expect=1)
        review("underhive", club, expect=1)
    assert orders(realms) == {} and entries(club) == []


def test_a_certain_line_can_be_unticked_and_ticked_again(club):
    chat(club, "02.11.2026, 10:00 - Катя: вызываю Диму на шахту\n")
    for expected in ([], ["challenge"]):
        with pressing("space"):
            review("underhive", club)
        assert verbs(club) == expected


@pytest.mark.parametrize("key", ["j", "о"])
def test_one_key_switches_between_adding_and_replacing(realms, key):
    post(realms, "player-1:\nЛагерь на G5\nplayer-2:\nP1\nplayer-1:\nКузня на G6")

    async def play(gm):
        await gm.press("right")
        assert "Дополняет прежние" in gm.shown
        await gm.press(key)
        assert "Заменяет прежние" in gm.shown

    with at_the_screen(play):
        review("mandate", realms)
    assert orders(realms)["north"] == ["build forge"]


def test_a_slot_is_changed_from_a_list_of_what_is_legal(realms):
    async def play(gm):
        await gm.press("ы", "down", "enter")
        assert "Лагерь на G6" in gm.shown and "H20" not in gm.shown
        await gm.write("F7")

    post(realms, "player-1:\nЛагерь на G5")
    with at_the_screen(play, (80, 40)):
        review("mandate", realms)
    assert data_of(realms / "turns/005/orders/north.yaml")["orders"][0]["at"] == "F7"


def test_a_battles_slot_changes_in_both_its_halves(club):
    text = "03.11.2026, 21:00 - Лёха: выиграл у Оли руины. 850/1030/180/11\n"
    chat(club, text + "03.11.2026, 21:30 - Оля: проиграла Лёхе руины. 820/940/120/6\n")
    with pressing("s", "enter", *"Розы", "enter"):
        review("underhive", club)
    assert [entry["winner"] for entry in entries(club)] == ["roses"]


def test_a_line_is_read_as_it_is_retyped_and_a_slip_answers_nothing(realms):
    async def play(gm):
        await gm.press("к", *"Хрюм", "enter")
        assert "нельзя записать" in gm.shown
        await gm.press("ctrl+u", *"храм F7")
        assert "Построить: Храм на F7" in gm.shown
        await gm.press("enter", "enter")

    with at_the_screen(play):
        post(realms, "player-1:\nСтрою храм")
    assert orders(realms) == {"north": ["build temple"]}


def test_a_retyped_order_that_the_rules_refuse_says_so_at_once(realms):
    async def play(gm):
        await gm.press("r", "ctrl+u", *"Лагерь на A1")
        assert "✓ Построить: Лагерь на A1" not in gm.shown
        assert "Построить: Лагерь на A1" in gm.shown
        await gm.press("escape")

    with at_the_screen(play):
        post(realms, "player-1:\nСтрою храм", expect=1)


def test_talk_is_made_an_entry(club):
    async def play(gm):
        await gm.retype("мне бы", "заявка на переправу")

    chat(club, "02.11.2026, 11:00 - Дима: мне бы тоже\n")
    with at_the_screen(play):
        review("underhive", club)
    assert [entry["stake"] for entry in entries(club)] == ["toll-1"]


def test_a_reply_to_a_question_reaches_the_report(realms, club):
    post(realms, "player-1:\nМастер, когда дедлайн?", expect=1)
    chat(club, "02.11.2026, 11:00 - Дима: мастер, когда дедлайн?\n")

    async def play(gm):
        await gm.press("right", "w")
        await gm.write("В пятницу")

    with at_the_screen(play):
        review("mandate", realms)
        review("underhive", club)
    for args in (
        ("mandate", "resolve-turn", realms, "--turn", 5, "--allow-missing"),
        ("underhive", "upkeep", club, "--week", 5),
    ):
        assert "когда дедлайн? Ответ: В пятницу" in run(*args).said


def test_the_mouse_chooses_ticks_and_accepts(club):
    async def play(gm):
        await gm.click("Железные Псы")
        await gm.click("Enter")
        await gm.click("✓")

    with at_the_screen(play):
        chat(club, "02.11.2026, 10:20 - Серёга: вызываю Катю на притон\n" + CLAIM)
    assert [entry["challenge"] for entry in entries(club)] == ["hounds"]


def test_a_card_waits_visibly_for_the_one_that_it_depends_on(club):
    async def play(gm):
        await gm.press("tab")
        assert "Ждёт карточку «Сыграли" in gm.shown
        await gm.press("left", "enter")

    with at_the_screen(play, (140, 30)):
        chat(club, "".join(WEEK.splitlines(keepends=True)[5:9]))
    assert verbs(club) == ["battle", "captive"]


def test_a_players_text_is_never_markup_or_a_command_to_the_terminal(realms):
    async def play(gm):
        assert "[@click=quit]x[/]" in gm.shown and "\x1b" not in gm.shown

    with at_the_screen(play, (120, 24)):
        post(realms, "player-1:\nP1\n[@click=quit]x[/] \x1b[2J", expect=1)


@pytest.mark.parametrize(("typed", "count"), [("\n", 1), ("нет\n", 0)])
def test_closing_tells_of_open_cards_first_and_offers_the_review(realms, club, typed, count):
    post(realms, "player-1:\nИзучаю-ка я Логистику", expect=1)
    chat(club, CLAIM, expect=1)
    with pressing("enter") as sittings:
        for args in (
            ("mandate", "resolve-turn", realms, "--turn", 5, "--allow-missing"),
            ("underhive", "upkeep", club, "--week", 5),
        ):
            assert run(*args, stdin=typed).err.startswith("предупреждение: ")
    assert len(sittings) == 2 * count
    assert len(orders(realms, 5)) == len(entries(club)) == count


def test_the_line_under_the_cursor_is_always_in_sight(realms):
    async def play(gm):
        await gm.press("tab")
        await gm.pilot.pause()
        assert "> Строю храм" in gm.shown

    long = "player-1:\n" + "Дружина в патруль\n" * 15 + "Строю храм"
    with at_the_screen(play):
        post(realms, f"player-2:\nИзучаю-ка я P1\n{long}", expect=1)
