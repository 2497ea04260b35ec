"""Which earlier order a line takes back: «вместо лагеря на G5…», «отменяю Логистику»."""

from collections.abc import Iterable

from turnkeeper.mandate.model.orders import ACTIONS
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders import type_of
from turnkeeper.mandate.words.bits import Bit
from turnkeeper.mandate.words.missions import VAGUE
from turnkeeper.mandate.words.wording import Edict, Realm

Tag = tuple[str, str]
_KINDS = ("building", "doctrine", "technology", "miracle", "design", "veteran", "city", "empire")


def tags(edict: Edict, realm: Realm) -> set[Tag]:
    """All that an order may be called by."""
    type_, data = type_of(edict.order), edict.order
    if type_ is None:
        is_ballot = edict.key in ("choice", "vote")
        return {("event", ""), ("option", edict.value)} if is_ballot else {(edict.key, "")}
    what, ref = data[type_.verb], realm.empire.ref
    found = {(type_.verb.value, ""), (type_.names, ref(what) if type_.names == "city" else what)}
    found |= {("veteran", ref(what)), ("mission", data.get("duty", ""))}
    found |= {("design", ref(data.get("design", ""))), ("hex", data.get("at", ""))}
    found |= {("city", city) for city in (data.get("city", ""), ref(data.get("city", "")))}
    for task in (*ACTIONS, "hunt") if type_.names == "squad" else ():
        targets = data.get(task, ())
        found |= {("mission", task)} if targets else set()
        found |= {
            ("hex", at) for at in (targets.values() if isinstance(targets, dict) else targets)
        }
    return found


def called(bits: Iterable[Bit]) -> list[set[Tag]]:
    """For each word that names something, what it may be."""
    words = {
        "war": Verb.DECLARE_WAR,
        "peace": Verb.OFFER_PEACE,
        "access": "access",
        "event": "event",
    }
    found = []
    for bit in bits:
        own = {(kind, id_) for kind in (*_KINDS, "hex", "option") for id_ in bit.ids(kind)}
        own |= {("technology", id_) for id_ in bit.ids("code")}
        own |= {("mission", id_) for id_ in bit.ids("mission") if id_ not in VAGUE}
        own |= {(str(key), "") for kind, key in words.items() if bit.is_a(kind)}
        found += [own] if own else []
    return found


def matching(bits: Iterable[Bit], realm: Realm) -> list[Edict]:
    wanted = called(bits)
    return [d for d in realm.edicts if wanted and all(tags(d, realm) & one for one in wanted)]


def slot(edict: Edict) -> object:
    """Two entries with one slot cannot both stand, so a later post's takes the earlier's place."""
    type_, data = type_of(edict.order), edict.order
    if type_ is None:
        return edict.key, tuple(edict.value) if isinstance(edict.value, dict) else ()
    if type_.verb in (Verb.BUILD, Verb.FOUND) and "at" in data:
        return "site", data["at"]
    if type_.verb == Verb.ADOPT:
        return type_.verb, data.get("city")
    if type_.verb == Verb.CAST:
        return type_.verb, *(
            str(data.get(key)) for key in ("cast", "city", "squad", "at", "empire")
        )
    return type_.verb, data[type_.verb]
