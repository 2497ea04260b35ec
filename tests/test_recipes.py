"""Guards for the steps of docs/architecture.md's recipes that are easy to miss."""

import json

import pytest

from tests.support import PROJECT
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.bots.prayers import _AIMS
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.underhive.entries import ENTRIES


def test_the_bots_can_aim_every_mechanism():
    assert set(_AIMS) == set(Mechanism) - {Mechanism.NONE}


@pytest.mark.parametrize("verb", ENTRIES)
def test_every_entry_has_a_noun_and_the_keys_that_a_chat_gives_it(verb):
    schema = json.loads(
        (PROJECT / "schemas/turnkeeper_schemas/underhive/entries.json").read_bytes()
    )
    keys = schema["$defs"][f"{verb}-entry"]["properties"].keys()
    assert keys >= {"date", "time", "postponed", "note"}
    assert Speaker("underhive").has(f"verb.{verb}")
