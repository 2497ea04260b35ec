"""Underhive, a club's Necromunda campaign: the offered API. Every other module is internal.

campaign = load("campaigns/underhive")
campaign = with_entry(campaign, {"challenge": "saints", "stake": "unexplored"})
problems = check(campaign)
save(resolve(campaign))
"""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.core.languages import Name
from turnkeeper.core.problems import CampaignError, Problem, Where
from turnkeeper.operations import Changes, Folder
from turnkeeper.operations.api import Source, need_unaltered, open_source, reopened, saved
from turnkeeper.underhive.model.gangs import Fighter, Gang, Mishap, Unentered
from turnkeeper.underhive.model.stakes import Captive, Challenge, Played, Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations import weeks
from turnkeeper.underhive.operations.weeks import (
    Campaign,
    Result,
    checked,
    closing_changes,
    read_week,
)
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.rules import shipped_rules

__all__ = [
    "Campaign",
    "CampaignError",
    "Captive",
    "Challenge",
    "Event",
    "Fighter",
    "Gang",
    "Mishap",
    "Name",
    "Played",
    "Problem",
    "Result",
    "State",
    "Territory",
    "Unentered",
    "Where",
    "check",
    "load",
    "resolve",
    "save",
    "with_entry",
]


def load(path: Source) -> Campaign:
    """Read a campaign's folder, or a mapping of its files' paths to their contents."""
    return _read(open_source(path, LAYOUT))


def with_entry(campaign: Campaign, entry: Mapping[str, Any]) -> Campaign:
    """The campaign with one more entry, given as its file would have it. A wrong one is refused.

    A `roster` is a Path, or the export itself as text or data. Nothing is written before `save`.
    One that is dated in a closed week goes there. That week and the later ones are resolved again
    and lose their `report.md`, and it is refused if a later entry would become illegal.
    """
    from turnkeeper.underhive.operations.backdating import backdate_one, no_report
    from turnkeeper.underhive.operations.entries import submit
    from turnkeeper.underhive.operations.entry_writer import EntryWriter
    from turnkeeper.underhive.operations.late_entries import as_late

    true = _unaltered(campaign)
    with true.folder.locating():
        writer = EntryWriter(true)
        if late := as_late(writer.before, true.folder, dict(entry)):
            return _read(backdate_one(true.folder, late, no_report).unasked())
        filed = submit(writer, dict(entry))
    return _read(reopened(campaign.folder, filed.changes.contents)) if filed else campaign


def resolve(campaign: Campaign) -> Result:
    """Close the open week in memory. Raises CampaignError."""
    if weeks.has_late_entries(campaign):
        from turnkeeper.underhive.operations.backdating import backdate_own, no_report

        with campaign.folder.locating():
            moved = backdate_own(campaign, no_report)
            campaign = _read(moved.unasked()) if moved else campaign
    return weeks.resolve(campaign)


def check(campaign: Campaign) -> list[Problem]:
    """Every error and warning of the week so far. It makes no upkeep roll."""
    with campaign.folder.locating():
        return campaign.folder.located([*campaign.folder.problems, *checked(campaign).problems])


def save(result: Result | Campaign, *, report: str | None = None) -> dict[str, bytes | None]:
    """Write a closed week with any supplied entries, or those entries alone, all or nothing.

    It gives the files that changed, which is all that it does for a campaign from memory.
    Whatever was changed in memory other than by `with_entry` is refused.
    """
    if isinstance(result, Campaign):
        with result.folder.locating():
            return saved(Changes(_unaltered(result).folder))
    with result.campaign.folder.locating():
        true = weeks.resolve(_afresh(result.campaign))
        need_unaltered((result.state, list(result.events)), (true.state, list(true.events)))
        return saved(closing_changes(true, report))


def _read(folder: Folder) -> Campaign:
    with folder.locating():
        return read_week(folder)


def _afresh(campaign: Campaign) -> Campaign:
    shipped_rules.cache_clear()  # every state shares them, and they too may have been changed
    return _read(reopened(campaign.folder))


def _unaltered(campaign: Campaign) -> Campaign:
    true = _afresh(campaign)
    with campaign.folder.locating():
        need_unaltered((campaign.state, campaign.entries), (true.state, true.entries))
    return true
