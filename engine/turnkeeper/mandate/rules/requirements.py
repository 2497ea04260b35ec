"""What an effect counts, and what must hold for it."""

from typing import Any, NamedTuple

SAME = "same"  # in place of an id: of one kind with the thing in question
# The map's symbols for the kinds of land that the tool knows.
GROUNDS = {
    "plains": ".",
    "forest": "f",
    "hills": "h",
    "mountains": "m",
    "jungle": "j",
    "swamp": "s",
    "desert": "d",
    "tundra": "t",
    "volcano": "v",
}


class Tally(NamedTuple):
    """A count of things, narrowed by each field that is set.

    `every` and `most` turn the number into a multiplier. `at_least`, `at_most` and `fewer_than`
    make it a requirement.
    """

    thing: str
    of: tuple[str, ...] = ()
    whose: str = "own"
    within: int | None = None
    in_city: bool = False
    terrain: str = ""
    glow: tuple[int, ...] = ()
    size: int = 0
    at_war: bool | None = None
    different: bool = False
    worked: bool | None = None
    every: int = 1
    most: int | None = None
    at_least: int | None = None
    at_most: int | None = None
    fewer_than: "Tally | None" = None

    def times(self, number: int) -> int:
        times = max(number, 0) // self.every
        return times if self.most is None else min(times, self.most)

    def admits(self, number: int) -> bool:
        """Whether a number is within its fixed bounds. With none, it must be 1 or more."""
        if (self.at_least, self.at_most, self.fewer_than) == (None, None, None):
            return number >= 1
        return (self.at_least or 0) <= number and (self.at_most is None or number <= self.at_most)


class Requirements(NamedTuple):
    """All that is set must hold. `every_city` holds a `doctrine`, an `annex` and a `size`."""

    technology: str = ""
    at_war: bool | None = None
    doctrine: str = ""
    annex: str = ""
    size: int = 0
    land: str = ""
    terrain: str = ""
    role: str = ""
    against: str = ""
    target: str = ""
    here: bool = False
    glow: tuple[int, ...] = ()
    equipment: tuple[str, ...] = ()
    foe: str = ""
    foe_equipment: tuple[str, ...] = ()
    item: tuple[str, ...] = ()
    has: tuple[Tally, ...] = ()
    god: str = ""
    duty: str = ""
    every_city: "Requirements | None" = None
    border: bool | None = None
    empty: bool | None = None
    option: tuple[str, ...] = ()
    foe_option: tuple[str, ...] = ()

    @property
    def is_of_a_hex(self) -> bool:
        is_placed = (self.border, self.empty) != (None, None)
        return bool(self.land or self.terrain or self.glow or is_placed)

    def parts(self) -> dict[str, "Requirements"]:
        """Each requirement alone, by its key. The counts in `has` are numbered."""
        keys = (key for key in _changed(self, ALWAYS) if key != "has")
        single = {key: Requirements(**{key: getattr(self, key)}) for key in keys}
        return single | {f"has-{n}": Requirements(has=(t,)) for n, t in enumerate(self.has, 1)}


ALWAYS = Requirements()


def tally_data(tally: Tally) -> dict[str, Any]:
    """The count as a file would give it."""
    data = {"count": tally.thing} | _changed(tally, Tally(tally.thing))
    return data | {"fewer_than": tally_data(tally.fewer_than)} if tally.fewer_than else data


def requirements_data(requires: Requirements) -> dict[str, Any]:
    data = _changed(requires, ALWAYS)
    if requires.has:
        data["has"] = list(map(tally_data, requires.has))
    if requires.every_city is not None:
        data["every_city"] = requirements_data(requires.every_city)
    return data


def _changed(given: Tally | Requirements, plain: Tally | Requirements) -> dict[str, Any]:
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value, default in zip(given._fields, given, plain, strict=True)
        if value != default
    }
