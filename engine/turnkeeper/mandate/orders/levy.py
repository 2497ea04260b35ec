"""What `recruit` and `command` share: a squad takes the field with a mission."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.names import is_id
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.empires import UNARMED, City, Project, Veteran
from turnkeeper.mandate.model.orders import ACTIONS, Leg, Mission, Ref, SquadOrder
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.purchase import Deal, Purchase, need_open, own_city
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.movement import reach_from
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.room import has_room, slots_from
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Equipment
from turnkeeper.mandate.rules.values import Reader


@dataclass(frozen=True, kw_only=True)
class Levy(SquadOrder, Purchase):
    """An order that pays for a squad.

    A kept squad pays only its upkeep, and a revived one pays only for its equipment.
    """

    names = "squad"

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        return {
            "city": author.reader.id("city", data.get("city"), where.at("city")),
            "design": author.reader.id("design", data.get("design"), where.at("design")),
            **super().details(author, what, data, where),
            "mission": _read_mission(author, data, where),
            "title": "" if is_id(data[cls.verb]) else data[cls.verb],
        }

    @abstractmethod
    def check(self, side: Side, kept: Veteran | None, revived: Veteran | None) -> None:
        """Raises `Refused` if this verb is not the one for such a squad."""

    def deal(self, turn: Turn, side: Side) -> Deal:
        empire, id_ = side.empire, self.what
        if id_ in side.army.squads:
            raise Refused("order.same-squad", self.verb.value, squad=id_)
        kept = empire.kept.get(id_)
        revived = empire.fallen[id_] if id_ in side.army.revived else None
        self.check(side, kept, revived)
        earlier = side.works.projects.get(Project(Verb.RECRUIT, id_).key)
        if earlier and self.differs_from(earlier):
            raise Refused("order.other-squad", "recruit", squad=id_)
        known = kept or revived or earlier
        city = own_city(side, self.city or (known.city if known else self._nearest(turn, side)))
        chosen = self.design or (known.design if known else "")
        project = side.works.continued(Project(Verb.RECRUIT, id_, city=city.id, design=chosen))
        if kept:
            return Deal(project, "squad", prices.upkeep(turn, side, kept))
        if city.id not in side.doctrines:
            raise Refused("order.new-city", "city", city=empire.ref(city.id))
        if chosen and chosen not in empire.designs:
            raise Refused("name.unknown", "design", kind="design", text=chosen)
        pieces = [turn.rules.equipment[piece] for piece in empire.equipment(chosen)]
        _need_wearable(side, city, pieces)
        equipment = tuple((p.id, prices.item_price(turn, side, p, city)) for p in pieces)
        soldiers = NOTHING if revived else prices.squad_price(turn, side, UNARMED, city)
        price = soldiers.plus(summed(price for _, price in equipment))
        return Deal(project, "squad", price, equipment=equipment)

    def _nearest(self, turn: Turn, side: Side) -> str:
        """The city that reaches most of its targets, and of those the nearest to the first."""
        targets = [
            (hex_, leg.action == "brighten")
            for leg in self.mission.legs
            for hex_ in (leg.hexes if leg.goal is None else (leg.goal,))
            if leg.action == "brighten" or hex_ == leg.goal or turn.map.owners[hex_] != side.id
        ]
        if len(side.doctrines) < 2:
            return ""
        if not targets:
            return side.empire.capital

        def rank(id_: str) -> tuple[int, int]:
            reach = reach_from(turn, side, side.empire.cities[id_])
            reached = sum(reach.touches(h) if beside else reach.covers(h) for h, beside in targets)
            return -reached, turn.geometry.distance(reach.home, targets[0][0])

        return min(side.doctrines, key=rank)

    def differs_from(self, known: Veteran | Project) -> bool:
        """Whether it names another design or city than the squad already has."""
        return self.design not in ("", known.design) or self.city not in ("", known.city)

    def complete(self, turn: Turn, side: Side, deal: Deal) -> str:
        enlist(turn, side, self.what, deal.project.design, deal.project.city, self)
        return ""

    def list_price(self, turn: Turn, side: Side) -> Amount:
        pieces = (turn.rules.equipment[id_].price for id_ in side.empire.equipment(self.design))
        return summed([turn.rules.numbers.squad_price, *pieces])


def _read_mission(author: Author, data: Data, where: Where) -> Mission:
    """Free text is replaced by the GM's answer to it."""
    tasks = [word for word in data if word in (*ACTIONS, "hunt", "duty", "custom")]
    if len(tasks) > 1 and not set(tasks) <= set(ACTIONS):
        author.reader.problems.error("order.two-missions", where.at(tasks[1]), keys=tasks)
    elif "custom" in data:
        answer, place = author.ask(data["custom"], "order", where.at("custom"))
        return _read_mission(author, answer or {}, place)
    hunt = None
    if "/" in data.get("hunt", ""):
        hunt = author.squad(data["hunt"], where.at("hunt"))
    elif "hunt" in data:
        hunt = Ref(author.reader.id("empire", data["hunt"], where.at("hunt")))
    legs = tuple(
        _leg(author.reader, task, data[task], where.at(task)) for task in tasks if task in ACTIONS
    )
    return Mission(legs, hunt, data.get("duty", ""), where)


def _leg(reader: Reader, action: str, value: Any, where: Where) -> Leg:
    if isinstance(value, Mapping):
        ((word, goal),) = value.items()
        return Leg(action, goal=reader.hex(goal, where.at(word)))
    hexes = reader.hexes(value, where)
    if action != "brighten" and len(set(hexes)) < len(hexes):
        reader.problems.error("file.repeated-item", where, key=action)
    return Leg(action, hexes)


def _need_wearable(side: Side, city: City, pieces: list[Equipment]) -> None:
    """Raises `Refused` unless each piece is open to the empire and finds a slot."""
    numbers = side.effects.numbers(city)
    slots = slots_from(side.effects.find(EffectType.GEAR_SLOTS, city))
    for slot in {piece.slot for piece in pieces}:
        alike = tuple(piece.id for piece in pieces if piece.slot == slot)
        slots[alike] += getattr(numbers, f"{slot}_slots")
    for place, piece in enumerate(pieces):
        need_open(side, piece, "design")
        if not has_room(slots, pieces[:place], piece):
            raise Refused("order.no-slot", "design", item=piece.id)


def enlist(
    turn: Turn, side: Side, id_: str, design: str, city: str, order: SquadOrder | None
) -> None:
    """Puts a squad in the field, with the effects of its equipment and its options."""
    pieces, home = side.empire.equipment(design), side.empire.cities[city]
    options = [held.option for held in side.empire.options if held.squad == id_]
    effects = [
        (effect, "")
        for source in (*pieces, *options)
        for effect in turn.rules.items[source].effects
        if side.effects.allows(effect, home)
    ]
    figures, place = combat.equipped(turn.rules, pieces), len(side.army.squads)
    squad = side.army.squads[id_] = Squad(side, id_, place, design, home, order, figures, effects)
    if veteran := side.empire.kept.get(id_):
        squad.wins, squad.turns_kept = veteran.wins, veteran.turns_kept
