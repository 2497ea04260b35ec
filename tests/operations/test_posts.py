import zipfile
from datetime import date

import pytest

from tests.campaigns import MANDATE, UNDERHIVE
from tests.support import run
from turnkeeper import underhive
from turnkeeper.operations import posts

CHAT = "25.03.2024, 14:05 - Аня: мой.json (файл добавлен)\n"


def opened(path):
    return posts.open_export(underhive.load(UNDERHIVE.state).folder, path, date(2024, 4, 1), bool)


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_an_attachment_comes_from_the_zip_or_from_beside_the_text(tmp_path):
    files = {"Чат WhatsApp с\u00a0контактом Клуб.txt": CHAT, "мой.json": "{}", "notes.txt": ""}
    (tmp_path / "chat.txt").write_bytes(CHAT.encode("cp1251"))
    (tmp_path / "мой.json").write_text("{}")
    for path in (zipped(tmp_path / "chat.zip", files), tmp_path / "chat.txt"):
        export = opened(path)
        assert [export.attached(name) for name in export.messages[0].attachments] == [b"{}"]
        assert export.attached("other.json") is None
    with pytest.raises(underhive.CampaignError):
        export.attached("../other.json")


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"_chat.txt": CHAT, "../x": ""}, "zip-path"),
        ({"_chat.txt": CHAT, "C:\\x": ""}, "zip-path"),
        ({"_chat.txt": CHAT * 100}, "zip-too-big"),
        ({"_chat.txt": CHAT, "a": "", "b": "", "c": ""}, "crowded-zip"),
        ({"photo.jpg": ""}, "no-chat"),
        ({"a.txt": CHAT, "b.txt": CHAT}, "several-texts"),
    ],
)
def test_a_zip_past_the_limits_is_refused(tmp_path, monkeypatch, files, code):
    monkeypatch.setattr(posts, "MOST_EXPORT_BYTES", 1000)
    monkeypatch.setattr(posts, "MOST_ZIPPED_FILES", 3)
    with pytest.raises(underhive.CampaignError) as raised:
        opened(zipped(tmp_path / "chat.zip", files))
    assert [problem.code for problem in raised.value.problems] == [f"inbox.{code}"]


def with_unmarked_name(path, name, encoding):
    """A zip of the chat and one more file, whose name does not say what encoding it is in."""
    raw = name.encode(encoding)
    zipped(path, {"_chat.txt": CHAT, "x" * len(raw): "{}"})
    path.write_bytes(path.read_bytes().replace(b"x" * len(raw), raw))
    return path


@pytest.mark.parametrize("name", ["мой.json", "мои\u0306.json"])
def test_a_phones_unmarked_names_are_read_as_utf8(tmp_path, name):
    export = opened(with_unmarked_name(tmp_path / "chat.zip", name, "utf-8"))
    assert export.attached("мой.json") == b"{}"


def test_names_in_another_encoding_are_given_as_the_cause(tmp_path):
    with pytest.raises(underhive.CampaignError, match="names of the files in this zip"):
        opened(with_unmarked_name(tmp_path / "chat.zip", "мой.json", "cp866"))


@pytest.mark.parametrize(
    ("game", "command"),
    [
        (MANDATE, "orders import"),
        (MANDATE, "map import"),
        (UNDERHIVE, "inbox"),
        (UNDERHIVE, "battle --from"),
        (UNDERHIVE, "roster vale"),
    ],
)
@pytest.mark.parametrize(
    ("name", "inner", "format_"),
    [("a.docx", "word/document.xml", "Word"), ("a.odt", "META-INF/manifest.xml", "OpenDocument")],
)
def test_an_office_document_is_named_with_its_format(tmp_path, game, command, name, inner, format_):
    root, file = game.make(tmp_path / "game"), zipped(tmp_path / name, {inner: "", "a.txt": ""})
    said = run(game.game, *command.split(), file, "-C", root, expect=1).said
    assert f"{name}: error: this file is in {format_} format" in said
