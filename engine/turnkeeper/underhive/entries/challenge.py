"""`challenge`: for a territory or a captive, or a claim on neutral land (C4-C7)."""

from dataclasses import dataclass

from turnkeeper.core.problems import Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import UNEXPLORED, Challenge
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play.week import Week

EARLY_DAYS = 3  # Monday to Wednesday, in a week that starts on Monday


@dataclass(frozen=True)
class ChallengeEntry(Entry):
    verb, headlined = Verb.CHALLENGE, ("stake",)

    gang: str
    stake: str
    against: str = ""

    def apply(self, week: Week) -> None:
        state, where = week.state, self.where.at("stake")
        gang = week.names.gang(self.gang, self.where.at("challenge"))
        stake = week.names.stake(self.stake, where, UNEXPLORED)
        holder = state.holder_of(stake)
        if self.against and week.names.gang(self.against, self.where.at("against")).id != holder:
            raise refusal("challenge.other-holder", self.where.at("against"), stake=stake)
        check_issue(week, gang, stake, where)
        challenge = Challenge(gang.id, stake, week.number, holder, stake in state.captives)
        if any(c.stake == stake and c.week == week.number for c in state.issued_by(gang.id)):
            week.problems.warn("challenge.second-claim", where, gang=gang.id)
        state.challenges.append(challenge)
        if self.day:
            week.timeline.issued_on[challenge] = self.day
            late = (self.day - state.first_day(week.number)).days >= EARLY_DAYS
            # A holiday week is added to every deadline as it is.
            if late and holder and state.late_challenges == "next-week" and not week.holidays:
                challenge.extended = 1
        week.tallies[gang.id].used += 1
        if holder:
            due, how = state.due(challenge), "rescue" if challenge.rescue else "territory"
            week.log(
                events.CHALLENGED,
                gang.id,
                "C6",
                how=how,
                stake=stake,
                against=holder,
                due=due,
                date=str(state.last_day(due)),
            )
        else:
            week.log(events.CHALLENGED, gang.id, "C7", how="claim", stake=stake)


def check_issue(week: Week, gang: Gang, stake: str, where: Where) -> None:
    """Raises CampaignError if the gang may not challenge for this stake now. Changes nothing."""
    state, holder = week.state, week.state.holder_of(stake)
    captive = state.captives.get(stake)
    if stake == UNEXPLORED and not state.unexplored:
        raise refusal("stake.none-unexplored", where)
    if captive and captive.gang != gang.id:
        raise refusal("challenge.not-its-fighter", where, stake=stake, owner=captive.gang)
    if holder == gang.id:
        raise refusal("challenge.own-land", where, gang=gang.id, stake=stake)
    if holder and gang.shares_player(state.gangs[holder]):
        raise refusal("gang.same-player", where, gang=gang.id, other=holder, player=gang.player)
    tally = week.tallies[gang.id]
    facts = {"gang": gang.id, "stake": stake, "week": week.number + 1, "date": str(week.next_opens)}
    if stake != UNEXPLORED:
        if any(challenge.stake == stake for challenge in state.issued_by(gang.id)):
            raise refusal("challenge.twice", where, **facts)
        if (gang.id, stake) in week.timeline.ended:
            raise refusal("challenge.ended-this-week", where, **facts)
    if holder and week.tallies[holder].protected:
        raise refusal("challenge.protected", where, holder=holder, **facts)
    if not tally.free:
        code = "challenge.no-slot" if gang.fighters else "challenge.no-fighters"
        if tally.event_slots < 0:
            code, facts["event"] = "challenge.slots-cut", state.event
        raise refusal(code, where, slots=tally.slots, used=tally.used, **facts)


ENTRY = ChallengeEntry
