"""Scoring phrases: `python -m tests.mandate.words.scores FILE` lists all not ticked right."""

import sys
from dataclasses import replace
from functools import cache
from itertools import islice, product
from pathlib import Path

from tests.reader.scores import Score, summary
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
from turnkeeper.mandate.words.entries import file_data
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.posts import post_of
from turnkeeper.mandate.words.receipts import receipt_for
from turnkeeper.mandate.words.vocabulary import Vocabulary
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
    return state, Vocabulary(state, gm.event, morphology()), preview(state, Inputs(gm=gm))["north"]


def receipt(*texts, language="ru", vocabulary=None):
    """Of the empire `north`, for its posts in turn."""
    _, usual, outlook = world()
    vocabulary = vocabulary or usual
    messages = (Message("player-1", None, (Stretch(text),), 1) for text in texts)
    posts = [post_of(message, vocabulary, mandate.Where()) for message in messages]
    return receipt_for(posts, new_draft(outlook, vocabulary, language))


def meaning(state, empire, data, names=True):
    """The orders as the engine reads them, less the ids that a writer is free to choose."""
    data, problems = read_snippet(flow_text(data))
    assert not problems
    orders = read_orders(Directory(state), empire, data)
    designs = {**(orders.designs or {}), **state.empires[empire].designs}
    new = [o.what for o in orders.orders if o.verb in ("recruit", "found")]

    def plain(key, value):
        if key == "design" and value and value not in state.empires[empire].designs:
            return designs[value].equipment
        if key == "mission":
            return value._replace(where=None)
        if key == "squads":
            return [plain("squad", squad) for squad in value]
        bare = str(value).removeprefix(f"{empire}/")
        is_new = key in ("recruit", "found", "city", "squad") and bare in new
        return new.index(bare) if is_new else value

    listed = []
    for order in orders.orders:
        if order.verb == "found":
            order = replace(order, name=Name(order.name.spoken("ru") if names else ""))
        ignored = ("what", "number", "where", "title", "city" if order.verb == "build" else "")
        fields = {order.verb: order.what, **vars(order)}
        listed.append({k: plain(k, value) for k, value in fields.items() if k not in ignored})
    return {
        "orders": listed,
        "designs": sorted(design.equipment for design in (orders.designs or {}).values()),
        "faults": [fault.code for fault in orders.faults],
        **{key: getattr(orders, key) for key in CHOICES},
    }


def score(case, vocabulary=None):
    """Whether it was `filed` unasked, and how its ticks and its card stand to what was meant."""
    got, means, state = receipt(case["text"], vocabulary=vocabulary), case["means"], world()[0]
    is_filed = bool(got.understood) and not got.questions
    if means in ("ask", "nothing"):
        is_right = not got.understood and (means == "nothing" or bool(got.questions))
        is_shown = means == "nothing" or bool(got.questions)
        return Score(is_filed, is_right, bool(got.understood), is_shown), got
    wanted = meaning(state, "north", means)
    ticked = meaning(state, "north", got.data)
    is_wrong = any(order not in wanted["orders"] for order in ticked["orders"]) or any(
        ticked[key] and ticked[key] != wanted[key] for key in CHOICES
    )
    is_shown = ticked == wanted or any(
        meaning(state, "north", data) == wanted for data in _pickings(got)
    )
    return Score(is_filed, ticked == wanted, is_wrong, is_shown), got


def _pickings(got):
    """The orders that choosing among the card's readings can give."""
    asked = {q.line: [reading.entries for reading, _ in q.offers] for q in got.questions}
    ways = [
        [line.entries, *asked[line], ()] if line in asked else [line.entries]
        for _, line in got.orders.lines
    ]
    for picked in islice(product(*ways), 300):
        entries = [entry for own in picked for entry in own]
        yield file_data(new_draft(world()[2], world()[1], "ru").after(entries).entries)


def cases(path):
    return read_data(Path(path).read_text(encoding="utf-8"))


def main(*paths):
    scores = []
    for case in (case for path in paths for case in cases(path)):
        result, got = score(case)
        scores.append(result)
        if not result.is_right and (result.verdict != "UNTICKED" or len(paths) == 1):
            print(result.verdict, case["text"].strip())
            for question in got.questions:
                codes = [(p.code, *p.facts.values()) for p in question.problems]
                print("   ?", question.line.text[:50], codes, [o for _, o in question.offers[:3]])
            print("   got ", [one.line for one in got.understood], "\n   want", case["means"])
    print(summary(scores))


if __name__ == "__main__":
    main(*sys.argv[1:])
