"""Sets of chats with their meanings. All are model-written."""

import pytest

from tests.underhive.words.scores import HERE, judged, kind_of

# The least share of the cases with entries that must give exactly those, and no question.
EXACT = {"first": 1.0, "own": 1.0}


@pytest.mark.parametrize("path", sorted(HERE.glob("chats/*.yaml")), ids=lambda path: path.stem)
def test_nothing_is_misread_and_most_is_understood(path):
    results = judged(path)
    assert [one for one in results if one.verdict == "misread"] == []
    entries = [one.verdict for one in results if kind_of(one.case) == "entries"]
    assert entries.count("exact") >= EXACT[path.stem] * len(entries)
    talk = [one.verdict for one in results if kind_of(one.case) == "nothing"]
    assert talk.count("exact") >= 0.8 * len(talk)
