import pytest

from tests.campaigns import MANDATE


@pytest.fixture
def root(tmp_path):
    """Vale and Заря on turn 1, both with orders. Commands find it as the working directory."""
    return MANDATE.make(tmp_path)
