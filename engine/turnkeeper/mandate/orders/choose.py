"""`choose`: an option for the empire, a city or a squad, in place of any other of its group."""

from turnkeeper.mandate.model.effects import spot_of
from turnkeeper.mandate.model.empires import Held
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.purchase import own_city
from turnkeeper.mandate.orders.use import Use
from turnkeeper.mandate.play.magic import Occasion, Spell
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.turn import Turn


class Choose(Use):
    verb, names = Verb.CHOOSE, "option"

    def carry_out(self, turn: Turn, side: Side) -> None:
        option, empire = turn.rules.options[self.what], side.empire
        city = own_city(side, self.city.id) if self.city else None
        squad = self.squads[0].id if self.squads else ""
        new = Held(option.id, city.id if city else "", squad, turn.number)
        own = (held for held in empire.options if (held.city, held.squad) == (new.city, squad))
        old = next((held for held in own if held.option in (option.id, *option.rivals)), None)
        if old and old.option == option.id:
            raise Refused("order.has-option", "choose", item=option.id)
        free = old.since + (turn.rules.options[old.option].cooldown or 1) if old else 0
        if turn.number < free:
            raise Refused("order.too-soon", "choose", item=option.id, turn=free)
        ware = self.checked(turn, Spell(side, self, option))
        price = option.switch_price if old else option.price
        self.pay(turn, side, ware, price, old.option if old else "")
        empire.options = (*(held for held in empire.options if held is not old), new)
        index_effects(turn, side)
        once = (effect for effect in option.effects if not effect.standing)
        turn.magic.pending += [(effect, Occasion(side.id, spot_of(city))) for effect in once]


ORDER = Choose
