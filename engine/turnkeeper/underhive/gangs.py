"""Joining and leaving the campaign (M1, M8, M28)."""

from turnkeeper.core.languages import Name
from turnkeeper.core.names import check_id, fold
from turnkeeper.core.problems import Problems, refusal
from turnkeeper.underhive import fighters, queues, reports, stakes
from turnkeeper.underhive.entries import Join, Leave
from turnkeeper.underhive.model import Fighter, Gang
from turnkeeper.underhive.week import Week
from turnkeeper.underhive.yaktribe import house_of


def name_in(entry: Join) -> Name:
    roster = entry.report.roster
    return entry.name if entry.name.en else Name((roster and roster.name) or entry.gang)


def join(week: Week, entry: Join) -> None:
    state, report, where = week.state, entry.report, entry.where
    _refuse_twin(week, entry)
    elder = _elder(week, entry) if entry.heir_of else None
    if entry.veterans and not elder:
        raise refusal("gang.veterans", where.at("veterans"))
    player = entry.player or (elder.player if elder else "")
    if not player:
        raise refusal("file.missing-key", where, keys=["player"])
    gang = Gang(entry.gang, name_in(entry), player, _house(week, entry, elder), week.number)
    listed = report.roster.fighters if report.roster else ()
    if elder:
        listed += _veterans(week, entry, elder)
    gang.fighters = reports.with_fates(week, listed, report)
    if elder:
        _check_heir(week, entry, elder, gang)
        gang.heir_of = elder.id
    state.gangs[gang.id] = gang
    _set_figures(week, gang, entry)
    week.count_slots(gang)
    added = 0 if elder else week.rules.joining.territories
    state.unexplored += added
    facts = {"player": player, "house": gang.house, "added": added, "old": gang.heir_of}
    facts |= {"rating": gang.rating, "credits": gang.credits, "reputation": state.reputation(gang)}
    facts |= {"slots": week.tallies[gang.id].slots}
    week.log("joined", gang.id, "M28" if elder else "M1", how="heir" if elder else "new", **facts)
    reports.note_roster(week, gang, report)
    _warn_of_creation(week, entry, gang)


def leave(week: Week, entry: Leave) -> None:
    state, where = week.state, entry.where.at("retire" if entry.triumph else "disband")
    gang, rule = week.gang(entry.gang, where), "M28" if entry.triumph else "M8"
    how = "triumph" if entry.triumph else "disbanded"
    week.log("left", gang.id, rule, how=how, reason=entry.reason)
    if entry.triumph and gang.rating < week.rules.triumph_rating:
        usual = week.rules.triumph_rating
        week.problems.warn("gang.early-triumph", where, rating=gang.rating, usual=usual)
    for challenge in [c for c in state.challenges if gang.id in (c.by, c.against)]:
        queues.end(week, challenge, "left", rule)
    state.overloads.pop(gang.id, None)
    for _, captive in sorted(state.captives.items()):
        if captive.holder == gang.id:
            stakes.free(week, captive, rule)
    for land in state.land_of(gang.id):
        stakes.move_land(week, land, "", rule)
    gang.left, gang.triumph = week.number, entry.triumph
    week.tallies[gang.id].left_at = week.position


def _refuse_twin(week: Week, entry: Join) -> None:
    roster, problems = entry.report.roster, Problems()
    spellings = {fold(text) for text in (entry.gang, *name_in(entry)) if text}
    for other in week.state.gangs.values():
        same_id = roster and roster.yaktribe and roster.yaktribe == other.yaktribe
        if (same_id and not other.left) or spellings & set(map(fold, (other.id, *other.name))):
            raise refusal("gang.twice", entry.where.at("join"), gang=other.id)
    check_id(entry.gang, entry.where.at("join"), problems)
    problems.raise_errors()


def _house(week: Week, entry: Join, elder: Gang | None) -> str:
    roster = entry.report.roster
    if entry.house:
        return week.find(week.rules.house_names(), entry.house, entry.where.at("house"))
    if roster and (house := house_of(roster.house, week.rules)):
        return house
    if elder:
        return elder.house
    week.problems.warn("gang.no-house", entry.where, text=name_in(entry).en)
    return "other"


def _set_figures(week: Week, gang: Gang, entry: Join) -> None:
    figures, joining = entry.report.figures, week.rules.joining
    cost = sum(fighter.cost for fighter in gang.fighters if fighter.status != "dead")
    gang.rating = figures.get("rating", cost or joining.credits)
    gang.credits = figures.get("credits", max(joining.credits - gang.rating, 0))
    gang.wealth = figures.get("wealth", gang.rating + gang.credits)
    gang.reputation = joining.reputation
    if "reputation" in figures:
        boons = week.state.boon_reputation(week.state.holdings(gang.id))
        gang.reputation = max(figures["reputation"] - boons, 0)


def _elder(week: Week, entry: Join) -> Gang:
    where = entry.where.at("heir_of")
    elder = week.gang(entry.heir_of, where, may_have_left=True)
    if not elder.left:
        raise refusal("gang.heir-too-soon", where, gang=elder.id)
    if heir := next((g for g in week.state.gangs.values() if g.heir_of == elder.id), None):
        raise refusal("gang.second-heir", where, gang=elder.id, heir=heir.id)
    if entry.player and fold(entry.player) != fold(elder.player):
        raise refusal("gang.heir-player", entry.where.at("player"), player=elder.player)
    return elder


def _veterans(week: Week, entry: Join, elder: Gang) -> tuple[Fighter, ...]:
    listed = entry.report.roster.fighters if entry.report.roster else ()
    found = [
        fighters.find(week, elder.fighters, name, entry.where.at("veterans", n))
        for n, name in enumerate(entry.veterans)
    ]
    new = (f for f in dict.fromkeys(found) if not fighters.called(listed, f.name))
    return tuple(fighter._replace(yaktribe="") for fighter in new)


def _check_heir(week: Week, entry: Join, elder: Gang, heir: Gang) -> None:
    where, free = entry.where.at("heir_of"), fighters.free_fighters(week, elder)
    veterans = [f for f in heir.fighters if fighters.called(elder.fighters, f.name)]
    for fighter in veterans:
        named = fold(fighter.name) in map(fold, entry.veterans) or fighter.status != "dead"
        if named and not fighters.called(free, fighter.name):
            raise refusal("gang.veteran-unfit", where, fighter=fighter.name)
    if elder.fighters and not (veterans or entry.veterans):
        raise refusal("gang.no-veterans", where, gang=elder.id, free=[f.name for f in free])


def _warn_of_creation(week: Week, entry: Join, gang: Gang) -> None:
    joining, roster = week.rules.joining, entry.report.roster
    if roster and len(roster.special_weapons) > joining.special_weapons and not gang.heir_of:
        facts = {"fighters": list(roster.special_weapons), "most": joining.special_weapons}
        where = entry.where.at("roster")
        week.warn("roster.special-weapons", where, gang.id, "M37", gang=gang.id, **facts)
    champions = sum(f.role == "champion" and f.status != "dead" for f in gang.fighters)
    if week.rules.is_venator(gang.house) and champions > joining.venator_champions:
        facts = {"count": champions, "most": joining.venator_champions}
        week.warn("roster.venator-champions", entry.where, gang.id, "M38", gang=gang.id, **facts)
