"""What the GM has called talk stays out of the orders, however the post is cut afterwards."""

from itertools import permutations

import pytest

from tests.mandate.words.scores import world
from tests.mandate.words.test_reader import CAMP
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.posts import Post
from turnkeeper.mandate.words.receipts import receipt_for
from turnkeeper.reader.decisions import Decision
from turnkeeper.reader.rows import Row


def answered(text, answers):
    _, vocabulary, outlook = world()
    rows = [Row(number, row) for number, row in enumerate(text.split("\n"), 1)]
    post = Post(rows, "player-1", decision=Decision(answers))
    return receipt_for([post], new_draft(outlook, vocabulary, "ru"))


@pytest.mark.parametrize("heading", ["Задумки на потом:", "Если останутся очки:", "Ход 99:"])
def test_a_heading_that_is_called_talk_leaves_the_lines_under_it_in_doubt(heading):
    got = answered(f"Лагерь G5\n{heading}\nЛогистика\nСвет Души", {(1, heading): ()})
    assert got.data["orders"] == [CAMP]
    assert any(question.is_left_out for question in got.questions)


def test_lines_that_are_called_talk_in_any_order_file_nothing():
    text = "Лагерь G5\nЗадумки на потом:\nЛогистика\nСвет Души"
    for keys in permutations(question.line.key for question in answered(text, {}).questions):
        for count in range(len(keys) + 1):
            got = answered(text, dict.fromkeys(keys[:count], ()))
            assert got.data["orders"] == [CAMP]
        assert not got.questions


@pytest.mark.parametrize(
    ("rows", "talk"),
    [
        ("Логистика\nСвет Души", "Логистика · Свет Души"),
        ("Кузня G6, храм F7", "Кузня G6, храм F7"),
        ("Кузня G6, храм F7", "G6, храм"),
        ("Лучники в патруль", "в патруль"),
    ],
)
def test_words_that_were_called_talk_have_no_tick_when_they_are_cut_otherwise(rows, talk):
    assert answered(f"Лагерь G5\n{rows}", {(1, talk): ()}).data["orders"] == [CAMP]


def test_the_same_words_in_another_row_are_still_an_order():
    got = answered("Лагерь G5?\nЛагерь G5", {(0, "Лагерь G5?"): ()})
    assert (got.data["orders"], got.questions) == ([CAMP], [])
