"""`concede`: the defender gives up a stake without a game (C8)."""

from dataclasses import dataclass

from turnkeeper.core.problems import refusal
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import stakes
from turnkeeper.underhive.play.challenges import concede, lapses_for_battle, live
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class Concede(Entry):
    verb, headlined = Verb.CONCEDE, ("stake",)

    gang: str
    stake: str
    to: str = ""

    def apply(self, week: Week) -> None:
        """Give the stake to its challenger. `gang` may be the defender or the challenger."""
        state, where = week.state, self.where.at("stake")
        gang = week.names.gang(self.gang, self.where.at("concede"))
        stake = week.names.stake(self.stake, where, UNEXPLORED)
        holder = state.holder_of(stake)
        if not holder:
            raise refusal("challenge.claim-conceded", where, stake=stake)
        if self.to and gang.id != holder:
            raise refusal("challenge.other-holder", self.where.at("concede"), stake=stake)
        if self.to or gang.id != holder:
            challenger = week.names.gang(self.to, self.where.at("to")) if self.to else gang
            challenge = live(week, challenger, stake, where)
            if not self.to:
                facts = {"gang": gang.id, "holder": holder, "stake": stake}
                week.problems.warn("challenge.conceded-to", self.where.at("concede"), **facts)
        elif rivals := [c for c in state.queue(holder) if c.stake == stake]:
            challenge = rivals[0]
        else:
            raise refusal("challenge.unchallenged", where, stake=stake)
        if not lapses_for_battle(week, stake, where):
            concede(week, challenge, where)
            stakes.award(week, stake, challenge.by, "C8")


ENTRY = Concede
