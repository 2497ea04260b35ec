"""Actions that have waited: of miracles, of rulings that must wait, and those with a `when`."""

from collections import Counter
from collections.abc import Iterator

from turnkeeper.mandate.model.effects import Bearer, Spot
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
            foe = note.foe.bearer if note.foe else Bearer(note.other) if note.other else None
            city = side.empire.cities.get(note.city)
            at = city.at if city and note.at is None else note.at
            spot = Spot(city, at, note.item, note.squad.bearer if note.squad else None, foe)
            if effect.times:
                if used[effect] >= effect.times or not targets_of(
                    turn, effect, side.id, side.id, spot
                ):
                    continue
                used[effect] += 1
            bestow(
                turn, effect._replace(when=""), Occasion(side.id, spot, note.other, triggered=True)
            )


def enact(turn: Turn, ruling: Ruling, delay: int) -> None:
    """A ruling that names no empire is for all."""
    for effect in ruling.effects:
        if ruling.empire and effect.scope == "holder":
            bestow(turn, effect, Occasion(ruling.empire, delay=delay))
        else:
            bestow_on_all(turn, effect, delay=delay)


def _due(side: Side) -> Iterator[tuple[Effect, Occurrence]]:
    """A city's effect waits for what happens in that city or to its squads; a squad's, to it."""
    for effect, city in side.effects.triggered:
        if effect.when == "turn":
            yield effect, Occurrence("turn", effect.origin, city)
        for note in side.annals:
            anywhere = not city or effect.per == "empire" or not note.city
            anywhere |= note.trigger == "found"  # no city sees its own founding
            if note.trigger == effect.when and (anywhere or note.city == city):
                yield effect, note
    for squad in side.army.squads.values():
        for effect in (effect for effect, _ in squad.effects if effect.when):
            if effect.when == "turn" and squad.alive:
                yield effect, Occurrence("turn", squad.at, squad.city.id, squad=squad)
            yield from (
                (effect, n) for n in side.annals if n.squad is squad and n.trigger == effect.when
            )
