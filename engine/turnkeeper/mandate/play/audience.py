"""Which empires an effect reaches besides its holder."""

from collections.abc import Iterator, Mapping

from turnkeeper.mandate.model.effects import holds_for
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import PARTNER, RANKS, Effect

Measures = Mapping[str, Mapping[str, int]]  # by empire: its `points`, and all that is scored


def neighbours_of(state: State, id_: str) -> list[str]:
    owners, around = state.map.owners, state.map.geometry.neighbours
    found = {owners[n] for hex_, owner in enumerate(owners) if owner == id_ for n in around[hex_]}
    return sorted(found - {"", id_})


def ranked(measures: Measures, rank: str, by: str) -> list[str]:
    """Those who share the first or the last place. While all are level, nobody does."""
    values = {id_: own[by or "points"] for id_, own in measures.items()}
    if len(set(values.values())) < 2:
        return []
    mark = max(values.values()) if rank == "leader" else min(values.values())
    return sorted(id_ for id_, value in values.items() if value == mark)


def audience(state: State, measures: Measures, holder: str, effect: Effect) -> list[str]:
    """The playing empires that its `affects` means."""
    match effect.affects:
        case "":
            found = [holder]
        case "others":
            found = [id_ for id_ in state.empires if id_ != holder]
        case "enemies":
            found = state.enemies(holder)
        case "at-peace":
            found = list(state.empires.keys() - {holder, *state.enemies(holder)})
        case "neighbours":
            found = neighbours_of(state, holder)
        case "allies":
            found = state.allies(holder)
        case word if word in state.rules.pacts and word not in state.empires:
            found = state.allies(holder, word)
        case word:
            found = ranked(measures, word, effect.by) if word in RANKS else [word]
    return sorted({id_ for id_ in found if id_ in state.empires and not state.empires[id_].retired})


def sent_by(holder: str, effect: Effect) -> Effect:
    """The effect as another empire receives it, without the requirements that its holder met."""
    met = effect.requires._replace(technology="", at_war=None)
    return effect._replace(
        affects="", requires=met, holder=holder if effect.is_relative else effect.holder
    )


def outward(state: State, shared: list[Effect]) -> Iterator[tuple[str, Effect]]:
    """Each standing effect that is meant for others, with its holder."""
    for id_ in state.playing:
        empire = state.empires[id_]
        for effect, at in (*((effect, None) for effect in shared), *_held(state, empire)):
            if effect.affects and not effect.when and holds_for(state, empire, effect):
                yield id_, effect._replace(origin=at)


def _held(state: State, empire: Empire) -> Iterator[tuple[Effect, int | None]]:
    """Each standing effect of the empire's own, with the hex of its source."""
    items, map_ = state.rules.items, state.map
    sources: list[tuple[int | None, str]] = [(None, id_) for id_ in empire.technologies]
    worked = [h for h, id_ in empire.structures.items() if items[id_].has(EffectType.EXTRACT)]
    built = list(empire.structures.items())
    for city in empire.cities.values():
        sources += [(city.at, id_) for id_ in city.doctrines]
        built += city.buildings()
        worked += [city.at, *city.annexes]
    built += [(hex_, map_.deposits[hex_]) for hex_ in worked if hex_ in map_.deposits]
    sources += [(hex_, id_) for hex_, id_ in built if state.rules.glow[map_.glow[hex_]].works]
    for at, id_ in sources:
        yield from ((effect, at) for effect in items[id_].held)
    for lasting in empire.effects:
        yield lasting.effect, empire.cities[lasting.city].at if lasting.city else None
    for effect, home in chosen_effects(state, empire):
        yield effect, empire.cities[home].at if home else None


def chosen_effects(state: State, empire: Empire) -> Iterator[tuple[Effect, str]]:
    """The effects of its options and pacts, each with its city or "". Squads carry their own."""
    for held in empire.options:
        if not held.squad:
            yield from ((effect, held.city) for effect in state.rules.options[held.option].held)
    for treaty in state.treaties_of(empire.id):
        for effect in state.rules.pacts[treaty.pact].held:
            is_given = effect.affects == PARTNER and not effect.when  # by the giver's own counts
            named = effect.filled(treaty.partner_of(empire.id))
            yield named._replace(holder=empire.id) if is_given else named, ""
