"""The rules as this campaign has them, with the tree. Only the GM sees hidden effects."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import Speaker, messages
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.orders.aims import keys_of
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import FORCES, written
from turnkeeper.mandate.rules.effects import ORDERED
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Item, Miracle, Rules, Technology
from turnkeeper.mandate.storage.snippets import key_names
from turnkeeper_cli.common.views.search import Searchable, keywords
from turnkeeper_cli.mandate.views.effects import describe_item, describe_option, sentences
from turnkeeper_cli.mandate.views.epochs import epoch_lines, measure_text
from turnkeeper_cli.mandate.views.words import capital, points, price_text
from turnkeeper_cli.render.blocks import Block, Line, Tone, section

_SECTIONS: tuple[str, ...] = (
    "annex",
    "structure",
    "doctrine",
    "equipment",
    "deposit",
    "miracle",
    *ORDERED,
)
_SECTIONS += ("technology",)
_TREE = ("tree", "tech", "tech tree", "дерево", "древо", "дерево технологий")
_FORCE_NAMES = (*FORCES, "".join(FORCES))


class Listing(NamedTuple):
    """`status` is a technology's: `open`, `held`, `discounted`, `closed` or `hidden`.

    `keys` says what a miracle's order has in an orders file.
    """

    kind: str
    id: str
    name: str
    price: str
    text: str
    status: tuple[str, ...] = ()
    keys: str = ""


def bare_state(rules: Rules) -> State:
    """For looking rules up outside any campaign."""
    return State(rules, Map(geometry(1, 1), ["."], [0], [""]))


def entries(
    state: State, speaker: Speaker, outlook: Outlook | None = None, for_gm: bool = False
) -> list[Listing]:
    """With an `outlook`, the prices are that empire's. The GM sees what is hidden, and events."""
    tree = Tree(state)
    items = sorted(state.rules.items.values(), key=lambda item: _SECTIONS.index(item.kind))
    things = [_entry(state, tree, item, speaker, outlook, for_gm) for item in items]
    things += _events(state.rules, speaker) if for_gm else []
    return [*_tables(state.rules, speaker), *things, *_prose(state, speaker)]


def anchor(kind: str, id_: str) -> str:
    return f"{kind}-{id_}"


def articles(state: State, speaker: Speaker, for_gm: bool = False) -> list[Searchable]:
    """The `entries` in both languages. A section's title names all that is in it."""
    speakers = [replace(speaker, language=language) for language in LANGUAGES]
    found = []
    for both in zip(*(entries(state, one, None, for_gm) for one in speakers), strict=True):
        kind, id_, titles = both[0].kind, both[0].id, [entry.name for entry in both]
        names = [kind, *(one.say(f"rulebook.{kind}") for one in speakers)]
        names += _TREE if kind == "technology" else ()
        names += [id_, *titles, *state.rules.items[id_].name] if kind in _SECTIONS else []
        texts = [id_, *(entry.text for entry in both)]
        names += _FORCE_NAMES if (kind, id_) == ("rule", "forces") else ()
        place = anchor(kind, id_)
        own = keywords("mandate", place)
        found.append(Searchable(place, list(filter(None, names)), titles, texts, own))
    return found


def rule_blocks(found: Iterable[Listing], speaker: Speaker, for_files: bool = True) -> list[Block]:
    """A section for each kind, in the order in which they first come."""
    kinds, blocks = dict[str, list[Line]](), list[Block]()
    for entry in found:
        kinds.setdefault(entry.kind, []).append(listing_line(entry, speaker, for_files))
    for kind, lines in kinds.items():
        blocks += section(speaker.say(f"rulebook.{kind}"), lines)
    return blocks


def tree_blocks(found: Iterable[Listing], rules: Rules, speaker: Speaker) -> list[Block]:
    """A section for each branch. A technology hangs under the last open one that leads to it."""
    listed = {entry.id: entry for entry in found if entry.kind == "technology"}
    above = _parents(listed, rules)

    def lines(parent: str, branch: int) -> list[Line]:
        own = (i for i in listed if above[i] == parent and rules.technologies[i].branch == branch)
        return [listing_line(listed[i], speaker)._replace(under=lines(i, branch)) for i in own]

    titled = ((speaker.say(f"word.force-{f}"), lines("", n)) for n, f in enumerate(FORCES))
    return [block for title, branch in titled for block in section(title, branch)]


def _parents(listed: Mapping[str, Listing], rules: Rules) -> dict[str, str]:
    above, ways = dict[str, str](), {}
    for id_ in listed:
        tech = rules.technologies[id_]
        needed = (*tech.requires_all, *tech.requires_any)
        steps = [other for other in needed if rules.technologies[other].branch == tech.branch]
        ways[id_] = [other for other in steps if "closed" not in listed[other].status] or steps
    # Each hangs under one that has its place already, as two may lead to each other.
    while waiting := [id_ for id_ in listed if id_ not in above]:
        placed = {id_: [other for other in ways[id_] if other in above] for id_ in waiting}
        id_ = next((i for i in waiting if placed[i] or not ways[i]), waiting[0])
        above[id_] = placed[id_][-1] if placed[id_] else ""
    return above


def rule_text(id_: str, state: State, speaker: Speaker) -> str:
    """The rule that a journal event names, with this campaign's numbers and settings in it."""
    say, numbers = speaker.say, state.rules.numbers._asdict()
    facts = {key: n if isinstance(n, int) else str(n) for key, n in numbers.items()}
    for key, value in state.settings._asdict().items():
        facts[key] = say(f"setting.{key}-{str(value).lower()}")
    facts["how_often"] = say(f"rulebook.discount-{state.settings.tech_discount}")
    return say(f"rule.{id_}", **facts) if speaker.has(f"rule.{id_}") else ""


def listing_line(entry: Listing, speaker: Speaker, for_files: bool = False) -> Line:
    """`for_files` adds the id and the keys, which only someone who writes YAML needs."""
    tone: Tone = "quiet" if "closed" in entry.status else "good" if "held" in entry.status else ""
    shown_id = entry.kind in _SECTIONS and entry.kind != "technology" and entry.name != entry.id
    lead = f"{entry.name} ({entry.id})" if for_files and shown_id else entry.name
    price = speaker.say("rulebook.free") if entry.price == "0" else entry.price
    text = sentences([price, entry.text, entry.keys if for_files else ""])
    return Line(text, f"{lead}:", tone, anchor=anchor(entry.kind, entry.id))


def _entry(
    state: State, tree: Tree, item: Item, speaker: Speaker, outlook: Outlook | None, for_gm: bool
) -> Listing:
    say, status, keys = speaker.say, list[str](), list[str]()
    price = outlook.price(item.id) if outlook else item.price
    parts = [describe_item(item, speaker), item.description.spoken(speaker.language)]
    if isinstance(item, Technology):
        price = price if outlook else tree.price(item)
        parts, status = _technology(state, tree, item, parts, speaker, for_gm)
    if isinstance(item, Miracle):
        parts.append(say("rulebook.domain", domain=item.domain))
        needs, takes = keys_of(item)
        own = key_names(speaker.language)
        keys = [own.get(key, key) for key in needs] + [f"[{own.get(key, key)}]" for key in takes]
        for key in ("open", "closed"):
            gods = [id_ for id_, e in state.empires.items() if item.id in getattr(e.god, key)]
            parts += [say(f"rulebook.gods-{key}", empires=gods, count=len(gods))] if gods else []
    unpriced = (item.kind in ("deposit", "pact") and not item.price) or (
        isinstance(item, Miracle) and item.mechanism == Mechanism.COUNTER
    )
    name = speaker.name("item", item.id)
    cost = "" if unpriced else price_text(item, price, speaker)
    named = say("rulebook.keys", keys=keys) if keys else ""
    return Listing(item.kind, item.id, name, cost, sentences(parts), (*status,), named)


def _technology(
    state: State, tree: Tree, tech: Technology, parts: list[str], speaker: Speaker, for_gm: bool
) -> tuple[list[str], list[str]]:
    say, status = speaker.say, []
    if opened := [item.id for item in state.rules.items.values() if item.needs == tech.id]:
        parts = [*parts, say("rulebook.needed-for", items=opened)]
    if not tech.written:
        parts = [say("rulebook.unwritten"), *parts]
    if tree.is_hidden(tech):
        parts = [*parts, say("rulebook.secret")] if for_gm else [say("rulebook.hidden")]
        status = ["hidden"]
    for key, ids in (("all", tech.requires_all), ("any", tech.requires_any)):
        parts += (
            [say("rulebook.requires", items=f" {say(f'word.{key}-of')} ".join(ids))] if ids else []
        )
    if winner := tree.closed_by(tech):
        parts, status = [*parts, say("rulebook.closed", item=winner)], [*status, "closed"]
    elif tech.group:
        parts.append(
            say("rulebook.key", items=[k for k in state.rules.groups[tech.group] if k != tech.id])
        )
    if tree.holders[tech.id]:
        holders = [id_ for id_, empire in state.empires.items() if tech.id in empire.technologies]
        by_all = len(holders) > 2 and set(state.playing) <= set(holders)
        held = say("rulebook.held-by-all") if by_all else say("rulebook.held", empires=holders)
        parts, status = [*parts, held], [*status, "held"]
    if tree.price(tech) != tech.price:
        parts, status = (
            [*parts, say("rulebook.discounted", price=str(tech.price))],
            [*status, "discounted"],
        )
    return parts, status or ["open"]


def _events(rules: Rules, speaker: Speaker) -> Iterator[Listing]:
    for id_, event in rules.events.items():
        options = []
        for option in event.options.values():
            does = sentences(describe_option(option, speaker)) or speaker.say("word.no-effect")
            options.append(f"{option.name.spoken(speaker.language)}: {does}")
        yield Listing("event", id_, event.name.spoken(speaker.language), "", " ".join(options))


def _tables(rules: Rules, speaker: Speaker) -> Iterator[Listing]:
    say = speaker.say
    for size, row in rules.sizes.items():
        if size:
            text = say(
                "rulebook.size-row",
                income=points(written(row.income, row.free), speaker),
                defence=row.defence,
            )
            yield Listing("size", str(size), say("rulebook.size-name", size=size), "", text)
    for level, glow in sorted(rules.glow.items(), reverse=True):
        notes = {
            "income": glow.income and glow.works,
            "city-income": glow.city_income,
            "dead": not glow.works,
            "no-city": not glow.founding,
            "move": glow.move > 1,
            "closed": not glow.move,
            "decay": glow.decay,
            "dark": level < 0,
        }
        text = sentences(
            say(f"rulebook.glow-{key}", **glow._asdict()) for key in notes if notes[key]
        )
        name = say("rulebook.glow-name", glow=level)
        yield Listing("glow", str(level), name, "", text or say("word.no-effect"))


def _prose(state: State, speaker: Speaker) -> Iterator[Listing]:
    rules = state.rules
    for id_, category in rules.victory.items():
        measure = capital(measure_text(category, speaker))
        text = speaker.say("rulebook.places", measure=measure, points=category.points)
        text += (
            f". {speaker.say('word.source-epoch', number=category.epoch)}" if category.epoch else ""
        )
        yield Listing("victory", id_, category.name.spoken(speaker.language), "", text)
    for number in rules.epochs:
        name = speaker.say("word.source-epoch", number=number)
        yield Listing("epoch", str(number), name, "", " ".join(epoch_lines(number, rules, speaker)))
    for id_ in messages("mandate", "rule"):
        name, _, text = rule_text(id_, state, speaker).partition(": ")
        yield Listing("rule", id_, name, "", text)
