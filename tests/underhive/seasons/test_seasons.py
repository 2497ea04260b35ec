"""Short seasons. `tests.benchmarks.seasons` plays long ones."""

import pytest

from tests.underhive.seasons.delays import compared_season
from tests.underhive.seasons.offices import FromChat, InMemory
from tests.underhive.seasons.season import checked_season


def test_the_books_agree_though_reports_come_late_and_twice():
    tally = checked_season(0, InMemory, weeks=14)
    assert all(tally[kind] for kind in ("late battles", "sent twice", "postponed", "idle")), tally


def test_a_season_from_the_chat_verifies():
    tally = checked_season(21, FromChat, weeks=5)
    assert all(tally[kind] for kind in ("battle", "messages read")), tally


def test_a_first_games_report_sent_again_is_not_taken_for_the_days_second():
    assert checked_season(121, FromChat, weeks=6)["messages read"]


@pytest.mark.parametrize("seed", [8, 129, 142])
def test_a_season_ends_the_same_though_its_entries_come_late(seed):
    tally = compared_season(seed)
    assert tally["late"] and tally["same"]
