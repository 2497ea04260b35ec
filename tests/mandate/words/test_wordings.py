"""Everyday wordings that need no more from the GM than a glance."""

from dataclasses import replace

import pytest

from tests.mandate.words.scores import receipt, world
from tests.mandate.words.test_pack_words import PACK
from tests.mandate.words.test_reader import RESEARCH, orders_of
from tests.mandate.worlds import build, send
from turnkeeper import mandate
from turnkeeper.core.languages import Name
from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.posts import post_of
from turnkeeper.mandate.words.receipts import receipt_for
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.store.yaml.parser import read_data


def with_event(root, event, text):
    """The receipt for a post on a turn with this event of the pack."""
    data = read_data(PACK.read_text(encoding="utf-8"))["events"][event]
    send(build(root, {}), 1, {}, {"event": {k: v for k, v in data.items() if k != "turn"}})
    campaign = mandate.load(root)
    state, gm = campaign.state, campaign.inputs.gm
    vocabulary = Vocabulary(state, gm.event, morphology())
    post = post_of(Message("a", None, (Stretch(text),), 1), vocabulary, mandate.Where())
    return receipt_for([post], new_draft(preview(state, Inputs(gm=gm))["a"], vocabulary, "ru"))


def test_an_option_is_chosen_by_its_verb_in_the_other_aspect(tmp_path):
    assert with_event(tmp_path, "first-harvest", "урожай сжигаем").data["choice"] == "offer"


def test_options_that_begin_alike_are_told_apart_by_the_rest(tmp_path):
    got = with_event(tmp_path, "first-calendar", "Голосую за звёзды")
    assert "stars" in got.data.values()
    assert not got.questions


@pytest.mark.parametrize(
    ("name", "people"),
    [("Север", "северянам"), ("Северный Союз", "северянам"), ("Борея", "борейцам")],
)
def test_an_empire_goes_by_the_name_of_its_people(name, people):
    state = world()[0]
    empires = {id_: state.empires[id_] for id_ in ("north", "free")}
    empires["north"] = replace(empires["north"], name=Name("Realm", "Царство"))
    empires["free"] = replace(empires["free"], name=Name("Free", name))
    vocabulary = Vocabulary(replace(state, empires=state.empires | empires), None, morphology())
    got = receipt(f"Объявляю войну {people}", vocabulary=vocabulary)
    assert got.data["orders"] == [{"declare-war": "free"}]


def test_a_hex_in_cyrillic_is_read_by_its_sound_and_shown():
    got = receipt("Кузня на г6")
    assert got.data["orders"] == [{"build": "forge", "at": "G6"}]
    assert [problem.facts for problem in got.questions[0].problems] == [{"words": ["г6"]}]


def test_emoji_hold_nothing_up_unless_they_may_take_an_order_back():
    assert orders_of("Изучаю P1\n🔥⚔️🔥", "👍") == [RESEARCH]
    assert all(receipt(f"Изучаю P1\n{sign}").questions for sign in "❌👎😂")
