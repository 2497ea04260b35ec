import hashlib
import hmac
import json
import re

import pytest

from tests.campaigns import commit, tamper
from tests.support import git, snapshot
from turnkeeper.store.yaml.parser import read_data


def setting(root, file, key):
    return read_data((root / file).read_text(encoding="utf-8")).get(key)


def record(root, sample, later=0):
    return json.loads((root / sample.directory(later) / "record.json").read_bytes())


@pytest.fixture
def sealed(sample, repo):
    sample.run(repo, "dice", "seal")
    commit(repo)
    return repo


def test_status_warns_of_an_open_seed(sample, root):
    assert "foresee" in sample.run(root, "status").said
    sample.run(root, "dice", "seal")
    assert "foresee" not in sample.run(root, "status").said


def test_the_key_is_committed_to_first_and_the_secret_is_never_tracked(sample, sealed):
    secret, promise = (
        setting(sealed, "secret.yaml", "dice"),
        setting(sealed, "campaign.yaml", "sealed"),
    )
    key = hmac.digest(secret.encode(), f"{sample.game}/{sample.first}".encode(), "sha256").hex()
    assert hashlib.sha256(key.encode()).hexdigest() == promise
    assert key not in git(sealed, "log", "-p")
    said = sample.resolve(sealed, "--commit").said
    assert "secret.yaml" not in said
    assert record(sealed, sample)["dice"]["key"] == key
    assert setting(sealed, "campaign.yaml", "sealed") != promise
    assert not git(sealed, "status", "--short")
    assert secret not in git(sealed, "log", "-p") + said


def test_a_player_checks_and_verifies_without_the_secret(sample, sealed, tmp_path):
    git(tmp_path, "clone", "-q", str(sealed), "player")
    player = tmp_path / "player"
    sample.run(player, "check")
    sample.run(player, "status")
    assert "secret is not here" in sample.resolve(player, "--dry-run", expect=1).said
    sample.resolve(sealed, "--commit")
    git(player, "pull", "-q")
    sample.run(player, "verify", "--base", "HEAD~2")
    assert sample.run(player, "dice", "audit", "--json").json["audited"][0]["rolls"] > 0


def test_the_secret_may_be_an_environment_variable(sample, root, monkeypatch):
    monkeypatch.setenv("TURNKEEPER_SECRET", "a long and private text")
    sample.run(root, "dice", "seal")
    assert not (root / "secret.yaml").exists()
    monkeypatch.setenv("TURNKEEPER_SECRET", "another")
    assert "does not match" in sample.resolve(root, expect=1).said
    monkeypatch.setenv("TURNKEEPER_SECRET", "a long and private text")
    sample.resolve(root)


def test_a_public_value_changes_the_dice_and_is_mixed_only_once(sample, sealed):
    def rolls():
        events = sample.resolve(sealed, "--dry-run", "--json").json["events"]
        return [event["facts"]["faces"] for event in events if event["kind"] == "roll"]

    tamper(
        sealed, "campaign.yaml", f"sealed: {setting(sealed, 'campaign.yaml', 'sealed')}", "seed: x"
    )
    plain = rolls()
    sample.run(sealed, "dice", "mix", "0042")
    assert rolls() != plain
    sample.run(sealed, "dice", "mix", "0043", expect=1)
    assert '"42"' in sample.resolve(sealed).said
    sample.run(sealed, "verify")


def test_a_free_roll_is_logged_repeatable_and_audited(sample, sealed):
    rolled = sample.run(sealed, "dice", "roll", "3d6", "погода", "--json").json
    assert sample.run(sealed, "dice", "roll", "3д6", "погода", "--json").json == rolled
    sample.run(sealed, "dice", "roll", "4d6", "погода", expect=1)
    sample.run(sealed, "dice", "roll", "1001d6", "many", expect=1)
    first = rolled["faces"][0]
    tamper(sealed, f"{sample.directory()}/dice.yaml", f"[{first}", f"[{first % 6 + 1}")
    assert "погода" in sample.resolve(sealed).said
    assert "the roll погода should be" in sample.run(sealed, "dice", "audit", expect=1).said


@pytest.mark.parametrize("elsewhere", [False, True])
def test_the_audit_lists_inputs_changed_after_the_reveal(sample, sealed, tmp_path, elsewhere):
    sample.resolve(sealed, *["--commit"] * elsewhere)
    sample.run(sealed, "undo")
    tamper(sealed, *sample.input_tamper)
    sample.resolve(sealed, "--commit")
    if elsewhere:
        git(tmp_path, "clone", "-q", str(sealed), "player")
    audit = sample.run(tmp_path / "player" if elsewhere else sealed, "dice", "audit", "--json").json
    assert audit["audited"][0]["changed_inputs"] == [sample.input_tamper[0]]


def test_a_lost_secret_has_a_logged_way_out(sample, sealed):
    (sealed / "secret.yaml").unlink()
    assert "--lost" in sample.resolve(sealed, expect=1).said
    sample.run(sealed, "dice", "seal", expect=1)
    sample.run(sealed, "dice", "seal", "--lost", "the disk died")
    assert "the disk died" in sample.resolve(sealed).said
    assert "the disk died" in sample.run(sealed, "dice", "audit").said
    sample.run(sealed, "verify", "--base", "HEAD")


def test_a_replaced_secret_is_not_thrown_away(sample, sealed):
    old = setting(sealed, "secret.yaml", "dice")
    sample.run(sealed, "dice", "seal", "--lost", "it leaked")
    assert setting(sealed, "secret.yaml", "dice") != old
    assert old.encode() in snapshot(sealed)["secret.yaml"]


def test_a_tracked_secret_fails_verify(sample, sealed):
    git(sealed, "add", "-f", "secret.yaml")
    assert sample.run(sealed, "verify", expect=1).said.count("git rm --cached") == 1


def test_an_error_in_the_secret_file_quotes_none_of_it(sample, sealed):
    (sealed / "secret.yaml").write_text("dice: [hush\n")
    said = sample.resolve(sealed, expect=1).said
    assert re.search(r"secret\.yaml:1:\d+", said)
    assert "hush" not in said


def test_a_roll_announced_before_sealing_is_still_rechecked(sample, root):
    sample.run(root, "dice", "roll", "9d20", "omen")
    sample.run(root, "dice", "seal")
    sample.resolve(root)
    notable = sample.run(root, "dice", "audit", "--json").json["audited"][0]["notable"]
    assert [event["kind"] for event in notable] == ["setup"]


def test_mix_with_nothing_to_mix_is_wrong_usage(sample, root):
    assert "--source" in sample.run(root, "dice", "mix", expect=2).err
    sample.run(root, "dice", "mix", " ", expect=1)
