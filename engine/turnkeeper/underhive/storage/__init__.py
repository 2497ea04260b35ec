"""Reading a campaign's files and writing them back."""

from turnkeeper.store.layout import CAMPAIGN, Layout

LAYOUT = Layout(
    "underhive",
    "week",
    (CAMPAIGN, "territories.yaml", "challenges.yaml", "captives.yaml", "rules.yaml", "gangs/"),
    ("entries/", "rosters/"),
)
