"""What a counted battle does: challenges, the stake, the reports, captives and activity."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import combinations

from turnkeeper.core.data import picked
from turnkeeper.core.names import fold, make_id
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.battles import DRAW, Battle, Lineup, WaitingBattle, WaitingReport
from turnkeeper.underhive.model.gangs import Fighter, Gang
from turnkeeper.underhive.model.names import STAKE_WORDS, stake_names
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, Challenge, Territory
from turnkeeper.underhive.play import (
    captives,
    challenges,
    deaths,
    fighters,
    queues,
    reports,
    stakes,
)
from turnkeeper.underhive.play.week import Week


def fight(week: Week, battle: Battle) -> None:
    """Apply a battle that counts: settle its challenges, move its stake, and take its reports."""
    state, played = week.state, battle.played
    gangs, when = _gangs(week, battle), state.week_of(played.date)
    stake, where, crossed = _stake(week, battle)
    contested = stake not in ("", NO_STAKE)
    settled = check_stake(week, played.gangs, stake, where, played.date) if contested else []
    state.waiting = tuple(other for other in state.waiting if other.played != played)
    battle.sides = {gang.id: lineup(week, gang) for gang in gangs}
    held = {gang.id: state.holdings(gang.id) for gang in gangs}
    _log(week, battle, stake if contested else "")
    for challenge in settled:
        if challenge.against and not crossed:
            challenges.warn_out_of_order(week, challenge, where)
    spent = [*settled, *(c for c in crossed if c not in settled)]
    challenges.warn_of_owed(week, spent, where)
    queues.spend(week, spent, "played", "C9" if crossed else "C4")
    if contested:
        _move_stake(week, battle, stake, "C5" if settled else "C3")
    for gang in gangs:
        gang.last_fought = max(gang.last_fought, when)
        gang.excused = tuple(excused for excused in gang.excused if excused > gang.last_fought)
    dead = _take_reports(week, battle, held)
    captives.record(week, battle)
    deaths.count(week, battle, dead)
    _end_effects(week, battle, gangs)
    state.played.append(played)


def wait(week: Week, battle: Battle) -> None:
    """Take the reports of a battle that lacks one, and keep the battle as waiting."""
    state, played, gangs = week.state, battle.played, _gangs(week, battle)
    stake = battle.stated("stake")
    found = stake_names(state, STAKE_WORDS).matches(stake)
    if len(found) == 1:
        stake = found[0]
    if not stake:
        _unnamed_stake(week, battle)  # a lot is drawn now: next week's dice would draw another
    halves: dict[str, WaitingReport] = {}
    missing, scenario = tuple(battle.missing), battle.stated("scenario")
    waiting = WaitingBattle(played, battle.winner, missing, stake, scenario, halves)
    if not battle.carried:
        own = {c.by: c for c in state.challenges if c.stake == stake}
        challenges.warn_of_owed(week, [own[g] for g in played.gangs if g in own], battle.where)
    state.waiting = (*(other for other in state.waiting if other.played != played), waiting)
    battle.sides = {gang.id: lineup(week, gang) for gang in gangs}
    dead = _take_reports(week, battle, {gang.id: state.holdings(gang.id) for gang in gangs})
    for id_, report in sorted(battle.reports.items()):
        captured, lost = (
            tuple(dict.fromkeys((capture.fighter, capture.other) for capture in captures))
            for captures in (report.captured, report.lost)
        )
        fallen = tuple(Fighter(fighter.name, cost=fighter.cost) for fighter in dead.get(id_, ()))
        halves[id_] = WaitingReport(report.tallies, captured, lost, fallen, report.story)
    _end_effects(week, battle, gangs)


def _end_effects(week: Week, battle: Battle, gangs: Sequence[Gang]) -> None:
    """End what lasts for one battle, unless the game is of a closed week and may predate it."""
    if week.is_late(battle.played.date):
        return
    for gang in gangs:
        gang.inspired, gang.sick = 0, ()
        report = battle.reports.get(gang.id)
        if not (report and report.roster):  # a roster itself says who is in Recovery
            hurt = report.fates.get("recovery", ()) if report else ()
            fighters.end_recovery(week, gang, battle.sides[gang.id].fighters, hurt)


def _gangs(week: Week, battle: Battle) -> list[Gang]:
    day = battle.played.date
    gangs = opponents(week, battle.played.gangs, battle.where.at("battle"), late=week.is_late(day))
    for gang in gangs:
        if week.state.week_of(day) < gang.joined:
            raise refusal("battle.before-joining", battle.where.at("date"), gang=gang.id)
    return gangs


def lineup(week: Week, gang: Gang) -> Lineup:
    return Lineup(gang.rating, gang.fighters, fighters.able(week, gang))


def opponents(week: Week, texts: Sequence[str], where: Where, *, late: bool = False) -> list[Gang]:
    gangs = [week.names.gang(text, where, may_have_left=late) for text in texts]
    for one, other in combinations(gangs, 2):
        if one.shares_player(other):
            raise refusal("gang.same-player", where, gang=one.id, other=other.id, player=one.player)
    return gangs


def check_stake(
    week: Week, ids: Sequence[str], stake: str, where: Where, day: date
) -> list[Challenge]:
    """Refuse a stake that these gangs may not fight for. Returns the challenges that it settles."""
    state, when = week.state, week.state.week_of(day)
    holder, captive = state.holder_of(stake), state.captives.get(stake)
    for needed in filter(None, (holder, captive and captive.gang)):
        if needed not in ids:
            raise refusal("battle.side-absent", where, stake=stake, gang=needed)
    if not holder:
        _check_neutral(week, ids, stake, where, day)
        return _claims_settled(week, ids, stake, where, when)
    live = [c for c in state.queue(holder) if c.stake == stake and c.week <= when]
    settled = [challenge for challenge in live if challenge.by in ids]
    if live and not settled:
        rule = "C8" if holder in state.overloads else "C5"
        rivals = [challenge.by for challenge in live]
        week.warn("battle.outsider", where, rule, gang=holder, stake=stake, gangs=rivals)
    return settled


def _check_neutral(week: Week, ids: Sequence[str], stake: str, where: Where, day: date) -> None:
    """Refuse a game for neutral land if none is left, or a gang has challenges to answer (C7)."""
    if stake == UNEXPLORED and not week.state.unexplored:
        raise refusal("stake.none-unexplored", where)
    for gang in ids:
        queue = [c for c in week.state.queue(gang) if not c.waived]
        if week.is_late(day):  # a challenge from the battle's own week may have come after it
            queue = [c for c in queue if c.week < week.state.week_of(day)]
        if waiting := [c.stake for c in queue if not week.timeline.came_after(c, day)]:
            raise refusal("battle.has-queue", where, gang=gang, waiting=waiting)


def _claims_settled(
    week: Week, ids: Sequence[str], stake: str, where: Where, when: int
) -> list[Challenge]:
    """Each gang's first claim on a neutral stake, as of the week `when`."""
    state = week.state
    claims = [claim for claim in state.claims().get(stake, ()) if claim.week <= when]
    own = {claim.by: claim for claim in reversed(claims) if claim.by in ids}
    if not own:
        if when == week.number:
            raise refusal("battle.no-claim", where, stake=stake)
        # An upkeep since may have taken it for a casualty, and ended claims are not kept.
        week.warn("late.no-claim", where, "C7", stake=stake, gangs=list(ids))
        return []
    # A claimant who was challenged after the battle has lost its place only since.
    # One whose own game only waits for a report has had its turn.
    had = {gang for game in state.waiting if game.stake == stake for gang in game.played.gangs}
    first = next(claim.by for claim in claims if claim.by in ids or claim.by not in had)
    if first not in ids and not queues.blocked_gangs(state).intersection(own):
        week.warn("battle.passes-over", where, "C8", gang=first, stake=stake)
    return [claim for claim in claims if own.get(claim.by) is claim]


def _stake(week: Week, battle: Battle) -> tuple[str, Where, list[Challenge]]:
    """The stake (empty if it cannot move), where it is named, and crossing challenges that end."""
    named = battle.entries_with("stake")
    if not named:
        return _unnamed_stake(week, battle), battle.where, _crossing(week, battle)
    text, where = named[0].stake, named[0].where.at("stake")
    if _changed_hands(week, battle, text) or _won_by_others(week, battle, text):
        week.warn("battle.changed-hands", where, "M10", stake=text, gangs=list(battle.played.gangs))
        return "", where, []
    stake = week.names.stake(text, where, UNEXPLORED, NO_STAKE)
    return stake, where, _crossing_ended(week, battle, stake, where)


def _crossing_ended(week: Week, battle: Battle, stake: str, where: Where) -> list[Challenge]:
    """The crossing challenges that a game for this stake ends (C9)."""
    state, gangs = week.state, battle.played.gangs
    if not (pair := _crossing(week, battle)):
        return []
    queued = (c for gang in gangs for c in state.queue(gang) if c.by in gangs)
    own = next((c for c in queued if c.stake == stake and not c.rescue), None)
    if not own:
        if stake != NO_STAKE:
            crossing = [challenge.stake for challenge in pair]
            week.warn("battle.crossing-stays", where, "C9", stake=stake, stakes=crossing)
        return []
    pair = [own if challenge.by == own.by else challenge for challenge in pair]
    if not week.is_late(battle.played.date) or challenges.crossing_label(pair) in state.announced:
        drawn = challenges.crossing_lot(week, pair)
        if drawn and drawn.stake != stake:
            week.warn("battle.against-lot", where, "C9", drawn.by, stake=drawn.stake)
    return pair


def _unnamed_stake(week: Week, battle: Battle) -> str:
    """The stake of a battle that names none: the lot of crossing challenges, or nothing."""
    if pair := _crossing(week, battle):
        drawn = challenges.crossing_lot(week, pair)
        return drawn.stake if drawn else ""
    state, (day, gangs, _) = week.state, battle.played
    queued = (c for gang in gangs for c in state.queue(gang) if c.by in gangs)
    if between := [c.stake for c in queued if not _issued_after(week, c, day)]:
        week.problems.warn("battle.challenge-stays", battle.where, stakes=between)
    return ""


def _crossing(week: Week, battle: Battle) -> list[Challenge]:
    day, gangs = battle.played.date, battle.played.gangs
    pair = challenges.crossing(week, *gangs) if len(gangs) == 2 else []
    return [] if any(_issued_after(week, challenge, day) for challenge in pair) else pair


def _issued_after(week: Week, challenge: Challenge, day: date) -> bool:
    return challenge.week > week.state.week_of(day) or week.timeline.came_after(challenge, day)


def _changed_hands(week: Week, battle: Battle, text: str) -> bool:
    """Whether a battle of a closed week is for a stake that has moved or gone since."""
    if not week.is_late(battle.played.date):
        return False
    state = week.state
    found = stake_names(state, [UNEXPLORED]).matches(text)
    carried = battle.carried is not None and battle.carried.stake == text != NO_STAKE
    if not found:  # a captive who has gone since is known only as a fighter, if at all
        gangs = (state.gangs[id_] for id_ in battle.played.gangs)
        names = {fold(make_id(fighter.name)) for gang in gangs for fighter in gang.fighters}
        return carried or fold(make_id(text)) in names
    if found == [UNEXPLORED]:
        return not state.unexplored
    held = state.territories.get(found[0]) or state.captives[found[0]]
    if len(found) > 1 or held.since is None:
        return False
    outsider = carried and held.holder not in ("", *battle.played.gangs)
    return held.since > battle.played.date or (outsider and held.since == battle.played.date)


def _won_by_others(week: Week, battle: Battle, text: str) -> bool:
    """Whether an earlier game of this week took the stake out of these gangs' reach."""
    if not week.timeline.won:
        return False
    won = {fold(stake): stake for stake in week.timeline.won}
    found = stake_names(week.state, [UNEXPLORED]).matches(text) or [make_id(text)]
    stake = won.get(fold(found[0])) if len(found) == 1 else None
    return stake is not None and week.state.holder_of(stake) not in battle.played.gangs


def _move_stake(week: Week, battle: Battle, stake: str, rule: str) -> None:
    state, holder = week.state, week.state.holder_of(stake)
    for challenge in state.challenges:
        if not holder and challenge.against in battle.played.gangs:
            challenge.waived = False  # a waiver lasts for one game for neutral land
    if battle.winner != DRAW and not state.gangs[battle.winner].left:
        stakes.award(week, stake, battle.winner, rule, battle.played.date)
    if state.holder_of(stake) != holder:
        week.timeline.won.add(stake)


def _log(week: Week, battle: Battle, stake: str) -> None:
    played, winner = battle.played, battle.winner
    told = sorted(battle.reports.items())
    facts = events.BattleFought(
        gangs=list(played.gangs),
        date=str(played.date),
        game=played.game,
        winner="" if winner == DRAW else winner,
        stake=stake,
        ratings={gang: week.state.gangs[gang].rating for gang in played.gangs},
        late=week.is_late(played.date),
        accepted=battle.stated("accepted"),
        scenario=battle.stated("scenario"),
        tallies={gang: dict(report.tallies) for gang, report in told if report.tallies},
    )
    if stories := {gang: without_phones(report.story) for gang, report in told if report.story}:
        facts["stories"] = stories
    week.log(events.BATTLE, "", "M7", **facts)


def _take_reports(
    week: Week, battle: Battle, held: Mapping[str, Sequence[Territory]]
) -> dict[str, list[Fighter]]:
    """Apply each gang's report. Returns each gang's newly dead."""
    halves = battle.carried.halves if battle.carried else {}
    dead = {id_: list(half.dead) for id_, half in halves.items()}
    for id_, report in sorted(battle.reports.items()):
        gang, tally = week.state.gangs[id_], week.tallies[id_]
        stamp = (battle.played.date, battle.order)
        if earlier := dead.get(id_):  # a report that is sent again buries nobody twice
            named = report.fates.get("dead", ())
            new = tuple(name for name in named if not fighters.called(earlier, name))
            report = replace(report, fates={**report.fates, "dead": new})
        if report.ahead:
            rating = picked(report.figures, "rating")  # no upkeep changes it
            report = replace(report, figures=rating, entered=None, territories=None)
        outdated = report.figures and (
            reports.is_outdated(week, gang, report, *stamp)
            or week.has_later_game(id_, battle.played)
        )
        owed = tally.figures_owed
        if outdated:
            report = reports.only_deaths(week, gang, report)
        try:
            dead.setdefault(id_, []).extend(reports.take(week, gang, report, held[id_]).died)
        except CampaignError as error:
            week.problems.extend(error.problems)
        if outdated or report.ahead:
            tally.figures_owed = owed  # the newer figures have these deaths in them
        elif report.figures:
            tally.figures_from = stamp
    return dead
