import pytest

from tests.campaigns import MANDATE
from turnkeeper.core.problems import CampaignError
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder


def test_state_that_its_schema_would_refuse_is_not_written(tmp_path):
    changes = Changes(Folder.open(MANDATE.make(tmp_path), LAYOUT))
    after = {"effects": [{"source": "x", "effects": [{"type": "no-such-type"}]}]}
    with pytest.raises(CampaignError) as raised:
        changes.update("empires/vale.yaml", {}, after)
    assert raised.value.problems[0].code == "store.unfit"
    assert changes.contents == {}
