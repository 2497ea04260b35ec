"""Scoring phrases: `python -m tests.mandate.words.scores FILE` lists all that are not exact."""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

from turnkeeper import mandate
from turnkeeper.core.languages import Name
from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.storage.snippets import flow_text, read_snippet
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.letters import letter_of
from turnkeeper.mandate.words.receipts import receipt_for
from turnkeeper.store.yaml.parser import read_data

HERE = Path(__file__).parent
CHOICES = (
    "any",
    "equilibrium",
    "will",
    "purity",
    "dispersion",
    "integration",
    "choice",
    "vote",
    "access",
)


@cache
def world():
    campaign = mandate.load(HERE / "world")
    state, gm = campaign.state, campaign.inputs.gm
    return state, Glossary(state, gm.event, morphology()), preview(state, Inputs(gm=gm))["north"]


def receipt(*texts, language="ru", glossary=None):
    """Of the empire `north`, for its posts in turn."""
    _, usual, outlook = world()
    glossary = glossary or usual
    posts = (Message("player-1", None, (Stretch(text),), 1) for text in texts)
    letters = [letter_of(post, glossary, mandate.Where()) for post in posts]
    return receipt_for(letters, outlook, glossary, language)


def meaning(state, empire, data, names=True):
    """The orders as the engine reads them, less the ids that a writer is free to choose."""
    data, problems = read_snippet(flow_text(data))
    assert not problems
    orders = read_orders(Directory(state), empire, data)
    designs, name = (
        {**(orders.designs or {}), **state.empires[empire].designs},
        state.map.geometry.name,
    )
    new = [o.what for o in orders.orders if o.verb in ("recruit", "found")]

    def plain(key, value):
        if key == "design" and value not in state.empires[empire].designs:
            return designs[value].equipment
        bare = value.removeprefix(f"{empire}/") if isinstance(value, str) else None
        return (
            new.index(bare)
            if key in ("recruit", "found", "city", "squad") and bare in new
            else value
        )

    listed = []
    for order in orders.orders:
        if order.verb == "found":
            order = replace(order, name=Name(order.name.spoken("ru") if names else ""))
        entry = {key: plain(key, value) for key, value in order.as_data(name).items()}
        listed.append({k: v for k, v in entry.items() if (order.verb, k) != ("build", "city")})
    return {
        "orders": listed,
        "designs": sorted(design.equipment for design in (orders.designs or {}).values()),
        "faults": [fault.code for fault in orders.faults],
        **{key: getattr(orders, key) for key in CHOICES},
    }


def outcome(case, glossary=None):
    """`exact`, `asked`, or `misread`: filed otherwise than meant, or taken for talk."""
    got, means = receipt(case["text"], glossary=glossary), case["means"]
    state = world()[0]
    if any(query.finding.fate == "question" for query in got.queries):
        return ("exact" if means == "ask" else "asked"), got
    if means in ("ask", "nothing"):
        if got.queries:
            return ("exact" if means == "ask" else "asked"), got
        return ("exact" if means == "nothing" and not got.understood else "misread"), got
    if meaning(state, "north", got.data) == meaning(state, "north", means):
        return "exact", got
    return ("asked" if got.queries else "misread"), got


def cases(path):
    return read_data(Path(path).read_text(encoding="utf-8"))


def kind_of(case):
    return case["means"] if isinstance(case["means"], str) else "orders"


def main(path):
    tally = Counter()
    for case in cases(path):
        result, got = outcome(case)
        tally[kind_of(case), result] += 1
        if result != "exact":
            print(f"{result.upper()} ({kind_of(case)}): {case['text'].strip()}")
            for query in got.queries:
                print(
                    "   ?",
                    query.finding.text[:60],
                    [(p.code, *p.facts.values()) for p in query.problems],
                )
            if result == "misread":
                print("   got ", got.data, "\n   want", case["means"])
    print(sorted(tally.items()))


if __name__ == "__main__":
    main(sys.argv[1])
