"""Whether a miracle's condition holds in a fight."""

from typing import NamedTuple

from turnkeeper.mandate.model.orders import Condition, Ref
from turnkeeper.mandate.play.side import Squad
from turnkeeper.mandate.rules.combat import Figures


class Scene(NamedTuple):
    """A fight as one squad sees it. `city` stands on the hex; with no `foe` it meets the dark."""

    at: int
    city: Ref | None
    squad: Squad
    attacking: bool
    foe: Squad | None
    foe_figures: Figures

    def has_role(self, role: str) -> bool:
        if role == "city-defender":
            return not self.attacking and bool(self.squad.mission.duty) and self.city is not None
        return not role or self.attacking == (role == "attacker")


def holds(condition: Condition | None, scene: Scene, named: Scene | None = None) -> bool:
    """For a miracle on an empire, `named` is that one's view of the fight: the role is its own."""
    if condition is None:
        return True
    foe, figures = scene.foe, scene.foe_figures
    squads = [scene.squad, *([foe] if foe else [])]
    return (
        not condition.never
        and (not condition.hexes or scene.at in condition.hexes)
        and condition.city in (None, scene.city)
        and condition.enemy in ("", foe and foe.side.id)
        and (condition.squad is None or any(squad.answers_to(condition.squad) for squad in squads))
        and (named or scene).has_role(condition.role)
        and condition.fight in (0, scene.squad.fights + 1)
        and (condition.enemy_attack is None or figures.attack >= condition.enemy_attack)
        and (condition.enemy_defence is None or figures.defence >= condition.enemy_defence)
        and all(holds(part, scene, named) for part in condition.all_of)
        and (not condition.any_of or any(holds(part, scene, named) for part in condition.any_of))
        and not any(holds(part, scene, named) for part in condition.none_of)
    )
