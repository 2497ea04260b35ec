"""What a campaign's own rules let a player do: in words, on the order page and in the rulebook."""

from pathlib import Path

import pytest

from tests.mandate.words.test_printer import LANGUAGES, read_back
from tests.mandate.worlds import build
from turnkeeper import mandate
from turnkeeper.core.messages import Speaker
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.posts import Post
from turnkeeper.mandate.words.receipts import receipt_for
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.rows import Row
from turnkeeper_cli.mandate.views.effects import describe_item
from turnkeeper_cli.mandate.views.order_page.proposals import Proposer
from turnkeeper_cli.mandate.views.words import state_names

RULES = Path(__file__).parent.parent / "choices.yaml"
WORLD = {
    "rich": True,
    "campaign": {"pacts": [{"pact": "league", "empires": ["a", "b"]}]},
    "a": {
        "name": "Aurelia",
        "name_ru": "Аурелия",
        "city": {"name": "Ladoga", "name_ru": "Ладога"},
        "kept": {"wolves": {"city": "alpha", "design": "m"}},
    },
    "b": {"name": "Borea", "name_ru": "Борея", "city": {"name": "Pskov", "name_ru": "Псков"}},
}
WRITTEN = {
    "Bribe I7": {"use": "bribe", "at": "I7"},
    "Применяю Подкуп на I7 (4P)": {"use": "bribe", "at": "I7"},
    "Пожертвование в Ладоге: Кузня": {"use": "endow", "city": "alpha", "item": "forge"},
    "Устраиваю Диверсию в Пскове": {"use": "sabotage", "city": "b/beta"},
    "Use Embassy with Borea": {"use": "embassy", "empire": ["b"]},
    "Мена, получить 2J": {"use": "barter", "gain": "2J"},
    "Боевой клич для отряда wolves": {"use": "rouse", "squad": "wolves"},
    "Устраиваю Пир за 1F 1J": {"use": "feast", "pay": "1F 1J"},
    "Выбираю Стоицизм": {"choose": "stoics"},
    "Switch to Mysticism (4P)": {"choose": "mystics"},
    "Нанимаю Философа в Ладогу": {"choose": "sage", "city": "alpha"},
    "Wedge for the squad wolves": {"choose": "wedge", "squad": "wolves"},
    "Предлагаю Борее Торговый договор": {"propose": "trade", "empire": "b"},
    "Accept the Trade Pact with Borea": {"propose": "trade", "empire": "b"},
    "Расторгаю Союз с империей Борея": {"leave": "league", "empire": "b"},
}
EVENTS = {
    "Event: A gift, Borea": {"choice": "gift", "target": "b"},
    "Событие: Ярмарка в Пскове": {"choice": "fair", "target": "b/beta"},
    "Событие: Ярмарка\nЦель события: Ладога": {"choice": "fair", "target": "alpha"},
    "Event: A vein\nEvent target: G7": {"choice": "vein", "target": "G7"},
}
FILES = {text: {"orders": [order]} for text, order in WRITTEN.items()}
FILES |= {text: data | {"orders": []} for text, data in EVENTS.items()}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    root = tmp_path_factory.mktemp("choices")
    build(root, WORLD | {"rules": RULES.read_text(encoding="utf-8")})
    campaign = mandate.load(root)
    state, inputs = campaign.state, campaign.inputs
    return preview(state, inputs)["a"], Vocabulary(state, inputs.gm.event, morphology())


def speaker_in(world, language):
    return Speaker("mandate", language, state_names(world[1].state))


def read(text, world):
    post = Post([Row(0, line) for line in text.splitlines()])
    return receipt_for([post], new_draft(*world, "ru"))


@pytest.mark.parametrize("text", FILES)
def test_a_players_words_are_certain(world, text):
    got = read(text, world)
    assert (got.data, [q.line.text for q in got.questions]) == (FILES[text], [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_printed_reads_back(world, language):
    for data in FILES.values():
        lines, got = read_back(data, *world, language)
        assert "{" not in "".join(lines)
        assert got.data == data, lines


@pytest.mark.parametrize(
    "text", ["Применяю Подкуп", "Диверсия в Ладоге", "Предлагаю Торговый договор"]
)
def test_a_target_that_is_missing_or_unlikely_is_a_question(world, text):
    assert read(text, world).questions


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_order_page_offers_each_of_them_in_words(world, language):
    speaker, rules = speaker_in(world, language), world[1].state.rules
    tabs = Proposer(world[0], speaker).proposals()
    offered = {one["title"]: one for tab in tabs.values() for one in tab}
    for id_ in (*rules.actions, *rules.options):
        lines = offered[speaker.name("item", id_)]["lines"]
        assert not [line for _, line, _ in lines if "{" in line]
    assert speaker.say("verb.propose", what="trade") in offered
    assert speaker.say("verb.leave", what="league") in offered
    assert speaker.say("verb.propose", what="league") not in offered
    hexes = offered[speaker.name("item", "bribe")]["hexes"]
    assert list(map(world[0].turn.name, hexes)) == ["I7"]


@pytest.mark.parametrize(
    ("id_", "language", "text"),
    [
        ("bribe", "en", "Target: a hex."),
        ("bribe", "ru", "где ничего не построено"),
        ("endow", "en", "The player picks one of: Camp, Forge."),
        ("embassy", "ru", "Игрок называет соседнюю империю."),
    ],
)
def test_a_description_tells_what_to_name(world, id_, language, text):
    item = world[1].state.rules.items[id_]
    assert text in describe_item(item, speaker_in(world, language))
