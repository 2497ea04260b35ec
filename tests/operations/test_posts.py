import zipfile
from datetime import date

import pytest

from tests.campaigns import UNDERHIVE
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
        ({"word/document.xml": ""}, "no-chat"),
    ],
)
def test_a_zip_past_the_limits_is_refused(tmp_path, monkeypatch, files, code):
    monkeypatch.setattr(posts, "MOST_EXPORT_BYTES", 1000)
    monkeypatch.setattr(posts, "MOST_ZIPPED_FILES", 3)
    with pytest.raises(underhive.CampaignError) as raised:
        opened(zipped(tmp_path / "chat.zip", files))
    assert [problem.code for problem in raised.value.problems] == [f"inbox.{code}"]
