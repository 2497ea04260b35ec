"""The contents of a map, shared by the terminal, the picture and the site."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.mandate import events as journal
from turnkeeper.mandate.maps.terrains import PLAINS, SCENERY
from turnkeeper.mandate.model.map import WATER, Terrain
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.amounts import written
from turnkeeper_cli.mandate.views.maps.colours import empire_colours, with_hash

if TYPE_CHECKING:  # the order page imports this module, and has no use for files
    from turnkeeper.operations.past import ClosedTurn

_ASSAULTS = (journal.STORMED, journal.PILLAGED, journal.BURNED)


@dataclass
class MapScene:
    """A state to draw, with the hexes to mark as claimed, captured, fought over or in reach."""

    state: State
    speaker: Speaker
    title: str = ""
    claimed: Collection[int] = ()
    captured: Mapping[int, str] = field(default_factory=dict)  # from whom
    battles: Collection[int] = ()
    reach: Collection[int] = ()
    reach_of: str = ""

    def __post_init__(self) -> None:
        self.title = without_phones(self.title)
        self.state = replace(self.state, empires=without_phones(self.state.empires))
        self.map, self.shape = self.state.map, self.state.map.geometry
        self.sites = self.state.sites()
        self.columns, self.rows = range(self.shape.width), range(self.shape.height)

    def narrow(self, hexes: Collection[int], margin: int) -> None:
        """Crops the scene to these hexes, with a margin of so many more on each side."""
        rows, columns = zip(*(divmod(hex_, self.shape.width) for hex_ in hexes), strict=True)
        self.columns, self.rows = (
            range(max(min(found) - margin, 0), min(max(found) + margin + 1, end))
            for found, end in ((columns, self.shape.width), (rows, self.shape.height))
        )

    @cached_property
    def hexes(self) -> Sequence[int]:
        return [row * self.shape.width + column for row in self.rows for column in self.columns]

    @cached_property
    def colours(self) -> dict[str, str]:
        return empire_colours(self.state)

    @cached_property
    def owners(self) -> list[str]:
        seen = {self.map.owners[hex_] for hex_ in self.hexes}
        return [id_ for id_ in self.colours if id_ in seen]

    @cached_property
    def free_starts(self) -> list[int]:
        return [h for h in self.map.starts if self.state.turn == 1 and not self.map.owners[h]]

    def terrain(self, symbol: str) -> Terrain:
        usual = SCENERY[WATER if symbol == WATER else PLAINS]
        own = self.map.legend.get(symbol, usual)
        return Terrain(own.name, with_hash(own.colour or usual.colour))

    def empire_name(self, id_: str) -> str:
        return self.state.empires[id_].name.spoken(self.speaker.language) or id_

    def owner_name(self, id_: str) -> str:
        """The empire's name, with a note if it has retired."""
        name = self.empire_name(id_)
        is_retired = self.state.empires[id_].retired
        return self.speaker.say("atlas.retired", name=name) if is_retired else name

    def item_name(self, id_: str) -> str:
        return self.state.rules.items[id_].name.spoken(self.speaker.language) or id_

    def yield_of(self, deposit: str) -> str:
        effects = self.state.rules.deposits[deposit].income
        return " ".join(written(effect.amount, effect.value) for effect in effects) or "?"

    @cached_property
    def initials(self) -> dict[str, str]:
        """Each building's first letter, or its first two if that letter is taken."""
        found: dict[str, str] = {}
        for id_ in self.state.rules.buildings:
            name = self.item_name(id_).capitalize()
            openings = (name[:length] for length in (1, 2))
            found[id_] = next((text for text in openings if text not in found.values()), name[:2])
        return found

    def describe(self, hex_: int) -> list[str]:
        """All that there is to say of one hex."""
        say, language, site = self.speaker.say, self.speaker.language, self.sites.get(hex_)
        owner, glow = self.map.owners[hex_], self.map.glow[hex_]
        parts = [self.terrain(self.map.terrain[hex_]).name.spoken(language)]
        parts += [self.owner_name(owner) if owner else say("atlas.neutral")]
        parts += [say("atlas.glow", level=glow)] if glow else []
        if site and site.is_city:
            city = self.state.empires[site.empire].cities[site.city]
            parts.append(say("atlas.city", name=city.name, size=city.size))
            parts += map(self.item_name, (*city.doctrines, *city.inner_annexes))
        elif site:
            parts.append(self.item_name(site.building))
        if deposit := self.map.deposits.get(hex_):
            parts.append(f"{self.item_name(deposit)} ({self.yield_of(deposit)})")
        if hex_ in self.captured:
            parts.append(say("atlas.captured-from", empire=self.empire_name(self.captured[hex_])))
        elif hex_ in self.claimed:
            parts.append(say("atlas.claimed"))
        return parts + [say("atlas.battle")] * (hex_ in self.battles)


def scene_of(state: State, speaker: Speaker) -> MapScene:
    title = speaker.say("atlas.title-open", name=state.name, turn=state.turn)
    return MapScene(state, speaker, title)


def scene_after(turn: "ClosedTurn[State]", speaker: Speaker, changes: bool) -> MapScene:
    before, after = turn.before.map, turn.after.map
    title = speaker.say("atlas.title-after", name=turn.after.name, turn=turn.number)
    scene = MapScene(turn.after, speaker, title)
    if changes:
        owners = enumerate(zip(before.owners, after.owners, strict=True))
        gained = {hex_: was for hex_, (was, now) in owners if now and now != was}
        scene.claimed = {hex_ for hex_, was in gained.items() if not was}
        scene.captured = {hex_: was for hex_, was in gained.items() if was}
        fought = (after.geometry.find(e.facts["at"]) for e in turn.events if _is_a_battle(e))
        scene.battles = {hex_ for hex_ in fought if hex_ is not None}
    return scene


def scene_today(state: State, last: "ClosedTurn[State] | None", speaker: Speaker) -> MapScene:
    """Today's map, with the gains and battles of the `last` turn if that was played on it."""
    if last and last.after.map.geometry == state.map.geometry:
        return scene_after(last._replace(after=state), speaker, changes=True)
    return scene_of(state, speaker)


def _is_a_battle(event: Event) -> bool:
    fight = journal.FIGHT.of(event)
    return bool(fight["defender"]) if fight else event.kind in _ASSAULTS
