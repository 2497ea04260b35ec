"""What Mandate's site holds, and what it must not."""

import json
import pickle
import re
import shutil
from zipfile import ZipFile

import pytest

from tests.campaigns import MANDATE, tamper
from tests.support import run, snapshot, unpacked, write_files
from turnkeeper.inbox.forms import morphology
from turnkeeper_cli.mandate import packing
from turnkeeper_cli.mandate.views.order_page import inflections
from turnkeeper_cli.mandate.views.order_page.checker import DraftChecker

pytestmark = pytest.mark.xdist_group("browser")  # it shares the sample site

PRIVATE = {
    "secret.yaml": """\
technologies:
  T4: {description: WORD, effects: [{type: income, value: NF}]}
""",
    "rules.yaml": """\
technologies:
  F4: {description: WORD, effects: [{type: income, value: NT}]}
events:
  later: {name: WORD, turn: 9, options: {one: {name: WORD, effects: [{type: grant, value: NP}]}}}
""",
    "turns/002/orders/vale.yaml": "orders:\n  - {custom: WORD}\n  - {research: F1, pay: NF}\n",
    "turns/002/gm.yaml": """\
answers:
  - {text: WORD, reply: WORD}
rulings:
  - {roll: WORD, value: 3, reason: WORD}
  - {empire: vale, points: 2F, reason: WORD}
""",
    "turns/003/gm.yaml": "event: {name: WORD, options: {one: {name: WORD}}}\n",
}


def test_the_site_is_the_same_whatever_is_private(tmp_path):
    root = MANDATE.make(tmp_path / "game")
    MANDATE.resolve(root)
    public, sites = snapshot(root), []
    for word, number in (("QUARRIES", "7"), ("RUMOURS", "5")):
        write_files(root, public)
        texts = {name: text.replace("WORD", word) for name, text in PRIVATE.items()}
        write_files(root, {name: re.sub("N(?=[FPT])", number, t) for name, t in texts.items()})
        campaign = (root / "campaign.yaml").read_text(encoding="utf-8")
        write_files(root, {"campaign.yaml": re.sub("seed: .*", f"seed: {word}", campaign)})
        tamper(root, "empires/vale.yaml", "tag: v", f"tag: v\naliases: [{word}]")
        assert word in (root / "campaign.yaml").read_text(encoding="utf-8")
        run("mandate", "site", root, "--out", tmp_path / word)
        sites.append(files := unpacked(tmp_path / word))
        assert [name for name, content in files.items() if word.encode() in content] == []
    assert [name for name in sites[0] | sites[1] if sites[0].get(name) != sites[1].get(name)] == []
    state, gm, _ = pickle.loads(sites[0]["desk/turn.zip/public.pickle"])
    assert (state.rules.technologies["F4"].effects, state.rules.events) == ((), {})
    assert ([ruling.kind for ruling in gm.rulings], gm.answers, gm.rolls) == (["points"], (), {})


def test_a_second_run_inflects_no_word_again_and_a_damaged_archive_is_replaced(
    home, tmp_path, monkeypatch
):
    site = shutil.copytree(home / "mandate", tmp_path / "site")
    first = snapshot(site)
    with monkeypatch.context() as patch:
        patch.setattr(packing, "morphology", None)
        run("mandate", "site", home / "campaigns/dow", "--out", site)
    assert snapshot(site) == first
    write_files(site, {"desk/turn.zip": "cut short"})
    run("mandate", "site", home / "campaigns/dow", "--out", site)
    assert snapshot(site) == first


def test_the_table_of_forms_loses_nothing():
    words = [("идти", False), ("кузня", True), ("city", True), ("i", False)]
    forms = {word: morphology().forms(*word) for word in words}
    assert "идем" in forms["идти", False]
    assert inflections.unpacked(inflections.packed(forms)) == forms


BLANKS = {"name": "Ключ", "design": "Сокол", "amount": "3", "gain": "1F"}
BLANKS |= {"attack": "6", "defence": "0"}
BUSY = """\
projects:
  - {found: brevia, name: Brevia, at: C7, paid: 1F}
kept:
  old-guard: {design: settlers, city: aurum}
"""


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_line_that_a_tap_adds_is_read_back_as_it_was_printed(home, tmp_path, language):
    root = shutil.copytree(home / "campaigns/dow", tmp_path / "dow")
    shutil.rmtree(root / "turns")
    tamper(root, "empires/aurelia.yaml", "projects: []\n", BUSY)
    run("mandate", "site", root, "--out", tmp_path, "--lang", language)
    ZipFile(tmp_path / "desk/turn.zip").extractall(tmp_path / "turn")
    checker, unread, lines = DraftChecker(str(tmp_path / "turn")), [], []
    name = checker.vocabulary.state.map.geometry.name
    squad = {"en": "unit-1", "ru": "полк-1"}[language]
    for id_ in ("aurelia", "borea"):  # one is busy, and one at war
        script = (tmp_path / f"desk/empire-{id_}.js").read_text(encoding="utf-8")
        _, empire = json.loads(script.removeprefix("Shelf.put(...").removesuffix(");\n"))
        proposals = [one for tab in empire["proposals"].values() for one in tab]
        offered = [line for one in proposals for _, line in one["lines"]]
        before = {
            "⟦squad⟧": next(line for line in offered if "⟦new⟧" in line and "⟦hex⟧" not in line),
            "⟦design⟧": next(
                line for line in offered if "⟦design⟧" in line and "⟦new⟧" not in line
            ),
        }
        for proposal in proposals:
            blanks = {"hex": name(proposal.get("hexes", [0])[-1]), "at": name(empire["home"])}
            for line in {proposal["lines"][0][1], proposal["lines"][-1][1]}:
                needs = ["⟦design⟧"] * ("⟦new⟧" in line) + ["⟦squad⟧"]
                post = "\n".join([*(before[blank] for blank in needs if blank in line), line])
                for blank, text in (BLANKS | blanks | {"new": squad, "squad": squad}).items():
                    post = post.replace(f"⟦{blank}⟧", text)
                lines.append(post)
                if not is_read(checker, id_, f"{empire['heading']}\n{post}"):
                    unread.append(post)
    assert unread == []
    assert len(lines) > 100
    assert all(any(word in line for line in lines) for word in ("old-guard", "C7", "Сокол"))


def is_read(checker, empire, post):
    """An order may be refused by the rules, but none may puzzle the reader or pass for talk."""
    receipt = checker.receipt(empire, post)
    return not receipt.talk and receipt.orders.is_given and not receipt.orders.open_lines
