import os
from functools import partial

import pytest

from turnkeeper.core.problems import CampaignError
from turnkeeper.operations.workers import in_parallel


def test_results_come_in_order():
    assert list(in_parallel([partial(abs, -n) for n in range(5)], 2)) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("piece", "raised"), [(partial(int, "x"), ValueError), (partial(os._exit, 1), CampaignError)]
)
def test_a_worker_that_fails_or_dies_is_no_hang(piece, raised):
    with pytest.raises(raised):
        list(in_parallel([partial(abs, 1), piece], 2))
