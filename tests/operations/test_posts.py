import io
import re
import zipfile
from datetime import date
from email.message import EmailMessage
from pathlib import Path

import pytest

from tests.campaigns import MANDATE, UNDERHIVE
from tests.inbox import pages
from tests.inbox.test_threads import POSTS, SENT
from tests.support import run, write_files
from turnkeeper import underhive
from turnkeeper.operations import posts

CHAT = "25.03.2024, 14:05 - Аня: мой.json (файл добавлен)\n"


def opened(path):
    folder = underhive.load(UNDERHIVE.state).folder
    return posts.open_exports(folder, [path], date(2024, 4, 1), bool)[0]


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


def all_opened(*paths):
    """The exports, and the names of the files that drew a warning."""
    folder = underhive.load(UNDERHIVE.state).folder
    exports = posts.open_exports(folder, paths, date(2024, 4, 1), {"Аня", "Bob"}.__contains__)
    return exports, [Path(problem.where.file).name for problem in folder.problems]


def refused(*paths):
    with pytest.raises(underhive.CampaignError) as raised:
        all_opened(*paths)
    return [(problem.code, Path(problem.where.file).name) for problem in raised.value.problems]


def test_a_folder_gives_its_exports_in_order_and_nothing_that_came_with_them(tmp_path):
    page, login = pages.page("phpbb", POSTS), "<html><form>Log in</form></html>"
    sent = [("Аня", SENT, f"{name} (file attached)") for name in ("orders.txt", "list.html")]
    files = {
        "page10.html": page,
        "page2.html": page,
        "page.html": page,
        "page_files/frame.html": login,
        "chat/_chat.txt": pages.whatsapp(sent),
        "chat/orders.txt": "Research P1",
        "chat/list.html": login,
        "chat/photo.jpg": "",
        "chat/._chat.txt": "",
        "telegram/result.json": pages.telegram(POSTS),
        "telegram/files/notes.txt": "Research P1",
        "roster.json": '{"gang": {}}',
        "roster.txt": '{"gang": {}}',
        "rules.pdf": "%PDF",
    }
    root = write_files(tmp_path, files)
    zipped(root / "photos.zip", {"1.jpg": ""})
    zipped(root / "week.zip", {"_chat.txt": CHAT})
    exports, warned = all_opened(root, root / "page2.html")
    assert [export.stamp.split()[0] for export in exports] == [
        "_chat.txt",
        "page.html",
        "page2.html",
        "page10.html",
        "result.json",
        "week.zip",
    ]
    assert warned == ["rules.pdf"]


def test_a_folder_with_no_export_or_a_bad_one_is_refused(tmp_path):
    root = write_files(tmp_path / "saved", {"roster.json": '{"gang": {}}'})
    assert refused(root) == [("inbox.no-exports", "saved")]
    write_files(root, {"1.txt": CHAT, "2.html": "<html><form>Log in</form></html>"})
    assert refused(root) == [("inbox.not-a-thread", "2.html")]


def test_the_limit_is_for_all_files_together_and_comes_before_any_reading(tmp_path, monkeypatch):
    monkeypatch.setattr(posts, "MOST_EXPORT_BYTES", 1000)
    write_files(tmp_path, {"a.json": '{"messages": [' + " " * 600})
    zipped(tmp_path / "b.zip", {"_chat.txt": CHAT * 10})
    assert refused(tmp_path) == [("inbox.too-much", "")]


def test_an_exports_stamp_is_its_name_and_time(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(CHAT.encode())))
    file = write_files(tmp_path, {"a.txt": CHAT}) / "a.txt"
    exports, _ = all_opened(file, Path("-"))
    assert [export.stamp for export in exports] == [f"a.txt {file.stat().st_mtime_ns}", ""]


def test_the_pages_of_telegrams_export_come_from_a_zip_in_order(tmp_path):
    files = {
        f"Chat/messages{n}.html": pages.telegram_page([("Bob", SENT, f"page {n}")])
        for n in (10, 2, "")
    }
    export = opened(zipped(tmp_path / "chat.zip", files | {"Chat/files/a.txt": ""}))
    assert [message.said for message in export.messages] == ["page", "page 2", "page 10"]


@pytest.mark.parametrize(("charset", "cte"), [("utf-8", "quoted-printable"), ("cp1251", "base64")])
def test_a_page_that_was_saved_as_one_file(tmp_path, charset, cte):
    saved = EmailMessage()
    saved["From"], saved["Subject"] = "<Saved by Blink>", "Ход 1 " * 30
    saved.set_content(pages.page("mybb", POSTS), subtype="html", charset=charset, cte=cte)
    saved.add_related(b"\x89PNG", maintype="image", subtype="png")
    (tmp_path / "a.mhtml").write_bytes(saved.as_bytes().replace(b"\n", b"\r\n"))
    messages = opened(tmp_path / "a.mhtml").messages
    assert [(m.author, m.sent, m.said.strip()) for m in messages] == POSTS


@pytest.mark.parametrize(
    ("game", "command"),
    [
        (MANDATE, "map import"),
        (UNDERHIVE, "battle --from"),
        (UNDERHIVE, "roster vale"),
    ],
)
def test_an_error_in_a_page_quotes_no_html(tmp_path, game, command):
    root = game.make(tmp_path / "game")
    file = write_files(tmp_path, {"a.html": pages.page("phpbb", POSTS)}) / "a.html"
    said = game.run(root, *command.split(), file, expect=1).said
    assert "a.html:1:1: error" in said
    assert "<!DOCTYPE" not in said


@pytest.mark.parametrize("start", ["<!DOCTYPE html>", "<!-- saved -->", "<div>"])
@pytest.mark.parametrize(("game", "command"), [(MANDATE, "orders import"), (UNDERHIVE, "inbox")])
def test_a_warning_about_a_place_in_a_page_quotes_no_html(tmp_path, game, command, start):
    root, page = game.make(tmp_path / "game"), pages.page("mybb", POSTS[:1])
    page = page.replace("<!DOCTYPE html>", start).replace("2024-03-25", "03/04/2024")
    file = write_files(tmp_path, {"a.html": page}) / "a.html"
    said = game.run(root, *command.split(), file, expect=None).said
    assert re.search(r"a\.html:\d+:1: warning", said)
    assert "class=" not in said
