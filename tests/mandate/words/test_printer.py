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
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.letters import Letter
from turnkeeper.mandate.words.printer import edicts_of, printed
from turnkeeper.mandate.words.receipts import receipt_for
from turnkeeper.mandate.words.registry import VERBS
from turnkeeper.mandate.words.rows import PostRow
from turnkeeper.mandate.words.wording import Realm

LANGUAGES = ("en", "ru")


def test_every_verb_has_its_wording():
    assert {verb: wording.topic for verb, wording in VERBS.items()} == {verb: verb for verb in Verb}


@pytest.mark.parametrize("game", range(2))
def test_every_order_of_a_bot_survives_printing_and_reading(game):
    state = bots_world(game, empires=5, width=36, height=24)
    for plans, resolution in islice(turns(state, Inputs(), styles_for(state, game), str(game)), 14):
        outlooks, glossary = preview(state), Glossary(state, None, morphology())
        for number, (id_, plan) in enumerate(plans.items()):
            language = LANGUAGES[(number + state.turn) % 2]
            data = {key: value for key, value in plan.data.items() if key not in ("choice", "vote")}
            lines = printed(edicts_of(data), Realm(outlooks[id_], language))
            letter = Letter([PostRow(0, line) for line in lines])
            got = receipt_for([letter], outlooks[id_], glossary, language)
            assert [
                (q.finding.text, q.problems) for q in got.queries if q.finding.fate == "question"
            ] == [], "\n".join(lines)
            assert not [line for line in lines if "{" in line]
            assert meaning(state, id_, got.data, names=False) == meaning(
                state, id_, data, names=False
            )
        state = resolution.state


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_receipts_lines_and_its_offers_can_be_sent_back(language):
    state = world()[0]
    for case in [*cases(HERE / "phrases/first.yaml"), *cases(HERE / "phrases/own.yaml")]:
        first = receipt(case["text"], language=language)
        for option in (option for query in first.queries for option in query.options):
            assert not [
                q.problems for q in receipt(option).queries if q.finding.fate == "question"
            ], option
        if not first.queries:
            again = receipt("\n".join(line for line, _ in first.understood))
            assert not again.queries, case["text"]
            assert meaning(state, "north", again.data) == meaning(state, "north", first.data)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "name", ["Guards", "Patrol", "Temple", "War", "Перемирие", "Храм", "Гарнизон", "Озарение"]
)
def test_a_name_may_be_a_word_of_the_game(name, language):
    state, usual, _ = world()
    id_, option = next(iter(usual.event.options.items()))
    options = usual.event.options | {id_: option._replace(name=Name(name, name))}
    event = usual.event._replace(options=options)
    outlook = preview(state, Inputs(gm=Gm(event)))["north"]
    squad = name.lower()
    for data in (
        {"choice": id_},
        {"orders": [{"found": make_id(name), "name": name, "at": "I4"}]},
        {
            "designs": {"own": {"name": name, "weapon": "ranged-1", "armour": "heavy-1"}},
            "orders": [
                {"recruit": squad, "design": "own", "city": "ladoga", "duty": "fortify"},
            ],
        },
    ):
        lines = printed(edicts_of(data), Realm(outlook, language))
        letter = Letter([PostRow(0, line) for line in lines])
        got = receipt_for([letter], outlook, Glossary(state, event, morphology()), language)
        assert [q.finding.text for q in got.queries if q.finding.fate == "question"] == []
        assert meaning(state, "north", got.data) == meaning(state, "north", data), lines


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_kept_squad_can_be_sent_to_hunt(language):
    state = world()[0].copy()
    state.empires["north"].kept = {"old": Veteran("", "ladoga")}
    outlook, data = preview(state)["north"], {"orders": [{"command": "old", "hunt": "horde"}]}
    letter = Letter(
        [PostRow(0, line) for line in printed(edicts_of(data), Realm(outlook, language))]
    )
    got = receipt_for([letter], outlook, Glossary(state, None, morphology()), language)
    assert got.data["orders"] == data["orders"]
