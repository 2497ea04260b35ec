import json

from tests.campaigns import UNDERHIVE
from tests.support import PROJECT
from turnkeeper import underhive
from turnkeeper.underhive.entries import ENTRIES
from turnkeeper.underhive.entries.ruling import ACTIONS

SCHEMA = PROJECT / "schemas/turnkeeper_schemas/underhive/entries.json"


def test_the_schema_and_the_registry_have_the_same_entries_and_rulings():
    parts = json.loads(SCHEMA.read_bytes())["$defs"]
    assert {key.removesuffix("-entry") for key in parts if key.endswith("-entry")} == set(ENTRIES)
    assert set(parts["ruling-entry"]["properties"]["ruling"]["enum"]) == set(ACTIONS)


def test_an_entry_that_leaves_no_mark_in_the_journal_is_an_error(monkeypatch):
    monkeypatch.setattr(ENTRIES["challenge"], "apply", lambda entry, week: None)
    problems = underhive.check(underhive.load(UNDERHIVE.state | UNDERHIVE.inputs))
    assert [problem.code for problem in problems] == ["record.invariant"] * 2
