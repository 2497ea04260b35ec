"""An empire's orders as a layer of the map. The order page imports this, so it loads little."""

from collections import defaultdict
from collections.abc import Iterator

from turnkeeper.mandate import events
from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.orders.build import Build
from turnkeeper.mandate.orders.found import Found
from turnkeeper.mandate.play.side import Squad
from turnkeeper.mandate.words.receipts import Receipt
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.lattice import Lattice
from turnkeeper_cli.mandate.views.maps.legend import Entry, swatch
from turnkeeper_cli.mandate.views.maps.scene import MapScene

_AREAS = {
    events.CLAIMED: "claim",
    events.CAPTURED: "raid",
    events.PILLAGED: "raid",
    events.STORMED: "raid",
    events.BRIGHTENED: "brighten",
}


class Plan:
    """What the receipt's orders do if no rival acts and every fight is won.

    `areas` are the hexes of each kind of move, and `routes` go from a squad's city to its aim.
    """

    def __init__(self, receipt: Receipt, scene: MapScene) -> None:
        self._scene, self._turn = scene, receipt.turn
        self._side = receipt.turn.sides[receipt.empire]
        self.areas: dict[str, list[int]] = defaultdict(list)
        visited = defaultdict(list)
        for event in self._turn.refusals.journal.events:
            if event.kind in _AREAS and (at := scene.shape.find(event.facts["at"])) is not None:
                self.areas[_AREAS[event.kind]].append(at)
                visited[event.facts["squad"]].append(at)
        squads = self._side.army.squads
        self.routes = sorted({self._route(squads[id_], hexes) for id_, hexes in visited.items()})
        self.marks = list(self._marks())

    @property
    def hexes(self) -> set[int]:
        return {at for at, _ in self.marks}.union(*self.areas.values(), *self.routes)

    def svg(self) -> str:
        lattice = Lattice(self._scene.shape)
        parts = [
            f'<path d="{lattice.border(hexes, 0.12)}" {marks.ORDERED[kind]}/>'
            for kind, hexes in self.areas.items()
        ]
        parts += (marks.arrow(*map(lattice.place, route)) for route in self.routes)
        claimed = map(lattice.place, self.areas.get("claim", ()))
        parts.append(marks.claims((x, y + marks.CHANGE_LINE) for x, y in claimed))
        for at, (mark, _) in self.marks:
            x, y = lattice.place(at)
            if mark == marks.MIRACLE:
                x, y = x + 15, y - 12
            elif (site := self._scene.sites.get(at)) and site.is_city:
                mark, x, y = marks.small(mark), x - 17, y - 11
            parts.append(marks.moved(mark, x, y))
        return f'<g text-anchor="middle">{"".join(parts)}</g>'

    def key(self) -> list[Entry]:
        """The legend's entries for the orders."""
        say = self._scene.speaker.say
        areas = [(swatch(marks.ORDERED[kind]), say(f"atlas.order-{kind}")) for kind in self.areas]
        return [*areas, *dict.fromkeys(entry for _, entry in self.marks)]

    def _route(self, squad: Squad, visited: list[int]) -> tuple[int, int]:
        """A squad's arrow: from its city to the hex nearest to its goal among those it visited."""
        goals = (leg.goal for leg in squad.mission.legs if leg.goal is not None)
        goal = next(goals, visited[-1])
        return squad.city.at, min(visited, key=lambda at: self._scene.shape.distance(at, goal))

    def _marks(self) -> Iterator[tuple[int, Entry]]:
        scene, say = self._scene, self._scene.speaker.say
        for order in self._side.orders.orders:
            if isinstance(order, Build):
                is_annex = scene.state.rules.buildings[order.what].kind == "annex"
                mark = marks.NEW + marks.building(scene.initials[order.what], is_annex)
                yield order.at, (mark, say("atlas.order-build", name=scene.item_name(order.what)))
            elif isinstance(order, Found) and order.at is not None:
                yield order.at, (marks.NEW + marks.city(1, False), say("atlas.order-found"))
            elif isinstance(order, Invocation):
                entry = marks.MIRACLE, say("atlas.order-cast")
                yield from ((at, entry) for at in self._targets(order))

    def _targets(self, order: Invocation) -> list[int]:
        """Where to mark a miracle: its hex, city or squads' homes, or its empires' capitals."""
        empires, squads = self._turn.state.empires, self._side.army.squads
        found = [] if order.at is None else [order.at]
        if order.city and (city := empires[order.city.empire].cities.get(order.city.id)):
            found.append(city.at)
        found += (s.city.at for s in squads.values() if any(map(s.answers_to, order.squads)))
        aimed = (empires[id_] for id_ in order.empires or [self._side.id])
        return found or [empire.cities[empire.capital].at for empire in aimed if empire.cities]
