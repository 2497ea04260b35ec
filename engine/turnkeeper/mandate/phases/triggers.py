"""Carries out the actions that have waited: of miracles, of rulings, and those with a `when`."""

from collections import Counter
from collections.abc import Iterator

from turnkeeper.mandate.model.effects import Spot, SquadFacts
from turnkeeper.mandate.model.inputs import Ruling
from turnkeeper.mandate.play.deeds import bestow, bestow_on_all, must_wait
from turnkeeper.mandate.play.magic import Occasion
from turnkeeper.mandate.play.side import Occurrence, Side
from turnkeeper.mandate.play.targets import targets_of
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effects import Effect


def fire(turn: Turn) -> None:
    for effect, occasion in turn.magic.pending:
        bestow(turn, effect, occasion)
    for ruling in turn.start.gm.rulings:
        if must_wait(ruling.effects):
            enact(turn, ruling, delay=1)
    for side in turn.sides.values():
        used: Counter[Effect] = Counter()
        for effect, note in _due(side):
            spot = _spot(side, note)
            if effect.times:
                is_spent = used[effect] >= effect.times
                if is_spent or not targets_of(turn, effect, side.id, side.id, spot):
                    continue
                used[effect] += 1
            occasion = Occasion(side.id, spot, note.other, triggered=True)
            bestow(turn, effect._replace(when=""), occasion)


def _spot(side: Side, note: Occurrence) -> Spot:
    city = side.empire.cities.get(note.city)
    at = city.at if city and note.at is None else note.at
    foe = note.foe.facts if note.foe else SquadFacts(note.other)
    squad = note.squad.facts if note.squad else None
    return Spot(city, at, note.item, squad, foe if foe.empire else None)


def enact(turn: Turn, ruling: Ruling, delay: int) -> None:
    """Gives a ruling's effects to its empire, or if it names none, to all."""
    for effect in ruling.effects:
        if ruling.empire and effect.scope == "holder":
            bestow(turn, effect, Occasion(ruling.empire, delay=delay))
        else:
            bestow_on_all(turn, effect, delay=delay)


def _due(side: Side) -> Iterator[tuple[Effect, Occurrence]]:
    """Each effect whose `when` has come, with what set it off.

    A city's effect waits for what happens in that city or to its squads; a squad's, to it.
    """
    for effect, city in side.effects.triggered:
        if effect.when == "turn":
            yield effect, Occurrence("turn", effect.origin, city)
        for note in side.occurrences:
            anywhere = not city or effect.per == "empire" or not note.city
            anywhere |= note.trigger == "found"  # no city sees its own founding
            if note.trigger == effect.when and (anywhere or note.city == city):
                yield effect, note
    for squad in side.army.squads.values():
        for effect in (effect for effect, _ in squad.effects if effect.when):
            if effect.when == "turn" and squad.alive:
                yield effect, Occurrence("turn", squad.at, squad.city.id, squad=squad)
            for note in side.occurrences:
                if note.squad is squad and note.trigger == effect.when:
                    yield effect, note
