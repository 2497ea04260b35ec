"""Where an empire may build, and how far its squads go, as the page's map needs them."""

from turnkeeper.mandate.model.reach import Reach
from turnkeeper.mandate.preview import Outlook
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.lattice import Lattice

NEW_CITY = "/city"  # beside the ids of buildings, none of which has a slash


def legal_sites(outlook: Outlook) -> dict[str, list[int]]:
    """For each building that is open to it, and for a new city."""
    buildings = filter(outlook.is_open, outlook.turn.rules.buildings)
    sites = {id_: [h for h in outlook.territory if outlook.can_build(id_, h)] for id_ in buildings}
    return sites | {NEW_CITY: list(outlook.city_sites())}


def outline(reach: Reach, lattice: Lattice) -> str:
    return f'<path d="{lattice.border(reach.hexes())}" {marks.REACH}/>'
