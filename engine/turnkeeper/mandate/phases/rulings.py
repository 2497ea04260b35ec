"""Before the turn proper: the GM's rulings, and cities that True Movement carries."""

from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problems
from turnkeeper.mandate import events
from turnkeeper.mandate.model.inputs import Gm, Inputs, Ruling
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.phases.scores import measures_and_points
from turnkeeper.mandate.phases.triggers import enact
from turnkeeper.mandate.play.deeds import must_wait
from turnkeeper.mandate.play.discoveries import unseal
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.sites import demolish, plan_move, raze
from turnkeeper.mandate.play.sources import bare_turn
from turnkeeper.mandate.play.turn_start import TurnStart
from turnkeeper.mandate.rules.effects import effect_data


def open_turn(state: State, inputs: Inputs, journal: Journal, problems: Problems) -> TurnStart:
    """Applies all that happens before orders count, and that every player can know."""
    state = state.copy()
    for id_ in unseal(state, Tree(state).revealed, inputs.secrets) if inputs.secrets else ():
        journal.log(events.REVEALED, "", "reveal", item=id_)  # the GM wrote it after it was won
    if any(inputs.gm.news):
        journal.log(events.NEWS, "", "rulings", text=inputs.gm.news._asdict())
    for ruling in inputs.gm.rulings:
        _apply_ruling(state, ruling, inputs.gm, journal, problems)
        if ruling.effects and not must_wait(ruling.effects):
            turn = bare_turn(TurnStart(state, inputs, measures_and_points), state.playing, journal)
            enact(turn, ruling, delay=0)
            state = turn.state
    _move_cities(state, journal)
    return TurnStart(state, inputs, measures_and_points)


def _apply_ruling(
    state: State, ruling: Ruling, gm: Gm, journal: Journal, problems: Problems
) -> None:
    """Applies and logs a ruling. One on a pool or a roll is only logged here."""
    facts: events.Ruled = {"ruled": ruling.kind, "reason": ruling.reason, "value": ruling.value}
    empire = state.empires.get(ruling.empire)
    if ruling.kind == "roll":
        facts["label"], facts["value"] = ruling.label, gm.rolls[ruling.label].value
    elif ruling.kind in ("owner", "glow"):
        facts["hexes"] = list(map(state.map.geometry.name, ruling.hexes))
        _change_hexes(state, ruling, problems)
    elif ruling.kind == "effects":
        facts["value"] = list(map(effect_data, ruling.effects))
    elif ruling.kind == "points":
        facts["value"] = str(ruling.amount)
    elif empire and ruling.kind == "victory_points":
        empire.victory_points += ruling.value
    elif empire and ruling.kind == "faith":
        empire.god = empire.god._replace(faith=max(empire.god.faith + ruling.value, 0))
    elif empire and ruling.city in empire.cities:
        facts["city"] = empire.ref(ruling.city)
        empire.cities[ruling.city].size = ruling.value
        if not ruling.value:
            raze(empire, ruling.city)
    else:
        problems.error("gm.city-gone", ruling.where)
    journal.log(events.RULING, ruling.empire, "rulings", **facts)


def _change_hexes(state: State, ruling: Ruling, problems: Problems) -> None:
    sites = state.sites()
    for hex_ in ruling.hexes:
        site = sites.pop(hex_, None)
        if ruling.kind == "glow":
            state.map.glow[hex_] = ruling.value
        elif site and site.empire != ruling.empire and site.is_city:
            problems.error("gm.city-hex", ruling.where.at("at"), at=state.map.geometry.name(hex_))
        else:
            state.map.owners[hex_] = ruling.empire
            if site and site.empire != ruling.empire:
                demolish(state.empires[site.empire], site, hex_)


def _move_cities(state: State, journal: Journal) -> None:
    """All move at once, so no empire gains from going first. Two that would meet both stay."""
    moving = [(e, c, c.moves_to) for e, c in state.cities() if c.moves_to is not None]
    if not moving:
        return
    geometry, owners = state.map.geometry, sorted({empire.id for empire, _, _ in moving})
    before = bare_turn(TurnStart(state, Inputs()), owners, Journal())
    for empire, city, goal in moving:
        city.moves_to = None
        facts: events.Moved = {
            "city": empire.ref(city.id),
            "was": before.name(city.at),
            "at": before.name(goal),
        }
        glow = before.glow(before.sides[empire.id], goal)
        try:
            annexes = plan_move(state, before.sites, empire.id, city, goal, glow)
            for other_empire, other, its_goal in moving:
                near = geometry.distance(goal, its_goal) < state.rules.numbers.city_spacing
                if near and other is not city:
                    raise Refused("order.moves-meet", city=other_empire.ref(other.id))
        except Refused as refused:
            journal.log(events.NOT_MOVED, empire.id, "miracles", **facts, **refused.why)
            continue
        others = (hex_ for hex_ in empire.special_sites if hex_ not in (goal, *city.annexes))
        empire.special_sites = (*others, *(h for h in annexes if geometry.distance(goal, h) > 1))
        city.at, city.annexes = goal, annexes
        empire.structures.pop(goal, None)
        journal.log(events.MOVED, empire.id, "miracles", **facts)
