"""Short games of the kind that `make games` plays at length."""

from tests.mandate.bots.long_games import by_post, in_memory


def test_a_game_under_invented_rules_keeps_every_invariant():
    tally = in_memory(9, length=12)
    assert tally["turns"] == 12
    assert all(tally[kind] for kind in ("key", "chose", "voted", "deed"))


def test_a_game_by_post_is_filed_as_meant_and_survives_verify_undo_and_redo(tmp_path):
    tally = by_post(1, tmp_path / "game", length=4, empires=2, width=22, height=16)
    assert tally["turns"] == 4
    assert all(tally[kind] for kind in ("revealed", "chose", "voted"))
