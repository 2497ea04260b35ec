import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

import turnkeeper_schemas
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Disk, Memory
from turnkeeper.store.folder import Folder
from turnkeeper.store.json_text import read_json
from turnkeeper.store.layout import Layout
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.yaml.grids import Grid, read_grid, redraw

LAYOUT = Layout("mandate", "turn", ("campaign.yaml", "things/"), ("orders/",))
SCHEMA = {
    "type": "object",
    "additionalProperties": False,
    "properties": {
        "name": {"type": "string", "x-aliases": ["имя"]},
        "size": {"type": "integer", "minimum": -4},
        "duty": {"type": "string", "enum": ["patrol"], "x-synonyms": {"дозор": "patrol"}},
        "armour": {"type": "array", "items": {"type": "string"}},
        "date": {"type": "string", "format": "date"},
        "owners": {"type": "object", "additionalProperties": {"type": "string"}},
        "orders": {
            "type": "array",
            "items": {
                "anyOf": [
                    {"type": "object", "required": [verb, "at"], "properties": {verb: {}, "at": {}}}
                    for verb in ("build", "found")
                ]
            },
        },
    },
}
CLEAN = 'name: "Ёж: й"\nsize: -2\nduty: patrol\narmour: [light]\ndate: 2026-12-22\n'
MEANT = {"name": "Ёж: й", "size": -2, "duty": "patrol", "armour": ["light"], "date": "2026-12-22"}


@pytest.fixture(autouse=True)
def _schema(monkeypatch):
    monkeypatch.setattr(turnkeeper_schemas, "load", lambda name: SCHEMA)


def read(content, name="a.yaml"):
    raw = content.encode() if isinstance(content, str) else content
    folder = Folder(Memory({f"things/{name}": raw}), LAYOUT)
    return folder, folder.documents("things", "any").get("a")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1251"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("size", "\ufeffsize"),
        CLEAN.replace(": ", ":\u00a0"),
        CLEAN.replace('"Ёж: й"', "“Ёж: й”"),
        CLEAN.replace('"Ёж: й"', "«Ёж: й»"),
        CLEAN.replace(" -2", " −2"),
        CLEAN.replace(" -2", ' "-2"'),
        CLEAN.replace("й", "и\u0306"),
        f"```yaml\n{CLEAN}```\n",
        f"[code]\n{CLEAN}[/code]",
        f"---\n{CLEAN}...\n",
        CLEAN.replace("name", "Имя").replace("patrol", "Дозор."),
        CLEAN.replace("armour: [light]", "Armor: light"),
        CLEAN.replace("armour: [light]", "armour:\n  – light"),
        CLEAN.replace("2026-12-22", "22 Dec 2026"),
    ],
)
def test_ordinary_files_read_as_clean_ones(content):
    folder, document = read(content, "a.YML")
    assert (list(folder.problems), document.data) == ([], MEANT)


@pytest.mark.parametrize("name", ["1984", "No", "007", "1e3", "2026-12-22", "12:30"])
def test_the_schema_decides_what_is_text(name):
    assert read(f"name: {name}")[1].data == {"name": name}


@pytest.mark.parametrize(
    ("content", "code", "line", "column"),
    [
        ("owners:\n\ta: b\n", "file.tab", 2, 1),
        ("size: 1\nsize: 2\n", "file.duplicate-key", 2, 1),
        ("name: a\nимя: b\n", "file.same-key", 2, 1),
        ("name: Squad #1 of Doom\n", "file.hash", 1, 13),
        ("name: #aa00ff\n", "file.hash", 1, 7),
        ("name: Squad #1\n", "file.hash", 1, 13),
        ("owners: {a: Squad #1}\n", "file.hash", 1, 19),
        ("owners: {pay: 2[F]}\n", "file.brackets", 1, 16),
        ("size: 1\n<<<<<<< HEAD\nname: a\n=======\n", "file.conflict", 2, 1),
        ("", "file.empty", 1, 1),
        ("<!DOCTYPE html><html>", "file.html", 1, 1),
        ("name: &a x\nduty: *a\n", "file.alias", 1, 7),
        ("name: a: b\n", "file.colon", 1, 8),
        ("size: 1\nname:a\nduty: patrol\n", "file.no-space", 2, 5),
        ("armour: [a, b\nsize: 1\n", "file.unclosed", 1, 9),
        ("size: 1\n---\nsize: 2\n", "file.two-documents", 3, 1),
        ("name: " + "[" * 5000, "file.too-deep", 1, 56),
        ("name: a\x1b[31m\n", "file.control", 1, 8),
        ("name: a\nsiez: 1\n", "file.unknown-key", 2, 1),
        ("size: big\n", "file.wrong-type", 1, 7),
        ("size: -5\n", "file.too-small", 1, 7),
        ("duty: sleep\n", "file.bad-choice", 1, 7),
        ("date: 3/4/2026\n", "file.ambiguous-date", 1, 7),
        ("orders:\n  - biuld: camp\n", "file.no-verb", 2, 5),
        ("orders:\n  - found: nord\n", "file.missing-key", 2, 5),
        ("name: Привет\n".encode() + b"\xff", "file.encoding", 2, 1),
    ],
)
def test_each_mistake_has_its_own_message_and_place(content, code, line, column):
    folder, _ = read(content)
    found = [(p.code, p.line, p.column) for p in folder.located(folder.problems)]
    assert found == [(code, line, column)]


def test_all_problems_of_a_file_come_in_one_run():
    folder, document = read("siez: 1\nduty: sleep\norders:\n  - {build: a, at: b}\n  - {x: 1}\n")
    assert len(folder.problems.errors) == 3
    assert (document.sound("orders", 0), document.sound("orders", 1)) == (True, False)


@pytest.mark.parametrize(
    ("name", "code"),
    [("a.yaml.txt", "file.stray"), ("old/a.yaml", "file.stray"), ("con.yaml", "name.bad-id")],
)
def test_no_file_in_an_input_folder_is_ignored(name, code):
    assert [problem.code for problem in read(CLEAN, name)[0].problems] == [code]


@pytest.mark.parametrize("path", ["../x", "/etc/x", "a/../../x", "C:\\x", ".git/config", "link/x"])
def test_no_path_leads_out_of_the_campaign(tmp_path, path):
    (tmp_path / "campaign").mkdir()
    (tmp_path / "x").write_text("private")
    (tmp_path / "campaign/link").symlink_to(tmp_path)
    with pytest.raises(CampaignError) as raised:
        Disk(tmp_path / "campaign").read(path)
    assert raised.value.problems[0].code in ("file.outside", "file.link")


@pytest.mark.parametrize(("language", "offered"), [("en", "patrol"), ("ru", "дозор")])
def test_the_allowed_values_are_listed_in_the_readers_language(language, offered):
    [problem] = read("duty: ъъъ")[0].problems
    assert offered in problem.sentence(language)


def test_a_change_keeps_the_authors_spelling():
    folder, _ = read("Имя: Ёж  # mine\nsize: 1\nowners: {е5: a}\n".encode("cp1251"))
    before = {"name": "Ёж", "size": 1, "duty": None, "armour": [], "owners": {"E5": "a"}}
    after = before | {"name": "Уж", "size": None, "duty": "patrol", "owners": {"E5": "b"}}
    changes = Changes(folder)
    changes.update("things/a.yaml", before, after)
    assert changes.contents == {
        "things/a.yaml": "Имя: Уж  # mine\nduty: patrol\nowners: {е5: b}\n".encode("cp1251")
    }


def test_a_grid_changes_cell_by_cell():
    before, after = Grid([[".", "a"], ["0", "0"]]), Grid([[".", "a"], ["-1", "0"]])
    assert redraw("1|. a\n2|   0    0\n", before, after) == "1|. a\n2|   -1   0\n"


def test_a_ragged_row_is_named():
    problems = Problems()
    assert read_grid("--| A B\n01| . .\n02| .\n", Where(), problems) is None
    assert [(p.code, p.where.line) for p in problems] == [("grid.ragged", 3)]


SOUP = st.lists(
    st.sampled_from(
        [*"-:[]{},#|>'\"&*!?\t\n ", "\n  ", ": ", "- ", "1", "01|", "“", *SCHEMA["properties"]]
    )
)


@given(SOUP.map("".join) | st.text())
def test_no_text_gives_a_traceback(text):
    document = read_document(text, "a.yaml", "any")
    assert document.data is not None or document.problems.errors
    assert all(document.locate(problem).line for problem in document.problems)
    problems = Problems()
    assert read_grid(text, Where(), problems) or problems.errors
    try:
        read_json(text, "a.json")
    except CampaignError as error:
        assert error.problems[0].where.line


@given(st.binary())
def test_no_bytes_give_a_traceback(raw):
    folder, document = read(raw)
    assert document.data is not None or folder.located(folder.problems)
