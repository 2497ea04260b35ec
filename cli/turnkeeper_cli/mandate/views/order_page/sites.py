"""Where an empire may build, and how far its squads go, as the page's map needs them."""

from turnkeeper.mandate.model.reach import Reach
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.lattice import Lattice

NEW_CITY = "/city"  # beside the ids of buildings, none of which has a slash


def legal_sites(outlook: Outlook) -> dict[str, list[int]]:
    """The hexes where the empire may put each building that is open to it, and a new city."""
    buildings = filter(outlook.is_open, outlook.turn.rules.buildings)
    return {id_: _sites(id_, outlook) for id_ in buildings} | {NEW_CITY: list(outlook.city_sites())}


def _sites(id_: str, outlook: Outlook) -> list[int]:
    """The hexes for one building. An extractor gets only deposits, as it is idle elsewhere."""
    extracts = outlook.turn.rules.buildings[id_].has(EffectType.EXTRACT)
    useful = (h for h in outlook.territory if not extracts or h in outlook.turn.map.deposits)
    return [hex_ for hex_ in useful if outlook.can_build(id_, hex_)]


def outline(reach: Reach, lattice: Lattice) -> str:
    return f'<path d="{lattice.border(reach.hexes())}" {marks.REACH}/>'
