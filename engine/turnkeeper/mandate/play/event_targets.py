"""Reads and applies the target that a player names for an event's option."""

from turnkeeper.core.problems import Problems
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.effects import Spot, spot_of
from turnkeeper.mandate.model.orders import Invocation, Ref
from turnkeeper.mandate.play.aiming import as_ordered, need_partner
from turnkeeper.mandate.play.deeds import bestow
from turnkeeper.mandate.play.magic import Occasion
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.rulebook import Action


def read_target(turn: Turn, side: Side, action: Action | None) -> None:
    """Sets the side's `target`. If the target will not do, its choice of option is void."""
    text = side.orders.target
    with turn.refusals.of_choice(side.orders, "choice" if text is None else "target"):
        if action:
            ballot, side.ballot = side.ballot, ""
            side.target = _aim(turn, side, action, text or "")
            side.ballot = ballot
        elif text is not None:
            raise Refused("order.no-target")


def _aim(turn: Turn, side: Side, action: Action, text: str) -> Invocation:
    directory, where = Directory(turn.start.state), side.orders.where
    reader = directory.reader(Problems())
    if action.target == "hex":
        aim = Invocation(what=action.id, at=reader.hex(text, where))
    elif action.target == "empire":
        aim = Invocation(what=action.id, empires=reader.ids("empire", [text], where))
        need_partner(turn, side, action.partner, aim.empires)
    else:
        own = directory.cities_of(side.id).matches(text)
        ref = Ref(side.id, own[0]) if own else Ref(*directory.city(text, where, reader))
        aim = Invocation(what=action.id, city=ref)
    is_foreign = action.target == "own-city" and aim.city and aim.city.empire != side.id
    if reader.problems.errors or is_foreign:
        raise Refused("order.which-target", target=f"target-{action.target}")
    spot, condition = _spot(turn, aim), action.condition
    if condition and not (
        side.effects.allows(condition, spot.city or turn.city_of(spot.at))
        and side.effects.settled([condition], spot)
    ):
        raise Refused("order.unfit-target", text=text)
    return aim


def _spot(turn: Turn, aim: Invocation) -> Spot:
    if aim.city is None:
        return Spot(at=aim.at)
    if (city := turn.state.empires[aim.city.empire].cities.get(aim.city.id)) is None:
        raise Refused("order.city-gone", city=str(aim.city))
    return spot_of(city)


def bestow_aimed(turn: Turn, side: Side, action: Action, source_ru: str) -> None:
    """Gives the option's effects to its target, or on a hex to the empire that chose it."""
    aim = side.target
    assert aim is not None
    holder = aim.city.empire if aim.city else next(iter(aim.empires), side.id)
    spot = _spot(turn, aim)
    owner = None if aim.at is None else turn.start.state.map.owners[aim.at]
    for effect in as_ordered(turn, action, aim).effects:
        if aim.at is not None and effect.within is not None:
            effect = effect._replace(at=(turn.name(aim.at),))
        bestow(turn, effect, Occasion(holder, spot, side.id, source_ru, owner=owner))
