"""A campaign's export from YakTribe or Munda Manager, read into one shape."""

from typing import Any, NamedTuple

from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.underhive.storage.yaktribe import Fields, export_part


class ExportedGang(NamedTuple):
    """A gang. `key` is its id in the export, and `yaktribe` the same if rosters carry it."""

    where: Where
    key: str
    name: str
    player: str
    type: str
    figures: dict[str, Any]
    yaktribe: str = ""


class ExportedLand(NamedTuple):
    where: Where
    name: str
    holder: str


ExportedClub = tuple[list[ExportedGang], list[ExportedLand]]


def read_campaign(data: Any, where: Where, problems: Problems) -> ExportedClub:
    campaign, whole = export_part(data, "campaign", where, problems), Fields(data, where, problems)
    if isinstance(campaign.data.get("gangs"), list | dict):
        gangs, land = _yaktribe(campaign)
    elif isinstance(whole.data.get("members"), list):
        gangs, land = _munda_manager(whole)
    else:
        raise refusal("roster.not-a-campaign", where.inside(1))
    if not gangs:
        problems.error("gang.import-empty", where.inside(1))
    return gangs, land


def _yaktribe(campaign: Fields) -> ExportedClub:
    gangs = []
    for gang in campaign.objects("gangs"):
        # YakTribe misspells this key; it may mend that one day.
        reputation = "reptutation" if "reptutation" in gang.data else "reputation"
        key, name = gang.text("gang_id", required=True), gang.text("gang_name", required=True)
        player = gang.text("gang_username") or gang.text("gang_user_id", required=True)
        figures = _figures(gang, "gang_rating", reputation)
        gangs.append(
            ExportedGang(gang.where, key, name, player, gang.text("gang_type"), figures, key)
        )
    land = [
        ExportedLand(t.where, t.text("territory_name", required=True), t.text("territory_gang_id"))
        for t in campaign.objects("territories")
    ]
    return gangs, land


def _munda_manager(whole: Fields) -> ExportedClub:
    """Reads its export, which lists held land both under its gang and as available."""
    gangs, held = [], []
    for member in whole.objects("members"):
        user = Fields(member.data.get("user_info"), member.where.at("user_info"), whole.problems)
        for gang in member.objects("gangs"):
            key, name = gang.text("id", required=True), gang.text("name", required=True)
            if gang.text("status").upper() == "PENDING":
                whole.problems.warn("gang.import-pending", gang.where, text=name)
                continue
            player = user.text("username") or user.text("campaign_member_id", required=True)
            figures = _figures(gang, "rating", "reputation")
            gangs.append(ExportedGang(gang.where, key, name, player, gang.text("type"), figures))
            held += [(territory, key) for territory in gang.objects("territories")]
    listed = [(t, t.text("gang_id")) for t in whole.objects("available_territories")]
    land: dict[str, ExportedLand] = {}
    for territory, holder in (*listed, *held):
        name, key = territory.text("name", required=True), territory.text("id", required=True)
        if key not in land and territory.data.get("ruined") is True:
            whole.problems.warn("gang.import-ruined", territory.where, text=name)
        land[key] = ExportedLand(territory.where, name, holder)
    return gangs, list(land.values())


def _figures(gang: Fields, rating: str, reputation: str) -> dict[str, int]:
    figures = {"wealth": gang.number("wealth", 0), "credits": gang.number("credits", 0)}
    figures["rating"] = max(gang.number(rating, 0), 0)
    figures["reputation"] = gang.number(reputation, 0)
    return figures
