"""A bot's choices for the turn: the event, and each doctrine that takes one."""

from dataclasses import replace

from turnkeeper.mandate.bots.aims import ranked
from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.worth import TURNS
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.phases.growth import growth_of
from turnkeeper.mandate.play.event_targets import read_target
from turnkeeper.mandate.play.sites import size_limit
from turnkeeper.mandate.rules.amounts import Amount, J, only, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Action


def choose(draft: Draft) -> None:
    _answer_the_event(draft)
    _fill_the_gods_place(draft)
    for city in draft.cities:
        for type_, use in _CHOICES.items():
            if draft.side.effects.find(type_, city):
                use(draft, city)


def _answer_the_event(draft: Draft) -> None:
    """Choose an option at random, so that all get tried, and the best target for it."""
    if (event := draft.turn.start.gm.event) is None:
        return
    for id_ in draft.random.sample(list(event.options), len(event.options)):
        action = event.options[id_].action
        if action is None or _aim(draft, action):
            draft.choices["choice" if event.kind == "imperial" else "vote"] = id_
            return


def _aim(draft: Draft, action: Action) -> bool:
    side = draft.side
    for _, aim in ranked(draft, action, TURNS):
        target = draft.name(aim["at"]) if "at" in aim else str(aim.get("city") or aim["empires"][0])
        side.orders = replace(side.orders, target=target)
        read_target(draft.turn, side, action)
        if side.target:
            draft.choices["target"] = target
            return True
    return False


def _fill_the_gods_place(draft: Draft) -> None:
    """Choose a new miracle, if an effect has given the god room for one."""
    god, numbers = draft.empire.god, draft.side.effects.numbers()
    held, plain = (*god.open, *god.closed), draft.rules.numbers
    room = numbers.open_miracles + numbers.closed_miracles
    if room > max(len(held), plain.open_miracles + plain.closed_miracles):
        own = (m.id for m in draft.rules.miracles.values() if m.domain in god.domains)
        if new := [id_ for id_ in own if id_ not in held and draft.outlook.is_open(id_)]:
            draft.choices["new_miracle"] = draft.random.choice(new)


def _made(draft: Draft, city: City) -> Amount:
    return summed(y.total.minus(y.mined) for y in draft.side.purse.yields if y.city == city.id)


def _purify(draft: Draft, city: City) -> None:
    given = _made(draft, city)._replace(J=0)
    wanted = draft.is_last or draft.pool.total - given.total > draft.pool.J * 4
    if wanted and draft.pool.covers(given):
        draft.choices.setdefault("purity", []).append(city.id)
        draft.side.purse.pool = draft.pool.minus(given).plus(only(J, given.total))


def _convert(draft: Draft, city: City) -> None:
    most = draft.side.effects.total(EffectType.CONVERT, city)
    richest = sorted(range(4), key=lambda force: -draft.pool[force])
    given = _made(draft, city).capped(draft.pool).first(most, richest[:2])
    if given and city.id not in draft.choices.get("purity", ()):
        gained = only(richest[-1], given.total)
        change = {"from": str(given), "to": str(gained)}
        draft.choices.setdefault("integration", {})[city.id] = change
        draft.side.purse.pool = draft.pool.minus(given).plus(gained)


def _copy(draft: Draft, city: City) -> None:
    """Borrow a doctrine that gives credits, and give up the mirror's own income for it."""
    held = (draft.rules.doctrines[id_] for id_ in city.doctrines)
    mirror = next((each for each in held if each.has(EffectType.COPY_DOCTRINE)), None)
    if mirror is None:  # the effect reaches this city, but the doctrine is another's
        return
    for id_ in draft.style.doctrines:
        wanted = draft.rules.doctrines[id_]
        is_cheaper = wanted.price.total < mirror.price.total
        if wanted.has(EffectType.CREDIT) and is_cheaper and id_ not in city.doctrines:
            draft.choices.setdefault("equilibrium", {})[city.id] = id_
            draft.side.purse.pool = draft.pool.less(summed(e.amount for e in mirror.income))
            return


def _give_growth(draft: Draft, city: City) -> None:
    was = draft.world.empires[draft.empire.id].cities[city.id]
    growth = growth_of(draft.turn, draft.side, city, was.attacked)
    given = draft.choices.get("will", {}).values()
    if was.size + growth > city.size == size_limit(draft.turn, draft.side, city):
        for other in draft.cities:
            small = other.size % 2 and other.size < city.size - 1 and other.id not in given
            has_room = other.size < size_limit(draft.turn, draft.side, other)
            if small and has_room and draft.outlook.reach(city).covers(other.at):
                draft.choices.setdefault("will", {})[city.id] = other.id
                return


def _disperse(draft: Draft, city: City) -> None:
    effects = draft.side.effects.find(EffectType.REMOTE_DEPOSITS, city)
    taken = {hex_ for other in draft.cities for hex_ in other.dispersion} | draft.used
    near = draft.geometry.within(city.at, max(effect.radius for effect in effects))
    free = [hex_ for hex_ in near if draft.is_idle_deposit(hex_) and hex_ not in taken]
    if free and not city.dispersion:
        chosen = free[: sum(effect.value for effect in effects)]
        draft.choices.setdefault("dispersion", {})[city.id] = list(map(draft.name, chosen))
        draft.used.update(chosen)
    draft.used.update(city.dispersion)


_CHOICES = {
    EffectType.PURIFY: _purify,
    EffectType.CONVERT: _convert,
    EffectType.COPY_DOCTRINE: _copy,
    EffectType.GROWTH_TRANSFER: _give_growth,
    EffectType.REMOTE_DEPOSITS: _disperse,
}
