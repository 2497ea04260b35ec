"""Underhive: a club's Necromunda campaign, a week at a time.

    save(resolve(load("campaigns/underhive")))

These three, with the types that they return and raise, are the offered API. The rest is internal.
"""

from turnkeeper.core.problems import CampaignError
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.weeks import Campaign, Result, load, resolve, save

__all__ = ["Campaign", "CampaignError", "Result", "State", "load", "resolve", "save"]
