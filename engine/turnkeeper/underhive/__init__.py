"""Underhive: a club's Necromunda campaign, a week at a time.

    week = load(Path("campaigns/underhive"))
    closed = resolve(week)
    save(week, closed)

These three and the types that they return are the offered API. The submodules are internal.
Each raises `CampaignError` with all the problems that it found.
"""

from turnkeeper.core.problems import CampaignError
from turnkeeper.underhive.model import State
from turnkeeper.underhive.storage import OpenWeek, load, resolve, save
from turnkeeper.underhive.upkeep import Resolution

__all__ = ["CampaignError", "OpenWeek", "Resolution", "State", "load", "resolve", "save"]
