"""The pack's things in a player's words, on a sheet and in a receipt."""

import pytest

from tests.cli.machine_text import machine_text
from tests.mandate.words.test_choices import read
from tests.mandate.worlds import build
from tests.support import PROJECT
from turnkeeper import mandate
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper_cli.mandate.views.receipt import receipt_text

PACK = PROJECT / "engine/turnkeeper/mandate/rules/packs/epoch.yaml"
KNOWN = ["F4", "F5", "F9", "F10", "P3", "P4", "P5", "P6", "P7", "T4", "T5", "T8", "J4", "J5", "J6", "J8"]
WORLD = {
    "rich": True,
    "a": {
        "name_ru": "Светлая Заря",
        "city": {"name_ru": "Ладога", "size": 6},
        "technologies": KNOWN,
        "kept": {"wolves": {"city": "alpha", "design": "m"}},
        "options": [{"option": "shield-drill", "squad": "wolves"}],
    },
    "b": {"name_ru": "Борея"},
}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    root = tmp_path_factory.mktemp("pack")
    build(root, WORLD | {"rules": PACK.read_text(encoding="utf-8").partition("\nevents:")[0]})
    campaign = mandate.load(root)
    return preview(campaign.state)["a"], Vocabulary(campaign.state, None, morphology())
