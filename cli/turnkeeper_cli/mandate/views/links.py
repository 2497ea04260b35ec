"""Where the site's names and hexes lead."""

from collections import Counter
from urllib.parse import quote

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.state import State
from turnkeeper_cli.mandate.views.rulebook import anchor
from turnkeeper_cli.site.links import Links

_RULE_PAGES = ("rules", "technologies")


class MandateLinks(Links):
    """Links the names of things, cities and empires, and the codes of hexes and technologies."""

    code = r"[A-Z]{1,4}\d{1,6}"

    def __init__(self, state: State, speaker: Speaker) -> None:
        shape, language = state.map.geometry, speaker.language
        self._state = state
        self._things = {id_: _address(item.kind, id_) for id_, item in state.rules.items.items()}
        # A name that two things share leads nowhere, and nor does a nameless technology's id.
        named = [(speaker.name("item", id_), to) for id_, to in self._things.items()]
        named = [(name, to) for name, to in named if name not in state.rules.technologies]
        for _, city in state.cities():
            named.append((city.name.spoken(language), f"map.html#{shape.name(city.at)}"))
        counts = Counter(name for name, _ in named)
        names = {name: to for name, to in named if counts[name] == 1}
        for category in state.rules.categories(state.epoch).values():
            names.setdefault(category.name.spoken(language), "")  # it may hold a doctrine's name
        for id_ in state.empires:
            names[speaker.name("empire", id_)] = f"empire-{quote(id_)}.html"
        super().__init__(names)

    def address(self, name: str, page: str) -> str:
        """A report's links lead to the map as that report's turn left it."""
        to = self.names[name] if name in self.names else self._code_address(name, page)
        is_past = page.startswith("turn-") and to.startswith("map.html#")
        return f"{to}/{page.removeprefix('turn-')}" if is_past else to

    def _code_address(self, code: str, page: str) -> str:
        """`F4` is both a hex and a technology, so outside the rules it leads nowhere."""
        if page in _RULE_PAGES or self._state.map.geometry.find(code) is None:
            return self._things.get(code, "")
        return "" if code in self._state.rules.technologies else f"map.html#{code}"


def _address(kind: str, id_: str) -> str:
    page = "technologies" if kind == "technology" else "rules"
    return f"{page}.html#{quote(anchor(kind, id_))}"
