"""Whatever is printed is read back as the same."""

from itertools import islice

import pytest

from tests.mandate.bots.worlds import world as bots_world
from tests.mandate.words.scores import HERE, cases, meaning, receipt, world
from turnkeeper.core.languages import Name
from turnkeeper.core.names import make_id
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.bots.games import styles_for, turns
from turnkeeper.mandate.model.empires import Veteran
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.words.entries import entries_of, file_data
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.posts import Post
from turnkeeper.mandate.words.printer import printed
from turnkeeper.mandate.words.receipts import receipt_for
from turnkeeper.mandate.words.vocabulary import Vocabulary, grammar
from turnkeeper.reader.rows import Row

LANGUAGES = ("en", "ru")
RETINUE = Name("Retinue", "Дружина")


def read_back(data, outlook, vocabulary, language):
    """The printed lines of an orders file, and the receipt for them."""
    lines = printed(entries_of(data), new_draft(outlook, vocabulary, language))
    post = Post([Row(0, line) for line in lines])
    got = receipt_for([post], new_draft(outlook, vocabulary, language))
    assert [q.line.text for q in got.questions if not q.is_refused] == [], lines
    return lines, got


def test_every_verb_has_a_printed_form_in_both_languages():
    assert {tuple(grammar().verbs[verb].printed) for verb in Verb} == {LANGUAGES}


@pytest.mark.parametrize("game", range(2))
def test_every_order_of_a_bot_survives_printing_and_reading(game):
    state = bots_world(game, empires=5, width=36, height=24)
    for plans, resolution in islice(turns(state, Inputs(), styles_for(state, game), str(game)), 14):
        outlooks, vocabulary = preview(state), Vocabulary(state, None, morphology())
        for number, (id_, plan) in enumerate(plans.items()):
            language = LANGUAGES[(number + state.turn) % 2]
            data = {key: value for key, value in plan.data.items() if key not in ("choice", "vote")}
            lines, got = read_back(data, outlooks[id_], vocabulary, language)
            assert not [line for line in lines if "{" in line]
            assert meaning(state, id_, got.data, names=False) == meaning(
                state, id_, data, names=False
            )
        state = resolution.state


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_receipts_lines_and_its_offers_can_be_sent_back(language):
    state = world()[0]
    for case in [
        *cases(HERE / "regression/posts-1.yaml"),
        *cases(HERE / "regression/edge-cases.yaml"),
    ]:
        first = receipt(case["text"], language=language)
        for question in first.questions if len(first.orders.lines) == 1 else ():
            for reading, offer in question.offers[:3]:
                doubts = [q for q in receipt(offer).questions if not q.is_refused]
                assert reading.problems or reading.entries[0].keys() == {"cast"} or not doubts, (
                    offer
                )
        again = receipt("\n".join(one.line for one in first.understood))
        assert not again.questions, case["text"]
        assert meaning(state, "north", again.data) == meaning(state, "north", first.data)


NAMES = [
    "Guards",
    "Patrol",
    "Temple",
    "War",
    "Перемирие",
    "Храм",
    "Гарнизон",
    "Озарение",
    "Принять",
]
NAMES += ["St. Kilda", "Или-или?", "F3", "2 БЗ", "Не сейчас, а потом", "Belgrad", "В", "Отмена!"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_a_name_may_be_a_word_of_the_game(name, language):
    state, usual, _ = world()
    state, both = state.copy(), Name(name, name)
    state.empires["north"].cities["ladoga"].name = state.empires["free"].name = both
    id_, option = next(iter(usual.event.options.items()))
    event = usual.event._replace(options=usual.event.options | {id_: option._replace(name=both)})
    outlook = preview(state, Inputs(gm=Gm(event)))["north"]
    vocabulary, squad = Vocabulary(state, event, morphology()), name.lower()
    for data in (
        {"choice": id_, "orders": [{"adopt": "will", "city": "ladoga"}, {"declare-war": "free"}]},
        {"orders": [{"found": make_id(name), "name": name, "at": "I4"}]},
        {"orders": [{"cast": "bastion-of-faith", "city": "ladoga"}], "access": ["free"]},
        {
            "designs": {"own": {"name": name, "weapon": "ranged-1", "armour": "heavy-1"}},
            "orders": [
                {"recruit": squad, "design": "own", "city": "ladoga", "duty": "fortify"},
                {"cast": "divine-might", "god": "horde", "squad": squad, "attack": 6},
            ],
        },
    ):
        lines, got = read_back(data, outlook, vocabulary, language)
        read = file_data(got.orders.entries)  # the rules refuse a second city of one name
        assert meaning(state, "north", read) == meaning(state, "north", data), lines


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_kept_squad_can_be_sent_to_hunt(language):
    state = world()[0].copy()
    state.empires["north"].kept = {"old": Veteran("", "ladoga")}
    data, vocabulary = (
        {"orders": [{"command": "old", "hunt": "horde"}]},
        Vocabulary(state, None, morphology()),
    )
    assert read_back(data, preview(state)["north"], vocabulary, language)[1].data == data


def test_a_squad_is_named_alike_whatever_language_reads_the_post():
    named = [receipt("Набираю дружину в патруль", language=one).data for one in LANGUAGES]
    assert named[0] == named[1]
    assert named[0]["orders"][0]["recruit"] == "дружина-1"


@pytest.mark.parametrize(("language", "name"), [("en", "Retinue 2"), ("ru", "Дружина 2")])
def test_a_squad_goes_by_its_designs_name_in_either_language(language, name):
    state = world()[0].copy()
    north = state.empires["north"]
    north.designs = {"retinue": next(iter(north.designs.values()))._replace(name=RETINUE)}
    north.kept = {"retinue-2": Veteran("retinue", north.capital)}
    north.god = north.god._replace(open=("endless-legion",))
    orders = [
        {"cast": "endless-legion", "squad": "retinue-2"},
        {"command": "retinue-2", "duty": "patrol"},
        {"recruit": "дружина-3", "design": "retinue", "city": north.capital, "duty": "patrol"},
    ]
    vocabulary = Vocabulary(state, None, morphology())
    lines, got = read_back({"orders": orders}, preview(state)["north"], vocabulary, language)
    assert [name in line for line in lines] == [True, True, False]
    assert name.replace("2", "3") in lines[2]
    assert got.data == {"orders": orders}
