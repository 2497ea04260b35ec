"""`withdraw`: a gang takes its own challenge back (C4)."""

from dataclasses import dataclass

from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import queues
from turnkeeper.underhive.play.challenges import live
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class Withdraw(Entry):
    verb, headlined = Verb.WITHDRAW, ("stake",)

    gang: str
    stake: str

    def apply(self, week: Week) -> None:
        gang = week.names.gang(self.gang, self.where.at("withdraw"))
        challenge = live(week, gang, self.stake, self.where.at("stake"))
        tally = week.tallies[gang.id]
        how = "given-up" if week.owed(gang.id) else "withdrawn"
        tally.owed = max(tally.owed - 1, 0)
        queues.end(week, challenge, how, "C4")


ENTRY = Withdraw
