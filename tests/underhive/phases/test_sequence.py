"""Dates decide: the order in which dated entries are filed changes nothing."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import snapshot
from tests.underhive import clubs
from turnkeeper import underhive
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.core.problems import Where
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.resolution import close_week, play

MONDAY, OPENING = date(2026, 12, 21), Opening(Keys.of("sequence"))
LAND = {"mine-1": "a", "toll-1": "a", "dome-1": "b", "farm-1": "c", "den-1": "d", "toll-2": None}
STAKES = [*LAND, "unexplored", "b4"]
VERBS = ["challenge", "challenge", "battle", "battle", "half", "withdraw", "concede", "report"]

# A happening is a verb, a day from last Saturday to next Tuesday, and a number that picks the rest.
happenings = st.lists(
    st.tuples(st.sampled_from(VERBS), st.integers(-2, 8), st.integers(0, 10**6)), max_size=12
)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    root = clubs.make(
        tmp_path_factory.mktemp("club"),
        gangs={"a": {"house": "orlock"}, "c": {"house": "venators"}},
        land=LAND,
        captives={"b4": "a"},
        challenges=[["b", "mine-1", 10], ["a", "dome-1", 11], ["e", "unexplored", 11]],
    )
    return snapshot(root)


def entries_of(number, verb, day, pick):
    when = {"date": str(MONDAY + timedelta(days=day)), "time": f"{pick % 24}:{number:02}"}
    one, stake = "abcde"[pick // 24 % 5], STAKES[pick // 120 % len(STAKES)]
    if verb == "report":
        return [{"report": one, "credits": pick % 90, **when}]
    if verb not in ("battle", "half"):
        return [{verb: one, "stake": stake, **when}]
    holder = (LAND | {"b4": "a"}).get(stake)
    two = holder if holder not in (None, one) else "e" if one != "e" else "d"
    battle = {"battle": [one, two], "game": number + 1, **when}
    result = {"stake": stake, "winner": [one, two, "draw"][pick % 3]}
    loser = clubs.FIGURES | {"credits": pick % 70, "recovery": [f"{two}{pick % 6 + 1}"]}
    halves = [
        battle | result | {"reports": {one: clubs.FIGURES | {"reputation": pick % 9 + 3}}},
        battle | {"reports": {two: loser}},
    ]
    return halves[:1] if verb == "half" else halves


def read(entries):
    return [read_entry(data, Where(f"{n:03}.yaml"), None) for n, data in enumerate(entries)]


@given(happenings, st.randoms(use_true_random=False))
def test_the_same_dated_entries_give_the_same_week_in_any_order(files, happened, random):
    state, legal = underhive.load(files).state, []
    in_time = sorted(enumerate(happened), key=lambda h: (h[1][1], h[1][2] % 24, h[0]))
    for number, happening in in_time:
        more = [*legal, *entries_of(number, *happening)]
        if not play(state, read(more), OPENING).problems.errors:
            legal = more
    shuffled = random.sample(legal, len(legal))
    one, other = (close_week(state, read(order), OPENING) for order in (legal, shuffled))
    assert dump_state(one.state) == dump_state(other.state)
    told = [[e for e in week.events if e.kind != "postponed"] for week in (one, other)]
    assert told[0] == told[1]


@pytest.mark.parametrize("order", ["01234", "43210", "31420", "24031"])
def test_a_mondays_messages_may_be_taken_in_any_order(files, order):
    sunday = {"battle": ["a", "b"], "date": "2026-12-27", "stake": "mine-1", "winner": "b"}
    messages = [
        {"challenge": "c", "stake": "mine-1", "date": "2026-12-22 18:00"},
        sunday | {"reports": {"a": clubs.FIGURES}},
        sunday | {"reports": {"b": clubs.FIGURES}},
        {"challenge": "a", "stake": "mine-1", "date": "2026-12-28 09:00"},
        {"challenge": "d", "stake": "mine-1", "date": "2026-12-28 09:30"},
    ]
    campaign = underhive.load(files)
    for number in order:
        campaign = underhive.with_entry(campaign, messages[int(number)])
    after = underhive.load(files | underhive.save(underhive.resolve(campaign)))
    state = play(after.state, after.entries, OPENING).state
    assert [(c.by, c.stake, c.week) for c in state.queue("b")] == [
        ("a", "mine-1", 13),
        ("d", "mine-1", 13),
    ]
