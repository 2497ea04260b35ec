"""The names and small phrases that every view needs."""

import re
from collections.abc import Mapping
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.rulebook import Rules

_EPOCH = re.compile(r"epoch-(\d+)")
_STANDING = ("size", "base", "windfall", "ruling")
_ANY = re.compile(r"(\d+) any\b")


def rule_names(rules: Rules) -> NameBook:
    items = {id_: item.name for id_, item in rules.items.items()}
    for id_, technology in rules.technologies.items():
        items[id_] = Name(*(n if n in ("", id_) else f"{id_} {n}" for n in technology.name))
    return {"item": items, "domain": rules.domains}


def state_names(state: State) -> NameBook:
    """Cities and designs go by `empire/id`."""
    book, empires = rule_names(state.rules), state.empires.values()
    left_behind = (lasting for empire in empires for lasting in empire.effects if lasting.source_ru)
    planned = {e.ref(p.what): p.name for e in empires for p in e.projects if p.verb == Verb.FOUND}
    return {
        **book,
        "item": {b.effect.source: Name(b.effect.source, b.source_ru) for b in left_behind}
        | {**book["item"]},
        "empire": {empire.id: empire.name for empire in empires},
        "god": {e.id: e.god.name if any(e.god.name) else e.name for e in empires},
        "city": planned | {empire.ref(city.id): city.name for empire, city in state.cities()},
        "design": {e.ref(id_): design.name for e in empires for id_, design in e.designs.items()},
    }


def points(amount: object, speaker: Speaker) -> str:
    """An amount, with its "any" points in the reader's language."""
    return _ANY.sub(lambda match: speaker.say("word.any", count=int(match[1])), str(amount))


def source(id_: str, speaker: Speaker) -> str:
    """A thing of the rules, an event, or a standing source such as a city's size."""
    if id_ not in speaker.names.get("item", {}) and id_ in _STANDING:
        return speaker.say(f"word.source-{id_}")
    if id_ not in speaker.names.get("item", {}) and (epoch := _EPOCH.fullmatch(id_)):
        return speaker.say("word.source-epoch", number=epoch[1])
    return speaker.name("item", id_)


def squad(ref: str, speaker: Speaker) -> str:
    """`borea/watch` as `watch (Borea)`."""
    empire, slash, id_ = ref.partition("/")
    return f"{id_} ({speaker.name('empire', empire)})" if slash else ref


def order_title(order: Mapping[str, Any], who: str, speaker: Speaker) -> str:
    """An order as the journal names it."""
    verb = order["verb"]
    if verb == Verb.FOUND:
        order = {
            **order,
            "what": speaker.names.get("city", {}).get(f"{who}/{order['what']}", order["what"]),
        }
    title = speaker.say(f"verb.{verb}", what=order["what"])
    if order.get("god", who) != who:
        title += " " + speaker.say("word.of-god", god=order["god"])
    aims = [speaker.name("city", order["city"])] if "city" in order and verb != Verb.BUILD else []
    aims += [squad(ref.removeprefix(f"{who}/"), speaker) for ref in order.get("squads", ())]
    aims += [speaker.name("empire", id_) for id_ in order.get("empires", ())]
    aims += [order["at"]] if "at" in order else []
    return f"{title} ({', '.join(aims)})" if aims else title


def project_title(state: State, who: str, project: Project, speaker: Speaker) -> str:
    order = {"verb": project.verb, "what": project.what}
    if project.city:
        order["city"] = f"{who}/{project.city}"
    if project.at is not None:
        order["at"] = state.map.geometry.name(project.at)
    return order_title(order, who, speaker)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
