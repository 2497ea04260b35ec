"""An order or a choice as a plain line, which the reader takes back as the same."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.storage.snippets import flow_text, key_names
from turnkeeper.mandate.words.draft import POWERS, Draft, design_of
from turnkeeper.mandate.words.entries import file_data, file_key, is_order, verb_of
from turnkeeper.mandate.words.vocabulary import grammar
from turnkeeper.reader import printer
from turnkeeper.reader.readings import Entry

_QUOTES = frozenset('«»"“”„')
_UNPRINTED = ("heading", "total", "left", "income")
_AS_THEY_ARE = ("hex", "amount", "number", "figure", "text")


def printed(entries: Iterable[Entry], draft: Draft) -> list[str]:
    """Returns a line for each entry. What words cannot say, such as `credit`, is in YAML."""
    entries = list(entries)
    named = [entry.get("cancel", entry) for entry in entries]
    draft = draft.knowing(entry for entry in named if isinstance(entry, dict))
    name = partial(_name, draft=draft, speaker=speaker_for(draft))

    def line(entry: Entry) -> str:
        if "cancel" in entry:
            old = entry["cancel"]
            return f"{line({'cancelling': True})} {line(old) if isinstance(old, dict) else old}"
        verb, language = verb_of(entry), draft.sender.language
        words = printer.printed(grammar(), verb, _slots(entry, draft), language, name)
        return words or _in_yaml(entry, language)

    return [line(entry) for entry in entries]


def in_one_line(entries: Iterable[Entry], draft: Draft) -> str:
    """A reading's entries, as a player could send them."""
    lines = printed((entry for entry in entries if verb_of(entry) not in _UNPRINTED), draft)
    text = "".join(line + (" " if line.endswith(":") else "; ") for line in lines)
    return text.removesuffix("; ").rstrip()


def speaker_for(draft: Draft) -> Speaker:
    """Makes a speaker that knows the campaign's names, and those that the orders bring in."""
    names, ref = draft.vocabulary.names, draft.empire.ref
    cities = {ref(p.what): p.name for p in draft.empire.projects if any(p.name)}
    cities |= {ref(e["found"]): name_of(e) for e in draft.given("found") if any(name_of(e))}
    designs = {ref(id_): design.name for id_, design in draft.designs.items()}
    own = {"city": cities | names["city"], "design": designs}
    return Speaker("mandate", draft.sender.language, names | own)


def _slots(entry: Entry, draft: Draft) -> Entry:
    """The entry, with the keys that its printed form has."""
    verb, language = verb_of(entry), draft.sender.language
    what, rest = entry[verb], {key: value for key, value in entry.items() if key != verb}
    unnamed = {key: value for key, value in rest.items() if key not in ("name", "name_ru")}
    match verb:
        case "found":
            name = name_of(entry).spoken(language)
            name = name or speaker_for(draft).name("city", draft.empire.ref(what))
            return {"name": name} | unnamed
        case "rename":
            return {verb: what, "name": name_of(entry).spoken(language)} | unnamed
        case "design":
            design = design_of(entry)
            others = {k: v for k, v in unnamed.items() if k not in ("weapon", "armour", "gear")}
            return {"name": design.name.spoken(language), "equipment": design.equipment} | others
        case "recruit" if "design" not in entry:
            return entry | {"unarmed": ""}
        case "cast" | "use" | "choose":
            return _cast_slots(entry, draft)
        case "target":
            return _target_slots(str(what), draft)
        case "vote":
            return {"choice": what}
        case "access":
            return entry | {"solely": ""} | ({} if what else {"nobody": ""})
        case _ if verb in POWERS:
            doctrines = (id_ for id_, d in draft.rules.doctrines.items() if d.has(POWERS[verb]))
            return {verb: next(doctrines, ""), "city": what} | rest
    return {} if what is True else entry


def _cast_slots(entry: Entry, draft: Draft) -> Entry:
    slots, miracle = dict(entry), draft.rules.miracles.get(entry.get("cast", ""))
    if slots.get("god") == draft.empire.id:
        del slots["god"]
    owner, _, city = str(slots.get("city", "")).rpartition("/")
    own = draft.empire.cities.get(city)
    names = own.name if own else ()
    if owner or any(len(draft.vocabulary.bearers("city", name)) > 1 for name in names):
        slots["owner"] = owner or draft.empire.id
    slots["price"] = slots.pop("pay", "")
    if miracle and miracle.mechanism == Mechanism.COUNTER and "amount" in slots:
        slots["stake"] = slots.pop("amount")
    return {key: value for key, value in slots.items() if value}


def _target_slots(text: str, draft: Draft) -> Entry:
    state = draft.sender.state
    if text in state.empires:
        return {"empire": text}
    is_hex = text.startswith("⟦") or state.map.geometry.find(text) is not None
    return {"at": text} if is_hex else _cast_slots({"city": text}, draft)


def _name(kind: str, value: Any, draft: Draft, speaker: Speaker) -> str:
    """Returns the words for a slot's value, or nothing if they would be read as something else."""
    value, vocabulary = str(value), draft.vocabulary
    if kind in _AS_THEY_ARE:
        return value if kind == "text" or value.replace(" ", "").strip("⟦⟧").isalnum() else ""
    if kind in ("name", "quoted", "squad", "veteran"):
        value = value if kind == "name" else draft.squad_title(value)
        return value if _QUOTES.isdisjoint(value) and len(value) <= 200 else ""
    is_own = kind in ("city", "design") or (kind == "any-city" and "/" not in value)
    id_ = draft.empire.ref(value) if is_own else value
    kind = {"any-city": "city", "realm": "empire"}.get(kind, "doctrine" if kind in POWERS else kind)
    book = kind if kind in speaker.names else "item"
    if id_ not in speaker.names[book]:
        return ""
    name = speaker.name(book, id_).removeprefix(draft.empire.ref(""))
    owner, _, inner = id_.partition("/")
    namesakes = vocabulary.bearers(kind, name) - {id_}
    if kind in ("city", "design"):
        namesakes = {ref for ref in namesakes if ref.startswith(f"{owner}/")}
    if not namesakes:
        return name
    return "" if vocabulary.bearers(kind, inner) - {id_} else inner


def _in_yaml(entry: Entry, language: str) -> str:
    names, key = key_names(language), file_key(entry)
    if is_order(entry):
        return flow_text({names.get(key, key): value for key, value in entry.items()})
    return f"{names.get(key, key)}: {flow_text(file_data([entry])[key])}"
