"""`join`: a new gang, or the heir of one that has left (M1, M28)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.languages import Name
from turnkeeper.core.names import check_id, fold
from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.alias import check_aliases
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.entries.figures import RosterReader, read_report
from turnkeeper.underhive.model.gangs import Fighter, Gang
from turnkeeper.underhive.model.labels import house_of
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import effects, fighters, reports
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.reader import name_of


@dataclass(frozen=True)
class Join(Entry):
    verb = Verb.JOIN
    may_lapse = False

    gang: str
    name: Name
    report: Report
    player: str = ""
    house: str = ""
    heir_of: str = ""
    veterans: Sequence[str] = ()
    aliases: Sequence[str] = ()

    @classmethod
    def details(cls, data: Data, where: Where, rosters: RosterReader) -> dict[str, Any]:
        return {"name": name_of(data), "report": read_report(data, where, rosters)}

    @property
    def own_reports(self) -> Mapping[str, Report]:
        return {self.gang: self.report}

    def foresee(self, week: Week) -> None:
        super().foresee(week)
        week.names.gangs.add(self.gang, *_name_in(self), *self.aliases)

    def apply(self, week: Week) -> None:
        state, report, where = week.state, self.report, self.where
        elder = _elder(week, self) if self.heir_of else None
        _refuse_twin(week, self)
        check_aliases(week, self.gang, self.aliases, where.at("aliases"))
        if self.veterans and not elder:
            raise refusal("gang.veterans", where.at("veterans"))
        player = self.player or (elder.player if elder else "")
        if not player:
            raise refusal("file.missing-key", where, keys=["player"])
        gang = Gang(self.gang, _name_in(self), player, _house(week, self, elder), week.number)
        gang.aliases = tuple(self.aliases)
        listed = report.roster.fighters if report.roster else ()
        if elder:
            listed += _veterans(self, elder, listed)
        gang.fighters = reports.with_fates(listed, report)
        if elder:
            _check_heir(week, self, elder, gang)
            gang.heir_of = elder.id
        state.gangs[gang.id] = gang
        _set_figures(week, gang, self)
        week.count_slots(gang)
        effects.count_event_slots(week)
        added = 0 if elder else week.rules.joining.territories
        state.unexplored += added
        week.tallies[gang.id].land_brought = added
        week.log(
            events.JOINED,
            gang.id,
            "M28" if elder else "M1",
            how="heir" if elder else "new",
            player=player,
            house=gang.house,
            added=added,
            old=gang.heir_of,
            rating=gang.rating,
            credits=gang.credits,
            reputation=state.reputation(gang),
            slots=week.tallies[gang.id].slots,
        )
        reports.note_roster(week, gang, report)
        reports.warn_of_figures(week, gang, report)
        _warn_of_creation(week, self, gang)


def _name_in(entry: Join) -> Name:
    roster = entry.report.roster
    if entry.name.en:
        return entry.name
    return Name(roster.name if roster and roster.name else entry.gang)


def _refuse_twin(week: Week, entry: Join) -> None:
    roster, problems = entry.report.roster, Problems()
    spellings = {fold(text) for text in (entry.gang, *_name_in(entry)) if text}
    for other in week.state.gangs.values():
        same_id = roster and roster.yaktribe and roster.yaktribe == other.yaktribe
        same_name = spellings & set(map(fold, (other.id, *other.name)))
        if not other.left and (same_id or same_name):
            raise refusal("gang.twice", entry.where.at("join"), gang=other.id)
        # An heir may keep the old name, though an id is never used again.
        if fold(entry.gang) == fold(other.id) or (same_name and not entry.heir_of):
            raise refusal("gang.name-of-old", entry.where.at("join"), gang=other.id)
    check_id(entry.gang, entry.where.at("join"), problems)
    problems.raise_errors()


def _house(week: Week, entry: Join, elder: Gang | None) -> str:
    roster = entry.report.roster
    if entry.house:
        return week.rules.house_names().need(entry.house, entry.where.at("house"))
    if roster and (house := house_of(roster.house, week.rules)):
        return house
    if elder:
        return elder.house
    week.problems.warn("gang.no-house", entry.where, text=_name_in(entry).en)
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
    elder = week.names.gang(entry.heir_of, where, may_have_left=True)
    if not elder.left:
        raise refusal("gang.heir-too-soon", where, gang=elder.id)
    if heir := next((g for g in week.state.gangs.values() if g.heir_of == elder.id), None):
        raise refusal("gang.second-heir", where, gang=elder.id, heir=heir.id)
    if entry.player and fold(entry.player) != fold(elder.player):
        raise refusal("gang.heir-player", entry.where.at("player"), player=elder.player)
    return elder


def _veterans(entry: Join, elder: Gang, listed: Sequence[Fighter]) -> tuple[Fighter, ...]:
    """The fighters that an heir takes over, less those who are `listed` on its roster."""
    found = [
        fighters.find(elder.fighters, name, entry.where.at("veterans", n))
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
        where, most = entry.where.at("roster"), joining.special_weapons
        names = [fighter.name for fighter in roster.special_weapons]
        week.warn("roster.special-weapons", where, "M37", gang=gang.id, fighters=names, most=most)
    champions = sum(f.role == "champion" and f.status != "dead" for f in gang.fighters)
    most = joining.venator_champions
    if week.rules.is_venator(gang.house) and champions > most:
        week.warn(
            "roster.venator-champions", entry.where, "M38", gang=gang.id, count=champions, most=most
        )


ENTRY = Join
