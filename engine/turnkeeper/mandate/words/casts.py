"""The entries of miracles."""

from collections.abc import Callable, Iterable
from typing import Any

from turnkeeper.mandate.orders.aims import keys_of
from turnkeeper.mandate.rules.amounts import J, only
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Action, Miracle
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.payments import amount_in
from turnkeeper.mandate.words.purchases import home
from turnkeeper.reader.readings import BLANK, Entry, NoReading, Slots

Options = Callable[[str, Action, Draft], Iterable[str]]  # what could stand under a key
_CONDITIONS = ("fight", "hex", "city", "enemy")


def cast(slots: Slots, draft: Draft) -> list[Entry]:
    """Makes an entry for each city or squad that the miracle is aimed at."""
    god, every = slots.get("god"), draft.outlook.miracles
    id_ = slots.need("cast", dict.fromkeys(one.miracle for one in every if god in ("", one.god)))
    if id_ == BLANK:
        return [{"cast": id_}]
    miracle = draft.rules.miracles[id_]
    head = {"cast": id_} if god in ("", draft.empire.id) else {"cast": id_, "god": god}
    entries = aimed(head, miracle, aims, slots, draft)
    if "attack" in keys_of(miracle)[1] and not entries[0].keys() & {"attack", "defence"}:
        entries = [entry | {"attack": slots.missing("attack")} for entry in entries]
    if is_harmful(miracle) and any("/" not in one.get("city", "/") for one in entries):
        slots.doubt("own-city", item=id_)
    _check_price(miracle, entries, slots, draft)
    return entries


def aimed(head: Entry, action: Action, options: Options, slots: Slots, draft: Draft) -> list[Entry]:
    """Adds the keys that a miracle or action takes. Each city or squad gets an entry of its own."""
    entry, (needs, takes) = dict(head), keys_of(action)
    for key in (*needs, *takes):
        if value := _value(key, action, slots, draft):
            entry[key] = value
        elif key in needs:
            found = slots.missing(key, options(key, action, draft))
            entry[key] = [found] if key == "empire" else found
    several = next((key for key in ("city", "squad") if isinstance(entry.get(key), list)), None)
    return [entry | {several: target} for target in entry[several]] if several else [entry]


def is_harmful(miracle: Action) -> bool:
    """Whether it shrinks its target, or all that it does is to take something away."""
    if miracle.kind != "miracle" and miracle.target != "city":
        return False
    values = [effect.value or effect.amount.total for effect in miracle.effects]
    return miracle.mechanism == Mechanism.FLAME or (bool(values) and max(values) < 0)


def aims(key: str, miracle: Action, draft: Draft) -> Iterable[str]:
    """What a cast could sensibly be aimed at."""
    if key == "city" and is_harmful(miracle):
        cities = draft.sender.state.cities()
        return (owner.ref(city.id) for owner, city in cities if owner.id in draft.rivals)
    if key == "squad" and miracle.target == "fallen-squad":
        return draft.empire.fallen
    if key == "squad":
        return dict.fromkeys((*draft.squads, *draft.veterans))
    return {"city": draft.empire.cities, "empire": draft.rivals}.get(key, ())


def _cities(slots: Slots, draft: Draft) -> list[str]:
    """Returns the cities that the line names. Raises NoReading if it gives them another owner."""
    cities = slots.all("city") or (list(draft.empire.cities) if slots.has("every") else [])
    owners = {city.rpartition("/")[0] or draft.empire.id for city in cities}
    if slots.has("owner") and owners != {slots.get("owner")}:
        raise NoReading
    return cities


def _value(key: str, miracle: Action, slots: Slots, draft: Draft) -> Any:
    """Returns what the line gives for one key of the order. It is empty if it gives nothing."""
    match key:
        case "city":
            cities = _cities(slots, draft)
            if cities or is_harmful(miracle):
                return cities
            return list(filter(None, [home(slots, draft)]))
        case "squad":
            last = list(draft.squads)[-1:] if slots.has("it") else []
            slots.assume("squad", bool(last) and not slots.has(key))
            return list(map(draft.squad_id, slots.all(key))) or last
        case "empire" | "into":
            return slots.all(key)
        case "gain":
            gain = amount_in(slots, key)
            return gain and str(gain)
        case "attack" | "defence":
            return int(slots.get(key) or 0)
        case "amount":
            is_counter = miracle.mechanism == Mechanism.COUNTER
            points = slots.get(key) or slots.get("stake")
            return points or (str(amount_in(slots, "price").J or "") if is_counter else "")
        case "when":
            when = {own: value for own in _CONDITIONS if (value := slots.get(f"when.{own}"))}
            typed: Entry = {"fight": int(when.get("fight", 0)), "hex": when.get("hex", "").split()}
            return slots.get(key) or {own: typed.get(own, value) for own, value in when.items()}
    return slots.get(key)


def _check_price(miracle: Miracle, entries: list[Entry], slots: Slots, draft: Draft) -> None:
    stated = amount_in(slots, "price")
    castable = [one for one in draft.outlook.miracles if one.miracle == miracle.id]
    prices = {price for one in castable for price in (one.price, one.home_price)}
    if miracle.mechanism == Mechanism.COUNTER:
        prices = {int(entry["amount"]) for entry in entries if entry["amount"] != BLANK}
    fitting = {only(J, price * count) for price in prices for count in (1, len(entries))}
    if stated and prices and stated not in fitting:
        slots.doubt("price", stated=str(stated), price=f"{max(prices) * len(entries)}J")
