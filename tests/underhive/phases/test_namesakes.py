"""Only a leader's or champion's fall costs a challenge slot (C4), whoever shares the name."""

import pytest

from tests.support import write_files
from tests.underhive.clubs import fight, make, played

CHAMPION, GANGER = {"name": "Twin", "role": "champion"}, {"name": "Twin", "role": "ganger"}


@pytest.mark.parametrize(
    ("twins", "fates", "slots"),
    [
        ([CHAMPION, GANGER], {"dead": ["Twin#2"]}, 2),
        ([CHAMPION, GANGER], {"dead": ["Twin#1"]}, 1),
        ([GANGER, CHAMPION], {"recovery": ["Twin#1"]}, 2),
        ([GANGER, CHAMPION], {"recovery": ["Twin#2"]}, 1),
        ([CHAMPION, GANGER], {"dismissed": ["Twin#2"]}, 2),
        ([CHAMPION, GANGER], {"dismissed": ["Twin#1"]}, 1),
        ([CHAMPION, GANGER | {"status": "dead"}], {}, 2),
        ([CHAMPION | {"status": "recovery"}, CHAMPION], {}, 2),
        ([CHAMPION, CHAMPION], {"recovery": ["Twin#1", "Twin#2"]}, 1),
    ],
)
def test_a_namesake_keeps_its_own_slot(tmp_path, twins, fates, slots):
    root = make(tmp_path, gangs={"a": {"fighters": [{"name": "Boss", "role": "leader"}, *twins]}})
    battle = fight(["a", "b"], winner="a", stake="none", reports={"a": fates})
    week = played(write_files(root, {"weeks/012/entries/1.yaml": battle}))
    assert not week.problems.errors
    assert week.tallies["a"].slots == slots
