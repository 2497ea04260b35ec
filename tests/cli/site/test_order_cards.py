"""What the order page's engine answers: its cards, its forms and its map."""

import json
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.campaigns import tamper
from tests.mandate.words import test_choices
from tests.mandate.words.scores import HERE, cases, receipt, world
from tests.mandate.worlds import build
from tests.support import run, unpack_samples, write_files
from turnkeeper import mandate
from turnkeeper.core.messages import Speaker
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.words.vocabulary import Vocabulary, known_forms
from turnkeeper_cli.mandate.views.maps.plans import Plan
from turnkeeper_cli.mandate.views.order_page.cards import as_ticked, cards
from turnkeeper_cli.mandate.views.order_page.checker import DraftChecker
from turnkeeper_cli.mandate.views.order_page.inflections import PageForms
from turnkeeper_cli.mandate.views.order_page.page import order_page_files
from turnkeeper_cli.mandate.views.words import state_names


@cache
def page_vocabulary():
    state, usual, _ = world()
    return Vocabulary(state, usual.event, PageForms(known_forms(state, usual.event, morphology())))


def on_the_page(post):
    return receipt(post, vocabulary=page_vocabulary())


def tapped(post):
    """After a tap on the tick of each card, or else on its first answer."""
    for _ in range(20):
        for card in cards(got := on_the_page(post), post):
            post = max(card["options"], key=lambda option: option["ticked"])["post"]
            break
        else:
            return post, got
    raise AssertionError(post)


def test_once_its_cards_are_answered_the_import_has_nothing_to_ask():
    texts = [case["text"] for case in cases(HERE / "regression/posts-1.yaml")][::3]
    texts += ["Беженцев приютить. Событие — Прогнать", "[s]Строю храм[/s] не строю кузню на G6"]
    for text in texts:
        post, page = tapped(text)
        usual = receipt(post)
        assert (usual.data, usual.questions) == (page.data, []), post


def test_an_answer_changes_only_its_own_row_and_keeps_what_it_leaves_out():
    post = "Исследую P1\nСтрою кузьню на G6\nСпасибо за прошлый выпуск\n"
    first, _ = cards(on_the_page(post), post)
    assert "Построить: Кузня на G6" in [option["label"] for option in first["options"]]
    assert as_ticked(on_the_page(post), post) == (
        "Исследую P1\nПостроить: Кузня на G6\n# Спасибо за прошлый выпуск\n"
    )
    assert tapped("Строю кузню на G6 во славу предков")[0] == (
        "# Строю кузню на G6 во славу предков\nПостроить: Кузня на G6"
    )


@cache
def page_of(root, language):
    """Its checker, and each empire's data."""
    campaign = mandate.load(root)
    speaker = Speaker("mandate", language, state_names(campaign.state))
    files = order_page_files(campaign.state, campaign.inputs.gm, speaker, None)
    ZipFile(BytesIO(files["desk/turn.zip"])).extractall(root.parent / "turn")
    scripts = {id_: files[f"desk/empire-{id_}.js"] for id_ in campaign.state.playing}
    empires = {id_: json.loads(text[len("Shelf.put(...") : -3])[1] for id_, text in scripts.items()}
    return DraftChecker(str(root.parent / "turn")), empires


BUSY = """\
projects:
  - {found: brevia, name: Brevia, at: N14, paid: 1F}
kept:
  settlers-1: {design: settlers-2, city: aurum}
  settlers: {design: settlers, city: aurum}
"""


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    root = unpack_samples(tmp_path_factory.mktemp("cards")) / "campaigns/dow"
    tamper(root, "empires/aurelia.yaml", "projects: []\n", BUSY)
    for path in root.glob("turns/005/orders/*"):
        path.unlink()
    return root


def invalid_forms(checker, empire, id_):
    """Each proposal's first and last line, filled in as the page does, that raises a question."""
    name = checker.scene.shape.name
    proposals = [one for tab in empire["proposals"].values() for one in tab]
    offered = [line for one in proposals if "hexes" not in one for _, line, _ in one["lines"]]
    design = next(line for line in offered if "⟦name⟧" in line).replace("⟦name⟧", "Сокол")
    squad = next(line for line in offered if "⟦new⟧" in line).replace("⟦new⟧", "полк-1")
    for proposal in proposals:
        for _, line, city in {tuple(proposal["lines"][0]), tuple(proposal["lines"][-1])}:
            reach = empire["reaches"][city]["hexes"] if city else proposal.get("hexes", ())
            hexes = set(proposal.get("hexes", ())).intersection(reach)
            blanks = {"name": "Ключ", "design": "Сокол", "new": "полк-2", "squad": "полк-1"}
            blanks |= proposal.get("values", {}) | {"hex": name(max(hexes, default=0))}
            before = [design] * ("⟦design⟧" in line) + [squad] * ("⟦squad⟧" in line)
            post = "\n".join([empire["heading"], *before, line])
            for blank, text in blanks.items():
                post = post.replace(f"⟦{blank}⟧", text)
            got = checker.receipt(id_, post)
            asked = {p.code for question in got.questions for p in question.problems}
            is_offered = hexes or "hexes" not in proposal
            if is_offered and (got.talk or not got.orders.is_given or asked - {"order.short"}):
                yield post, asked


@pytest.mark.parametrize(("language", "id_"), [("en", "aurelia"), ("ru", "borea")])
def test_every_form_gives_a_valid_order(sample, language, id_):
    checker, empires = page_of(sample, language)
    assert list(invalid_forms(checker, empires[id_], id_)) == []
    miracles = json.dumps(empires[id_]["proposals"]["miracles"], ensure_ascii=False)
    assert {"en": "Cast Predestination", "ru": '"Лунон (Пепельный союз)"'}[language] in miracles


def test_so_does_that_of_every_miracle_action_option_and_pact(tmp_path):
    root, rules = tmp_path / "game", Path(test_choices.RULES).read_text(encoding="utf-8")
    build(root, test_choices.WORLD | {"rules": rules})
    checker, empires = page_of(root, "ru")
    assert list(invalid_forms(checker, empires["a"], "a")) == []
    assert len(empires["a"]["proposals"]["miracles"]) > 30


def test_the_map_has_each_order_and_loses_the_sites_that_they_take(sample):
    checker, _ = page_of(sample, "en")
    post = """Build a Forge at X8
        Recruit soldiers from Nord, expand to R11
        Recruit soldiers from Alesta, attack AH9
        Cast True Flame, city Lunon"""
    plan, at = Plan(checker.receipt("borea", post), checker.scene), checker.scene.shape.find
    assert plan.areas == {"claim": [at("R11")], "raid": [at("AH9")]}
    assert {hex_ for hex_, _ in plan.marks} == {at("X8"), at("AI9")}
    assert plan.routes == [(at("Z10"), at("AH9")), (at("V11"), at("R11"))]
    before, after = (json.loads(checker.check("borea", text, "soldiers-1")) for text in ("", post))
    assert set(before["sites"]["camp"]) - set(after["sites"]["camp"]) == {at("X8")}
    assert "stroke-dasharray" in after["layer"]


def test_an_arrow_points_at_the_goal_though_the_squad_goes_on_to_other_land(sample):
    checker, _ = page_of(sample, "en")
    post = "Recruit soldiers from Nord, expand toward Q12"
    plan, at = Plan(checker.receipt("borea", post), checker.scene), checker.scene.shape.find
    assert plan.areas["claim"][-1] != at("Q12")
    assert plan.routes == [(at("V11"), at("Q12"))]


def test_the_page_offers_nothing_useless_and_gives_one_price(sample):
    checker, empires = page_of(sample, "en")
    offered = {one["title"]: one for tab in empires["borea"]["proposals"].values() for one in tab}
    assert set(offered["Extractor"]["hexes"]) <= set(checker.scene.state.map.deposits)
    # Borea has the technology that takes 1J off a miracle at home.
    assert (offered["Insight"]["price"], offered["True Flame"]["price"]) == ("9J", "16J")
    assert "Within your empire it costs 15J." in offered["True Flame"]["text"]
    (duty, *_) = (p for p in empires["aurelia"]["proposals"]["others"] if "patrol" in p["title"])
    label, line, _ = duty["lines"][0]
    assert json.loads(checker.check("aurelia", line))["busy"] == [label]


@pytest.mark.parametrize(
    ("post", "word"),
    [("Строю кузьню на G6", "кузьню"), ("Иследую P1", "Иследую")],
)
def test_a_card_names_the_word_that_was_mended(post, word):
    (card,) = cards(on_the_page(post), post)
    assert word in card["notes"]


def test_a_card_offers_no_reading_that_the_rules_refuse(sample):
    checker, _ = page_of(sample, "ru")
    (card,) = json.loads(checker.check("borea", "предлагаю Дельмару торговый путь"))["cards"]
    assert [option["label"] for option in card["options"]] == ["Не считать приказом"]


def test_a_kept_squad_with_no_number_answers_to_the_name_on_its_sheet(sample):
    checker, _ = page_of(sample, "ru")
    line = "Приказ отряду «Поселенцы», патруль"
    got = checker.receipt("aurelia", line)
    assert got.data["orders"] == [{"command": "settlers", "duty": "patrol"}]
    assert [one.line for one in got.understood] == [line]


def test_an_import_draws_each_receipt(tmp_path):
    root = unpack_samples(tmp_path) / "campaigns/dow"
    (root / "turns/005/orders/borea.yaml").unlink()
    write_files(tmp_path, {"post.txt": "Borea, turn 5\nBuild a Forge at X8"})
    run("mandate", "orders", "import", tmp_path / "post.txt", "-C", root, "--pictures", "maps")
    assert [path.name for path in Path("maps").iterdir()] == ["borea.png"]
    assert Path("maps/borea.png").read_bytes().startswith(b"\x89PNG")
