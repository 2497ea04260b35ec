"""What a counted battle does: challenges, the stake, the reports, captives and activity."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from turnkeeper.core.names import fold, make_id
from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Fighter, Gang
from turnkeeper.underhive.model.meetings import DRAW, Lineup, Meeting
from turnkeeper.underhive.model.names import stake_names
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, Challenge, Territory
from turnkeeper.underhive.play import captives, challenges, fighters, queues, reports, stakes
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT


def fight(week: Week, meeting: Meeting) -> None:
    state, played = week.state, meeting.played
    when = state.week_of(played.date)
    left_since = any(week.tallies[gang].left_at > meeting.order for gang in played.gangs)
    late = when < week.number or left_since
    gangs = opponents(week, played.gangs, meeting.where.at("battle"), late=late)
    for gang in gangs:
        if when < gang.joined:
            raise refusal("battle.before-joining", meeting.where.at("date"), gang=gang.id)
    stake, where, crossed = _stake(week, meeting, gangs)
    contested = stake not in ("", NO_STAKE)
    settled = check_stake(week, gangs, stake, where, when, meeting.order) if contested else []
    meeting.sides = {gang.id: lineup(week, gang) for gang in gangs}
    held = {gang.id: _held_going_in(week, meeting, gang.id) for gang in gangs}
    _log(week, meeting, stake if contested else "")
    for challenge in settled:
        if challenge.against and not crossed:
            challenges.warn_out_of_order(week, challenge, where)
    queues.spend(
        week,
        [*settled, *(c for c in crossed if c not in settled)],
        "played",
        "C9" if crossed else "C4",
    )
    if contested:
        if not state.holder_of(stake):
            _use_passes(week, played.gangs)
        if meeting.winner != DRAW and not state.gangs[meeting.winner].left:
            stakes.award(week, stake, meeting.winner, "C5" if settled else "C3", played.date)
    dead = _take_reports(week, meeting, held)
    captives.record(week, meeting)
    _count_corpses(week, meeting, dead)
    for gang in gangs:
        gang.last_fought = max(gang.last_fought, when)
        gang.excused = tuple(excused for excused in gang.excused if excused > gang.last_fought)
        # A prayer said after this battle, while its reports were still owed, waits for the next.
        if when == week.number and week.tallies[gang.id].inspired_at < meeting.order:
            gang.inspired = 0
    state.played.append(played)


def lineup(week: Week, gang: Gang) -> Lineup:
    return Lineup(gang.rating, gang.fighters, fighters.free_fighters(week, gang))


def _held_going_in(week: Week, meeting: Meeting, gang: str) -> list[Territory]:
    """The land whose boons a report includes, whatever has changed hands since the battle."""
    day = meeting.played.date
    late = week.state.week_of(day) < week.number

    def holder(land: Territory) -> str:
        after = late or week.timeline.moved_at.get(land.id, -1) > meeting.order
        return land.former if after and land.since and land.since > day else land.holder

    concerned = (t for t in week.state.territories.values() if gang in (t.holder, t.former))
    held = [replace(land, holder=gang) for land in concerned if holder(land) == gang]
    return [Territory(SETTLEMENT, SETTLEMENT, gang), *held]


def opponents(week: Week, texts: Sequence[str], where: Where, *, late: bool = False) -> list[Gang]:
    gangs = [week.names.gang(text, where, may_have_left=late) for text in texts]
    for one, other in combinations(gangs, 2):
        if one.shares_player(other):
            raise refusal("gang.same-player", where, gang=one.id, other=other.id, player=one.player)
    return gangs


def check_stake(
    week: Week, gangs: Sequence[Gang], stake: str, where: Where, when: int, position: int
) -> list[Challenge]:
    """Refuse a stake that these gangs may not fight for. Gives the challenges that it settles.

    The battle was played in the week `when`, and first heard of at `position`.
    """
    state, ids = week.state, [gang.id for gang in gangs]
    holder, captive = state.holder_of(stake), state.captives.get(stake)
    for needed in filter(None, (holder, captive and captive.gang)):
        if needed not in ids:
            raise refusal("battle.side-absent", where, stake=stake, gang=needed)
    if holder:
        return [
            c for c in state.queue(holder) if c.stake == stake and c.by in ids and c.week <= when
        ]
    if stake == UNEXPLORED and not state.unexplored:
        raise refusal("stake.none-unexplored", where)
    for gang in ids:
        # A challenge from a late battle's own week may have come after it.
        queue = [c for c in state.queue(gang) if when == week.number or c.week < when]
        if waiting := [
            c.stake for c in queue if not (c.waived or week.timeline.came_after(c, position))
        ]:
            raise refusal("battle.has-queue", where, gang=gang, waiting=waiting)
    claims = [claim for claim in state.claims().get(stake, ()) if claim.week <= when]
    own = {claim.by: claim for claim in reversed(claims) if claim.by in ids}
    if not own:
        raise refusal("battle.no-claim", where, stake=stake)
    # A claimant who was challenged after the battle has lost its place only since.
    if claims[0].by not in ids and not queues.blocked_gangs(state).intersection(own):
        week.warn("battle.passes-over", where, claims[0].by, "C8", gang=claims[0].by, stake=stake)
    return [claim for claim in claims if own.get(claim.by) is claim]


def _stake(
    week: Week, meeting: Meeting, gangs: Sequence[Gang]
) -> tuple[str, Where, list[Challenge]]:
    """The stake (empty if it cannot move), where it is named, and crossing challenges that end."""
    state, day = week.state, meeting.played.date
    when, named = state.week_of(day), meeting.saying("stake")
    where = named[0].where.at("stake") if named else meeting.where
    pair = challenges.crossing(week, *meeting.played.gangs) if len(gangs) == 2 else []
    if any(c.week > when or week.timeline.came_after(c, meeting.order) for c in pair):
        pair = []
    if not named:
        drawn = challenges.crossing_lot(week, pair) if pair else None
        queued = (c for g in gangs for c in state.queue(g.id) if c.by in meeting.played.gangs)
        between = [c.stake for c in queued if not week.timeline.came_after(c, meeting.order)]
        if between and not pair:
            week.problems.warn("battle.challenge-stays", where, stakes=between)
        return drawn.stake if drawn else "", where, pair
    text = named[0].stake
    late = when < week.number
    if (late and _changed_hands(week, meeting, gangs, text)) or _gone_since(week, meeting, text):
        week.warn("battle.changed-hands", where, "", "M10", stake=text, gangs=[g.id for g in gangs])
        return "", where, []
    stake = week.names.stake(text, where, UNEXPLORED, NO_STAKE)
    own = [c for g in gangs for c in state.queue(g.id) if c.stake == stake and not c.rescue]
    own = [challenge for challenge in own if challenge.by in meeting.played.gangs]
    if not (pair and own):
        return stake, where, []
    pair = [own[0] if challenge.by == own[0].by else challenge for challenge in pair]
    drawn = challenges.crossing_lot(week, pair) if when == week.number else None
    if drawn and drawn.stake != stake:
        week.warn("battle.against-lot", where, drawn.by, "C9", stake=drawn.stake)
    return stake, where, pair


def _changed_hands(week: Week, meeting: Meeting, gangs: Sequence[Gang], text: str) -> bool:
    state = week.state
    found = stake_names(week.state, [UNEXPLORED]).matches(text)
    if not found:  # a captive who has gone home since is known only as a fighter
        names = {fold(make_id(fighter.name)) for gang in gangs for fighter in gang.fighters}
        return fold(make_id(text)) in names
    if found == [UNEXPLORED]:
        return not state.unexplored
    held = state.territories.get(found[0]) or state.captives[found[0]]
    return len(found) == 1 and held.since is not None and held.since > meeting.played.date


def _gone_since(week: Week, meeting: Meeting, text: str) -> bool:
    """Whether the stake left these gangs' reach while the battle waited for its reports."""
    moved = {
        fold(stake): stake for stake, at in week.timeline.moved_at.items() if at > meeting.order
    }
    if not moved:
        return False
    found = stake_names(week.state, [UNEXPLORED]).matches(text) or [make_id(text)]
    stake = moved.get(fold(found[0])) if len(found) == 1 else None
    return stake is not None and week.state.holder_of(stake) not in meeting.played.gangs


def _use_passes(week: Week, gangs: Sequence[str]) -> None:
    for challenge in week.state.challenges:
        if challenge.against in gangs:
            challenge.waived = False


def _log(week: Week, meeting: Meeting, stake: str) -> None:
    played, winner = meeting.played, meeting.winner
    scenario = meeting.saying("scenario")
    week.log(
        events.BATTLE,
        "",
        "M7",
        gangs=list(played.gangs),
        date=str(played.date),
        game=played.game,
        winner="" if winner == DRAW else winner,
        stake=stake,
        ratings={gang: week.state.gangs[gang].rating for gang in played.gangs},
        late=week.state.week_of(played.date) < week.number,
        accepted=meeting.accepted.accepted if meeting.accepted else "",
        scenario=scenario[0].scenario if scenario else "",
        tallies={g: dict(r.tallies) for g, (_, r) in sorted(meeting.reports.items()) if r.tallies},
    )


def _take_reports(
    week: Week, meeting: Meeting, held: Mapping[str, Sequence[Territory]]
) -> dict[str, list[Fighter]]:
    """Gives each gang's newly dead."""
    dead, when = {}, week.state.week_of(meeting.played.date)
    for id_, (position, report) in sorted(meeting.reports.items()):
        gang, tally = week.state.gangs[id_], week.tallies[id_]
        stamp = (meeting.played.date, meeting.order)
        # Figures from before an upkeep that newer ones include would lose its income.
        before_upkeep = max(when, (report.entered or 0) + 1) <= gang.entered
        outdated = stamp < tally.figures_from or position < tally.updated_at or before_upkeep
        if report.figures and outdated:
            week.warn("report.stale", report.where, id_, "R1", gang=id_)
            report = _only_deaths(gang, report)
        try:
            reports.check(week, gang, report)
            reports.check_forward(gang, report)
            dead[id_] = reports.take(week, gang, report, held[id_]).died
        except CampaignError as error:
            week.problems.extend(error.problems)
        if report.figures:
            tally.figures_from = stamp
    return dead


def _only_deaths(gang: Gang, report: Report) -> Report:
    """All that an outdated report can still add: the dead stay dead."""
    alive = [fighter for fighter in gang.fighters if fighter.status != "dead"]
    dead = tuple(name for name in report.fates.get("dead", ()) if fighters.called(alive, name))
    return replace(
        report, roster=None, figures={}, territories=None, hired=(), fates={"dead": dead}
    )


def _count_corpses(week: Week, meeting: Meeting, dead: Mapping[str, list[Fighter]]) -> None:
    """A death may be known from the killer's tally, from the victim's roster, or from both."""
    state, gangs, prices = week.state, meeting.played.gangs, week.rules.prices
    killed = {
        gang: report.tallies.get("killed", 0) for gang, (_, report) in meeting.reports.items()
    }
    total = 0
    for gang in gangs:
        tally, seen = week.tallies[gang], len(dead.get(gang, ()))
        fresh = max(seen - tally.unseen_dead, 0)  # the rest fell in an earlier game, and counted
        told = sum(killed.values()) - killed.get(gang, 0) if len(gangs) == 2 else 0
        tally.unseen_dead = max(tally.unseen_dead - seen, 0) + max(told - fresh, 0)
        total += max(told, fresh)
    for gang in gangs:
        week.tallies[gang].corpses += max(total, sum(killed.values()))
        enemies = [fighter for other in gangs if other != gang for fighter in dead.get(other, ())]
        if enemies and len(gangs) == 2 and week.rules.is_venator(state.gangs[gang].house):
            bounty = sum(prices.share(f.cost, prices.dead_bounty_percent) for f in enemies)
            week.log(events.BOUNTY, gang, "M38", fighters=[f.name for f in enemies], credits=bounty)
