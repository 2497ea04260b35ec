"""`declare-war`."""

from collections.abc import Mapping
from typing import ClassVar

from turnkeeper.mandate import events
from turnkeeper.mandate.model.state import war_between
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.orders.keys import Key, key, text
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn


class DeclareWar(Declaration):
    verb, names, rule = Verb.DECLARE_WAR, "empire", "war"
    keys: ClassVar[Mapping[str, Key]] = {
        "declare-war": key(text(), "Declare war on this empire, from next turn.", "объявить войну")
    }

    def check(self, turn: Turn, side: Side) -> None:
        if self.what == side.id:
            raise Refused("order.self", self.verb.value)
        if turn.dawn.state.at_war(side.id, self.what):
            raise Refused("order.at-war", self.verb.value, empire=self.what)

    def take_effect(self, turn: Turn, side: Side) -> None:
        if not turn.state.at_war(side.id, self.what):  # both may have declared it
            turn.state.wars += (war_between(side.id, self.what),)
            turn.log(events.WAR, "", "war", empire=side.id, other=self.what)


ORDER = DeclareWar
