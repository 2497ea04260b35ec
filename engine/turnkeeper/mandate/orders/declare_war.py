"""`declare-war`: a war with another empire, from next turn."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.model.state import war_between
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.treaties import need_no_truce
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType


class DeclareWar(Declaration):
    verb, names, rule = Verb.DECLARE_WAR, "empire", "war"

    def check(self, turn: Turn, side: Side) -> None:
        if self.what == side.id:
            raise Refused("order.self", self.verb.value)
        if turn.start.state.at_war(side.id, self.what):
            raise Refused("order.at-war", self.verb.value, empire=self.what)
        # The war would start next turn, so a ban that starts then counts as well.
        lasting = (b.effect for b in side.empire.effects if b.effect.type == EffectType.FORBID)
        new = (e for e in lasting if not e.affects and side.effects.allows(e, None))
        bans = [e for e in (*side.effects.listed(EffectType.FORBID), *new) if "war" in e.of]
        for ban in side.effects.settled(bans, Spot()):
            raise Refused("order.forbidden", self.verb.value, by=ban.source)
        need_no_truce(turn, side, self.what)

    def take_effect(self, turn: Turn, side: Side) -> None:
        if not turn.state.at_war(side.id, self.what):  # both may have declared it
            turn.state.wars += (war_between(side.id, self.what),)
            turn.log(events.WAR, "", "war", empire=side.id, other=self.what)


ORDER = DeclareWar
