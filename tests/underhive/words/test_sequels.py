"""Messages that look like talk alone, and change or make an entry. All are model-written."""

import re
from datetime import datetime, timedelta

import pytest

from tests.underhive.words.scores import chat_of, read_chat, sent

SENDERS = {"Л": "Лёха", "Д": "Дима", "О": "Оля", "К": "Катя", "М": "Мастер"}
THURSDAY, MONDAY = datetime(2026, 11, 5, 20), datetime(2026, 11, 9)
WON = "Л: выиграл у Оли руины. рейтинг 850 богатство 1030 кредиты 180 репа 11"
BOTH = f"{WON} | О: рейтинг 820 богатство 940 кредиты 120 репа 6"
CALLED = "Л: вызываю Диму на шахту"


def chat(line, at=THURSDAY, guess=False):
    return read_chat(messages_of(line, at), guess)


def messages_of(line, at=THURSDAY):
    """Messages are parted by `|`, and `Л+90:` comes 90 minutes after the one before."""
    messages = []
    for part in line.split(" | "):
        sender, minutes, text = re.fullmatch(r"(\w)(?:\+(\d+))?: (.*)", part).groups()
        at += timedelta(minutes=int(minutes or 1))
        messages.append({"from": SENDERS[sender], "at": at.isoformat(), "text": text})
    return messages


@pytest.mark.parametrize(
    "line",
    [
        f"{CALLED} | Л: и Катю",
        f"{CALLED} | Л: хотя нет",
        f"{CALLED} | Л: готовься",
        f"{CALLED} | Л: со следующей недели",
        f"{BOTH} | Л: это вчера было",
        f"{BOTH} | Л: не с Олей, с Катей",
        f"{BOTH} | Л: втроём с Катей",
        f"{BOTH} | Л: вторую тоже я",
        f"{BOTH} | О: лидер в рекавери",
        f"{BOTH} | Л: и одного в плен взял",
        f"{BOTH} | О: Лёха, у тебя репа 10 должна быть",
        f"{WON} | О: эээ, вообще-то я",
        f"{WON} | О: мы же не за руины играли",
        f"{WON} | О: no you didn't",
        f"{WON} | О: у меня без изменений",
        f"{WON}, Воск умер | Л: док откачал",
        f"{WON}. Воск умер, но док его зашил",
        f"{WON}, взял Осу в плен и продал",
        "Л: выиграл у Оли руины, а потом и вторую",
        "Л: выиграл у Оли руины дважды",
        f"{CALLED} | Л: ой, вызываю Диму на кабак",
        f"{CALLED} | Л: *вызываю Диму на кабак",
        f"{CALLED} | Л: Ошибся. Вызываю Диму на кабак",
        f"{CALLED} | Л+11: не надо записывать",
        f"{CALLED} | Л+15: не, передумал",
        f"{CALLED} | Л+20: лучше на кабак",
        f"{WON} | Л+30: репа не 11, а 7",
        f"{WON} | О+30: это была тренировочная",
        f"{WON} | О+20: неправда",
        f"{WON} | О+15: вообще-то я выиграла",
        "М: Дима, итоги недели 4 внесены? | О: Дима, идёшь в субботу? | Д: да",
        "Д: продам Шипучку",
        f"{WON} | О: Врёшь. 800/900/100/5",
    ],
)
def test_an_entry_waits_while_an_afterthought_may_change_it(line):
    entries, questions = chat(line)
    assert questions and not entries


@pytest.mark.parametrize(
    "line",
    [
        f"{CALLED} | Л+300: передумал",
        f"{CALLED} | Д: взаимно",
        f"{CALLED} | К: я следующая",
        f"{BOTH} | Л+150: снова обыграл Олю",
        "Л: запишите на неразведанную | Д+400: и меня",
        "Л: запишите на неразведанную | Д: 🙋",
        "М: Оля, сдаёшь руины? | К: ахах | О+400: ага",
        "М: Оля, сдаёшь руины? | О: придётся",
        "М: Оля, сдаёшь руины? | О: 👍",
        "М: Оля, сколько кредитов? | О: 120",
        "М: Лёха, сколько кубов? | Л: три",
        "М: Лёха, вы с Олей сыграли? | Л: да, я взял",
        "М: все внесли итоги недели 4? | Д: +",
        "О: Дим, 100 за чемпионку? | Д: по рукам",
        "Л: запиши меня",
        "Л: sign me up",
        "Л: иду на Кувалд",
        "Л: 1:1 с Олей",
        "Л: нанял нового чемпиона",
        "Л: Воск стал чемпионом",
        "Л: Воск 💀",
        "Л: все вышли из рекавери",
        "Л: купил лазган, осталось 40",
        "О: мастер, можно перенести дедлайн?",
        "Л: Оля не пришла, жду техпобеду",
    ],
)
def test_the_last_message_files_nothing_and_is_asked_about_or_listed(line):
    read = chat_of(sent(messages_of(line)))
    last = list(read.said)[-1]
    asked = [question.messages[0] for question in read.questions]
    assert last in asked or (read.said[last].card.talk and not read.said[last].card.entries)


@pytest.mark.parametrize(
    "line",
    [
        f"{CALLED} | Д: 👍",
        f"{CALLED} | Д: принял, давай в четверг",
        f"{CALLED} | Л+30: готовься",
        f"{BOTH} | О: спасибо за игру",
        f"{BOTH} | О+30: кубы сегодня не шли",
        f"{BOTH} | О+30: завтра отыграюсь",
        f"{BOTH} | К: поздравляю",
        "М: кто придёт в четверг? | Л: я | О: +",
        "М: Оля, краску принесёшь? | О: да",
    ],
)
def test_small_talk_is_still_talk(line):
    assert chat(line)[1] == []


@pytest.mark.parametrize(
    "text",
    [
        "закупился на 55 кредитов",
        "выиграл у Оли руины, плюс 2 репутации",
        "выиграл у Оли руины. 960/1100/6/140",
        "07.11 выиграл у Оли руины",
    ],
)
def test_a_gain_or_an_impossible_value_is_not_even_guessed(text):
    entries, questions = chat(f"Л: {text}", guess=True)
    assert questions and not entries


@pytest.mark.parametrize(
    "text",
    [
        "В дартс. Выиграл у Оли руины",
        "Оля выиграла",
        "Оля выиграла руины, вывела троих",
        "проиграл Оле руины, трое в ауте",
        "Roses concede the ruins",
        "Свечников обыграли Розы на руинах",
        "проиграл Оле, у меня убили одного",
    ],
)
def test_what_may_be_no_entry_or_mean_the_opposite_is_a_card(text):
    entries, questions = chat(f"Л: {text}")
    assert questions and not entries


def test_figures_do_not_answer_who_won():
    entries, questions = chat("Л: сыграли с Олей за руины | Л: рейтинг 830", guess=True)
    assert ([question.about for question in questions], entries) == (["winner"], [])


def test_a_withdrawal_is_never_suggested_without_its_verb():
    entries, _ = chat("К: заявка на неразведанную остаётся", guess=True)
    assert [entry for entry in entries if "withdraw" in entry] == []


def test_a_guess_that_passes_over_later_talk_marks_the_entry():
    (proposal,) = chat_of(sent(messages_of(f"{CALLED} | Л: нет")), guess=True).proposals
    assert proposal.is_unconfirmed


@pytest.mark.parametrize(
    ("hour", "day", "asks"),
    [(0, "", True), (0, "сегодня", True), (9, "", True), (9, "вчера", False), (21, "", False)],
)
def test_a_game_told_early_on_a_weeks_first_day_may_be_last_weeks(hour, day, asks):
    _, questions = chat(f"Л: {day} выиграл у Оли руины", MONDAY + timedelta(hours=hour))
    assert [question.options for question in questions] == [("2026-11-08", "2026-11-09")] * asks


@pytest.mark.parametrize(
    "text",
    [
        "Лёха забрал у меня руины, гад",
        "Свечники отжали руины обратно",
        "Лёха опять выиграл руины",
    ],
)
def test_what_the_opponent_is_said_to_have_taken_is_the_opponents_win(text):
    (entry,), _ = chat(f"О: {text}", guess=True)
    assert entry["winner"] == "candles"


@pytest.mark.parametrize(
    "text", ["Лёха у меня руины забрал", "Лёха руины выиграл", "Лёха мне руины проиграл"]
)
def test_a_result_after_the_opponents_bare_name_is_not_taken_for_the_senders(text):
    entries, questions = chat(f"О: {text}", guess=True)
    assert ([question.about for question in questions], entries) == (["winner"], [])


def test_a_change_of_mind_replaces_the_challenge():
    entries, _ = chat(f"{CALLED} | Л: ой нет, лучше на кабак", guess=True)
    assert [entry["stake"] for entry in entries] == ["hole-1"]


def test_joining_a_queue_in_few_words_is_a_challenge():
    entries, _ = chat(f"{CALLED} | О: я тоже на шахту", guess=True)
    assert [(e["challenge"], e["stake"]) for e in entries][1:] == [("roses", "mine-1")]


def test_a_corrected_name_says_that_it_only_adds():
    _, (*_, last) = chat("О: проиграла Лёхе руины, Оса в плену | О: вру, не Оса а Шипучка в плену")
    assert "doubt.denied" in [problem.code for problem in last.problems]
