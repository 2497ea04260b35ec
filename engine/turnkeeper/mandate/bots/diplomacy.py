"""A bot's wars, peaces and pacts."""

from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.worth import worth
from turnkeeper.mandate.orders.declare_war import DeclareWar
from turnkeeper.mandate.orders.leave import Leave
from turnkeeper.mandate.orders.propose import Propose
from turnkeeper.mandate.rules.rulebook import Pact

_STRIKING_DISTANCE = 11
_PARTNERS = 4  # the nearest empires, to which it offers pacts


def negotiate(draft: Draft) -> None:
    """A warlord seeks one war with a near neighbour. Others always offer peace."""
    weary = not draft.style.warlike or not draft.cities or draft.random.random() < 0.25
    playing = draft.world.playing
    draft.orders += [{"offer-peace": id_} for id_ in draft.enemies if weary and id_ in playing]
    near = [
        owner for far, owner, _ in draft.rivals if far <= _STRIKING_DISTANCE and owner in playing
    ]
    prey = ""
    if draft.style.warlike and near and not draft.enemies and len(draft.cities) > 1:
        prey = near[0]
        draft.declare(DeclareWar(what=prey))
    if not draft.style.stands_in:
        _deal(draft, prey)


def _deal(draft: Draft, prey: str) -> None:
    """It offers each good pact anew, as it cannot see who will offer the same."""
    near = list(dict.fromkeys(owner for _, owner, _ in draft.rivals))[:_PARTNERS]
    for pact in draft.rules.pacts.values():
        is_good = _is_good(draft, pact)
        for ally in draft.world.allies(draft.empire.id, pact.id):
            if not is_good or (pact.peace and ally == prey):
                draft.declare(Leave(what=pact.id, empire=ally))
        for other in near if is_good else ():
            if other != prey:
                draft.declare(Propose(what=pact.id, empire=other))


def _is_good(draft: Draft, pact: Pact) -> bool:
    """What each side gives to its partner, it also gets."""
    return worth(draft, (effect.filled("") for effect in pact.effects)) >= 0
