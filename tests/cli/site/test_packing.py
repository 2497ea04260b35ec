"""What Mandate's site holds, and what it must not."""

import pickle
import re
import shutil

from tests.campaigns import MANDATE, tamper
from tests.support import run, snapshot, unpacked, write_files
from turnkeeper.inbox.forms import morphology
from turnkeeper_cli.mandate.views.order_page import inflections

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


def test_a_second_run_changes_nothing_and_a_damaged_archive_is_replaced(home, tmp_path):
    site = shutil.copytree(home / "mandate", tmp_path / "site")
    first = snapshot(site)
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
