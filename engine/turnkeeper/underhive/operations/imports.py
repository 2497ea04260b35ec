"""Starting from a YakTribe campaign export: its gangs, and who holds which territory."""

from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.names import make_id
from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.labels import house_of
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.stakes import new_land_id, take_from_pool
from turnkeeper.underhive.rules.rulebook import SETTLEMENT
from turnkeeper.underhive.storage.yaktribe import Fields, export_part


def campaign_name(data: Any, where: Where) -> str:
    return export_part(data, "campaign", where, Problems()).text("campaign_name")


def import_campaign(empty: State, data: Any, where: Where, problems: Problems) -> State:
    """Every gang counts as joining in the open week, so that none starts out idle."""
    if empty.gangs:
        raise refusal("gang.import-into-used")
    state, campaign = empty.copy(), export_part(data, "campaign", where, problems)
    ids: dict[str, str] = {}
    for fields in campaign.objects("gangs"):
        gang = _gang(state, fields, problems)
        if gang.yaktribe in ids:
            problems.error("gang.twice", fields.where, gang=ids[gang.yaktribe])
        state.gangs[gang.id], ids[gang.yaktribe] = gang, gang.id
    types = state.rules.type_names()
    for fields in campaign.objects("territories"):
        name = fields.text("territory_name", required=True)
        type_ = name and types.find(name, fields.where.at("territory_name"), problems)
        holder = fields.text("territory_gang_id")
        if holder not in ("", "0", *ids):
            problems.warn("gang.import-no-holder", fields.where, text=name)
        if type_ and type_ != SETTLEMENT:
            id_ = new_land_id(state, state.rules.territories[type_].short)
            state.territories[id_] = Territory(id_, type_, ids.get(holder, ""))
            take_from_pool(state, type_)
    for gang in state.active:
        gang.reputation = max(gang.reputation - state.boon_reputation(state.holdings(gang.id)), 0)
    brought = state.rules.joining.territories * len(state.gangs)
    state.unexplored = max(brought - len(state.territories), 0)
    problems.raise_errors()
    return state


def _gang(state: State, fields: Fields, problems: Problems) -> Gang:
    name = fields.text("gang_name", required=True)
    house = house_of(fields.text("gang_type"), state.rules)
    if house is None:
        problems.warn("gang.no-house", fields.where.at("gang_type"), text=name)
    # YakTribe misspells this key; it may mend that one day.
    reputation = "reptutation" if "reptutation" in fields.data else "reputation"
    return Gang(
        make_id(name, state.gangs, "gang"),
        Name(name),
        fields.text("gang_username") or fields.text("gang_user_id", required=True),
        house or "other",
        state.week,
        rating=max(fields.number("gang_rating", 0), 0),
        wealth=fields.number("wealth", 0),
        credits=fields.number("credits", 0),
        reputation=fields.number(reputation, 0),
        yaktribe=fields.text("gang_id", required=True),
    )
