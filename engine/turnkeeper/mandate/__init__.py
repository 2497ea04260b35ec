"""Mandate of Heaven: the offered API. Every other module is internal.

campaign = load("campaigns/dow")
campaign = with_orders(campaign, "aurelia", {"orders": [{"research": "P3"}]})
problems = check(campaign)
save(resolve(campaign))
"""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.core.languages import Name
from turnkeeper.core.problems import CampaignError, Problem, Problems, Where
from turnkeeper.mandate.model.empires import (
    City,
    Design,
    Empire,
    God,
    LastingEffect,
    Project,
    Veteran,
)
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.model.state import GlowSpell, Settings, State
from turnkeeper.mandate.operations.checks import check_turn
from turnkeeper.mandate.operations.turns import (
    Campaign,
    Result,
    closing_changes,
    open_campaign,
    orders_file,
    player_named,
    resolve,
)
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.rules.dead_ends import DEAD_ENDS
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.operations import Changes, Folder
from turnkeeper.operations.api import Source, need_unaltered, open_source, reopened, saved

__all__ = [
    "Amount",
    "Campaign",
    "CampaignError",
    "City",
    "Design",
    "Empire",
    "Event",
    "GlowSpell",
    "God",
    "LastingEffect",
    "Map",
    "Name",
    "Problem",
    "Project",
    "Result",
    "Settings",
    "State",
    "Veteran",
    "Where",
    "check",
    "load",
    "resolve",
    "save",
    "with_orders",
]


def load(path: Source) -> Campaign:
    """Read a campaign's folder, or a mapping of its files' paths to their contents."""
    return _read(open_source(path, LAYOUT))


def with_orders(campaign: Campaign, empire: str, orders: str | Mapping[str, Any]) -> Campaign:
    """The campaign with this as the empire's orders file, as YAML text or as plain data.

    Nothing is written before `save`. `check` says what is wrong with single orders.
    """
    folder, state = campaign.folder, _unaltered(campaign).state
    with folder.locating():
        supplied = orders_file(folder, state, player_named(state, empire), orders)
    try:
        return _read(reopened(folder, supplied))
    except CampaignError as error:
        # A bot may pass these on, and the other problems would give away its rivals' plans.
        own = {str(p): p for p in error.problems if p.where.file in supplied}
        raise CampaignError(own.values() or error.problems) from None


def check(campaign: Campaign, empire: str | None = None) -> list[Problem]:
    """Every error and warning, or only those of one empire's orders. It rolls no dice."""
    folder, state = campaign.folder, campaign.state
    with folder.locating():
        only = player_named(state, empire) if empire else None
        problems = Problems(() if only else folder.problems)
        check_turn(state, campaign.inputs, problems, only)
    problems.make_errors_of(DEAD_ENDS)
    return folder.located(problems)


def save(result: Result | Campaign, *, report: str | None = None) -> dict[str, bytes | None]:
    """Write a resolved turn with any supplied orders, or those orders alone, all or nothing.

    It gives the files that changed, which is all that it does for a campaign from memory.
    Whatever was changed in memory other than by `with_orders` is refused.
    """
    if isinstance(result, Campaign):
        with result.folder.locating():
            return saved(Changes(_unaltered(result).folder))
    held = result.campaign
    with held.folder.locating():
        flags = held.flags
        true = resolve(
            _afresh(held), allow_missing=flags.allow_missing, skip_invalid=flags.skip_invalid
        )
        need_unaltered((result.state, list(result.events)), (true.state, list(true.events)))
        return saved(closing_changes(true, report))


def _read(folder: Folder) -> Campaign:
    with folder.locating():
        return open_campaign(folder, load_state(folder))


def _afresh(campaign: Campaign) -> Campaign:
    shipped_rules.cache_clear()  # every state shares them, and they too may have been changed
    return _read(reopened(campaign.folder))


def _unaltered(campaign: Campaign) -> Campaign:
    true = _afresh(campaign)
    with campaign.folder.locating():
        need_unaltered((campaign.state, campaign.inputs), (true.state, true.inputs))
    return true
