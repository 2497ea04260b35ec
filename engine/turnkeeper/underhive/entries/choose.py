"""`choose`: the holder's standing choice for a Dome's dice or a Gambling Den's suit."""

from dataclasses import dataclass

from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class Choose(Entry):
    verb, subject = Verb.CHOOSE, "territory"

    territory: str
    dice: int = 0
    suit: str = ""

    def apply(self, week: Week) -> None:
        where = self.where.at("choose")
        stake = week.names.stake(self.territory, where)
        land = week.state.territories.get(stake)
        income = land and week.state.boon(land).income
        if not (land and income and (income.most_dice or income.cards)):
            raise refusal("stake.no-choice", where, stake=stake)
        if income.cards:
            if self.dice or not self.suit:
                raise refusal("stake.choose-suit", where, stake=stake)
            land.suit = self.suit
            week.log(events.CHOSEN, land.holder, "M11", how="suit", stake=stake, suit=land.suit)
        else:
            if self.suit or not 1 <= self.dice <= income.most_dice:
                raise refusal("stake.choose-dice", where, stake=stake, most=income.most_dice)
            land.dice = self.dice
            week.log(events.CHOSEN, land.holder, "M11", how="dice", stake=stake, count=land.dice)


ENTRY = Choose
