"""Starting from a campaign export: its gangs, and who holds which territory."""

from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.names import closest, make_id
from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.operations.schemas import schema_hint
from turnkeeper.store.changes import Changes
from turnkeeper.store.yaml.emitter import Flow
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.labels import house_of
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.stakes import new_land_id, take_from_pool
from turnkeeper.underhive.rules.rulebook import SETTLEMENT, Boon, LandType, Rules
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.exports import ExportedGang, ExportedLand, read_campaign
from turnkeeper.underhive.storage.yaktribe import export_part


def campaign_name(data: Any, where: Where) -> str:
    return export_part(data, "campaign", where, Problems()).text("campaign_name")


def import_campaign(empty: State, data: Any, where: Where, problems: Problems) -> State:
    """Returns the state with the export's gangs, which all join in the open week, and land."""
    if empty.gangs:
        raise refusal("gang.import-into-used")
    state = empty.copy()
    gangs, territories = read_campaign(data, where, problems)
    ids: dict[str, str] = {}
    for listed in gangs:
        gang = _gang(state, listed, problems)
        if listed.key in ids:
            problems.error("gang.twice", listed.where, gang=ids[listed.key])
        state.gangs[gang.id], ids[listed.key] = gang, gang.id
    for land in (land for land in territories if land.name):
        type_ = _type(state, land, problems)
        if land.holder not in ("", "0", *ids):
            problems.warn("gang.import-no-holder", land.where, text=land.name)
        if type_ != SETTLEMENT:
            id_ = new_land_id(state, state.rules.territories[type_].short)
            state.territories[id_] = Territory(id_, type_, ids.get(land.holder, ""))
            take_from_pool(state, type_)
    for gang in state.active:
        gang.reputation = max(gang.reputation - state.boon_reputation(state.holdings(gang.id)), 0)
    brought = state.rules.joining.territories * len(state.gangs)
    state.unexplored = max(brought - len(state.territories), 0)
    problems.raise_errors()
    return state


def save_own_types(changes: Changes, before: Rules, after: Rules) -> None:
    """Write the types that an import has added into the campaign's rules."""
    added = {
        id_: Flow({"name": kind.name.en, "pool": False})
        for id_, kind in after.territories.items()
        if id_ not in before.territories
    }
    if added:
        hint = schema_hint(LAYOUT, "rules.yaml")
        changes.update("rules.yaml", None, {"territories": added}, header=hint)


def _type(state: State, land: ExportedLand, problems: Problems) -> str:
    rules = state.rules
    if found := rules.type_names().matches(land.name):
        return found[0]
    id_ = make_id(land.name, rules.territories, "territory")
    own = LandType(Name(land.name), id_, False, Boon(), (), Boon())
    state.rules = rules._replace(territories={**rules.territories, id_: own})
    near = closest(land.name, (kind.name.en for kind in rules.territories.values()))
    problems.warn("gang.import-own-type", land.where, suggest=near, text=land.name, type=id_)
    return id_


def _gang(state: State, listed: ExportedGang, problems: Problems) -> Gang:
    house = house_of(listed.type, state.rules)
    if house is None:
        problems.warn("gang.no-house", listed.where, text=listed.name)
    return Gang(
        make_id(listed.name, state.gangs, "gang"),
        Name(listed.name),
        listed.player,
        house or "other",
        state.week,
        yaktribe=listed.yaktribe,
        **listed.figures,
    )
