"""Applying a player's report: the gang's figures, its fighters, and the upkeep it has `entered`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Fighter, Gang, Unentered
from turnkeeper.underhive.model.reports import FIGURES, NewRoster, Report
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.play import boons, fighters
from turnkeeper.underhive.play.fighters import Turnover
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT

OLDER_ROSTERS = 4  # remembered, since a folder of downloads makes it easy to send the wrong one
_BEFORE = {"recovered": "recovery", "recovery": "alive"}  # the status that tells namesakes apart


def _is_repeat(gang: Gang, report: Report) -> bool:
    roster = report.roster
    known = (gang.roster, *gang.older_rosters)
    return bool(roster and roster.digest in known and roster.figures == report.figures)


def check(week: Week, gang: Gang, report: Report) -> None:
    """Refuse a report that cannot be taken, before anything changes."""
    where, roster, entered = report.where, report.roster, report.entered
    if roster and roster.yaktribe and roster.yaktribe != gang.yaktribe:
        for other in week.state.active:
            if other.yaktribe == roster.yaktribe:
                raise refusal("roster.other-gang", where.at("roster"), gang=gang.id, other=other.id)
    if entered is not None and entered >= week.number:
        raise refusal("report.entered-early", where.at("entered"), last=week.number - 1)
    lines = gang.lines_before(week.number)
    for line in lines:
        if entered and line.first and line.first <= entered < line.week:
            facts = {"gang": gang.id, "first": line.first, "last": line.week}
            raise refusal("report.entered-within", where.at("entered"), **facts)
    if lines and entered is None and report.needs_entered and not _is_repeat(gang, report):
        raise refusal("report.entered", where, **likely_entered(gang, report.figures, lines))


def likely_entered(
    gang: Gang, figures: Mapping[str, int], lines: Sequence[Unentered]
) -> dict[str, Any]:
    """The facts for asking which week was `entered`, with the likeliest answer.

    That is the week which best explains the wealth, as buying does not change it.
    """
    key = "wealth" if "wealth" in figures else "credits"
    weeks, last = [line.week for line in lines], lines[-1].week

    def income(through: int) -> int:
        return sum(line.credits for line in lines if line.week <= through)

    def balance(through: int) -> int:
        stated = figures.get("credits", gang.credits + income(through))
        return stated + gang.balance - gang.credits - income(through)

    likely = last
    if key in figures:
        growth = figures[key] - getattr(gang, key)
        likely = min([*reversed(weeks), 0], key=lambda through: abs(growth - income(through)))
    other = [0, *weeks][-2] if likely == last else last
    return {
        "gang": gang.id,
        "weeks": weeks,
        "last": last,
        "stated": balance(last),
        "more": balance(0),
        "likely": likely,
        "balance": balance(likely),
        "other": other,
        "other_balance": balance(other),
    }


def _refuse_going_back(gang: Gang, report: Report) -> None:
    """Refuse figures that leave out upkeep which an earlier report entered: it would be lost."""
    goes_back = report.entered and report.entered < gang.entered
    if goes_back and report.needs_entered and not _is_repeat(gang, report):
        facts = {"gang": gang.id, "week": report.entered, "last": gang.entered}
        raise refusal("report.entered-back", report.where.at("entered"), **facts)


def is_outdated(week: Week, gang: Gang, report: Report, day: date, position: int) -> bool:
    """Whether the gang has newer figures than those of a report of this day and position."""
    if not report.figures:
        return False
    # Figures from before an upkeep that newer ones include would lose its income.
    before_upkeep = max(week.state.week_of(day), (report.entered or 0) + 1) <= gang.entered
    if report.entered and week.is_late(day):
        before_upkeep |= report.entered < gang.entered
    return before_upkeep or (day, position) < week.tallies[gang.id].figures_from


def only_deaths(week: Week, gang: Gang, report: Report) -> Report:
    """Warn that a report is outdated, and return the part that still counts: its deaths."""
    week.warn("report.stale", report.where, "R1", gang=gang.id)
    alive = [fighter for fighter in gang.fighters if fighter.status != "dead"]
    dead = tuple(name for name in report.fates.get("dead", ()) if fighters.called(alive, name))
    return Report(report.where, fates={"dead": dead})


def take(week: Week, gang: Gang, report: Report, held: Sequence[Territory]) -> Turnover:
    """Check a report and apply it to the gang. `held` is its land as it went into the battle."""
    check(week, gang, report)
    _refuse_going_back(gang, report)
    repeat = _is_repeat(gang, report)
    if repeat:
        week.warn("roster.repeated", report.where.at("roster"), "R1", gang=gang.id)
    roster = None if repeat else report.roster
    listed = with_fates(roster.fighters if roster else gang.fighters, report)
    if repeat:
        report = replace(report, roster=None, figures={}, territories=None)
    enters = any(line.week <= (report.entered or 0) for line in gang.unentered)
    if (report.figures or enters) and not repeat:
        lines = gang.lines_before(week.number)
        _warn_of_lost_upkeep(week, gang, report)
        _take_figures(week, gang, report)
        warn_of_figures(week, gang, report)
        if report.assumed and report.entered is not None and lines:
            _assume(week, gang, report, lines)
    if report.entered is not None and not report.assumed:
        _end_assumption(week, gang, report.entered, report.where)
    change = _take_fighters(week, gang, report, listed)
    note_roster(week, gang, report)
    _cross_check_land(week, gang, report, held)
    return change


def _take_fighters(week: Week, gang: Gang, report: Report, new: tuple[Fighter, ...]) -> Turnover:
    """Make these the gang's fighters, and count what the change costs and owes."""
    tally, old = week.tallies[gang.id], gang.fighters
    if report.roster:
        new = fighters.with_mishaps(week, gang, new)
    fresh = bool(report.roster and not any(fighter.yaktribe for fighter in old))
    change = fighters.turnover(old, new)
    if any(change):
        named = {key: [f.name for f in found] for key, found in change._asdict().items() if found}
        week.log(events.FIGHTERS_CHANGED, gang.id, "R2", **named)
    fighters.replace_all(week, gang, new, fresh=fresh)
    if "rating" in report.figures:
        tally.figures_owed = None
    elif change.died or change.gone or (old and change.hired):
        tally.figures_owed = report.where
    if not fresh:
        maimed = set(map(fold, report.fates.get("maimed", ())))
        tally.corpses += sum(f.maimed or fold(f.name) in maimed for f in change.gone)
    return change


def _warn_of_lost_upkeep(week: Week, gang: Gang, report: Report) -> None:
    """Warn of `entered: 0` after a report of this week that did enter upkeep."""
    is_entered_this_week = gang.entered > week.before.gangs.get(gang.id, gang).entered
    if report.entered == 0 and report.needs_entered and is_entered_this_week:
        week.problems.warn("report.entered-none", report.where, gang=gang.id, last=gang.entered)


def _take_figures(week: Week, gang: Gang, report: Report) -> None:
    """Set the gang's figures. One that is not given is the old one plus the entered lines."""
    figures, entered = report.figures, report.entered or 0
    was = {"rating": gang.rating, "credits": gang.balance, "reputation": gang.own_reputation}
    gone = [line for line in gang.unentered if line.week <= entered]
    gang.unentered = tuple(line for line in gang.unentered if line.week > entered)
    gang.entered = max((line.week for line in gone), default=gang.entered)
    income, included = sum(line.credits for line in gone), boons.told(week, gang)
    own = max(gang.reputation + sum(line.reputation for line in gone), 0)
    reputation = figures.get("reputation", own + included)
    gang.rating = figures.get("rating", gang.rating)
    gang.wealth = figures.get("wealth", gang.wealth + income)
    gang.credits = figures.get("credits", gang.credits + income)
    gang.reputation = max(reputation - included, 0)
    facts: events.Reported = {
        "rating": gang.rating,
        "wealth": gang.wealth,
        "credits": gang.credits,
        "reputation": reputation,
        "boons": included,
        "entered": [line.week for line in gone],
        "balance": gang.balance,
        "was": was,
    }
    if not report.is_whole:
        facts["given"] = [key for key in FIGURES if key in figures]
    week.log(events.REPORTED, gang.id, "R3", **facts)


def _assume(week: Week, gang: Gang, report: Report, lines: Sequence[Unentered]) -> None:
    """Log which of the waiting `lines` the report was assumed to include."""
    through = max((line.week for line in lines if line not in gang.unentered), default=0)
    week.tallies[gang.id].assumed = through, report.where
    if through:
        how = "entered" if through == lines[-1].week else "only"
        week.log(events.ASSUMED, gang.id, "R3", how=how, week=through)
    else:
        week.log(events.ASSUMED, gang.id, "R3", how="unentered", week=lines[0].first_week)


def _end_assumption(week: Week, gang: Gang, entered: int, where: Where) -> None:
    """Note that the player has stated `entered`, and warn if more than that was assumed."""
    tally = week.tallies[gang.id]
    if tally.assumed:
        through, guessed = tally.assumed
        week.log(events.ASSUMED, gang.id, "R3", how="stated", week=entered)
        if entered < through:
            facts: dict[str, Any] = {"gang": gang.id, "week": through, "file": guessed.file}
            week.problems.warn("report.assumed-wrong", where.at("entered"), **facts)
    tally.assumed, tally.stated_entered = None, True


def warn_of_figures(week: Week, gang: Gang, report: Report) -> None:
    """Warn of a negative figure, or of wealth that is less than the rating and credits."""
    given = report.figures
    facts: dict[str, Any] = {
        "gang": gang.id,
        "rating": gang.rating,
        "wealth": gang.wealth,
        "credits": gang.credits,
    }
    if below := [key for key in FIGURES if given.get(key, 0) < 0]:
        week.problems.warn("report.negative", report.where, gang=gang.id, keys=below)
    elif given.keys() & {"credits", "wealth"} and gang.credits > gang.wealth:
        week.problems.warn("report.above-wealth", report.where, **facts)
    elif report.is_whole and gang.rating + gang.credits > gang.wealth:
        week.problems.warn("report.short-wealth", report.where, **facts)


def with_fates(listed: tuple[Fighter, ...], report: Report) -> tuple[Fighter, ...]:
    """The list of fighters after the report's hirings, injuries, deaths and dismissals."""
    known = [fighter for fighter in listed if fighter.status != "dead"]
    for fighter in report.hired:  # namesakes in one report are different fighters
        same = next((f for f in known if fold(f.name) == fold(fighter.name)), None)
        known = [f for f in known if f is not same]
        listed = fighters.changed(listed, same, fighter) if same else (*listed, fighter)
    for fate, names in report.fates.items():
        for n, name in enumerate(names):
            was = fighters.find(listed, name, report.where.at(fate, n), _BEFORE.get(fate, ""))
            if was.status == "dead" and fate == "dead" and not report.roster:
                raise refusal("report.dead-twice", report.where.at(fate, n), fighter=was.name)
            now = {
                "recovered": was._replace(status="alive"),
                "recovery": was._replace(status="recovery"),
                "maimed": was._replace(maimed=True),
                "dead": was._replace(status="dead"),
                "dismissed": None,
            }[fate]
            listed = fighters.changed(listed, was, now)
    return listed


def note_roster(week: Week, gang: Gang, report: Report) -> None:
    """Remember the report's roster, if it has one, and give the warnings that it calls for."""
    roster, where = report.roster, report.where.at("roster")
    if not roster:
        return
    if gang.yaktribe and roster.yaktribe and gang.yaktribe != roster.yaktribe:
        week.warn("roster.new-id", where, "R1", gang=gang.id, name=roster.name)
    if gang.roster:
        week.new_rosters.append(NewRoster(gang.id, gang.roster, roster, where))
        gang.older_rosters = (gang.roster, *gang.older_rosters)[:OLDER_ROSTERS]
    gang.yaktribe, gang.roster = roster.yaktribe or gang.yaktribe, roster.digest
    for note in roster.notes:
        facts: events.WarningFacts = {"gang": gang.id, **note.facts}
        week.warn(note.code, where, note.rule, **facts)
    roles = Counter(fighter.role for fighter in gang.fighters if fighter.status != "dead")
    heads, hunters = roles["leader"] + roles["champion"], roles["ganger"]
    if week.rules.is_venator(gang.house) and heads > hunters:
        week.warn("roster.venator-heads", where, "M38", gang=gang.id, heads=heads, hunters=hunters)


def _cross_check_land(week: Week, gang: Gang, report: Report, held: Sequence[Territory]) -> None:
    """Warn if the listed land is not what the gang held before or after the battle, or was told."""
    if report.territories is None:
        return
    types, territories = week.rules.type_names(), week.state.territories
    listed = Counter(
        territories[text].type if text in territories else next(iter(types.matches(text)), text)
        for text in report.territories
    )
    del listed[SETTLEMENT]
    before, after, told = (
        Counter(land.type for land in holdings if land.type != SETTLEMENT)
        for holdings in (held, week.state.holdings(gang.id), boons.told_land(week, gang))
    )
    if listed not in (before, after, told) and "" not in after:
        said, true = ([SETTLEMENT, *sorted(land.elements())] for land in (listed, after))
        week.warn("report.other-land", report.where, "M10", gang=gang.id, listed=said, held=true)
