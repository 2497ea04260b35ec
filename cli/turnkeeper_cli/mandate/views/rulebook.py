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
from turnkeeper_cli.mandate.views.words import points, price_text
from turnkeeper_cli.render.blocks import Block, Line, Tone, capital, section

_THINGS = ("annex", "structure", "doctrine", "equipment", "deposit", "miracle")
_SECTIONS = (*_THINGS, *ORDERED, "technology")
_TREE = ("tree", "tech", "tech tree", "дерево", "древо", "дерево технологий")
_FORCE_NAMES = (*FORCES, "".join(FORCES))
_TONES: dict[str, Tone] = {"closed": "quiet", "held": "good"}


class Listing(NamedTuple):
    """One entry of the rules, as `rules` lists it.

    `status` is a technology's: `open`, `held`, `discounted`, `closed` or `hidden`. `keys` are those
    of a miracle's order in an orders file.
    """

    kind: str
    id: str
    name: str
    price: str
    text: str
    status: tuple[str, ...] = ()
    keys: str = ""


def bare_state(rules: Rules) -> State:
    """An empty state, for looking rules up outside any campaign."""
    return State(rules, Map(geometry(1, 1), ["."], [0], [""]))


def entries(
    state: State, speaker: Speaker, outlook: Outlook | None = None, for_gm: bool = False
) -> list[Listing]:
    """Lists all the rules, at the prices of `outlook` if given. `for_gm` adds what is hidden."""
    tree = Tree(state)
    items = sorted(state.rules.items.values(), key=lambda item: _SECTIONS.index(item.kind))
    things = [_entry(state, tree, item, speaker, outlook, for_gm) for item in items]
    things += _events(state.rules, speaker) if for_gm else []
    return [*_tables(state.rules, speaker), *things, *_prose(state, speaker)]


def anchor(kind: str, id_: str) -> str:
    return f"{kind}-{id_}"


def articles(state: State, speaker: Speaker, for_gm: bool = False) -> list[Searchable]:
    """The `entries` for searching, in both languages. A section's title finds all that is in it."""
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
    """Words an entry. `for_files` adds its id and keys, which only a writer of YAML needs."""
    tone: Tone = next((_TONES[status] for status in entry.status if status in _TONES), "")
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
        parts = _technology(state, tree, item, parts, speaker, for_gm)
        status = _status(tree, item)
    if isinstance(item, Miracle):
        parts.append(say("rulebook.domain", domain=item.domain))
        needs, takes = keys_of(item)
        own = key_names(speaker.language)
        keys = [own.get(key, key) for key in needs] + [f"[{own.get(key, key)}]" for key in takes]
        for key in ("open", "closed"):
            gods = [id_ for id_, e in state.empires.items() if item.id in getattr(e.god, key)]
            parts += [say(f"rulebook.gods-{key}", empires=gods, count=len(gods))] if gods else []
    is_counter = isinstance(item, Miracle) and item.mechanism == Mechanism.COUNTER
    unpriced = is_counter or (item.kind in ("deposit", "pact") and not item.price)
    name = speaker.name("item", item.id)
    cost = "" if unpriced else price_text(item, price, speaker)
    named = say("rulebook.keys", keys=keys) if keys else ""
    return Listing(item.kind, item.id, name, cost, sentences(parts), (*status,), named)


def _technology(
    state: State, tree: Tree, tech: Technology, does: list[str], speaker: Speaker, for_gm: bool
) -> list[str]:
    """The sentences of a technology's entry: what it `does`, then its place in the tree."""
    say = speaker.say
    parts = [*does] if tech.written else [say("rulebook.unwritten"), *does]
    if opened := [item.id for item in state.rules.items.values() if item.needs == tech.id]:
        parts.append(say("rulebook.needed-for", items=opened))
    if tree.is_hidden(tech):
        parts = [*parts, say("rulebook.secret")] if for_gm else [say("rulebook.hidden")]
    for key, ids in (("all", tech.requires_all), ("any", tech.requires_any)):
        if ids:
            parts.append(say("rulebook.requires", items=f" {say(f'word.{key}-of')} ".join(ids)))
    if winner := tree.closed_by(tech):
        parts.append(say("rulebook.closed", item=winner))
    elif tech.group:
        rivals = [id_ for id_ in state.rules.groups[tech.group] if id_ != tech.id]
        parts.append(say("rulebook.key", items=rivals))
    if tree.holders[tech.id]:
        holders = [id_ for id_, empire in state.empires.items() if tech.id in empire.technologies]
        by_all = len(holders) > 2 and set(state.playing) <= set(holders)
        parts.append(say("rulebook.held-by-all" if by_all else "rulebook.held", empires=holders))
    if tree.price(tech) != tech.price:
        parts.append(say("rulebook.discounted", price=str(tech.price)))
    return parts


def _status(tree: Tree, tech: Technology) -> list[str]:
    marks = {
        "hidden": tree.is_hidden(tech),
        "closed": tree.closed_by(tech),
        "held": tree.holders[tech.id],
        "discounted": tree.price(tech) != tech.price,
    }
    return [key for key in marks if marks[key]] or ["open"]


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
            income = points(written(row.income, row.free), speaker)
            text = say("rulebook.size-row", income=income, defence=row.defence)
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
        if category.epoch:
            text += f". {speaker.say('word.source-epoch', number=category.epoch)}"
        yield Listing("victory", id_, category.name.spoken(speaker.language), "", text)
    for number in rules.epochs:
        name = speaker.say("word.source-epoch", number=number)
        yield Listing("epoch", str(number), name, "", " ".join(epoch_lines(number, rules, speaker)))
    for id_ in messages("mandate", "rule"):
        name, _, text = rule_text(id_, state, speaker).partition(": ")
        yield Listing("rule", id_, name, "", text)
