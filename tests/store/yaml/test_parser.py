import pytest
from ruamel.yaml import YAML

from turnkeeper.core.problems import CampaignError
from turnkeeper.store.yaml import parser
from turnkeeper.store.yaml.editor import edit


@pytest.fixture(params=[False, True], ids=["C", "pure"], autouse=True)
def _either_parser(request, monkeypatch):
    monkeypatch.setattr(parser, "_yaml", lambda: YAML(typ="safe", pure=request.param))
    parser._parse.cache_clear()


def test_a_value_that_is_all_comment_is_refused():
    with pytest.raises(CampaignError, match="starts a comment"):
        parser.parse("colour: #aa00ff\nname: a\n")


def test_an_empty_value_is_filled_where_it_stands():
    assert (
        edit("a:\n\n# b's\nb:\nc: 1\n", {"a": 1, "b": 2, "c": 1}) == "a: 1\n\n# b's\nb: 2\nc: 1\n"
    )
