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
        if not 0 < int(place) <= len(options) or slots.get("choice") not in (
            "",
            options[int(place) - 1],
        ):
            raise NoReading
        options = [options[int(place) - 1]]
    chosen = options[0] if place else slots.need("choice", options)
    is_aimed = chosen in event.options and event.options[chosen].action
    aimed = target(slots, draft) if is_aimed and slots.entry("at", "city", "empire") else []
    return [{"vote" if event.kind == "global" else "choice": chosen}, *aimed]


def any_points(slots: Slots, draft: Draft) -> list[Entry]:
    city, every = slots.get("city"), draft.outlook.any_points
    points = draft.outlook.side.purse.free_points.get(city, every) if city else every
    count = int(slots.get("points") or 0)
    amount = amount_in(slots, "any")
    if not amount:
        force = slots.get("force")
        amount = only(FORCES.index(force), count or max(points, 1)) if force else amount
    if not amount or count not in (0, amount.total):
        raise NoReading
    return [{"any": str(amount) if points == every else {city: str(amount)}}]


def access(slots: Slots, draft: Draft) -> list[Entry]:
    """The key lists all who may cast, so those who may already stay in it."""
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
    """With one such city there is nothing to guess."""
    cities = holders(power, draft)
    if not (slots.has(power) or cities):
        raise NoReading
    return {
        power: slots.get("city")
        or (cities[0] if len(cities) == 1 else slots.missing("city", cities))
    }


def integration(slots: Slots, draft: Draft) -> list[Entry]:
    given, gained, force = amount_in(slots, "from"), amount_in(slots, "to"), slots.get("force")
    if not given and len(both := slots.all("both")) == 2:
        return [_power("integration", slots, draft) | {"from": both[0], "to": both[1]}]
    gained = gained or (only(FORCES.index(force), given.total) if force else gained)
    if not (given and gained):
        raise NoReading
    return [_power("integration", slots, draft) | {"from": str(given), "to": str(gained)}]


def equilibrium(slots: Slots, draft: Draft) -> list[Entry]:
    return [_power("equilibrium", slots, draft) | {"copied": _required(slots.get("copied"))}]


def will(slots: Slots, draft: Draft) -> list[Entry]:
    return [_power("will", slots, draft) | {"to": _required(slots.get("to"))}]


def purity(slots: Slots, draft: Draft) -> list[Entry]:
    _required(slots.get("purity"))
    return [_power("purity", slots, draft)]


def dispersion(slots: Slots, draft: Draft) -> list[Entry]:
    _required(slots.get("dispersion") and " ".join(slots.all("at")))
    return [_power("dispersion", slots, draft) | {"at": hexes_in(slots, "at")}]


def _required(value: str) -> str:
    if not value:
        raise NoReading
    return value
