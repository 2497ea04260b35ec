"""The offered Python API: enough for a bot or a page, and never a disk that disagrees with it."""

from dataclasses import replace
from importlib import import_module

import pytest

from tests.campaigns import MANDATE, UNDERHIVE
from tests.support import run, snapshot, write_files
from turnkeeper import mandate, underhive
from turnkeeper_cli import report


@pytest.fixture
def api(sample):
    return import_module(f"turnkeeper.{sample.game}")


def codes(raised):
    return [problem.code for problem in raised.value.problems]


def test_a_campaign_in_memory_gives_the_files_that_one_on_disk_does(api, sample, root, tmp_path):
    files = api.save(api.resolve(api.load(sample.state | sample.inputs)))
    assert list(tmp_path.iterdir()) == [root]
    api.save(api.resolve(api.load(root)))
    assert f"{sample.directory()}/journal.jsonl" in files
    assert {path: snapshot(root)[path] for path in files} == files


def test_supplied_orders_are_saved_with_their_turn_which_then_verifies(tmp_path):
    root = MANDATE.make(tmp_path / "game")
    before = snapshot(root)
    campaign = mandate.with_orders(mandate.load(root), "Vale", {"orders": [{"research": "P1"}]})
    result = mandate.resolve(campaign)
    assert snapshot(root) == before
    mandate.save(result)
    assert "P1" in mandate.load(root).state.empires["vale"].technologies
    assert b"camp" not in snapshot(root)["turns/001/orders/vale.yaml"]
    run("mandate", "verify", root)


def test_a_supplied_entry_is_saved_with_its_week_and_a_wrong_one_is_refused(tmp_path):
    root = UNDERHIVE.make(tmp_path / "club", inputs=False)
    campaign = underhive.with_entry(underhive.load(root), {"challenge": "vale", "stake": "toll-1"})
    with pytest.raises(underhive.CampaignError):
        underhive.with_entry(campaign, {"challenge": "vale", "stake": "mine-1"})
    assert underhive.check(campaign) == []
    underhive.save(underhive.resolve(campaign))
    assert [(c.by, c.stake) for c in underhive.load(root).state.challenges] == [("vale", "toll-1")]
    run("underhive", "verify", root)


@pytest.mark.parametrize(
    ("orders", "code"),
    [({"turn": 4}, "order.other-turn"), ("#" * 5 * 2**20, "file.too-big")],
    ids=["turn", "size"],
)
def test_refused_orders_tell_only_of_their_own_file(orders, code):
    with pytest.raises(mandate.CampaignError) as raised:
        mandate.with_orders(mandate.load(MANDATE.state | MANDATE.inputs), "vale", orders)
    assert codes(raised) == [code]


def test_a_problem_has_its_place_and_prints_as_a_sentence():
    campaign = mandate.load(MANDATE.state | MANDATE.inputs)
    campaign = mandate.with_orders(campaign, "vale", "orders:\n  - {build: forje, at: D4}\n")
    (problem,) = (p for p in mandate.check(campaign, "vale") if p.severity == "error")
    assert str(problem).startswith("turns/001/orders/vale.yaml:2:13: error: ")
    assert "forge" in str(problem)
    assert "ошибка" in problem.sentence("ru")


def test_state_changed_in_memory_is_refused(api, sample, root):
    before, campaign = snapshot(root), api.load(root)
    if sample is MANDATE:
        campaign.state.empires["vale"].victory_points += 50
    else:
        campaign.state.gangs["vale"].credits += 50
    for held in (api.resolve(campaign), campaign):
        with pytest.raises(api.CampaignError) as raised:
            api.save(held)
        assert codes(raised) == ["store.altered"]
    assert snapshot(root) == before


def test_inputs_replaced_in_memory_are_refused(tmp_path):
    root = MANDATE.make(tmp_path / "game")
    other = write_files(MANDATE.make(tmp_path / "other"), {"turns/001/orders/vale.yaml": "{}\n"})
    campaign = replace(mandate.load(root), inputs=mandate.load(other).inputs)
    with pytest.raises(mandate.CampaignError) as raised:
        mandate.save(mandate.resolve(campaign))
    assert codes(raised) == ["store.altered"]


@pytest.mark.parametrize("format_", ["markdown", "bbcode", "html", "chat"])
def test_a_report_in_memory_is_the_commands(api, sample, root, format_):
    result = api.resolve(api.load(root))
    text = report(result, format_, language="ru")
    api.save(result)
    assert text == sample.run(root, "report", "--format", format_, "--lang", "ru").out


def test_a_report_in_an_unknown_format_is_refused(api, root):
    with pytest.raises(api.CampaignError):
        report(api.resolve(api.load(root)), "pdf")
