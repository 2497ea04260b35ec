"""Forgeries that are consistent with themselves, which only recomputing can catch."""

import json

import pytest

from tests.campaigns import MANDATE, UNDERHIVE, commit, tamper
from tests.support import write_files
from turnkeeper.core.dice import reduced
from turnkeeper.store.history.records import text_digest


def rewrite(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


def codes(sample, root, *args, expect=0):
    problems = sample.run(root, "verify", "--json", *args, expect=expect).json["problems"]
    return [problem["code"] for problem in problems]


def test_every_value_of_a_set_up_step_is_listed(sample, repo):
    sample.resolve(repo, "--commit")
    sample.run(repo, "dice", "seal")
    file = sample.state_tamper[0]
    tamper(repo, file, "player: player-", "player: smuggled-")
    was = "player-v" if sample is MANDATE else "player-1"
    smuggled = [file, ["player"], was, was.replace("player", "smuggled")]
    steps = repo / sample.directory(1) / "setup.json"
    rewrite(steps, lambda data: data[0]["changes"].append(smuggled))
    for _ in range(2):
        said = sample.run(repo, "verify", "--base", "HEAD").said
        assert f"{file} player: was {was}, now smuggled-" in said
        assert "Verified" not in said
        sample.resolve(repo, later=1, expect=None)


def test_a_new_seal_is_found_whatever_its_step_is_called(sample, repo):
    sample.run(repo, "dice", "seal")
    sample.resolve(repo, "--commit")
    sample.run(repo, "dice", "seal", "--lost", "bad dice")
    steps = repo / sample.directory(1) / "setup.json"
    rewrite(steps, lambda data: data[0].update(command="schema", note=""))
    assert "a new key" in sample.resolve(repo, later=1).said
    assert sample.run(repo, "dice", "audit", "--json").json["audited"][1]["resealed"]
    assert codes(sample, repo, "--base", "HEAD") == ["audit.resealed"]


@pytest.mark.parametrize("id_", ["name", "description"])
def test_a_thing_whose_id_is_a_cosmetic_key_is_a_hand_edit(sample, root, id_):
    sample.resolve(root)
    if sample is MANDATE:
        tamper(root, "empires/vale.yaml", "cities:\n", f"cities:\n  {id_}: {{at: A6}}\n")
    else:
        land = f"territories:\n  {id_}: {{type: old-ruins, holder: vale}}\n"
        tamper(root, "territories.yaml", "territories:\n", land)
    assert codes(sample, root, expect=1) == ["verify.edit"]


def test_a_fighters_name_is_not_cosmetic(tmp_path):
    root = UNDERHIVE.make(tmp_path / "club")
    UNDERHIVE.resolve(root)
    tamper(root, "gangs/vale.yaml", "Boss", "Ghost")
    assert codes(UNDERHIVE, root, expect=1) == ["verify.edit"]


def test_a_bots_orders_are_recomputed(tmp_path, monkeypatch):
    root = MANDATE.make(tmp_path / "game")
    (root / "turns/001/orders/заря.yaml").unlink()
    MANDATE.resolve(root, "--autopilot", "заря")
    assert codes(MANDATE, root) == []
    MANDATE.run(root, "undo")
    with monkeypatch.context() as patch:
        patch.setattr(
            "turnkeeper.mandate.bots.stand_in", lambda *_: {"orders": [{"research": "F1"}]}
        )
        MANDATE.resolve(root, "--autopilot", "заря")
    assert codes(MANDATE, root, expect=1) == ["verify.stand-in"]


@pytest.mark.parametrize("fate", ["changed", "removed"])
def test_an_input_of_the_base_that_the_gm_altered_is_named(sample, repo, fate):
    commit(repo)
    file = sample.input_tamper[0]
    tamper(repo, *sample.input_tamper) if fate == "changed" else (repo / file).unlink()
    sample.resolve(repo)
    said = sample.run(repo, "verify", "--base", "HEAD").said
    assert file in said
    assert "in the base revision" in said
    assert "Verified" not in said


@pytest.mark.parametrize(
    "command", [("roll", "2d6", "omen"), ("mix", "4 8"), ("mix", "--source", "the lottery")]
)
def test_the_bases_dice_log_cannot_be_taken_back(sample, repo, command):
    sample.run(repo, "dice", *command)
    commit(repo)
    (repo / sample.directory() / "dice.yaml").unlink()
    sample.resolve(repo)
    assert codes(sample, repo, "--base", "HEAD", expect=1) == ["verify.base"]


def test_a_report_is_made_again(sample, root):
    sample.resolve(root)
    report = root / sample.directory() / "report.md"
    text = report.read_text(encoding="utf-8").replace("Vale", "Vile", 1)
    report.write_text(text, encoding="utf-8")
    rewrite(report.with_name("record.json"), lambda data: data.update(report=text_digest(text)))
    assert codes(sample, root, expect=1) == ["verify.report"]


@pytest.mark.parametrize(
    "spellings",
    [
        ["lottery 4 8", "Lottery 4, 8", "04-08", "８ ４", "лотерея: 8;4."],
        ["Rain, snow", "snow  rain!"],
        ["block 900 " + "0A" * 32, "0a" * 32],
    ],
)
def test_a_public_value_has_one_form(spellings):
    assert len({reduced(text) for text in spellings}) == 1
    assert reduced(reduced(spellings[0])) == reduced(spellings[0]) != reduced("4 9")


def test_an_announced_value_must_be_mixed_and_one_written_by_hand_is_named(sample, root):
    sample.run(root, "dice", "mix", "--source", "the lottery")
    sample.run(root, "dice", "mix", "--source", "the weather", expect=1)
    assert "has not been mixed in" in sample.resolve(root, expect=1).said
    sample.run(root, "dice", "mix", "Lottery 8, 4")
    assert (
        '"4 8" was mixed into the dice. Its announced source: the lottery'
        in sample.resolve(root).said
    )
    write_files(root, {f"{sample.directory(1)}/dice.yaml": "public: Lottery 8, 4\n"})
    sample.resolve(root, later=1)
    assert codes(sample, root) == ["audit.respelt"]


def test_an_older_turn_verifies_by_its_state_and_rolls(sample, root):
    sample.resolve(root)
    folder = root / sample.directory()
    lines = (folder / "journal.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    rolls = "".join(line for line in lines if json.loads(line)["kind"] == "roll")

    def as_older(journal):
        write_files(folder, {"journal.jsonl": journal, "report.md": "Other words\n"})
        hashes = {"journal": text_digest(journal), "report": text_digest("Other words\n")}
        rewrite(
            folder / "record.json", lambda data: data.update(hashes, version="0.1.0", figures={})
        )

    as_older(rolls)
    assert codes(sample, root) == ["verify.same-result"]
    as_older("")
    assert codes(sample, root, expect=1) == ["verify.other-version"]


def test_a_record_cannot_claim_to_be_older_than_the_one_before_it(sample, root):
    sample.resolve(root)
    sample.resolve(root, later=1)
    rewrite(root / sample.directory(1) / "record.json", lambda data: data.update(version="0.1.0"))
    assert "verify.older-version" in codes(sample, root, expect=1)


def test_a_ruling_is_listed(sample, repo):
    if sample is MANDATE:
        ruling = "rulings: [{victory_points: 50, empire: vale, reason: friendship}]\n"
        write_files(repo, {"turns/001/gm.yaml": ruling})
    else:
        sample.run(repo, "rule-on", "adjust", "vale", "--credits", 50, "--reason", "friendship")
    sample.resolve(repo)
    said = sample.run(repo, "verify", "--base", "HEAD").said
    assert "friendship" in said
    assert "Verified" not in said
