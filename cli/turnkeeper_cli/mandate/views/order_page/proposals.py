"""The lines that a tap can add. The printer makes them beforehand, so a page knows no rule."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import one_line
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders import order_for
from turnkeeper.mandate.orders.aims import keys_of
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Action
from turnkeeper.mandate.words import uses
from turnkeeper.mandate.words.casts import is_harmful
from turnkeeper.mandate.words.entries import entries_of, verb_of
from turnkeeper.mandate.words.examples import examples
from turnkeeper.mandate.words.meanings import plain_draft
from turnkeeper.mandate.words.printer import printed
from turnkeeper.reader.readings import Entry
from turnkeeper_cli.mandate.views.effects import describe_item, describe_option, sentences
from turnkeeper_cli.mandate.views.prospects import remainder
from turnkeeper_cli.mandate.views.words import capital, price_text, project_title, squad

# A line's blanks. The page fills in the tapped hex and a new squad's name, and asks for the others.
_HEX, _NEW, _SQUAD, _NAME, _DESIGN = "⟦hex⟧", "⟦new⟧", "⟦squad⟧", "⟦name⟧", "⟦design⟧"
_DUTIES = ("patrol", "fortify", "garrison")
_VERBS = {"action": Verb.USE, "option": Verb.CHOOSE}

Proposal = dict[str, Any]
Variant = tuple[str, Entry]  # its label among the others of one proposal


def order(verb: Verb, what: str, **keys: Any) -> Entry:
    return {str(verb): what} | {key: value for key, value in keys.items() if value}


class Proposer:
    """One empire's proposals, by the tab that shows them."""

    def __init__(self, outlook: Outlook, speaker: Speaker) -> None:
        self.outlook, self.speaker, self.say = outlook, speaker, speaker.say
        self.draft = plain_draft(outlook, speaker.language)
        self.state, self.rules, self.empire = (
            self.draft.sender.state,
            self.draft.rules,
            outlook.empire,
        )

    def proposals(self) -> dict[str, list[Proposal]]:
        samples = list(self._examples())
        # A line may name a design or a squad that the draft itself brings in.
        self.draft = self.draft.knowing([{"design": _DESIGN}, order(Verb.RECRUIT, _SQUAD)])
        others = (
            self._projects,
            self._event,
            self._actions,
            self._designs,
            self._duties,
            self._treaties,
            self._pacts,
        )
        return {
            "hexes": [*self._works(), *self._missions(), *self._actions(on_hexes=True)],
            "technologies": list(self._technologies()),
            "miracles": list(self._miracles()),
            "others": [*(one for kind in others for one in kind()), *self._doctrines(), *samples],
        }

    def _proposal(
        self,
        title: str,
        variants: Sequence[Variant],
        price: object = "",
        text: str = "",
        hexes: Iterable[int] | None = None,
    ) -> Iterator[Proposal]:
        lines = [[one_line(label), *printed([entry], self.draft)] for label, entry in variants]
        found = {"title": one_line(title), "price": str(price), "text": text, "lines": lines}
        if hexes is None and lines:
            yield found
        elif lines and (where := sorted(hexes or ())):
            yield found | {"hexes": where}

    def _item(
        self, id_: str, price: object, variants: Sequence[Variant], **more: Any
    ) -> Iterator[Proposal]:
        item = self.rules.items[id_]
        told = item.description.spoken(self.speaker.language)
        text = sentences([describe_item(item, self.speaker), told])
        return self._proposal(self.speaker.name("item", id_), variants, price, text, **more)

    def _works(self) -> Iterator[Proposal]:
        outlook = self.outlook
        for id_ in filter(outlook.is_open, self.rules.buildings):
            sites = (hex_ for hex_ in outlook.territory if outlook.can_build(id_, hex_))
            line = order(Verb.BUILD, id_, at=_HEX)
            yield from self._item(id_, outlook.price(id_), [("", line)], hexes=sites)
        line = order(Verb.FOUND, "city", name=_NAME, at=_HEX)
        title = self.say("order_page.found")
        yield from self._proposal(title, [("", line)], outlook.city_price, "", outlook.city_sites())

    def _missions(self) -> Iterator[Proposal]:
        map_, enemies = self.state.map, self.state.enemies(self.empire.id)
        near = {h for city in self.empire.cities.values() for h in self.outlook.reach(city).hexes()}
        goals = {
            ("expand", "toward"): (hex_ for hex_ in near if not map_.owners[hex_]),
            ("attack", "toward"): (hex_ for hex_ in near if map_.owners[hex_] in enemies),
            ("brighten", "around"): (hex_ for hex_ in near if map_.glow[hex_] < 0),
        }
        for (action, word), hexes in goals.items():
            task = {action: {word: _HEX}}
            squads = [*self._veterans(task), *self._squads(task)]
            yield from self._proposal(self.say(f"order_page.{action}"), squads, hexes=hexes)

    def _veterans(self, task: dict[str, Any]) -> list[Variant]:
        label = partial(self.say, "order_page.kept")
        return [
            (label(name=squad(id_, self.speaker)), order(Verb.COMMAND, id_, **task))
            for id_ in self.empire.kept
        ]

    def _squads(self, task: dict[str, Any], city: City | None = None) -> list[Variant]:
        """Of each design, and of one that is new in the draft."""
        language, home = (
            self.speaker.language,
            city or next(iter(self.empire.cities.values()), None),
        )
        if home is None:
            return []
        where = f", {city.name.spoken(language)}" if city else ""
        labels = {
            id_: f"{design.name.spoken(language) or id_}{where}"
            f" · {self.outlook.squad_price(id_, home)}"
            for id_, design in self.empire.designs.items()
        }
        labels[_DESIGN] = self.say("order_page.new-design") + where
        return [
            (label, order(Verb.RECRUIT, _NEW, design=id_, city=city and city.id, **task))
            for id_, label in labels.items()
        ]

    def _designs(self) -> Iterator[Proposal]:
        pieces, variants = self.rules.equipment, []
        weapons, armours = (
            [id_ for id_ in pieces if pieces[id_].slot == slot and self.outlook.is_open(id_)]
            for slot in ("weapon", "armour")
        )
        for weapon, armour in product([*weapons, ""], ["", *armours]):
            card = {slot: id_ for slot, id_ in (("weapon", weapon), ("armour", armour)) if id_}
            label = ", ".join(self.speaker.name("item", id_) for id_ in card.values())
            variants += [(label, {"design": _DESIGN} | card)] if card else []
        yield from self._proposal(self.say("order_page.design"), variants)

    def _projects(self) -> Iterator[Proposal]:
        for project, deal in self.outlook.projects():
            if deal:
                data = order_for(project, "price").as_data(self.outlook.turn.name)
                data |= {"design": project.design} if project.design else {}
                title = capital(project_title(self.state, self.empire.id, project, self.speaker))
                price, text = remainder(deal, self.speaker), self.say("order_page.project")
                yield from self._proposal(
                    title, [("", next(entries_of({"orders": [data]})))], price, text
                )

    def _technologies(self) -> Iterator[Proposal]:
        tree = self.outlook.turn.start.tree
        for id_, price in self.outlook.technologies.items():
            for proposal in self._item(id_, price, [("", order(Verb.RESEARCH, id_))]):
                if tree.is_hidden(self.rules.technologies[id_]):
                    proposal["text"] = self.say("rulebook.hidden")
                elif not self.rules.technologies[id_].written:
                    proposal["text"] = self.say("rulebook.unwritten")
                yield proposal

    def _miracles(self) -> Iterator[Proposal]:
        own = self.empire.id
        for god, id_, *prices in sorted(self.outlook.miracles, key=lambda one: one.god != own):
            miracle = self.rules.miracles[id_]
            (needs, takes), variants = keys_of(miracle), []
            needs += [key for key in takes if key in ("attack", "defence")]  # it needs one or both
            for aims in product(*(self._aims(miracle, key) for key in needs)):
                keys = dict(zip(needs, (value for _, value in aims), strict=True))
                label = ", ".join(label for label, _ in aims if label)
                variants.append((label, order(Verb.CAST, id_, god=god, **keys)))
            price = " / ".join(f"{points}J" for points in sorted(set(prices)))
            price = "" if miracle.mechanism == Mechanism.COUNTER else price
            for proposal in self._item(id_, price, variants):
                proposal["text"] = f"{self.say('order_page.god', god=god)} {proposal['text']}"
                yield proposal

    def _aims(self, miracle: Action, key: str) -> list[tuple[str, Any]]:
        name, own = self.speaker.name, self.empire.id
        if key == "city":
            refs = [empire.ref(city.id) for empire, city in self.state.cities()]
            ours = [ref for ref in refs if ref.startswith(f"{own}/")]
            theirs = [ref for ref in refs if ref not in ours and miracle.target != "own-city"]
            fit = theirs if is_harmful(miracle) else [*ours, *theirs]
            return [(name("city", ref), ref.removeprefix(f"{own}/")) for ref in fit]
        if key == "empire":
            return [(name("empire", id_), [id_]) for id_ in uses.options(key, miracle, self.draft)]
        if key == "item":
            return [(name("item", id_), id_) for id_ in miracle.choices]
        if miracle.target == "fallen-squad":
            return [(id_, id_) for id_ in self.empire.fallen]
        return [("", f"⟦{key}⟧")]

    def _event(self) -> Iterator[Proposal]:
        event = self.draft.sender.event
        for id_, option in event.options.items() if event else ():
            key = "vote" if event and event.kind == "global" else "choice"
            text = sentences(describe_option(option, self.speaker))
            (title,) = printed([{key: id_}], self.draft)
            yield from self._proposal(title, [("", {key: id_})], text=text)
            if action := option.action:
                aims = self._aims(action, keys_of(action)[0][0])
                variants = [
                    (label, {"target": aim[0] if isinstance(aim, list) else aim})
                    for label, aim in aims
                ]
                yield from self._proposal(self.say("action.event-target", title=title), variants)

    def _actions(self, on_hexes: bool = False) -> Iterator[Proposal]:
        for id_, action in self.rules.aimed.items():
            verb = _VERBS.get(action.kind)
            if not (verb and self.outlook.is_open(id_)) or on_hexes != (action.target == "hex"):
                continue
            needs, variants = keys_of(action)[0], []
            lists = ([("", _HEX)] if key == "at" else self._aims(action, key) for key in needs)
            for aims in product(*lists):
                keys = dict(zip(needs, (value for _, value in aims), strict=True))
                label = ", ".join(label for label, _ in aims if label)
                variants.append((label, order(verb, id_, **keys)))
            hexes = self.outlook.hexes_for(action) if on_hexes else None
            price = price_text(action, self.outlook.price_to_order(action), self.speaker)
            yield from self._item(id_, price, variants, hexes=hexes)

    def _doctrines(self) -> Iterator[Proposal]:
        cities = [c for c in self.empire.cities.values() if self.outlook.free_doctrine_slots(c)]
        for id_ in filter(self.outlook.is_open, self.rules.doctrines):
            variants = [
                (city.name.spoken(self.speaker.language), order(Verb.ADOPT, id_, city=city.id))
                for city in cities
                if id_ not in city.doctrines
            ]
            for proposal in self._item(id_, self.outlook.price(id_), variants):
                yield proposal | {"title": self.say("order_page.doctrine", item=id_)}

    def _duties(self) -> Iterator[Proposal]:
        for duty in _DUTIES:
            variants = self._veterans({"duty": duty})
            for city in self.empire.cities.values():
                variants += self._squads({"duty": duty}, city)
            title = self.say("order_page.duty", duty=self.say(f"task.{duty}"))
            yield from self._proposal(title, variants)

    def _treaties(self) -> Iterator[Proposal]:
        enemies = self.state.enemies(self.empire.id)
        at_peace = [id_ for id_ in self.draft.rivals if id_ not in enemies]
        for verb, ids in ((Verb.DECLARE_WAR, at_peace), (Verb.OFFER_PEACE, enemies)):
            variants = [(self.speaker.name("empire", id_), order(verb, id_)) for id_ in ids]
            yield from self._proposal(
                self.say(f"order_page.{verb.name.lower().replace('_', '-')}"), variants
            )

    def _pacts(self) -> Iterator[Proposal]:
        for id_, verb in product(self.rules.pacts, (Verb.PROPOSE, Verb.LEAVE)):
            variants = [
                (self.speaker.name("empire", other), order(verb, id_, empire=other))
                for other in uses.pact_partners(verb, id_, self.draft)
            ]
            for proposal in self._item(id_, "", variants):
                yield proposal | {"title": one_line(self.say(f"verb.{verb}", what=id_))}

    def _examples(self) -> Iterator[Proposal]:
        """Of each kind of order that has no proposal of its own."""
        for entry in examples(self.draft):
            if verb_of(entry) not in _PROPOSED:
                (line,) = printed([entry], self.draft)
                yield from self._proposal(line, [("", entry)], text=self.say("order_page.example"))


_PROPOSED = {"choice", "vote", Verb.BUILD, Verb.FOUND, Verb.ADOPT, Verb.RESEARCH, Verb.RECRUIT}
_PROPOSED |= {Verb.COMMAND, Verb.CAST, Verb.DECLARE_WAR, Verb.OFFER_PEACE}
