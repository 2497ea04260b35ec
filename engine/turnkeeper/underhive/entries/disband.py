"""`disband`: a gang leaves the campaign, and gives up its land and captives (M8)."""

from dataclasses import dataclass
from typing import ClassVar

from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import queues, stakes
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class Disband(Entry):
    verb = Verb.DISBAND
    triumph: ClassVar[bool] = False

    gang: str
    reason: str = ""

    def apply(self, week: Week) -> None:
        state, where = week.state, self.where.at(self.verb.value)
        gang, rule = week.names.gang(self.gang, where), "M28" if self.triumph else "M8"
        how = "triumph" if self.triumph else "disbanded"
        week.log(events.LEFT, gang.id, rule, how=how, reason=self.reason)
        if self.triumph and gang.rating < week.rules.triumph_rating:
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
        gang.left, gang.triumph = week.number, self.triumph


ENTRY = Disband
