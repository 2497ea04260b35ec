from tests.underhive.words.scores import CLUB
from turnkeeper import underhive
from turnkeeper.underhive.words.conversation import TABLES
from turnkeeper.underhive.words.phrasebook import Phrasebook


def test_a_gang_that_has_left_is_known_by_its_inflected_name():
    state = underhive.load(CLUB).state
    gang = next(gang for gang in state.active if gang.name.spoken("ru") == "Шёпот")
    assert Phrasebook(state, TABLES).departed("ничья с Шёпотом") == ""
    gang.left = state.week - 1
    assert Phrasebook(state, TABLES).departed("ничья с Шёпотом") == "Шёпотом"
