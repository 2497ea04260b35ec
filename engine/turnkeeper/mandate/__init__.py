"""Mandate of Heaven.

    campaign = load("campaigns/dow")
    result = resolve(campaign)
    save(result)

These three, with the types that they return and raise, are the offered API. The rest is internal.
"""

from turnkeeper.core.problems import CampaignError
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.turns import Campaign, Result, load, resolve, save

__all__ = ["Campaign", "CampaignError", "Result", "State", "load", "resolve", "save"]
