"""A bot's wars, peaces and pacts."""

from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.worth import worth
from turnkeeper.mandate.orders.declare_war import DeclareWar
from turnkeeper.mandate.orders.leave import Leave
from turnkeeper.mandate.orders.propose import Propose

_STRIKING_DISTANCE = 11
_PARTNERS = 4  # the nearest empires, to which it offers pacts


def negotiate(draft: Draft) -> None:
    """Seek one war with a near neighbour if warlike, or else offer peace. Then see to pacts."""
    weary = not draft.style.warlike or not draft.cities or draft.random.random() < 0.25
    playing = draft.world.playing
    draft.orders += [{"offer-peace": id_} for id_ in draft.enemies if weary and id_ in playing]
    near = [id_ for far, id_, _ in draft.rivals if far <= _STRIKING_DISTANCE and id_ in playing]
    prey = ""
    if draft.style.warlike and near and not draft.enemies and len(draft.cities) > 1:
        prey = near[0]
        draft.declare(DeclareWar(what=prey))
    if not draft.style.stands_in:
        _deal(draft, prey)


def _deal(draft: Draft, prey: str) -> None:
    """Leave bad pacts, and offer each good one anew to the nearest empires."""
    near = list(dict.fromkeys(owner for _, owner, _ in draft.rivals))[:_PARTNERS]
    for pact in draft.rules.pacts.values():
        # What each side gives to its partner, it also gets.
        is_good = worth(draft, (effect.filled("") for effect in pact.effects)) >= 0
        for ally in draft.world.allies(draft.empire.id, pact.id):
            if not is_good or (pact.peace and ally == prey):
                draft.declare(Leave(what=pact.id, empire=ally))
        for other in near if is_good else ():
            if other != prey:
                draft.declare(Propose(what=pact.id, empire=other))
