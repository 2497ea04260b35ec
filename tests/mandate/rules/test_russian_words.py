"""The schema lists the engine's words again, to give them their Russian spellings."""

import pytest

from tests.mandate.rules.effect_trials import DEFS
from turnkeeper.mandate.rules.amounts import FORCES
from turnkeeper.mandate.rules.effects import CHOSEN, KINDS, PARTNER, PARTNERS, RANKS, RELATIVES
from turnkeeper.mandate.rules.figures import ADJUSTABLE
from turnkeeper.mandate.rules.requirement_reader import THINGS
from turnkeeper.mandate.rules.requirements import SAME


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("thing", {*KINDS, *FORCES, *ADJUSTABLE, CHOSEN, SAME}),
        ("counted", THINGS),
        ("tally", THINGS),
        ("whom", {*RELATIVES, *RANKS, *PARTNERS, PARTNER}),
    ],
)
def test_the_schema_lists_every_word(name, words):
    assert set(words) <= set(DEFS["$defs"][name]["anyOf"][0]["enum"])
