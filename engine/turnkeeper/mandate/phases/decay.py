"""Cities lose size to the dark, and those with none left are gone."""

from turnkeeper.mandate import events
from turnkeeper.mandate.play.sites import raze
from turnkeeper.mandate.play.turn import Turn


def decay(turn: Turn) -> None:
    for side in turn.sides.values():
        for city in side.empire.cities.values():
            glow = turn.glow(side, city.at)
            loss = turn.rules.glow[glow].decay - side.effects.numbers(city).dark_shield
            if loss > 0 and city.size:
                city.size = max(city.size - loss, 0)
                facts = turn.city_facts(side.empire, city)
                turn.log(events.WITHERED, side.id, "glow", **facts, glow=glow, size=city.size)
    for empire, city in [(e, city) for e, city in turn.state.cities() if not city.size]:
        owner, capital = empire.id, empire.capital
        raze(empire, city.id)
        for hex_ in (city.at, *city.annexes):
            del turn.sites[hex_]
        turn.log(events.DESTROYED, owner, "ruin", **turn.city_facts(empire, city))
        if empire.capital not in ("", capital) and empire.cities[empire.capital].size:
            turn.log(events.CAPITAL, owner, "ruin", city=empire.ref(empire.capital))
