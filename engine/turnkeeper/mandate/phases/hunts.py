"""Hunters meet their prey where it is: where it acts, or at home."""

from turnkeeper.mandate import events
from turnkeeper.mandate.play.fights import fight
from turnkeeper.mandate.play.modifiers import defenders
from turnkeeper.mandate.play.side import Squad
from turnkeeper.mandate.play.turn import Turn


def hunt(turn: Turn, hunter: Squad, prey: Squad) -> None:
    """Fights the squad if it is the hunter's prey. On its own land, its patrols come first."""
    hex_ = prey.at
    if not (hunter.hunts(prey) and hunter.alive and prey.alive):
        return
    if not turn.state.at_war(hunter.side.id, prey.side.id):
        return
    if not (hunter.can_go(hex_) and prey.can_go(hex_)):
        return
    hunter.at = hex_
    guards = defenders(turn, hex_) if turn.map.owners[hex_] == prey.side.id else []
    for foe in (*(guard for guard in guards if guard.mission.duty == "patrol"), prey):
        if prey.alive:
            fight(turn, hunter, foe, hex_)


def log_failed_hunts(turn: Turn) -> None:
    for hunter in turn.front.hunters:
        me, prey = hunter.side.id, hunter.mission.hunt
        if prey and turn.state.at_war(me, prey.empire) and hunter.alive and not hunter.fights:
            turn.log(events.NO_PREY, me, "defenders", squad=hunter.id, prey=str(prey))
