"""What a turn has opened: the things that an empire could not buy before it, and now can."""

from collections.abc import Mapping

from turnkeeper.core.journal import Journal
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sources import bare_turn
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.play.turn_start import TurnStart
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.rulebook import Item, Technology


def openings(before: State, outlooks: Mapping[str, Outlook]) -> dict[str, list[str]]:
    """Each such thing, with the empires that it is new to."""
    ids = [id_ for id_ in outlooks if id_ in before.empires]
    then = bare_turn(TurnStart(before, Inputs()), ids, Journal())
    gated = [
        item
        for item in before.rules.items.values()
        if item.needs or item.locked or item.epoch > 1 or isinstance(item, Technology)
    ]
    now = outlooks[ids[0]].turn.rules if ids else before.rules
    revealed = [now.items[id_] for id_ in sorted(now.items.keys() - before.rules.items.keys())]
    found = {
        item.id: [
            id_
            for id_, side in then.sides.items()
            if (item in revealed or not _is_open(then, side, item))
            and _is_open(outlooks[id_].turn, outlooks[id_].side, item)
        ]
        for item in (*gated, *revealed)
    }
    return {id_: empires for id_, empires in found.items() if empires}


def _is_open(turn: Turn, side: Side, item: Item) -> bool:
    tree = turn.start.tree
    if isinstance(item, Technology) and (
        item.id in side.empire.technologies
        or not tree.is_within_reach(side.empire, item)
        or tree.closed_by(item)
    ):
        return False
    return side.effects.lack(item) is None
