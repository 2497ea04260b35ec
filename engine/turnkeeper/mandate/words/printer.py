"""An order or a choice as a plain line, which the reader takes back as the same."""

from collections.abc import Iterable
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders import type_of
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.storage.snippets import flow_text, key_names
from turnkeeper.mandate.words.choices import BY_KEY
from turnkeeper.mandate.words.designs import design_words
from turnkeeper.mandate.words.registry import VERBS, WORDINGS
from turnkeeper.mandate.words.wording import Edict, Realm


def edicts_of(data: dict[str, Any]) -> list[Edict]:
    """An orders file's entries, one for each line."""
    found = [Edict("designs", {id_: design}) for id_, design in data.get("designs", {}).items()]
    found += [Edict(key, v) for key, v in data.items() if key not in ("orders", "designs")]
    return found + [Edict("orders", order) for order in data.get("orders", ())]


def printed(edicts: Iterable[Edict], realm: Realm) -> list[str]:
    """In the realm's language. What words cannot say, such as `credit`, is a line of YAML."""
    standing, own = realm.edicts, list(edicts)
    realm.edicts = [*standing, *own]
    speaker = speaker_for(realm)
    lines = [_in_words(edict, realm, speaker) or _in_yaml(edict, realm.language) for edict in own]
    realm.edicts = standing
    return lines


def examples(realm: Realm) -> list[Edict]:
    """One of each kind that the empire can give now."""
    return [found for wording in WORDINGS if (found := wording.example(realm))]


def speaker_for(realm: Realm) -> Speaker:
    """It knows the campaign's names, and those that the orders bring in."""
    state, rules, ref = realm.state, realm.rules, realm.empire.ref
    items = {id_: item.name for id_, item in rules.items.items()}
    for id_, technology in rules.technologies.items():
        items[id_] = Name(*(n if n in ("", id_) else f"{id_} {n}" for n in technology.name))
    cities = {ref(p.what): p.name for p in realm.empire.projects if any(p.name)}
    cities |= {ref(d[Verb.FOUND]): name_of(d) for d in realm.given(Verb.FOUND) if any(name_of(d))}
    empires = state.empires.values()
    names = {
        "item": items,
        "empire": {empire.id: empire.name for empire in empires},
        "god": {e.id: e.god.name if any(e.god.name) else e.name for e in empires},
        "city": cities | {empire.ref(city.id): city.name for empire, city in state.cities()},
        "design": {ref(id_): design.name for id_, design in realm.designs.items()},
    }
    return Speaker("mandate", realm.language, names)


def _in_words(edict: Edict, realm: Realm, speaker: Speaker) -> str:
    if type_ := type_of(edict.order):
        wording = VERBS[type_.verb]
        fits = edict.value.keys() <= {type_.verb, *wording.prints}
        return wording.printed(edict.value, realm, speaker) if fits else ""
    if edict.key == "designs":
        return design_words(edict.value, realm, speaker)
    return BY_KEY[edict.key].printed(edict.value, realm, speaker) if edict.key in BY_KEY else ""


def _in_yaml(edict: Edict, language: str) -> str:
    names = key_names(language)
    if edict.key == "orders":
        return flow_text({names.get(key, key): value for key, value in edict.value.items()})
    return f"{names.get(edict.key, edict.key)}: {flow_text(edict.value)}"
