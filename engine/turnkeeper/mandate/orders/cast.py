"""`cast`: a miracle. What it then does is in `play.miracles`."""

from collections.abc import Mapping
from typing import Any, ClassVar

from turnkeeper.core.data import Data, given
from turnkeeper.core.problems import Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.orders import Invocation, Ref
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.aims import read_aims
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.conditions import condition_data
from turnkeeper.mandate.orders.keys import AMOUNT, HEX, Key, key, listed, number, text
from turnkeeper.mandate.orders.verb_order import VerbOrder
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.aiming import count_use, need_ready
from turnkeeper.mandate.play.foresight import need_still_allowed
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.miracles import aimed_at, check_cast, work
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Occurrence, Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import J, only
from turnkeeper.mandate.rules.hexes import Namer
from turnkeeper.mandate.rules.mechanisms import Mechanism

_SHARES = {"type": "object", "maxProperties": 50, "additionalProperties": number(1, 1000)}


class Cast(Invocation, VerbOrder):
    verb, names = Verb.CAST, "miracle"
    keys: ClassVar[Mapping[str, Key]] = {
        "cast": key(text(), "Cast this miracle.", "сотворить", "чудо"),
        "god": key(text(), "Whose miracle it is. By default, one's own or the only one's.", "бог"),
        "city": key(text(), "The city; another empire's is empire/city.", "город"),
        "squad": key(
            text(), "The squad or army; another empire's is empire/squad.", "army", "отряд", "армия"
        ),
        "at": key(HEX, "The hex.", "hex", "где", "гекс"),
        "empire": key(
            listed(text(), 2),
            "The empire or god that it is aimed at; two for Astral Shock.",
            "empires",
            "империя",
            "против",
        ),
        "amount": key(
            text(),
            "Antithesis: the J to invest. Predestination: the roll's total, or a key technology.",
            "value",
            "сколько",
            "значение",
        ),
        "gain": key(AMOUNT, "The points to gain.", "получить"),
        "into": {
            "description": "What the miracle's points go into, or how many go into each.",
            "anyOf": [listed(text(), 50), _SHARES],
            "x-aliases": ["во что", "куда"],
        },
        "when": key(
            {"$ref": "defs.json#/$defs/condition"},
            "When it fires; for Egoism, when it ends.",
            *("until", "если", "когда", "условие", "пока не"),
        ),
        "attack": key(number(0, 100), "Divine Might: the points for Attack.", "атака"),
        "defence": key(
            number(0, 100), "Divine Might: the points for Defence.", "defense", "защита"
        ),
        "roll": key(
            text(400),
            "Predestination: attack or defence of the squad or empire, or a roll's label.",
            "бросок",
        ),
        "substitutes": key(
            listed(text(), 200),
            "Egoism: the squads that die in its place, in order.",
            "substitute",
            "замена",
        ),
    }

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        god = author.reader.id("god", data.get("god"), where.at("god"))
        god = god or _god_with(author, what, where)
        miracle = author.directory.state.rules.miracles.get(what)
        return {"god": god, **(read_aims(author, miracle, data, where) if miracle else {})}

    def printed(self, name: Namer) -> dict[str, Any]:
        shares = dict(self.into)
        return given(
            god=self.god,
            city=self.city and str(self.city),
            squad=self.army or next(map(str, self.squads), ""),
            at=None if self.at is None else name(self.at),
            empire=list(self.empires),
            amount=self.key or (str(self.amount) if self.amount else ""),
            gain=str(self.gain) if self.gain else "",
            into=shares if any(shares.values()) else list(shares),
            when=self.when and condition_data(self.when, name),
            attack=self.boost.attack or None,
            defence=self.boost.defence or None,
            roll="" if self.key else self.roll,
            substitutes=list(self.substitutes),
        )

    def carry_out(self, turn: Turn, side: Side) -> None:
        """Raises `Refused` before anything is paid."""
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
        price = prices.ware_price(side, ware, miracle.price)
        price = only(
            J,
            miracle.price.J + self.amount
            if miracle.mechanism == Mechanism.COUNTER
            else price.total,
        )
        prices.need_points(side, price)
        side.purse.spend(price)
        count_use(turn, side, miracle)
        if miracle.mechanism != Mechanism.COUNTER:
            prices.use_bargains(side, ware)
        side.annals.append(Occurrence("cast", at, self.own_city(side.id), miracle.id))
        if self.god != side.id and self.god in turn.sides:
            turn.sides[self.god].annals.append(
                Occurrence("worship", item=miracle.id, other=side.id)
            )
        _add_faith(turn, self.god, price.J)
        subject = self.subject(side.id, turn.name)
        watchers = [] if turn.rehearsing else turn.magic.spells.get(Mechanism.COUNTER, [])
        watchers = [w for w in watchers if not w.ended and self.god in w.cast.empires]
        stopped_by = [w.caster.id for w in watchers if w.cast.amount >= price.J]
        if stopped_by:
            turn.log(
                events.COUNTERED, side.id, "antithesis", order=subject, paid=price.J, by=stopped_by
            )
            side.works.fed.update(  # a rival blocked their points, so they do not lapse
                key
                for key, project in side.works.projects.items()
                if any(project.answers_to(target, turn.name) for target, _ in self.into)
            )
        else:
            turn.log(events.CAST, side.id, "faith", order=subject, paid=price.J)
            work(turn, spell)
        for watcher in watchers:
            caught = watcher.cast.amount >= price.J
            refund(
                turn,
                watcher,
                watcher.cast.amount - (price.J if caught else 0),
                "caught" if caught else "passed",
            )


def _god_with(author: Author, miracle: str, where: Where) -> str:
    """The caster's own, or else the only one that offers the miracle."""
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
    empire, side = turn.empire(god), turn.sides.get(god)
    rate = (side.effects.numbers() if side else turn.rules.numbers).faith_per_point
    empire.god = empire.god._replace(faith=max(empire.god.faith + points * rate, 0))


def refund(turn: Turn, watcher: Spell, unspent: int, result: str) -> None:
    watcher.ended = True
    empire = watcher.caster.empire
    empire.windfall = empire.windfall.plus(only(J, unspent // 2))
    _add_faith(turn, watcher.cast.god, -(unspent // 2))  # J that returns was not spent
    turn.log(
        events.REFUND,
        empire.id,
        "antithesis",
        number=watcher.cast.number,
        result=result,
        points=unspent // 2,
    )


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
