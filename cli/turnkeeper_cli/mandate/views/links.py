"""Where the site's names and hexes lead."""

from collections import Counter
from urllib.parse import quote

from markupsafe import Markup

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.state import State
from turnkeeper_cli.mandate.views.rulebook import anchor
from turnkeeper_cli.site.links import Links, Pattern

_CODE = r"[A-Z]{1,4}\d{1,6}"
_RULE_PAGES = ("rules", "technologies")


class MandateLinks(Links):
    """`F4` is a hex and a technology, so outside the rules it leads nowhere by itself."""

    def __init__(self, state: State, speaker: Speaker) -> None:
        shape, language = state.map.geometry, speaker.language
        things = {id_: _address(item.kind, id_) for id_, item in state.rules.items.items()}

        def hex_(code: str) -> str:
            if shape.find(code) is None:
                return things.get(code, "")
            return "" if code in state.rules.technologies else f"map.html#{code}"

        # A name that two things share leads nowhere, and nor does a nameless technology's id.
        named = [(speaker.name("item", id_), to) for id_, to in things.items()]
        named = [(name, to) for name, to in named if name not in state.rules.technologies]
        for _, city in state.cities():
            named.append((city.name.spoken(language), f"map.html#{shape.name(city.at)}"))
        counts = Counter(name for name, _ in named)
        names = {name: to for name, to in named if counts[name] == 1}
        for category in state.rules.categories(state.epoch).values():
            names.setdefault(category.name.spoken(language), "")  # it may hold a doctrine's name
        for id_ in state.empires:
            names[speaker.name("empire", id_)] = f"empire-{quote(id_)}.html"
        super().__init__(names, [Pattern(_CODE, hex_)])
        self._in_rules = Links(names, [Pattern(_CODE, lambda code: things.get(code, ""))])

    def marked(self, text: str, page: str = "", linked: set[str] | None = None) -> Markup:
        if page in _RULE_PAGES:
            return self._in_rules.marked(text, page, linked)
        return super().marked(text, page, linked)

    def address(self, to: str, page: str) -> str:
        """A report leads to the map as its own turn left it."""
        is_past = page.startswith("turn-") and to.startswith("map.html#")
        return f"{to}/{page.removeprefix('turn-')}" if is_past else to


def _address(kind: str, id_: str) -> str:
    page = "technologies" if kind == "technology" else "rules"
    return f"{page}.html#{quote(anchor(kind, id_))}"
