from tests.underhive.words.scores import chat_of, club, sent
from turnkeeper.underhive.words.vocabulary import Vocabulary


def test_a_battle_that_names_a_gang_which_has_left_has_no_tick():
    state = club()[0].state.copy()
    state.gangs["whisper"].left = state.week - 1
    text = "вчера ничья с Шёпотом и Розами, без ставки"
    messages = sent([{"from": "Лёха", "at": "2026-11-05 20:00", "text": text}])
    (question,) = chat_of(messages, state, Vocabulary(state)).questions
    assert not question.line.is_ticked
    assert question.line.unused_words[-1] == "Шёпотом"
