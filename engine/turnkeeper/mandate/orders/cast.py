"""`cast`: a miracle. What it then does is in `play.miracles`."""

from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.orders import Ref
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.aims import AimedOrder, read_aims
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.aiming import count_use, need_ready
from turnkeeper.mandate.play.foresight import need_still_allowed
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.miracles import aimed_at, check_cast, work
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Occurrence, Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import J, only
from turnkeeper.mandate.rules.mechanisms import Mechanism


class Cast(AimedOrder):
    verb, names = Verb.CAST, "miracle"

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        god = author.reader.id("god", data.get("god"), where.at("god"))
        god = god or _god_with(author, what, where)
        miracle = author.directory.state.rules.miracles.get(what)
        return {"god": god, **(read_aims(author, miracle, data, where) if miracle else {})}

    def carry_out(self, turn: Turn, side: Side) -> None:
        miracle = turn.rules.miracles[self.what]
        spell = Spell(side, self, miracle)
        if not may_cast(turn.state, side.id, self.god, miracle.id):
            closed = miracle.id in turn.state.empires[self.god].god.closed
            code = "order.closed-miracle" if closed else "order.not-picked"
            raise Refused(code, "cast", item=miracle.id, god=self.god)
        if side.effects.lack(miracle) is not None:
            raise Refused("order.locked", "cast", item=miracle.id)
        need_ready(turn, side, miracle)
        check_cast(turn, spell)
        at, at_home = aimed_at(turn, spell), _is_at_home(turn, side, self)
        ware = prices.Ware("miracle", miracle.id, turn.city_of(at), at, at_home, self.god)
        need_still_allowed(turn, side, ware)
        price = prices.ware_price(side, ware, miracle.price).total
        if miracle.mechanism == Mechanism.COUNTER:
            price = miracle.price.J + self.amount
        prices.need_points(side, only(J, price))
        side.purse.spend(only(J, price))
        count_use(turn, side, miracle)
        if miracle.mechanism != Mechanism.COUNTER:
            prices.use_bargains(side, ware)
        side.occurrences.append(Occurrence("cast", at, self.own_city(side.id), miracle.id))
        if self.god != side.id and self.god in turn.sides:
            worship = Occurrence("worship", item=miracle.id, other=side.id)
            turn.sides[self.god].occurrences.append(worship)
        _add_faith(turn, self.god, price)
        self._work_unless_countered(turn, spell, price)

    def _work_unless_countered(self, turn: Turn, spell: Spell, price: int) -> None:
        """The cast ends each Antithesis on its god. One that holds its price in J cancels it."""
        side = spell.caster
        subject = self.subject(side.id, turn.name)
        watchers = [] if turn.rehearsing else turn.magic.spells.get(Mechanism.COUNTER, [])
        watchers = [w for w in watchers if not w.ended and self.god in w.cast.empires]
        stopped_by = [w.caster.id for w in watchers if w.cast.amount >= price]
        if stopped_by:
            turn.log(
                events.COUNTERED, side.id, "antithesis", order=subject, paid=price, by=stopped_by
            )
            side.works.fed.update(  # a rival blocked their points, so they do not lapse
                key
                for key, project in side.works.projects.items()
                if any(project.answers_to(target, turn.name) for target, _ in self.into)
            )
        else:
            turn.log(events.CAST, side.id, "faith", order=subject, paid=price)
            work(turn, spell)
        for watcher in watchers:
            if watcher.cast.amount >= price:
                refund(turn, watcher, watcher.cast.amount - price, "caught")
            else:
                refund(turn, watcher, watcher.cast.amount, "passed")


def _god_with(author: Author, miracle: str, where: Where) -> str:
    """The god to call on: the caster's own, or else the only one that offers the miracle."""
    state, caster = author.directory.state, author.empire.id
    if may_cast(state, caster, caster, miracle):
        return caster
    gods = [id_ for id_ in state.empires if may_cast(state, caster, id_, miracle)]
    if len(gods) > 1:
        author.reader.problems.error("order.which-god", where.at("cast"), item=miracle, gods=gods)
    closed = (id_ for id_, empire in state.empires.items() if miracle in empire.god.closed)
    return gods[0] if gods else next(closed, caster)


def may_cast(state: State, caster: str, god: str, miracle: str) -> bool:
    owner = state.empires[god].god
    return miracle in owner.open or (miracle in owner.closed and caster in (god, *owner.access))


def _add_faith(turn: Turn, god: str, points: int) -> None:
    empire, rate = turn.state.empires[god], turn.numbers_of(god).faith_per_point
    empire.god = empire.god._replace(faith=max(empire.god.faith + points * rate, 0))


def refund(turn: Turn, watcher: Spell, unspent: int, result: str) -> None:
    """Ends an Antithesis. Half of its unspent J comes back with the next income."""
    watcher.ended = True
    empire, number, half = watcher.caster.empire, watcher.cast.number, unspent // 2
    empire.windfall = empire.windfall.plus(only(J, half))
    _add_faith(turn, watcher.cast.god, -half)  # J that returns was not spent
    turn.log(events.REFUND, empire.id, "antithesis", number=number, result=result, points=half)


def _is_at_home(turn: Turn, side: Side, cast: Cast) -> bool:
    """Whether it is aimed at the caster's own pool, city, land, or squads that stay on it."""
    owners = turn.map.owners

    def stays_home(squad: Ref) -> bool:
        order = side.orders.squad_order(squad.id)
        if squad.empire != side.id or order is None:
            return squad.empire == side.id
        hexes = (h for leg in order.mission.legs for h in (*leg.hexes, leg.goal) if h is not None)
        leaves = any(leg.action != "brighten" for leg in order.mission.legs)
        return not (order.mission.hunt or leaves) and all(owners[h] == side.id for h in hexes)

    return (
        (cast.city is None or cast.city.empire == side.id)
        and (cast.at is None or owners[cast.at] == side.id)
        and all(empire == side.id for empire in cast.empires)
        and all(map(stays_home, cast.squads))
        and not (cast.roll and not cast.squads)
    )


ORDER = Cast
