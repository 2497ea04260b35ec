"""`why`: explains a result from the journals, with the rules behind it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from turnkeeper.core.events import OPENING_KINDS, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, Problems, refusal
from turnkeeper.mandate import events as journal
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper_cli.mandate.views import ledgers
from turnkeeper_cli.mandate.views.events import signed_line, without_echoes
from turnkeeper_cli.mandate.views.report import knowing_newcomers
from turnkeeper_cli.mandate.views.rulebook import rule_text
from turnkeeper_cli.render.blocks import Block, Heading, Line, Paragraph, section

_TOPICS = {
    "hex": "hex гекс",
    "tech": "tech technology технология",
    "squad": "squad отряд",
    "city": "city город",
    "income": "income доход приход",
    "orders": "orders order приказы приказ",
}
_WORDS = {fold(word): topic for topic, words in _TOPICS.items() for word in words.split()}
_INCOME = {*ledgers.INCOME, journal.INCOME, journal.LEDGER, journal.GREW, journal.WILL}
_INCOME |= {journal.COPIED, journal.DEFAULT, journal.GRANTED}


class Query(NamedTuple):
    """A subject to explain, and the test of the events that concern it.

    With `history` every turn is searched, and otherwise only the last that has an answer.
    """

    title: str
    concerns: Callable[[Event], bool]
    history: bool = False
    now: str = ""


def understand(words: Sequence[str], state: State, speaker: Speaker) -> Query:
    """Reads `hex J5`, `tech J5`, `city NAME`, `squad NAME`, `EMPIRE`, or an empire and one."""
    directory, problems = Directory(state), Problems()
    reader = directory.reader(problems)
    words, empire = [*words[0].split("/", 1), *words[1:]], ""
    for length in range(len(words), 0, -1):
        if reader.names["empire"].matches(name := " ".join(words[:length])):
            empire = reader.id("empire", name, NOWHERE)
            words = words[length:]
            break
    topic = _WORDS.get(fold(words[0]), "") if words else "all"
    text = " ".join(words[1:] if topic else words)
    if not topic:
        topic = _guess(text, empire, directory)
    if topic in ("all", "income", "orders") and empire:
        question = _about_empire(empire, topic, speaker)
    elif not text or topic in ("all", "income", "orders"):
        raise refusal("why.what")
    elif topic == "hex":
        question = _about_hex(state, reader.hex(text, NOWHERE) or 0, speaker)
    elif topic == "tech":
        id_ = reader.id("technology", text, NOWHERE)
        question = Query(speaker.name("item", id_), lambda e: _is_about_tech(e, id_), True)
    elif topic == "city":
        ref = "/".join(directory.city(f"{empire}/{text}" if empire else text, NOWHERE, reader))
        question = Query(speaker.name("city", ref), lambda e: _is_about_city(e, ref), True)
    else:
        if "/" in text:
            owner, text = text.split("/", 1)
            empire = reader.id("empire", owner, NOWHERE)
        title = speaker.say("why.squad", squad=text)
        question = Query(title, lambda e: _is_about_squad(e, empire, text))
    problems.raise_errors()
    return question


def answer(
    question: Query, found: Mapping[int, Sequence[Event]], state: State, speaker: Speaker
) -> list[Block]:
    blocks: list[Block] = [Heading(question.title, 1)]
    blocks += [Paragraph(question.now)] if question.now else []
    for number, events in found.items():
        knowing = knowing_newcomers(speaker, events)
        lines = [signed_line(event, knowing) for event in without_echoes(events)]
        blocks += section(speaker.say("why.turn", number=number), lines)
    ids = dict.fromkeys(event.rule for events in found.values() for event in events)
    texts = (rule_text(id_, state, speaker).partition(": ") for id_ in ids)
    rules = [Line(text, f"{name}:") for name, _, text in texts if text]
    blocks += [] if found else [Paragraph(speaker.say("why.nothing"))]
    return blocks + section(speaker.say("rulebook.rule"), rules)


def relevant(question: Query, events: Sequence[Event]) -> list[Event]:
    return [e for e in events if e.kind not in OPENING_KINDS and question.concerns(e)]


def _guess(text: str, empire: str, directory: Directory) -> str:
    is_hex = directory.state.map.geometry.find(text) is not None
    is_tech = bool(directory.names["technology"].matches(text))
    if is_hex and is_tech:
        raise refusal("why.hex-or-tech", text=text)
    if is_hex or is_tech:
        return "hex" if is_hex else "tech"
    cities = directory.cities_of(empire) if empire else directory.all_cities
    return "city" if cities.matches(text) else "squad"


def _about_empire(empire: str, topic: str, speaker: Speaker) -> Query:
    def concerns(event: Event) -> bool:
        if topic == "all":
            return empire in (event.who, event.facts.get("victim")) and event.kind != ROLL
        ordered = "order" in event.facts or "number" in event.facts or "code" in event.facts
        return event.who == empire and (event.kind in _INCOME if topic == "income" else ordered)

    return Query(speaker.say(f"why.{topic}", empire=empire), concerns)


def _about_hex(state: State, hex_: int, speaker: Speaker) -> Query:
    map_, at = state.map, state.map.geometry.name(hex_)
    owner = speaker.name("empire", map_.owners[hex_]) or speaker.say("word.nobody")
    now = [speaker.say("why.hex-now", owner=owner, glow=map_.glow[hex_])]
    site = state.sites().get(hex_)
    now += [speaker.say("word.water")] if map_.is_water(hex_) else []
    now += [speaker.name("item", map_.deposits[hex_])] if hex_ in map_.deposits else []
    if site:
        city = speaker.name("city", f"{site.empire}/{site.city}")
        now.append(city if site.is_city else speaker.name("item", site.building))

    def concerns(event: Event) -> bool:
        is_routine = event.kind in (journal.YIELD, journal.GREW)
        return at in _values(event, ("at", "hexes", "was")) and not is_routine

    return Query(speaker.say("why.hex", at=at), concerns, True, "; ".join(now) + ".")


def _is_about_tech(event: Event, id_: str) -> bool:
    verb = event.facts.get("order", {}).get("verb", Verb.RESEARCH)  # another verb's `F4` is a hex
    is_named = id_ in _values(event, ("item", "items", "what", "closed"))
    return is_named and verb == Verb.RESEARCH and event.kind != journal.UNWRITTEN


def _values(event: Event, keys: Sequence[str]) -> Iterator[Any]:
    for facts in (event.facts, event.facts.get("order", {})):
        for key in keys:
            value = facts.get(key)
            yield from value if isinstance(value, list) else [value]


def _is_about_city(event: Event, ref: str) -> bool:
    order = event.facts.get("order", {})
    founded = order.get("verb") == Verb.FOUND and f"{event.who}/{order['what']}" == ref
    routine = event.kind in (journal.YIELD, journal.CREDIT, journal.MUSTERED)
    return founded or (ref in _values(event, ("city", "giver")) and not routine)


def _is_about_squad(event: Event, empire: str, text: str) -> bool:
    facts, order = event.facts, event.facts.get("order", {})
    refs = list(_values(event, ("squad", "squads", "attacker", "defender")))
    refs += [order["what"]] if order.get("verb") in (Verb.RECRUIT, Verb.COMMAND) else []
    refs += [facts["victim"]] if event.kind == journal.SUBSTITUTED else []
    if event.kind == ROLL:
        refs = [part.replace(".", "/") for part in facts["label"].split("/") if "." in part]
    owned = (ref.rpartition("/") for ref in refs if ref)
    return any(
        fold(id_) == fold(text) and empire in ("", owner or event.who) for owner, _, id_ in owned
    )
