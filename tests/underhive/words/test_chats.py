"""Sets of chats with their meanings. All are model-written."""

import random
import re

import pytest
from ruamel.yaml import YAML

from tests.underhive.words.scores import HERE, judged, kind_of, read_chat
from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.entries import type_of

# The least share of the cases with entries that must give exactly those, and no question.
EXACT = {"first": 1.0, "own": 0.99, "unseen-2": 1.0, "unseen-3": 1.0, "unseen-4": 0.94}
EXACT |= {"doubts": 1.0}


@pytest.mark.parametrize("path", sorted(HERE.glob("chats/*.yaml")), ids=lambda path: path.stem)
def test_nothing_is_misread_and_most_is_understood(path):
    results = judged(path)
    assert [one for one in results if one.verdict == "misread"] == []
    entries = [one.verdict for one in results if kind_of(one.case) == "entries"]
    assert entries.count("exact") >= EXACT[path.stem] * len(entries)
    talk = [one.verdict for one in results if kind_of(one.case) == "nothing"]
    assert talk.count("exact") >= 0.8 * len(talk)


def test_any_jumble_of_the_games_words_ends_as_entries_talk_or_a_question():
    rng, speaker = random.Random(1), Speaker("underhive")
    cases = YAML(typ="safe").load(HERE / "chats/own.yaml")
    messages = [message for case in cases for message in case["messages"]]

    def jumble():
        words = [re.findall(r"\w+|[^\w ]", rng.choice(messages)["text"]) for _ in range(2)]
        kept = [word for word in words[0] + words[1][: rng.randrange(9)] if rng.random() < 0.8]
        return rng.choice(messages) | {"text": " ".join(kept)}

    for _ in range(300):
        entries, queries = read_chat([jumble() for _ in range(3)])
        assert all(speaker.has(f"doubt.{query.point.about}") for query in queries)
        assert all(type_of(entry) for entry in entries)
