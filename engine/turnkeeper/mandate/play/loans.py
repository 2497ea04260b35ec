"""Changes to the map that last only for a time."""

from collections.abc import Mapping

from turnkeeper.mandate import events
from turnkeeper.mandate.model.state import LAST_TURN, GlowSpell
from turnkeeper.mandate.play.sites import demolish
from turnkeeper.mandate.play.turn import Turn


def lend_glow(turn: Turn, source: str, shifts: Mapping[int, int], last: int) -> list[int]:
    """Shifts the glow through the turn `last`, as a miracle does. Returns the hexes."""
    for value in dict.fromkeys(shifts.values()):
        hexes = tuple(hex_ for hex_ in sorted(shifts) if shifts[hex_] == value)
        spell = GlowSpell(source, value, hexes, min(last + 1, LAST_TURN), exact=True)
        turn.state.glow_spells += (spell,)
    return sorted(shifts)


def end_loans(turn: Turn) -> None:
    """Takes away what has had its last turn, and forgets what is already gone."""
    state, map_, left = turn.state, turn.map, []
    over = [s for s in state.glow_spells if s.exact and s.until <= turn.number + 1]
    state.glow_spells = tuple(spell for spell in state.glow_spells if spell not in over)
    sites = state.sites() if state.loans else {}
    for loan in state.loans:
        site = sites.get(loan.at)
        if loan.item not in (map_.deposits.get(loan.at), site and site.building):
            continue
        if loan.until > turn.number:
            left.append(loan)
            continue
        if site and site.building == loan.item:
            demolish(turn.state.empires[site.empire], sites.pop(loan.at), loan.at)
        else:
            del map_.deposits[loan.at]
        owner = map_.owners[loan.at]
        turn.log(events.EXPIRED, owner, "effects", item=loan.item, at=turn.name(loan.at))
    state.loans = tuple(left)
