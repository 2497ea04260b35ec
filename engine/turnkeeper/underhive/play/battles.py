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
    state, played = week.state, battle.played
    gangs, when = _gangs(week, battle), state.week_of(played.date)
    stake, where, crossed = _stake(week, battle, gangs)
    contested = stake not in ("", NO_STAKE)
    settled = check_stake(week, gangs, stake, where, played.date) if contested else []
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
        holder = state.holder_of(stake)
        if not holder:
            _use_passes(week, played.gangs)
        if battle.winner != DRAW and not state.gangs[battle.winner].left:
            stakes.award(week, stake, battle.winner, "C5" if settled else "C3", played.date)
        if state.holder_of(stake) != holder:
            week.timeline.won.add(stake)
    for gang in gangs:
        gang.last_fought = max(gang.last_fought, when)
        gang.excused = tuple(excused for excused in gang.excused if excused > gang.last_fought)
    dead = _take_reports(week, battle, held)
    captives.record(week, battle)
    deaths.count(week, battle, dead)
    _end_effects(week, battle, gangs)
    state.played.append(played)


def wait(week: Week, battle: Battle) -> None:
    """A battle that lacks a report. Those that have come are taken, and the rest is kept."""
    state, played, gangs = week.state, battle.played, _gangs(week, battle)
    staked, scenario = battle.entries_with("stake"), battle.entries_with("scenario")
    stake = staked[0].stake if staked else ""
    found = stake_names(state, STAKE_WORDS).matches(stake)
    if not staked:
        _unnamed_stake(week, battle)  # a lot is drawn now: next week's dice would draw another
    halves: dict[str, WaitingReport] = {}
    unfinished = WaitingBattle(
        played,
        battle.winner,
        tuple(battle.missing),
        found[0] if len(found) == 1 else stake,
        scenario[0].scenario if scenario else "",
        halves,
    )
    if not battle.carried:
        own = {c.by: c for c in state.challenges if c.stake == unfinished.stake}
        challenges.warn_of_owed(week, [own[g] for g in played.gangs if g in own], battle.where)
    state.waiting = (*(other for other in state.waiting if other.played != played), unfinished)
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
    """End what lasts for one battle. A game of a closed week may have come before it began."""
    for gang in gangs if week.state.week_of(battle.played.date) == week.number else ():
        gang.inspired, gang.sick = 0, ()
        report = battle.reports.get(gang.id)
        if not (report and report.roster):  # a roster itself says who is in Recovery
            hurt = report.fates.get("recovery", ()) if report else ()
            fighters.end_recovery(week, gang, battle.sides[gang.id].fighters, hurt)


def _gangs(week: Week, battle: Battle) -> list[Gang]:
    when = week.state.week_of(battle.played.date)
    gangs = opponents(week, battle.played.gangs, battle.where.at("battle"), late=when < week.number)
    for gang in gangs:
        if when < gang.joined:
            raise refusal("battle.before-joining", battle.where.at("date"), gang=gang.id)
    return gangs


def lineup(week: Week, gang: Gang) -> Lineup:
    free = fighters.free_fighters(week, gang)
    return Lineup(gang.rating, gang.fighters, free, fighters.able(week, gang, free))


def opponents(week: Week, texts: Sequence[str], where: Where, *, late: bool = False) -> list[Gang]:
    gangs = [week.names.gang(text, where, may_have_left=late) for text in texts]
    for one, other in combinations(gangs, 2):
        if one.shares_player(other):
            raise refusal("gang.same-player", where, gang=one.id, other=other.id, player=one.player)
    return gangs


def check_stake(
    week: Week, gangs: Sequence[Gang], stake: str, where: Where, day: date
) -> list[Challenge]:
    """Refuse a stake that these gangs may not fight for. Gives the challenges that it settles."""
    state, ids, when = week.state, [gang.id for gang in gangs], week.state.week_of(day)
    holder, captive = state.holder_of(stake), state.captives.get(stake)
    for needed in filter(None, (holder, captive and captive.gang)):
        if needed not in ids:
            raise refusal("battle.side-absent", where, stake=stake, gang=needed)
    if holder:
        live = [c for c in state.queue(holder) if c.stake == stake and c.week <= when]
        settled = [challenge for challenge in live if challenge.by in ids]
        if live and not settled:
            rule, rivals = "C8" if holder in state.overloads else "C5", [c.by for c in live]
            week.warn(
                "battle.outsider", where, holder, rule, gang=holder, stake=stake, gangs=rivals
            )
        return settled
    if stake == UNEXPLORED and not state.unexplored:
        raise refusal("stake.none-unexplored", where)
    for gang in ids:
        # A challenge from a late battle's own week may have come after it.
        queue = [c for c in state.queue(gang) if when == week.number or c.week < when]
        if waiting := [
            c.stake for c in queue if not (c.waived or week.timeline.came_after(c, day))
        ]:
            raise refusal("battle.has-queue", where, gang=gang, waiting=waiting)
    claims = [claim for claim in state.claims().get(stake, ()) if claim.week <= when]
    own = {claim.by: claim for claim in reversed(claims) if claim.by in ids}
    if not own:
        if when == week.number:
            raise refusal("battle.no-claim", where, stake=stake)
        # An upkeep since may have taken it for a casualty, and ended claims are not kept.
        week.warn("late.no-claim", where, "", "C7", stake=stake, gangs=ids)
        return []
    # A claimant who was challenged after the battle has lost its place only since.
    # One whose own game only waits for a report has had its turn.
    had = {gang for game in state.waiting if game.stake == stake for gang in game.played.gangs}
    first = next(claim.by for claim in claims if claim.by in ids or claim.by not in had)
    if first not in ids and not queues.blocked_gangs(state).intersection(own):
        week.warn("battle.passes-over", where, first, "C8", gang=first, stake=stake)
    return [claim for claim in claims if own.get(claim.by) is claim]


def _stake(week: Week, battle: Battle, gangs: Sequence[Gang]) -> tuple[str, Where, list[Challenge]]:
    """The stake (empty if it cannot move), where it is named, and crossing challenges that end."""
    state, day = week.state, battle.played.date
    when, named = state.week_of(day), battle.entries_with("stake")
    where = named[0].where.at("stake") if named else battle.where
    pair = _crossing(week, battle)
    if not named:
        return _unnamed_stake(week, battle), where, pair
    text = named[0].stake
    late = when < week.number
    if (late and _changed_hands(week, battle, gangs, text)) or _won_by_others(week, battle, text):
        week.warn("battle.changed-hands", where, "", "M10", stake=text, gangs=[g.id for g in gangs])
        return "", where, []
    stake = week.names.stake(text, where, UNEXPLORED, NO_STAKE)
    own = [c for g in gangs for c in state.queue(g.id) if c.stake == stake and not c.rescue]
    own = [challenge for challenge in own if challenge.by in battle.played.gangs]
    if pair and not own and stake != NO_STAKE:
        crossing = [challenge.stake for challenge in pair]
        week.warn("battle.crossing-stays", where, "", "C9", stake=stake, stakes=crossing)
    if not (pair and own):
        return stake, where, []
    pair = [own[0] if challenge.by == own[0].by else challenge for challenge in pair]
    announced = not late or challenges.crossing_label(pair) in state.announced
    drawn = challenges.crossing_lot(week, pair) if announced else None
    if drawn and drawn.stake != stake:
        week.warn("battle.against-lot", where, drawn.by, "C9", stake=drawn.stake)
    return stake, where, pair


def _unnamed_stake(week: Week, battle: Battle) -> str:
    """That of the lot between crossing challenges. Any other game was for nothing."""
    if pair := _crossing(week, battle):
        drawn = challenges.crossing_lot(week, pair)
        return drawn.stake if drawn else ""
    state, (day, gangs, _) = week.state, battle.played
    queued = (c for gang in gangs for c in state.queue(gang) if c.by in gangs)
    between = [
        c.stake
        for c in queued
        if c.week <= state.week_of(day) and not week.timeline.came_after(c, day)
    ]
    if between:
        week.problems.warn("battle.challenge-stays", battle.where, stakes=between)
    return ""


def _crossing(week: Week, battle: Battle) -> list[Challenge]:
    day, gangs = battle.played.date, battle.played.gangs
    pair = challenges.crossing(week, *gangs) if len(gangs) == 2 else []
    later = any(c.week > week.state.week_of(day) or week.timeline.came_after(c, day) for c in pair)
    return [] if later else pair


def _changed_hands(week: Week, battle: Battle, gangs: Sequence[Gang], text: str) -> bool:
    state = week.state
    found = stake_names(week.state, [UNEXPLORED]).matches(text)
    carried = battle.carried is not None and battle.carried.stake == text != NO_STAKE
    if not found:  # a captive who has gone since is known only as a fighter, if at all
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


def _use_passes(week: Week, gangs: Sequence[str]) -> None:
    for challenge in week.state.challenges:
        if challenge.against in gangs:
            challenge.waived = False


def _log(week: Week, battle: Battle, stake: str) -> None:
    played, winner = battle.played, battle.winner
    scenario = battle.entries_with("scenario")
    facts = events.BattleFought(
        gangs=list(played.gangs),
        date=str(played.date),
        game=played.game,
        winner="" if winner == DRAW else winner,
        stake=stake,
        ratings={gang: week.state.gangs[gang].rating for gang in played.gangs},
        late=week.state.week_of(played.date) < week.number,
        accepted=battle.accepted.accepted if battle.accepted else "",
        scenario=scenario[0].scenario if scenario else "",
        tallies={g: dict(r.tallies) for g, r in sorted(battle.reports.items()) if r.tallies},
    )
    if stories := {
        g: without_phones(r.story) for g, r in sorted(battle.reports.items()) if r.story
    }:
        facts["stories"] = stories
    week.log(events.BATTLE, "", "M7", **facts)


def _take_reports(
    week: Week, battle: Battle, held: Mapping[str, Sequence[Territory]]
) -> dict[str, list[Fighter]]:
    """Gives each gang's newly dead."""
    halves = battle.carried.halves if battle.carried else {}
    dead = {id_: list(half.dead) for id_, half in halves.items()}
    for id_, report in sorted(battle.reports.items()):
        gang, tally = week.state.gangs[id_], week.tallies[id_]
        stamp = (battle.played.date, battle.order)
        if earlier := dead.get(id_):  # a report that is sent again buries nobody twice
            named = (
                name for name in report.fates.get("dead", ()) if not fighters.called(earlier, name)
            )
            report = replace(report, fates={**report.fates, "dead": tuple(named)})
        if report.ahead:
            rating = picked(report.figures, "rating")  # no upkeep changes it
            report = replace(report, figures=rating, entered=None, territories=None)
        outdated = report.figures and (
            reports.is_outdated(week, gang, report, *stamp)
            or week.has_later_game(id_, battle.played)
        )
        owed = tally.figures_owed
        if outdated:
            week.warn("report.stale", report.where, id_, "R1", gang=id_)
            report = reports.only_deaths(gang, report)
        try:
            reports.check(week, gang, report)
            reports.check_forward(gang, report)
            dead.setdefault(id_, []).extend(reports.take(week, gang, report, held[id_]).died)
        except CampaignError as error:
            week.problems.extend(error.problems)
        if outdated or report.ahead:
            tally.figures_owed = owed  # the newer figures have these deaths in them
        elif report.figures:
            tally.figures_from = stamp
    return dead
