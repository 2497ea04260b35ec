"""`prayer`: the leader prays after a battle, if the week's event allows it (M12)."""

from dataclasses import dataclass

from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import EVENT, Entry
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class Prayer(Entry):
    verb = Verb.PRAYER

    gang: str
    rolled: int = 0

    @property
    def mentions(self) -> list[str]:
        return [*super().mentions, EVENT]

    def apply(self, week: Week) -> None:
        where = self.where.at("prayer")
        gang, event = week.names.gang(self.gang, where), week.rules.event(week.state.event)
        tally = week.tallies[gang.id]
        if not event.prayer_roll:
            raise refusal("week.no-prayer", where)
        fought = sum(
            gang.id in b.played.gangs and b.order <= week.timeline.position and not b.carried
            for b in week.battles
        )
        if tally.prayers >= fought:
            raise refusal("week.prayer-needs-battle", where, gang=gang.id)
        tally.prayers = fought
        label = f"prayer/{gang.id}/{fought}"
        faces = (self.rolled,) if self.rolled else week.rolls.throw(label, 1, 6, gang.id, "M12")
        if faces is None:
            week.log(events.PRAYER, gang.id, "M12", how="pending")
            return
        heard = faces[0] >= event.prayer_roll
        if heard:
            gang.inspired = event.prayer_bonus
        how = "heard" if heard else "unheard"
        week.log(events.PRAYER, gang.id, "M12", how=how, face=faces[0], bonus=event.prayer_bonus)


ENTRY = Prayer
