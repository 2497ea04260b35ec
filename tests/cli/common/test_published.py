"""What reaches the players holds no phone number, and calls nobody."""

import re

import pytest

from tests.campaigns import MANDATE, UNDERHIVE, tamper
from tests.support import snapshot, unpacked, write_files
from turnkeeper.store.history.records import text_digest
from turnkeeper_cli.render.places import PLACES

PHONE = "+44 7700 900456"
MENTIONS = "@all [id1|x] *all [durov|x]"


@pytest.fixture
def numbered(sample, root):
    """With a number as the player, and in every name and free text that a GM may write."""
    side = sample.state_tamper[0]
    tamper(root, side, "name: Vale", "name: Vale 07700 900456")
    tamper(root, side, "player: player-", f"player: {PHONE} or ")
    tamper(root, "campaign.yaml", "name: ", "name: 8 912 900 45 67 ")
    if sample is MANDATE:
        tamper(root, side, "name: Oak", "name: 900-45-67 Oak")
        tamper(root, side, "name: Pikes", "name: Pikes 900-45-67")
        tamper(root, side, "name: Sky", "name: Sky 900-45-67")
        tamper(root, sample.input_tamper[0], "orders:\n", f"orders:\n  - custom: ask {PHONE}\n")
        event = {"name": "Comet", "text": f"Ask {PHONE}", "options": {"a": {"name": PHONE}}}
        answers = [{"text": f"ask {PHONE}", "reply": f"No, {PHONE}"}]
        gm = {"news": f"The GM has {PHONE}", "answers": answers}
        write_files(root, {"turns/001/gm.yaml": gm, "turns/002/gm.yaml": {"event": event}})
    else:
        tamper(root, side, "name: Boss", "name: Boss 900-45-67")
        sample.run(root, "gang", "retire", "заря", "--reason", f"Ask {PHONE}")
    return root


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_output_has_a_number(sample, numbered, tmp_path, language):
    out, stored = tmp_path / "out", numbered / sample.directory() / "report.md"
    shown = sample.resolve(numbered, "--lang", language).out
    commands = [
        ["site", "--out", out / "site"],
        ["post", "--to", "vk", "--limit", 500, "--out", out / "post"],
        ["report"],
        ["report", "--json"],
        ["report", "--format", "html"],
        ["history", "--format", "csv"],
        ["orders", "template", "--out", "-"] if sample is MANDATE else ["board"],
    ]
    if sample is MANDATE:
        commands += [["status", "--format", "chat"], ["score", "--format", "bbcode"]]
    texts = {str(args): sample.run(numbered, *args, "--lang", language).out for args in commands}
    texts |= {"shown": shown, "stored": stored.read_text(encoding="utf-8")}
    files = {name: raw for name, raw in unpacked(out).items() if "engine.zip" not in name}
    texts |= {name: raw.decode(errors="replace") for name, raw in files.items()}
    assert [name for name, text in texts.items() if re.search(r"900456|900[ -]45[ -]", text)] == []
    assert "Vale …" in texts["stored"]
    assert sample.run(numbered, "verify", "--json").json["ok"]


def test_a_report_that_was_stored_with_a_number_is_still_verified(sample, root):
    tamper(root, sample.state_tamper[0], "name: Vale", f"name: Vale {PHONE}")
    sample.resolve(root)
    report, record = (root / sample.directory() / name for name in ("report.md", "record.json"))
    cleared = report.read_text(encoding="utf-8")
    stored = cleared.replace("Vale …", f"Vale {PHONE}")
    assert stored != cleared
    report.write_bytes(stored.encode())
    tamper(root, record.relative_to(root), text_digest(cleared), text_digest(stored))
    assert sample.run(root, "verify", "--json").json["ok"]


def test_check_warns_of_a_kept_number_and_so_does_the_first_resolution(sample, root):
    side = sample.state_tamper[0]
    tamper(root, side, "player: player-", f"player: {PHONE} or ")
    warning = f"{side} keeps what looks like a phone number: {PHONE}"
    assert warning in sample.run(root, "check").said
    assert f"номер телефона: {PHONE}" in sample.run(root, "check", "--lang", "ru").said
    assert sample.resolve(root).said.count(warning) == 1
    assert warning not in sample.resolve(root, later=1).said


@pytest.mark.parametrize("option", ["--player", "--alias"])
def test_a_number_that_a_command_is_given_is_kept_with_a_warning(sample, root, option):
    joining = ["empire", "add", "new", "--at", "G2", "--open", "insight,antithesis"]
    joining += ["--closed", "fertility"]
    if sample is UNDERHIVE:
        joining = ["gang", "join", "new", "--house", "orlock", "--fighter", "Wick:leader:190"]
    said = sample.run(root, *joining, "--player", "p", option, PHONE).said
    assert said.count(f"looks like a phone number: {PHONE}") == 1
    assert PHONE.encode() in b"".join(snapshot(root).values())


def test_an_imported_order_keeps_no_number_without_a_warning(tmp_path):
    root = MANDATE.make(tmp_path / "game", inputs=False)
    post = f"Special order: call me on {PHONE}".encode()
    ran = MANDATE.run(root, "orders", "import", "--empire", "vale", stdin=post)
    assert "call me on …" in ran.out
    is_kept = PHONE.encode() in (root / "turns/001/orders/vale.yaml").read_bytes()
    assert is_kept == ("vale.yaml keeps what looks like a phone number" in ran.said)


def test_a_secret_is_never_quoted_as_a_number(sample, root):
    write_files(root, {"secret.yaml": "dice: '89123456789'\n"})
    assert "89123456789" not in sample.run(root, "check", expect=None).said


@pytest.mark.parametrize("to", PLACES)
def test_no_post_mentions_anyone(sample, root, to):
    tamper(root, sample.state_tamper[0], "name: Vale", f'name: "{MENTIONS}"')
    if sample is MANDATE:
        tamper(root, sample.state_tamper[0], "name: Pikes", f'name: "{MENTIONS}"')
        tamper(root, sample.input_tamper[0], "recruit: first", f'recruit: "{MENTIONS}"')
    sample.resolve(root)
    sample.run(root, "post", "--to", to)
    texts = [raw.decode() for name, raw in snapshot(root / "post").items() if ".txt" in name]
    assert [text for text in texts if re.search(r"@all|\[id1|\*all|\[durov", text)] == []
    assert sum("@all [id1" in text.replace("\u200b", "") for text in texts) >= 3


def test_a_sheet_with_a_mention_reads_back_and_its_receipt_calls_nobody(tmp_path):
    root = MANDATE.make(tmp_path / "game", inputs=False)
    tamper(root, "empires/vale.yaml", "name: Oak", 'name: "@all [id1|x]"')
    MANDATE.run(root, "post", "--to", "vk")
    sheet = (root / "post/sheet-vale.txt").read_bytes() + b"Research P1\n"
    receipt = MANDATE.run(root, "orders", "import", "--empire", "vale", stdin=sheet).out
    filed = (root / "turns/001/orders/vale.yaml").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\s*- .*", filed) == ["  - {research: P1}"]
    post = b"Special order: greet @all [id1|x]\n"
    args = ("orders", "import", "--empire", "vale", "--dry-run", "--force")
    receipt += MANDATE.run(root, *args, stdin=post, expect=None).out
    assert "@\u200ball [\u200bid1|x]" in receipt
    assert "@all" not in receipt
