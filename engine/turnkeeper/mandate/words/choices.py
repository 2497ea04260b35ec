"""The entries that stand beside the orders: the event, any points, access and doctrines' powers."""

from turnkeeper.mandate.rules.amounts import FORCES, only
from turnkeeper.mandate.words.draft import POWERS, Draft
from turnkeeper.mandate.words.payments import amount_in
from turnkeeper.mandate.words.purchases import hexes_in
from turnkeeper.mandate.words.uses import target
from turnkeeper.reader.readings import Entry, NoReading, Slots


def choice(slots: Slots, draft: Draft) -> list[Entry]:
    event = draft.sender.event
    if event is None:
        raise NoReading
    options = list(event.options)
    if place := slots.get("place"):
        chosen = dict(enumerate(options, 1)).get(int(place), "")
        if not chosen or slots.get("choice") not in ("", chosen):
            raise NoReading
    else:
        chosen = slots.need("choice", options)
    is_aimed = chosen in event.options and event.options[chosen].action
    aimed = target(slots, draft) if is_aimed and slots.entry("at", "city", "empire") else []
    return [{"vote" if event.kind == "global" else "choice": chosen}, *aimed]


def any_points(slots: Slots, draft: Draft) -> list[Entry]:
    city, every = slots.get("city"), draft.outlook.any_points
    points = draft.outlook.side.purse.free_points.get(city, every) if city else every
    count = int(slots.get("points") or 0)
    amount = amount_in(slots, "any")
    if not amount:
        amount = only(FORCES.index(slots.require("force")), count or max(points, 1))
    if count not in (0, amount.total):
        raise NoReading
    return [{"any": str(amount) if points == every else {city: str(amount)}}]


def access(slots: Slots, draft: Draft) -> list[Entry]:
    """Makes the list of all who may cast the closed miracle, those who may already among them."""
    god = draft.empire.god
    if slots.get("miracle") not in ("", *god.closed):
        raise NoReading
    if slots.has("nobody") and slots.has("solely"):
        return [{"access": []}]
    named = slots.all("access") or (draft.rivals if slots.has("every") else [])
    named = named or [slots.missing("access", draft.rivals)]
    held = next((entry["access"] for entry in reversed(draft.given("access"))), god.access)
    if slots.has("closing"):
        return [{"access": [id_ for id_ in held if id_ not in named]}]
    return [{"access": list(dict.fromkeys([*(() if slots.has("solely") else held), *named]))}]


def holders(power: str, draft: Draft) -> list[str]:
    """The cities whose doctrines give this power."""
    effects, cities = draft.outlook.side.effects, draft.empire.cities.values()
    return [city.id for city in cities if effects.find(POWERS[power], city)]


def _power(power: str, slots: Slots, draft: Draft) -> Entry:
    """Starts a power's entry with its city. The only city that has the power is no guess."""
    cities = holders(power, draft)
    if not (slots.has(power) or cities):
        raise NoReading
    if len(cities) == 1:
        return {power: slots.get("city") or cities[0]}
    return {power: slots.need("city", cities)}


def integration(slots: Slots, draft: Draft) -> list[Entry]:
    given, gained, force = amount_in(slots, "from"), amount_in(slots, "to"), slots.get("force")
    if not given and len(both := slots.all("both")) == 2:
        return [_power("integration", slots, draft) | {"from": both[0], "to": both[1]}]
    gained = gained or (only(FORCES.index(force), given.total) if force else gained)
    if not (given and gained):
        raise NoReading
    return [_power("integration", slots, draft) | {"from": str(given), "to": str(gained)}]


def equilibrium(slots: Slots, draft: Draft) -> list[Entry]:
    return [_power("equilibrium", slots, draft) | {"copied": slots.require("copied")}]


def will(slots: Slots, draft: Draft) -> list[Entry]:
    return [_power("will", slots, draft) | {"to": slots.require("to")}]


def purity(slots: Slots, draft: Draft) -> list[Entry]:
    slots.require("purity")
    return [_power("purity", slots, draft)]


def dispersion(slots: Slots, draft: Draft) -> list[Entry]:
    if not (slots.get("dispersion") and slots.has("at")):
        raise NoReading
    return [_power("dispersion", slots, draft) | {"at": hexes_in(slots, "at")}]
