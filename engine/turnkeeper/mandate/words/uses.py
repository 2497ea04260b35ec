"""The entries of actions, options and pacts, and of an event's target."""

from collections.abc import Iterable

from turnkeeper.mandate.orders.leave import Leave
from turnkeeper.mandate.orders.propose import Propose
from turnkeeper.mandate.play.aiming import partners
from turnkeeper.mandate.rules.rulebook import Action
from turnkeeper.mandate.words.casts import aimed, aims, is_harmful
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.payments import amount_in
from turnkeeper.reader.readings import Entry, NoReading, Slots

_MOST_USES = 20  # in one line


def use(verb: str, slots: Slots, draft: Draft) -> list[Entry]:
    """Makes an entry for each city or squad that an action or option is aimed at."""
    if (action := draft.rules.aimed.get(slots.get(verb))) is None:
        raise NoReading
    slots.ignore("colon")
    if is_harmful(action) and any("/" not in city for city in slots.all("city")):
        slots.doubt("own-city", item=action.id)
    entries = aimed({verb: action.id}, action, options, slots, draft)
    if verb == "use" and slots.has("count"):
        entries = _repeated(entries, slots, draft)
    stated, price = amount_in(slots, "price"), draft.outlook.price_to_order(action)
    fitting = (price, price.times(len(entries)), getattr(action, "switch_price", price))
    if stated and action.any_points:
        return [one | {"pay": str(stated)} for one in entries]
    if stated and stated not in fitting:
        slots.doubt("price", stated=str(stated), price=str(price))
    return entries


def _repeated(entries: list[Entry], slots: Slots, draft: Draft) -> list[Entry]:
    """Repeats the entry, for «два трактата». In a numbered list the figure is no count."""
    count = int(slots.get("count"))
    if len(entries) > 1 or draft.is_numbered or not 0 < count <= _MOST_USES:
        raise NoReading
    return [dict(entries[0]) for _ in range(count)]


def pact(verb: str, slots: Slots, draft: Draft) -> list[Entry]:
    """Makes an entry for each empire that is named."""
    if (id_ := slots.get(verb)) not in draft.rules.pacts:
        raise NoReading
    named = slots.all("empire") or [slots.missing("empire", pact_partners(verb, id_, draft))]
    return [{verb: id_, "empire": empire} for empire in named]


def pact_partners(verb: str, id_: str, draft: Draft) -> list[str]:
    """Those that the pact could be proposed to, or left with."""
    outlook, type_ = draft.outlook, Propose if verb == Propose.verb else Leave
    return [e for e in draft.rivals if outlook.allows(type_(what=id_, empire=e))]


def options(key: str, action: Action, draft: Draft) -> Iterable[str]:
    """What the order could name under this key."""
    if key == "empire":
        return partners(draft.outlook.turn, draft.empire.id, action.partner)
    return action.choices if key == "item" else aims(key, action, draft)


def target(slots: Slots, draft: Draft) -> list[Entry]:
    event, named = draft.sender.event, slots.entry("at", "city", "empire")
    if len(named) != 1 or not (event and any(o.action for o in event.options.values())):
        raise NoReading
    owner = named.get("city", "").rpartition("/")[0] or draft.empire.id
    if slots.get("owner") not in ("", owner):
        raise NoReading
    return [{"target": next(iter(named.values()))}]
