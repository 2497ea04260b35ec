"""`captive`: its holder puts it to work, sells, ransoms or frees it."""

from dataclasses import dataclass

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import Names
from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.gangs import SOLD, Mishap
from turnkeeper.underhive.model.stakes import Captive
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import challenges, fighters, queues, stakes
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class CaptiveEntry(Entry):
    verb, subject = Verb.CAPTIVE, "captive"

    captive: str
    action: str
    mine: str = ""
    confirmed: str = ""
    cost: int | None = None
    credits: int = 0

    @classmethod
    def worded(cls, data: Data, speaker: Speaker) -> Data:
        return {**data, "action": speaker.say(f"entry.to-{data['action']}")}

    def apply(self, week: Week) -> None:
        names = Names("captive", ((id_, [c.name]) for id_, c in week.state.captives.items()))
        where = self.where.at("captive")
        captive = week.state.captives[names.need(self.captive, where)]
        if self.credits and self.action != "ransom":
            raise refusal("captive.not-a-ransom", self.where.at("credits"))
        if self.action == "work":
            _put_to_work(week, captive, self)
        elif challenges.lapses_for_battle(week, captive.id, where):
            return
        elif self.action == "sell":
            _sell(week, captive, self)
        elif self.action == "ransom":
            _ransom(week, captive, self)
        else:
            for rescue in [c for c in week.state.challenges if c.stake == captive.id]:
                challenges.concede(week, rescue, where)
            stakes.free(week, captive, "C5", "released")


def _put_to_work(week: Week, captive: Captive, entry: CaptiveEntry) -> None:
    state, where = week.state, entry.where.at("mine" if entry.mine else "action")
    boons = {land.id: state.boon(land).income for land in state.land_of(captive.holder)}
    mines = [id_ for id_, income in boons.items() if income and income.per_worker]
    if entry.mine:
        mines = [id_ for id_ in mines if id_ == week.names.stake(entry.mine, where)]
    if not mines:
        raise refusal("captive.no-mine", where, gang=captive.holder)
    if len(mines) > 1:
        raise refusal("captive.which-mine", where, mines=mines)
    if captive.works == mines[0]:
        raise refusal("captive.works-already", where, stake=captive.id)
    captive.works, captive.worked = mines[0], True
    week.log(events.PUT_TO_WORK, captive.holder, "M11", stake=captive.id, mine=mines[0])


def _ransom(week: Week, captive: Captive, entry: CaptiveEntry) -> None:
    owner, price = week.state.gangs[captive.gang], entry.credits
    if not price:
        raise refusal("file.missing-key", entry.where, keys=["credits"])
    if owner.left:
        raise refusal("gang.left", entry.where.at("captive"), gang=owner.id, week=owner.left)
    if price > (has := owner.balance + week.tallies[owner.id].credits):
        week.problems.warn("captive.dear", entry.where.at("credits"), gang=owner.id, credits=has)
    week.tallies[owner.id].credits -= price
    week.tallies[captive.holder].credits += price
    week.log(events.RANSOMED, owner.id, "C5", stake=captive.id, old=captive.holder, credits=price)
    stakes.free(week, captive, "C5")


def _sell(week: Week, captive: Captive, entry: CaptiveEntry) -> None:
    state, where, prices = week.state, entry.where.at("action"), week.rules.prices
    owner, holder = state.gangs[captive.gang], state.gangs[captive.holder]
    if captive.worked:
        raise refusal("captive.worker", where, stake=captive.id)
    if not entry.confirmed and any(c.stake == captive.id for c in state.challenges):
        raise refusal("captive.rescue-live", where, stake=captive.id)
    named = fighters.called(owner.fighters, captive.fighter)
    listed = [fighter.cost for fighter in named if fighter.status != "dead"]
    if entry.cost is None and not any(listed):
        raise refusal("captive.no-cost", where, stake=captive.id)
    cost = listed[0] if entry.cost is None else entry.cost
    venators = week.rules.is_venator(holder.house)
    price = prices.share(cost, prices.captive_bounty_percent if venators else prices.sale_percent)
    del state.captives[captive.id]
    week.tallies[holder.id].credits += price
    week.log(
        events.SOLD,
        holder.id,
        "M38" if venators else "C5",
        reason=entry.confirmed,
        stake=captive.id,
        old=owner.id,
        cost=cost,
        credits=price,
    )
    queues.void(week, captive.id)
    fighters.suffer(week, owner, Mishap(captive.fighter, SOLD))


ENTRY = CaptiveEntry
