"""Slots that only some things may fill: in a city's own hex, and in a squad's equipment."""

from collections import Counter
from collections.abc import Iterable, Sequence

from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import Item

Slots = Counter[tuple[str, ...]]  # how many there are, by the `of` that says what may fill them


def slots_from(effects: Iterable[Effect]) -> Slots:
    """The slots that these effects make."""
    slots: Slots = Counter()
    for effect in effects:
        slots[effect.of] += effect.value
    return slots


def has_room(slots: Slots, held: Sequence[Item], new: Item) -> bool:
    """Whether the new thing finds a slot, if those that are held move to make way for it."""
    things = [*held, new]
    free = [of for of, count in slots.items() for _ in range(min(count, len(things)))]
    filled: dict[int, Item] = {}

    def place(thing: Item, tried: set[int]) -> bool:
        for number, of in enumerate(free):
            if number not in tried and (not of or thing.id in of or thing.kind in of):
                tried.add(number)
                if number not in filled or place(filled[number], tried):
                    filled[number] = thing
                    return True
        return False

    return [place(thing, set()) for thing in things][-1]
