import pytest

from tests.campaigns import SAMPLES


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.game)
def sample(request):
    return request.param


@pytest.fixture
def root(sample, tmp_path):
    """The sample with its inputs, outside git, in a folder with an awkward name."""
    return sample.make(tmp_path / "моя игра")


@pytest.fixture
def repo(sample, tmp_path):
    """The sample's state committed to git, with its inputs not yet committed."""
    return sample.make(sample.make(tmp_path / "repo", inputs=False, in_git=True))
