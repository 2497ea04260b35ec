import json

from tests.support import PROJECT
from turnkeeper.underhive.entries import ENTRIES
from turnkeeper.underhive.entries.ruling import ACTIONS

SCHEMA = PROJECT / "schemas/turnkeeper_schemas/underhive/entries.json"


def test_the_schema_and_the_registry_have_the_same_entries_and_rulings():
    parts = json.loads(SCHEMA.read_bytes())["$defs"]
    assert {key.removesuffix("-entry") for key in parts if key.endswith("-entry")} == set(ENTRIES)
    assert set(parts["ruling-entry"]["properties"]["ruling"]["enum"]) == set(ACTIONS)
