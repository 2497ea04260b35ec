"""A bot's research."""

from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.worth import TURNS, UNKNOWN, worth
from turnkeeper.mandate.orders.research import Research
from turnkeeper.mandate.rules.amounts import NOTHING, P, only, summed

_PAYBACK = 0.4  # the share of a technology's worth that a bot sets against its price


def _wanted(draft: Draft) -> list[str]:
    """The technologies to research, best value first. Keys and favourite branches are favoured."""
    technologies, left = draft.rules.technologies, draft.outlook.technologies
    if not draft.worths:
        for id_ in (id_ for id_ in left if id_ not in draft.style.shuns):
            technology = technologies[id_]  # one that is not written is taken to be middling
            known = technology.written
            draft.worths[id_] = worth(draft, technology.effects) if known else UNKNOWN * TURNS
    chosen = {technologies[e["research"]].group for e in draft.orders if "research" in e} - {""}

    def burden(id_: str) -> float:
        technology = technologies[id_]
        taste = 2 * draft.style.branches.index(technology.branch) + 4 * draft.random.random()
        return left[id_].total + taste - 8 * bool(technology.group) - _PAYBACK * draft.worths[id_]

    open_ = (id_ for id_ in draft.worths if technologies[id_].group not in chosen)
    return sorted(open_, key=burden)


def research(draft: Draft) -> None:
    for id_ in _wanted(draft):
        study(draft, id_, partly=False)


def invest_the_rest(draft: Draft) -> None:
    """Put the points that would be lost into one more technology."""
    if draft.pool.total > 2:
        for id_ in _wanted(draft)[:4]:
            if study(draft, id_, partly=True):
                return


def study(draft: Draft, id_: str, partly: bool) -> bool:
    """Order a technology, paying in its own Forces and in P for what is lacking."""
    deal = draft.outlook.deal(Research(what=id_))
    if deal is None:
        return False
    credits = (c for c in draft.side.purse.credits if c.effect.of == ("technology",) and not c.into)
    means = draft.pool.plus(summed(credit.amount for credit in credits))
    direct = deal.remaining.capped(means)
    offer = direct.plus(only(P, min(means.P - direct.P, deal.points_left - direct.total)))
    if offer.total < deal.points_left and not (partly and offer != NOTHING):
        return False
    return draft.buy(Research(what=id_, pay=None if offer == deal.remaining else offer))
