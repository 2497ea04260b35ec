"""Where an empire's effects come from: technologies, doctrines, buildings, deposits, miracles."""

from functools import partial

from turnkeeper.mandate.model.effects import Effects, Spot
from turnkeeper.mandate.play.census import settle
from turnkeeper.mandate.play.commitments import chosen_effects
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect


def index_effects(turn: Turn, side: Side) -> None:
    """Gather the side's effects anew, as its glow, buildings or miracles have changed."""
    rules, empire = turn.rules, side.empire
    effects = side.effects = Effects(
        turn.state, empire, side.doctrines, partial(settle, turn, side.id)
    )
    effects.add(turn.start.shared)
    effects.add((*turn.start.inbound.get(side.id, ()), *turn.magic.inbound.get(side.id, ())))
    for id_ in empire.technologies:
        effects.add(rules.technologies[id_].held)
    for lasting in empire.effects:
        effects.add([lasting.effect], lasting.city)
    for effect, home in chosen_effects(turn.state, empire):
        effects.add([effect], home)
    built = [(hex_, id_, "") for hex_, id_ in empire.structures.items()]
    lights: list[tuple[int, Effect]] = []
    for city in empire.cities.values():
        for id_ in side.doctrines.get(city.id, ()):
            effects.add(rules.doctrines[id_].held, city.id)
        built += [(hex_, id_, city.id) for hex_, id_ in city.buildings()]
    for city in empire.cities.values() if effects.has(EffectType.GLOW) else ():
        shining = effects.find(EffectType.GLOW, city)
        lights += [(city.at, effect) for effect in shining if effect.per != "building"]
    for hex_, id_, home in built if effects.has(EffectType.GLOW) else ():
        found = effects.listed(EffectType.GLOW, empire.cities.get(home))
        found = [e for e in found if e.per == "building" and e.covers(rules.items[id_].kind, id_)]
        spot = Spot(empire.cities.get(home), hex_, id_)
        lights += [(hex_, effect) for effect in effects.settled(found, spot)]
    items = [(hex_, rules.items[id_], city) for hex_, id_, city in built]
    worked = [hex_ for hex_, id_, city in built if city or rules.items[id_].has(EffectType.EXTRACT)]
    for hex_ in dict.fromkeys([*(city.at for city in empire.cities.values()), *worked]):
        if deposit := turn.map.deposits.get(hex_):
            items.append((hex_, rules.items[deposit], ""))
    items = [entry for entry in items if entry[1].reaching]
    for hex_, item, _ in items:
        if own := [e for e in item.reaching if e.type == EffectType.GLOW and not e.affects]:
            lights += [(hex_, effect) for effect in effects.settled(own, Spot(None, hex_, item.id))]
    side.lit, single = {}, set()
    for centre, light in lights:
        for hex_ in turn.geometry.within(centre, light.radius):
            if light.stacks or (light.source, hex_) not in single:
                side.lit[hex_] = side.lit.get(hex_, 0) + light.value
                single.add((light.source, hex_))
    for hex_, item, home in items:
        usable = item.kind != "deposit" or effects.lack(item) is None
        if usable and rules.glow[turn.glow(side, hex_)].works:
            effects.add(item.reaching, home, hex_)
