"""What the order page offers as the target of a miracle, an action or an option."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from turnkeeper.core.data import given
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Action
from turnkeeper.mandate.words import uses
from turnkeeper.mandate.words.casts import is_harmful
from turnkeeper.mandate.words.draft import Draft

Aim = tuple[str, dict[str, Any]]  # its label, and its keys in an order


def hexes_for(action: Action, outlook: Outlook) -> Iterable[int] | None:
    """The hexes that the action may be aimed at, or None if it needs no hex."""
    if action.mechanism == Mechanism.MOVE:
        return outlook.city_sites()
    if action.target != "hex":
        return None
    hexes, effects = outlook.hexes_for(action), outlook.side.effects
    if action.id in outlook.turn.rules.items or not action.condition:
        return hexes
    return [h for h in hexes if effects.settled([action.condition], Spot(at=h))]  # an event's


def aims_for(action: Action, key: str, draft: Draft, speaker: Speaker) -> list[Aim]:
    """The values that an order may give this key, or a blank if they cannot be listed."""
    name, own = speaker.name, draft.empire.id
    match key:
        case "city":
            return _cities(action, draft, speaker)
        case "empire":
            ids = uses.options(key, action, draft)
            return [(name("empire", id_), {key: [id_]}) for id_ in ids]
        case "item":
            return [(name("item", id_), {key: id_}) for id_ in action.choices]
        case "attack":
            splits = ({key: n, "defence": action.value - n} for n in range(action.value, -1, -1))
            return [(speaker.say("order_page.boost", **one), given(**one)) for one in splits]
        case "roll":
            whose: list[Aim] = [(speaker.say("order_page.own-squad"), {"squad": "⟦squad⟧"})]
            whose += [(name("empire", e), {"empire": [e]}) for e in (own, *draft.rivals)]
            return [
                (speaker.say(f"order_page.{roll}-roll", whose=label), keys | {key: roll})
                for (label, keys), roll in product(whose, ("attack", "defence"))
            ]
        case "squad" if action.target == "fallen-squad":
            return [(draft.squad_title(id_), {key: id_}) for id_ in draft.empire.fallen]
    return [("", {key: "⟦hex⟧" if key == "at" else f"⟦{key}⟧"})]


def _cities(action: Action, draft: Draft, speaker: Speaker) -> list[Aim]:
    """The cities that the action may be aimed at, the empire's own first."""
    own, cities = draft.empire.id, []
    for empire, city in sorted(draft.sender.state.cities(), key=lambda pair: pair[0].id != own):
        if not (is_harmful(action) if empire.id == own else action.target == "own-city"):
            name = city.name.spoken(speaker.language)
            label = f"{name} ({speaker.name('empire', empire.id)})"
            cities.append((label, {"city": empire.ref(city.id).removeprefix(f"{own}/")}))
    return cities
