"""A bot's use of a campaign's own actions and options."""

from turnkeeper.mandate.bots.aims import DOUBT, Aim, gain, ranked
from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.worth import TURNS
from turnkeeper.mandate.model.empires import Held
from turnkeeper.mandate.orders.choose import Choose
from turnkeeper.mandate.orders.use import Use
from turnkeeper.mandate.play.aiming import need_ready
from turnkeeper.mandate.play.refusals import passes
from turnkeeper.mandate.rules.amounts import NOTHING
from turnkeeper.mandate.rules.rulebook import Action, Option


def act(draft: Draft, rate: float) -> None:
    """Order all that gives more than `rate` for each point of its price."""
    offers: list[tuple[float, Action, Aim]] = []
    for action in (*draft.rules.actions.values(), *draft.rules.options.values()):
        if draft.outlook.is_open(action.id) and passes(need_ready, draft.turn, draft.side, action):
            for gained, aim in ranked(draft, action, TURNS if isinstance(action, Option) else 1):
                lost, price = _cost(draft, action, aim)
                if gained - lost > rate * price:
                    offers.append(((gained - lost) / (price + 1), action, aim))
    for _, action, aim in sorted(offers, key=lambda offer: -offer[0]):
        if isinstance(action, Option):
            draft.invoke(Choose(what=action.id, **aim))
            continue
        if aim.get("at") in draft.aimed_at:
            continue
        for _ in range(action.times if action.target == "self" else 1):
            free = draft.from_the_richest(action.any_points, action.price)
            forces = action.price.plus(free) if free else NOTHING
            if not draft.invoke(Use(what=action.id, forces=forces, **aim)):
                break
            if "at" in aim:
                draft.aimed_at.add(aim["at"])


def _cost(draft: Draft, action: Action, aim: Aim) -> tuple[float, int]:
    """The worth of any option that it would replace, and its price."""
    if isinstance(action, Option):
        for held in draft.empire.options:
            if held.option in action.rivals and _is_at(held, aim):
                old = draft.rules.options[held.option]
                return gain(draft, old, aim, TURNS) * (1 + DOUBT / 2), action.switch_price.total
    return 0, action.price.total + action.any_points


def _is_at(held: Held, aim: Aim) -> bool:
    holders = [aim["city"]] if "city" in aim else aim.get("squads", ())
    return all(holder.id in (held.city, held.squad) for holder in holders)
