"""The entries of miracles."""

from collections.abc import Iterable
from typing import Any

from turnkeeper.mandate.orders.aims import keys_of
from turnkeeper.mandate.rules.amounts import J, only
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Action, Miracle
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.payments import amount_in
from turnkeeper.mandate.words.purchases import home
from turnkeeper.reader.readings import BLANK, Entry, NoReading, Slots

_CONDITIONS = ("fight", "hex", "city", "enemy")


def cast(slots: Slots, draft: Draft) -> list[Entry]:
    """One for each city or squad that it is aimed at."""
    god, every = slots.get("god"), draft.outlook.miracles
    id_ = slots.need("cast", dict.fromkeys(one.miracle for one in every if god in ("", one.god)))
    if id_ == BLANK:
        return [{"cast": id_}]
    miracle = draft.rules.miracles[id_]
    needs, takes = keys_of(miracle)
    entry: Entry = {"cast": miracle.id} | slots.entry("god")
    if entry.get("god") == draft.empire.id:
        del entry["god"]
    for key in (*needs, *takes):
        if value := aim(key, miracle, slots, draft):
            entry[key] = value
        elif key in needs:
            options = aims(key, miracle, draft)
            entry[key] = (
                slots.missing(key, options) if key != "empire" else [slots.missing(key, options)]
            )
    if "attack" in takes and not entry.keys() & {"attack", "defence"}:
        entry["attack"] = slots.missing("attack")
    several = next((key for key in ("city", "squad") if isinstance(entry.get(key), list)), None)
    entries = [entry | {several: target} for target in entry[several]] if several else [entry]
    if is_harmful(miracle) and any("/" not in one.get("city", "/") for one in entries):
        slots.doubt("own-city", item=miracle.id)
    _check_price(miracle, entries, slots, draft)
    return entries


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
    if key == "squad":
        is_revival = miracle.target == "fallen-squad"
        return (
            draft.empire.fallen if is_revival else dict.fromkeys((*draft.squads, *draft.veterans))
        )
    return {"city": draft.empire.cities, "empire": draft.rivals}.get(key, ())


def aim(key: str, miracle: Action, slots: Slots, draft: Draft) -> Any:
    match key:
        case "city":
            cities = slots.all(key) or (list(draft.empire.cities) if slots.has("every") else [])
            owners = {city.rpartition("/")[0] or draft.empire.id for city in cities}
            if slots.has("owner") and owners != {slots.get("owner")}:
                raise NoReading
            near = "" if cities or is_harmful(miracle) else home(slots, draft)
            return cities or ([near] if near else [])
        case "squad":
            last = list(draft.squads)[-1:] if slots.has("it") else []
            slots.guessed |= bool(last) and not slots.has(key)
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
