"""The names that a turn's files may use."""

from functools import cached_property

from turnkeeper.core.names import Names
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.values import Reader


class Directory:
    """The names of a state's empires, gods and cities. Build it once for all of a turn's files."""

    def __init__(self, state: State) -> None:
        self.state = state
        empires = state.empires.values()
        self.names = state.rules.names | {
            "empire": Names("empire", ((e.id, e.name) for e in empires)),
            "god": Names("god", ((e.id, (*e.name, *e.god.name)) for e in empires)),
        }

    def reader(self, problems: Problems, **more: Names) -> Reader:
        return Reader(problems, self.names | more, self.state.map.geometry)

    def cities_of(self, empire: str) -> Names:
        cities = self.state.empires[empire].cities.values()
        return Names("city", ((city.id, city.name) for city in cities))

    @cached_property
    def all_cities(self) -> Names:
        """The names of every empire's cities, each under the id `empire/city`."""
        return Names("city", ((e.ref(c.id), (c.id, *c.name)) for e, c in self.state.cities()))

    def city(self, text: str, where: Where, reader: Reader) -> tuple[str, str]:
        """The empire and id of `borea/nord`, or of `nord` if only one city is called so."""
        owner, slash, city = text.partition("/")
        if not slash or self.all_cities.matches(text):
            found = self.all_cities.find(text, where, reader.problems) or "/"
            owner, _, city = found.partition("/")
            return owner, city
        owner = reader.id("empire", owner.strip(), where)
        found = (owner and self.cities_of(owner).find(city.strip(), where, reader.problems)) or ""
        return (owner, found) if found else ("", "")
