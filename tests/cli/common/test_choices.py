"""`verify --base` lists what the GM chose after the base, and verifies a turn that has none."""

import json

import pytest

from tests.campaigns import MANDATE, UNDERHIVE, commit, tamper
from tests.support import write_files
from turnkeeper.store.history.records import text_digest

GIFT = """\
event:
  name: A gift
  options:
    take: {name: Take it, effects: [{type: grant, value: 50F}]}
    leave: {name: Leave it}
"""
UNANNOUNCED = "No source was announced for it, so the GM could have tried several values."


def verify(sample, root, base="HEAD"):
    """The kinds of all that is listed, and the text. It is verified only if nothing is."""
    found = sample.run(root, "verify", "--base", base, "--json").json
    kinds = [each["kind"] for each in found["disclosed"]] + [p["code"] for p in found["problems"]]
    said = sample.run(root, "verify", "--base", base).said
    assert ("Verified" in said) == (not kinds)
    assert ("Проверено" in sample.run(root, "verify", "--base", base, "--lang", "ru").said) == (
        not kinds
    )
    return kinds, said


def is_unannounced(sample, root):
    return sample.run(root, "dice", "audit", "--json").json["audited"][0]["unannounced"]


@pytest.fixture
def game(tmp_path):
    return MANDATE.make(MANDATE.make(tmp_path / "game", inputs=False, in_git=True))


@pytest.fixture
def club(tmp_path):
    return UNDERHIVE.make(tmp_path / "club", in_git=True)


def test_it_says_what_it_took_on_trust(sample, repo):
    sample.run(repo, "dice", "seal")
    sample.resolve(repo)
    sample.run(repo, "dice", "mix", "--source", "the lottery")
    base = commit(repo)
    if sample is MANDATE:
        name, text = "orders/vale.yaml", "orders: []\n"
    else:
        name, text = "entries/001.yaml", "{withdraw: vale, stake: toll-1}\n"
    write_files(repo, {f"{sample.directory(1)}/{name}": text})
    assert verify(sample, repo)[0] == []  # the player's own pull request
    sample.run(repo, "dice", "roll", "d6", "omen")
    assert not sample.run(repo, "dice", "mix", "4 8").err
    sample.resolve(repo, "--commit", later=1)
    kinds, said = verify(sample, repo, base)
    # Mandate's second empire sent nothing.
    assert kinds == (["new-flags"] if sample is MANDATE else [])
    assert f"with what they sent: {name}." in said
    assert 'Compare the public value "4 8" with its announced source: the lottery.' in said


def test_private_orders_and_a_value_announced_in_the_base_are_verified(sample, tmp_path):
    root = sample.make(tmp_path / "repo", inputs=False, in_git=True)
    sample.run(root, "dice", "mix", "--source", "the lottery")
    base = commit(root)
    sample.run(sample.make(root), "dice", "mix", "4 8")
    sample.resolve(root, "--commit")
    assert verify(sample, root, base)[0] == []
    assert not is_unannounced(sample, root)


@pytest.mark.parametrize("how", ["command", "with its source", "by hand"])
def test_a_value_with_no_announcement_is_named_everywhere(sample, repo, how):
    if how == "by hand":
        write_files(repo, {f"{sample.directory()}/dice.yaml": "public: '2'\n"})
    else:
        source = ["--source", "the lottery"] if how == "with its source" else []
        assert "no source was announced" in sample.run(repo, "dice", "mix", "2", *source).said
    sample.resolve(repo)
    kinds, said = verify(sample, repo)
    assert kinds == ["mixed"]
    report = (repo / sample.directory() / "report.md").read_text(encoding="utf-8")
    others = (sample.run(repo, *command).said for command in (["verify"], ["dice", "audit"]))
    assert all(UNANNOUNCED in text for text in (said, report, *others))
    assert is_unannounced(sample, repo)


def test_a_source_that_comes_with_its_value_is_no_announcement(sample, repo):
    sample.run(repo, "dice", "mix", "--source", "the lottery")
    sample.run(repo, "dice", "mix", "2")
    sample.resolve(repo, "--commit")
    assert verify(sample, repo, "HEAD~1")[0] == ["new-source"]
    assert "No commit holds this source before the value" in sample.run(repo, "dice", "audit").said
    assert is_unannounced(sample, repo)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_released_report_that_lacks_the_remark_still_verifies(sample, root, language):
    tamper(root, "campaign.yaml", "format: 1\n", f"format: 1\nlanguage: {language}\n")
    sample.run(root, "dice", "mix", "2")
    sample.resolve(root)
    report, record = (root / sample.directory() / name for name in ("report.md", "record.json"))
    released = {
        "en": '- The public value "2" was mixed into the dice.',
        "ru": "- В кубики подмешано публичное значение «2».",
    }[language]
    lines = report.read_text(encoding="utf-8").split("\n")
    text = "\n".join(released if line.startswith(released) else line for line in lines)
    assert text != "\n".join(lines)
    write_files(report.parent, {report.name: text})
    record.write_text(json.dumps(json.loads(record.read_bytes()) | {"report": text_digest(text)}))
    assert sample.run(root, "verify", "--json").json["problems"] == []


@pytest.mark.parametrize("turn", [1, 2])
@pytest.mark.parametrize("resolved", [False, True])
def test_a_new_event_is_listed_with_its_values(game, turn, resolved):
    write_files(game, {f"turns/00{turn}/gm.yaml": GIFT})
    if resolved:
        MANDATE.resolve(game)
    kinds, said = verify(MANDATE, game)
    assert kinds == ["new-input"]
    assert "event.options.take.effects[1].value: added 50F" in said


@pytest.mark.parametrize("event_in_base", [False, True])
def test_news_a_deadline_and_a_reply_sway_nothing(game, event_in_base):
    event = GIFT if event_in_base else ""
    tamper(game, "turns/001/orders/заря.yaml", "orders:\n", "orders:\n  - custom: Feast\n")
    if event_in_base:
        write_files(game, {"turns/001/gm.yaml": event})
        commit(game)
    notices = "новости: Rain\ndeadline: 2026-12-31\nanswers: [{text: Feast, reply: Enjoy}]\n"
    write_files(game, {"turns/001/gm.yaml": event + notices})
    MANDATE.resolve(game)
    assert verify(MANDATE, game)[0] == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("answers: [{text: if it rains, when: true}]\n", "new-input"),
        ("rulings: [{victory_points: 50, empire: vale, reason: Luck}]\n", "new-input"),
        ("event: [\n", "unreadable-input"),
    ],
)
def test_the_rest_of_the_gms_file_is_listed(game, text, kind):
    write_files(game, {"turns/001/GM.yml": text})
    assert verify(MANDATE, game)[0] == [kind]


def test_an_event_added_beside_news_of_the_base_is_named(game):
    write_files(game, {"turns/001/gm.yaml": "news: Rain\n"})
    commit(game)
    write_files(game, {"turns/001/gm.yaml": f"news: Rain\n{GIFT}"})
    assert verify(MANDATE, game)[0] == ["verify.base"]


@pytest.mark.parametrize(
    ("options", "flag"),
    [
        ([], "allow_missing"),
        (["--autopilot", "заря"], "stand_ins"),
        (["--skip-invalid"], "skip_invalid"),
    ],
)
def test_an_option_that_acted_is_listed_with_its_empire(game, options, flag):
    if flag == "skip_invalid":
        tamper(game, "turns/001/orders/заря.yaml", "T1", "T99")
    else:
        (game / "turns/001/orders/заря.yaml").unlink()
    MANDATE.resolve(game, *options)
    kinds, said = verify(MANDATE, game)
    assert kinds == ["new-flags"]
    assert f"flags.{flag}: added заря" in said
    assert said.count("flags.") == 1


def test_an_idle_option_and_a_technology_that_stays_hidden_are_not_listed(game):
    secret = "technologies: {T9: {effects: [{type: income, value: 5F}]}}\n"
    write_files(game, {"secret.yaml": secret, ".gitignore": "secret.yaml\n"})
    MANDATE.resolve(game, "--skip-invalid")
    assert verify(MANDATE, game)[0] == []


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ("{ruling: adjust, gang: vale, credits: 50, reason: Luck}", "credits: added 50"),
        ("{battle: [vale, заря], date: 2026-01-20, winner: vale, accepted: Seen}", "added Seen"),
        ("{captive: boss, action: sell, confirmed: Fine}", "added Fine"),
        ("{prayer: vale, rolled: 6}", "rolled: added 6"),
        ("{join: moths, name: Moths, player: p, house: escher, credits: 900}", "added 900"),
        ("{disband: vale}", "disband: added vale"),
    ],
)
def test_an_arbitrators_entry_is_listed_even_behind_a_players(club, entry, shown):
    text = f"- {{withdraw: vale, stake: toll-1}}\n- {entry}\n"
    write_files(club, {"weeks/003/entries/003-withdraw-vale.yaml": text})
    kinds, said = verify(UNDERHIVE, club)
    assert kinds == ["new-input"]
    assert shown in said
    assert "withdraw:" not in said


@pytest.mark.parametrize("resolved", [False, True])
@pytest.mark.parametrize("change", ["edit", "seal"])
def test_a_change_of_the_base_that_is_taken_back_is_named(sample, repo, change, resolved):
    sample.resolve(repo)
    files = {path: (repo / path).read_bytes() for path in ("campaign.yaml", sample.state_tamper[0])}
    if change == "edit":
        tamper(repo, *sample.state_tamper)
    else:
        sample.run(repo, "dice", "seal")
    commit(repo)
    write_files(repo, files)
    (repo / sample.directory(1) / "setup.json").unlink(missing_ok=True)
    if resolved:
        sample.resolve(repo, later=1)
    kinds, said = verify(sample, repo)
    assert "verify.base" in kinds
    assert ("was 5 in the base revision" if change == "edit" else "`sealed` was") in said


def test_a_key_whose_hash_is_not_in_the_base_is_listed(club):
    UNDERHIVE.run(club, "dice", "seal")
    UNDERHIVE.resolve(club)
    commit(club)
    UNDERHIVE.resolve(club, later=1)
    assert verify(UNDERHIVE, club)[0] == []
    UNDERHIVE.resolve(club, later=2)
    kinds, said = verify(UNDERHIVE, club)
    assert kinds == ["new-commitment"]
    assert "Week 5: The hash" in said


def test_a_campaign_that_the_base_lacks_is_not_verified(sample, repo):
    root = sample.make(repo / "other")
    sample.resolve(root)
    assert verify(sample, root)[0] == ["new-campaign"]
