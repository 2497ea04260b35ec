"""A gang's own figures and fighters arriving from its player, with the `entered` handshake."""

from collections import Counter
from collections.abc import Sequence

from turnkeeper.core.names import fold
from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Fighter, Gang
from turnkeeper.underhive.model.reports import FIGURES, Report
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.fighters import Turnover
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT

OLDER_ROSTERS = 4  # remembered, since a folder of downloads makes it easy to send the wrong one


def is_repeat(gang: Gang, report: Report) -> bool:
    roster = report.roster
    known = (gang.roster, *gang.older_rosters)
    return bool(roster and roster.digest in known and roster.figures == report.figures)


def check(week: Week, gang: Gang, report: Report) -> None:
    """Refuse a report that cannot be taken, before anything changes."""
    where, roster = report.where, report.roster
    if report.figures and not report.is_whole:
        raise refusal("report.partial", where, keys=[k for k in FIGURES if k not in report.figures])
    if roster and roster.yaktribe and roster.yaktribe != gang.yaktribe:
        for other in week.state.active:
            if other.yaktribe == roster.yaktribe:
                raise refusal("roster.other-gang", where.at("roster"), gang=gang.id, other=other.id)
    if report.entered is not None and report.entered >= week.number:
        raise refusal("report.entered-early", where.at("entered"), last=week.number - 1)
    waits = gang.unentered and report.is_whole and not is_repeat(gang, report)
    if waits and report.entered is None:
        stated, weeks = report.figures["credits"], [line.week for line in gang.unentered]
        facts = {"stated": stated, "more": stated + gang.balance - gang.credits}
        raise refusal("report.entered", where, gang=gang.id, weeks=weeks, last=max(weeks), **facts)


def check_forward(gang: Gang, report: Report) -> None:
    """Entered lines are gone, so figures that leave them out would lose their income for good."""
    goes_back = report.entered and report.entered < gang.entered
    if goes_back and report.is_whole and not is_repeat(gang, report):
        facts = {"gang": gang.id, "week": report.entered, "last": gang.entered}
        raise refusal("report.entered-back", report.where.at("entered"), **facts)


def take(week: Week, gang: Gang, report: Report, held: Sequence[Territory]) -> Turnover:
    """`held` is the land whose boons the reported reputation includes."""
    repeat = is_repeat(gang, report)
    if repeat:
        week.warn("roster.repeated", report.where.at("roster"), gang.id, "R1", gang=gang.id)
    roster = None if repeat else report.roster
    old, new = gang.fighters, roster.fighters if roster else gang.fighters
    new = with_fates(new, report)
    if report.is_whole and not repeat:
        _take_figures(week, gang, report, held)
    if roster:
        waiting = [mishap for line in gang.unentered for mishap in line.mishaps]
        for mishap in (*waiting, *week.tallies[gang.id].mishaps):
            new = fighters.suffer(new, mishap, week.rules)
    fresh = bool(roster and not any(fighter.yaktribe for fighter in old))
    change = fighters.turnover(old, new)
    if any(change):
        named = {key: [f.name for f in found] for key, found in change._asdict().items() if found}
        week.log(events.FIGHTERS_CHANGED, gang.id, "R2", **named)
    fighters.replace_all(week, gang, new, fresh=fresh)
    if not fresh:
        maimed = set(map(fold, report.fates.get("maimed", ())))
        week.tallies[gang.id].corpses += sum(
            f.maimed or fold(f.name) in maimed for f in change.gone
        )
    if roster:
        note_roster(week, gang, report)
    if not repeat:
        _cross_check_land(week, gang, report, held)
    return change


def _take_figures(week: Week, gang: Gang, report: Report, held: Sequence[Territory]) -> None:
    figures, entered = report.figures, report.entered or 0
    boons = week.state.boon_reputation(held)
    was = {"rating": gang.rating, "credits": gang.balance, "reputation": gang.own_reputation}
    gone = [line.week for line in gang.unentered if line.week <= entered]
    gang.unentered = tuple(line for line in gang.unentered if line.week > entered)
    gang.entered = max(gone, default=gang.entered)
    gang.rating, gang.wealth, gang.credits = (figures[key] for key in FIGURES[:3])
    gang.reputation = max(figures["reputation"] - boons, 0)
    week.log(
        events.REPORTED,
        gang.id,
        "R3",
        rating=gang.rating,
        wealth=gang.wealth,
        credits=gang.credits,
        reputation=figures["reputation"],
        boons=boons,
        entered=gone,
        balance=gang.balance,
        was=was,
    )


def with_fates(listed: tuple[Fighter, ...], report: Report) -> tuple[Fighter, ...]:
    """The list after what a report says of its fighters in words."""
    known = [fighter for fighter in listed if fighter.status != "dead"]
    for fighter in report.hired:  # namesakes in one report are different fighters
        same = next((f for f in known if fold(f.name) == fold(fighter.name)), None)
        known = [f for f in known if f is not same]
        listed = fighters.changed(listed, same, fighter) if same else (*listed, fighter)
    for fate, names in report.fates.items():
        for n, name in enumerate(names):
            was = fighters.find(listed, name, report.where.at(fate, n))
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
    """Remember which roster the gang has, and give the warnings that it calls for."""
    roster, where = report.roster, report.where.at("roster")
    if roster:
        if gang.yaktribe and roster.yaktribe and gang.yaktribe != roster.yaktribe:
            week.warn("roster.new-id", where, gang.id, "R1", gang=gang.id, name=roster.name)
        if gang.roster:
            gang.older_rosters = (gang.roster, *gang.older_rosters)[:OLDER_ROSTERS]
        gang.yaktribe, gang.roster = roster.yaktribe or gang.yaktribe, roster.digest
        for note in roster.notes:
            facts: events.Concern = {"gang": gang.id, **note.facts}
            week.warn(note.code, where, gang.id, note.rule, **facts)
    roles = Counter(fighter.role for fighter in gang.fighters if fighter.status != "dead")
    heads, hunters = roles["leader"] + roles["champion"], roles["ganger"]
    if week.rules.is_venator(gang.house) and heads > hunters and roster:
        week.warn(
            "roster.venator-heads",
            where,
            gang.id,
            "M38",
            gang=gang.id,
            heads=heads,
            hunters=hunters,
        )


def _cross_check_land(week: Week, gang: Gang, report: Report, held: Sequence[Territory]) -> None:
    """A player may list the land held before the battle or after it. Neither moves any."""
    if report.territories is None:
        return
    types, territories = week.rules.type_names(), week.state.territories
    listed = Counter(
        territories[text].type if text in territories else next(iter(types.matches(text)), text)
        for text in report.territories
    )
    del listed[SETTLEMENT]
    options = [
        Counter(land.type for land in holdings if land.type != SETTLEMENT)
        for holdings in (held, week.state.holdings(gang.id))
    ]
    if listed not in options and "" not in options[1]:
        week.warn(
            "report.other-land",
            report.where,
            gang.id,
            "M10",
            gang=gang.id,
            listed=[SETTLEMENT, *sorted(listed.elements())],
            held=[SETTLEMENT, *sorted(options[1].elements())],
        )
