"""Loading and saving a campaign's files. No other part of the game touches the store."""

from turnkeeper.store.layout import Layout

MAP, RULES, EMPIRES = "map.yaml", "rules.yaml", "empires"
LAYOUT = Layout(
    "mandate",
    "turn",
    state=("campaign.yaml", MAP, RULES, f"{EMPIRES}/"),
    inputs=("orders/", "gm.yaml"),
    grids=("terrain", "glow", "owners"),
)
