"""The names and small phrases that every view needs."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.names import make_id
from turnkeeper.core.problems import Problem, message
from turnkeeper.mandate.model.empires import Design, Empire, Project
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.amounts import Amount, written
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Action, Item, Rules
from turnkeeper_cli.mandate.views.counts import requirement_names
from turnkeeper_cli.render.blocks import capital

_EPOCH = re.compile(r"epoch-(\d+)")
_STANDING = {"size", "base", "windfall", "ruling"}
_STANDING |= {"equipment", "city-size", "fatigue", "double-miss", "darkness"}
_GENDERS = {
    "masculine": re.compile(r"\w+([бвгджзйклмнпрстфхцчшщ]|[аеы]рь)"),
    "feminine": re.compile(r"\w+((?<![ао]т)[ая]|сть|фь)"),
}
_NUMBERED = re.compile(r"(.+)-(\d+)")
_KEYS = re.compile(r" \(`[^()]*`\)")
_ANY = re.compile(r"(\d+) any\b")


def _rule_names(rules: Rules) -> NameBook:
    items = {id_: item.name for id_, item in rules.items.items()}
    for id_, technology in rules.technologies.items():
        items[id_] = Name(*(n if n in ("", id_) else f"{id_} {n}" for n in technology.name))
    return {"item": items, "domain": rules.domains}


def state_names(state: State) -> NameBook:
    """The names of all that a message may mention. Cities and designs go by `empire/id`."""
    book, empires = _rule_names(state.rules), state.empires.values()
    left_behind = (lasting for empire in empires for lasting in empire.effects if lasting.source_ru)
    planned = {e.ref(p.what): p.name for e in empires for p in e.projects if p.verb == Verb.FOUND}
    return {
        **book,
        "requirement": requirement_names(state.rules, book),
        "item": {b.effect.source: Name(b.effect.source, b.source_ru) for b in left_behind}
        | {**book["item"]},
        "empire": {empire.id: empire.name for empire in empires},
        "god": {e.id: e.god.name if any(e.god.name) else e.name for e in empires},
        "city": planned | {empire.ref(city.id): city.name for empire, city in state.cities()},
        "design": {e.ref(id_): design.name for e in empires for id_, design in e.designs.items()},
        "tag": {".": Name("—")} | {empire.tag: empire.name for empire in empires},
        "event": {id_: event.name for id_, event in state.rules.events.items()},
        "opener": _openers(state, book["item"]),
    }


def _openers(state: State, names: Mapping[str, Name]) -> dict[str, Name]:
    """For each locked thing, a technology that is known to unlock it."""
    tree = Tree(state)
    return {
        id_: names[technology.id]
        for technology in state.rules.technologies.values()
        for effect in technology.effects
        if effect.type == EffectType.UNLOCK and not tree.is_hidden(technology)
        for id_ in effect.of
    }


def points(amount: object, speaker: Speaker) -> str:
    """An amount, with its "any" points in the reader's language."""
    return _ANY.sub(lambda match: speaker.say("word.any", count=int(match[1])), str(amount))


def price_text(item: Item, price: Amount, speaker: Speaker) -> str:
    """Words a price, together with an action's "any" points."""
    return points(written(price, item.any_points if isinstance(item, Action) else 0), speaker)


def source(id_: str, speaker: Speaker) -> str:
    """Names what an effect comes from: a thing of the rules, an event, or such as a city's size."""
    if id_ not in speaker.names.get("item", {}) and id_ in _STANDING:
        return speaker.say(f"word.source-{id_}")
    if id_ not in speaker.names.get("item", {}) and (epoch := _EPOCH.fullmatch(id_)):
        return speaker.say("word.source-epoch", number=epoch[1])
    return speaker.name("item", id_) or speaker.say("word.source-unnamed")


def squad(ref: str, speaker: Speaker, who: str = "") -> str:
    """Names a squad: `borea/watch` is `Watch (Borea)`. A bare id is that of a squad of `who`."""
    empire, slash, id_ = ref.rpartition("/")
    named = speaker.say("word.squad", name=squad_name(id_, empire or who, speaker))
    return f"{named} ({speaker.name('empire', empire)})" if slash else named


def squad_name(id_: str, who: str, speaker: Speaker) -> str:
    """The player's name for a squad, or else its design's: `soldiers-2` is `Soldiers 2`."""
    if f"{who}/{id_}" in speaker.names.get("squad", {}):
        return speaker.name("squad", f"{who}/{id_}")
    stem, number = found.groups() if (found := _NUMBERED.fullmatch(id_)) else (id_, "")
    for ref, name in speaker.names.get("design", {}).items():
        owner, _, design = ref.partition("/")
        if owner == who and any(name) and stem in (design, *map(make_id, filter(None, name))):
            return f"{name.spoken(speaker.language)} {number}".strip()
    return capital(id_.replace("-", " ")) if id_.islower() else id_


def reason(problem: Problem, who: str, speaker: Speaker) -> str:
    """What is wrong with an order of `who`, without the keys that only a file has."""
    facts = dict(problem.facts)
    if isinstance(facts.get("squad"), str):
        empire, _, id_ = facts["squad"].rpartition("/")
        facts["squad"] = squad_name(id_, empire or who, speaker)
    if problem.code.startswith("order."):
        facts |= {key: _key_words(facts[key], speaker) for key in facts.keys() & {"key", "keys"}}
    return points(_KEYS.sub("", message(replace(problem, facts=facts), speaker)), speaker)


def _key_words(keys: str | list[str], speaker: Speaker) -> list[str]:
    listed = [keys] if isinstance(keys, str) else keys
    return [speaker.say(f"part.{key}") if speaker.has(f"part.{key}") else key for key in listed]


def quarry(ref: str, speaker: Speaker) -> str:
    """Names the target of a hunt: one squad, or the empire whose squads are hunted."""
    return squad(ref, speaker) if "/" in ref else speaker.name("empire", ref)


def order_title(order: Mapping[str, Any], who: str, speaker: Speaker, done: bool = False) -> str:
    """An order as the journal names it: what was asked, or with `done` what came to pass."""
    verb, what = order["verb"], order["what"]
    key = f"done.{verb}" if done and speaker.has(f"done.{verb}") else f"verb.{verb}"
    if verb in (Verb.FOUND, Verb.RENAME):
        what = speaker.names.get("city", {}).get(f"{who}/{what}", what)
    elif verb in (Verb.RECRUIT, Verb.COMMAND):
        what = squad(what, speaker, who)
    elif verb == Verb.BUILD and done:
        key += _gender(speaker.name("item", what))
    title = speaker.say(key, what=what)
    shown = {key: aim for key, aim in order.items() if (key, verb) != ("city", Verb.BUILD)}
    aims = aims_text(shown, who, speaker)
    return f"{title} ({aims})" if aims else title


def aims_text(order: Mapping[str, Any], who: str, speaker: Speaker) -> str:
    aims = [speaker.say("word.of-god", god=order["god"])] if order.get("god", who) != who else []
    aims += [speaker.name(key, order[key]) for key in ("item", "city") if key in order]
    aims += [squad(ref.removeprefix(f"{who}/"), speaker, who) for ref in order.get("squads", ())]
    aims += [speaker.name("empire", id_) for id_ in order.get("empires", ())]
    aims += [order["at"]] if "at" in order else []
    return "; ".join(aims)


def _gender(name: str) -> str:
    """The suffix of the message that agrees with a one-word Russian name, or "" if in doubt."""
    return next((f"-{key}" for key, form in _GENDERS.items() if form.fullmatch(name)), "")


def project_title(state: State, who: str, project: Project, speaker: Speaker) -> str:
    order = {"verb": project.verb, "what": project.what}
    if project.city:
        order["city"] = f"{who}/{project.city}"
    if project.at is not None:
        order["at"] = state.map.geometry.name(project.at)
    return order_title(order, who, speaker)


def held_options(empire: Empire, speaker: Speaker) -> list[str]:
    """Names the empire's options, each with the city or squad that holds it."""
    found = []
    for option, city, id_, _ in empire.options:
        holder = city and speaker.name("city", empire.ref(city))
        if id_:
            holder = squad(id_, speaker, empire.id)
        found.append(speaker.name("item", option) + (f" ({holder})" if holder else ""))
    return found


def squad_lists(empire: Empire, speaker: Speaker) -> dict[str, list[str]]:
    """The names of the empire's `kept` and `fallen` squads."""
    lists = {"kept": empire.kept, "fallen": empire.fallen}
    return {key: [squad(id_, speaker, empire.id) for id_ in ids] for key, ids in lists.items()}


def equipment_text(design: Design, speaker: Speaker) -> str:
    pieces = (speaker.name("item", id_) for id_ in design.equipment)
    return ", ".join(pieces) or speaker.say("word.unarmed")


def scores_text(scores: Mapping[str, int], speaker: Speaker) -> str:
    return ", ".join(f"{speaker.name('empire', id_)} {n}" for id_, n in scores.items())


def lead(empire: str, speaker: Speaker) -> str:
    """An empire's name as the lead of a line. An event of the whole world has none."""
    return f"{speaker.name('empire', empire)}:" if empire else ""


def moment_text(moment: datetime, speaker: Speaker, zone: str = "") -> str:
    day = moment.strftime("%d.%m.%Y" if speaker.language == "ru" else "%Y-%m-%d")
    return f"{day} {moment:%H:%M} {zone}".strip()
