"""The lines that a tap can add. The printer makes them beforehand, so a page knows no rule."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from turnkeeper.core.data import given
from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import one_line
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.adopt import Adopt
from turnkeeper.mandate.orders.aims import free_points, keys_of
from turnkeeper.mandate.play.side import Squad
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Action
from turnkeeper.mandate.words import uses
from turnkeeper.mandate.words.entries import entries_of, verb_of
from turnkeeper.mandate.words.examples import examples
from turnkeeper.mandate.words.meanings import plain_draft
from turnkeeper.mandate.words.printer import printed
from turnkeeper.mandate.words.squads import DUTIES
from turnkeeper.reader.readings import Entry
from turnkeeper_cli.mandate.views.effects import describe_item, describe_option, sentences
from turnkeeper_cli.mandate.views.order_page.aims import aims_for, hexes_for
from turnkeeper_cli.mandate.views.order_page.sites import NEW_CITY, legal_sites
from turnkeeper_cli.mandate.views.prospects import remainder
from turnkeeper_cli.mandate.views.words import points, price_text, project_title
from turnkeeper_cli.render.blocks import capital

# A line's blanks. The page fills in the tapped hex and a new squad's name, and asks for the others.
_HEX, _NEW, _SQUAD, _NAME, _DESIGN = "⟦hex⟧", "⟦new⟧", "⟦squad⟧", "⟦name⟧", "⟦design⟧"
_VERBS = {"action": Verb.USE, "option": Verb.CHOOSE}
_DUE = ("projects", "event")  # the groups that are shown unfolded
_AT_HOME = ("self", "own-city")  # the targets of a miracle that cannot be cast abroad

Proposal = dict[str, Any]


class Variant(NamedTuple):
    """One of a proposal's orders. A squad's has its `city`, whose reach the hex must be in."""

    label: str
    entries: list[Entry]
    city: str = ""


def order(verb: Verb, what: str, **keys: Any) -> Entry:
    return {str(verb): what} | {key: value for key, value in keys.items() if value}


class Proposer:
    """One empire's proposals, by the tab that shows them."""

    def __init__(self, outlook: Outlook, speaker: Speaker) -> None:
        self.outlook, self.speaker, self.say = outlook, speaker, speaker.say
        self.draft = self._plain = plain_draft(outlook, speaker.language)
        self.state = self.draft.sender.state
        self.rules = self.draft.rules
        self.empire = outlook.empire
        self._tried: dict[tuple[str, str], Squad | None] = {}

    def proposals(self) -> dict[str, list[Proposal]]:
        samples = list(self._examples())
        # A line may name a design or a squad that the draft itself brings in.
        self.draft = self.draft.knowing([{"design": _DESIGN}, order(Verb.RECRUIT, _SQUAD)])
        groups = {
            "projects": [*self._projects()],
            "event": [*self._event()],
            "actions": [*self._actions()],
            "squads": [*self._designs(), *self._duties()],
            "diplomacy": [*self._treaties(), *self._pacts()],
            "doctrines": [*self._doctrines()],
            "examples": samples,
        }
        return {
            "hexes": [*self._works(), *self._missions()],
            "technologies": list(self._technologies()),
            "miracles": list(self._miracles()),
            "others": [
                one | {"group": self.say(f"order_page.group-{name}"), "due": name in _DUE}
                for name, group in groups.items()
                for one in group
            ],
        }

    def _proposal(
        self,
        title: str,
        variants: Sequence[Variant],
        price: object = "",
        text: str = "",
        hexes: Iterable[int] | None = None,
        **more: Any,
    ) -> Iterator[Proposal]:
        """Yields the proposal, unless it has no variant or none of the hexes that it needs.

        `more` may name its `sites` in a check's answer, or give the first `values` of blanks.
        """
        lines = [
            [one_line(label), "\n".join(printed(entries, self.draft)), city]
            for label, entries, city in variants
        ]
        found = {"title": one_line(title), "price": str(price), "text": text, "lines": lines} | more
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
        for id_, hexes in legal_sites(self.outlook).items():
            if id_ == NEW_CITY:
                line = Variant("", [order(Verb.FOUND, "city", name=_NAME, at=_HEX)])
                title, price = self.say("order_page.found"), f"{self.outlook.city_price} any"
                price = points(price, self.speaker)
                yield from self._proposal(title, [line], price, hexes=hexes, sites=id_)
            else:
                line = Variant("", [order(Verb.BUILD, id_, at=_HEX)])
                yield from self._item(id_, self.outlook.price(id_), [line], hexes=hexes, sites=id_)

    def _missions(self) -> Iterator[Proposal]:
        map_, enemies = self.state.map, self.state.enemies(self.empire.id)
        near = {h for city in self.empire.cities.values() for h in self.outlook.reach(city).hexes()}
        dark = (hex_ for hex_ in near if map_.glow[hex_] < 0)
        goals = {
            ("expand", "toward"): (hex_ for hex_ in near if not map_.owners[hex_]),
            ("attack", "toward"): (hex_ for hex_ in near if map_.owners[hex_] in enemies),
            ("brighten", "around"): (h for h in dark if map_.owners[h] in ("", self.empire.id)),
        }
        for (action, word), hexes in goals.items():
            squads = self._squads({action: {word: _HEX}})
            able = [one for one in squads if self._is_able(one.entries[0], action)]
            yield from self._proposal(self.say(f"order_page.{action}"), able, hexes=hexes)

    def _squads(self, task: dict[str, Any]) -> Iterator[Variant]:
        """Orders that give this task to each kept squad, or to a recruit of any design and city."""
        language = self.speaker.language
        for id_, kept in self.empire.kept.items():
            label = self.say("order_page.kept", name=self.draft.squad_title(id_))
            yield Variant(label, [order(Verb.COMMAND, id_, **task)], kept.city)
        for city in self.empire.cities.values():
            where = city.name.spoken(language)
            labels = {
                id_: f"{design.name.spoken(language) or id_}, {where}"
                f" · {self.outlook.squad_price(id_, city)}"
                for id_, design in self.empire.designs.items()
            }
            labels[_DESIGN] = f"{self.say('order_page.new-design')}, {where}"
            for id_, label in labels.items():
                recruit = order(Verb.RECRUIT, _NEW, design=id_, city=city.id, **task)
                yield Variant(label, [recruit], city.id)

    def _is_able(self, entry: Entry, action: str) -> bool:
        """Whether the squad has the strength for such a move. A new design may have it."""
        id_ = entry.get("command") or entry["design"]
        if id_ == _DESIGN:
            return True
        if (key := (verb_of(entry), id_)) not in self._tried:
            trial = order(Verb.RECRUIT, "trial", design=id_, city=entry.get("city"))
            turn = self.draft.sender.rehearsed([trial] if "recruit" in entry else [])[0]
            squads = turn.sides[self.empire.id].army.squads
            self._tried[key] = squads.get("trial" if "recruit" in entry else id_)
        squad = self._tried[key]
        return squad is not None and squad.fresh_budget().allows(action)

    def _designs(self) -> Iterator[Proposal]:
        pieces, variants = self.rules.equipment, []
        weapons, armours, gears = (
            [id_ for id_ in pieces if pieces[id_].slot == slot and self.outlook.is_open(id_)]
            for slot in ("weapon", "armour", "gear")
        )
        for gear, weapon, armour in product(["", *gears], [*weapons, ""], ["", *armours]):
            card = given(weapon=weapon, armour=armour, gear=[gear] if gear else None)
            label = ", ".join(self.speaker.name("item", i) for i in (weapon, armour, gear) if i)
            variants += [Variant(label, [{"design": _NAME} | card])] if card else []
        yield from self._proposal(self.say("order_page.design"), variants)

    def _projects(self) -> Iterator[Proposal]:
        for project, deal in self.outlook.projects():
            if deal:
                data = project.entry(self.outlook.turn.name)
                title = capital(project_title(self.state, self.empire.id, project, self.speaker))
                price = remainder(deal, self.speaker)
                text = self.say("order_page.project" if deal.points_left else "order_page.paid")
                yield from self._proposal(
                    title, [Variant("", [*entries_of({"orders": [data]})])], price, text
                )

    def _technologies(self) -> Iterator[Proposal]:
        tree = self.outlook.turn.start.tree
        for id_, price in self.outlook.technologies.items():
            for proposal in self._item(id_, price, [Variant("", [order(Verb.RESEARCH, id_)])]):
                if tree.is_hidden(self.rules.technologies[id_]):
                    proposal["text"] = self.say("rulebook.hidden")
                elif not self.rules.technologies[id_].written:
                    proposal["text"] = self.say("rulebook.unwritten")
                yield proposal

    def _miracles(self) -> Iterator[Proposal]:
        own = self.empire.id
        for god, id_, abroad, home in sorted(self.outlook.miracles, key=lambda one: one.god != own):
            miracle, notes = self.rules.miracles[id_], [self.say("order_page.god", god=god)]
            price = f"{home if miracle.target in _AT_HOME else abroad}J"
            if miracle.mechanism == Mechanism.COUNTER:
                price = ""
            elif price != f"{home}J":
                notes.append(self.say("order_page.at-home", price=f"{home}J"))
            for proposal in self._aimed(miracle, order(Verb.CAST, id_, god=god), price):
                yield proposal | {"text": " ".join([*notes, proposal["text"]])}

    def _actions(self) -> Iterator[Proposal]:
        for id_, action in self.rules.aimed.items():
            if (verb := _VERBS.get(action.kind)) and self.outlook.is_open(id_):
                price = price_text(action, self.outlook.price_to_order(action), self.speaker)
                yield from self._aimed(action, order(verb, id_), price)

    def _aimed(self, action: Action, entry: Entry, price: str) -> Iterator[Proposal]:
        """The proposal for an action, with a variant for each legal set of targets."""
        needs, takes = keys_of(action)
        needs += [key for key in takes if key in ("attack", "roll")]
        count, sides = combat.dice(False)
        most = count * sides if action.mechanism == Mechanism.FATE else 1
        values = {"amount": str(most), "gain": f"{free_points(action)}F"}
        variants = []
        for aims in product(*(aims_for(action, key, self.draft, self.speaker) for key in needs)):
            aimed = entry | {key: value for _, keys in aims for key, value in keys.items()}
            variants.append(Variant(", ".join(label for label, _ in aims if label), [aimed]))
        if action.kind != "miracle" or action.cooldown or action.target == "own-city":
            variants = self._allowed(variants)
        return self._item(
            action.id, price, variants, hexes=hexes_for(action, self.outlook), values=values
        )

    def _allowed(self, variants: Iterable[Variant]) -> list[Variant]:
        """The variants that a rehearsal accepts, and those that still have a blank."""
        return [v for v in variants if "⟦" in str(v.entries) or not self._plain.refusals(v.entries)]

    def _event(self) -> Iterator[Proposal]:
        event = self.draft.sender.event
        for id_, option in event.options.items() if event else ():
            ballot = {"vote" if event and event.kind == "global" else "choice": id_}
            variants, hexes = [Variant("", [ballot])], None
            if action := option.action:
                hexes, key = hexes_for(action, self.outlook), keys_of(action)[0][0]
                variants = [
                    Variant(
                        label, [ballot, {"target": keys[key][0] if key == "empire" else keys[key]}]
                    )
                    for label, keys in aims_for(action, key, self.draft, self.speaker)
                ]
            (title,), text = printed([ballot], self.draft), describe_option(option, self.speaker)
            yield from self._proposal(title, self._allowed(variants), "", sentences(text), hexes)

    def _doctrines(self) -> Iterator[Proposal]:
        language = self.speaker.language
        cities = [c for c in self.empire.cities.values() if self.outlook.free_doctrine_slots(c)]
        for id_ in filter(self.outlook.is_open, self.rules.doctrines):
            variants = [
                Variant(city.name.spoken(language), [order(Verb.ADOPT, id_, city=city.id)])
                for city in cities
                if self.outlook.deal(Adopt(what=id_, city=city.id))
            ]
            for proposal in self._item(id_, self.outlook.price(id_), variants):
                yield proposal | {"title": self.say("order_page.doctrine", item=id_)}

    def _duties(self) -> Iterator[Proposal]:
        for duty in DUTIES:
            variants = list(self._squads({"duty": duty}))
            title = self.say("order_page.duty", duty=self.say(f"task.{duty}"))
            yield from self._proposal(title, variants)

    def _treaties(self) -> Iterator[Proposal]:
        enemies = self.state.enemies(self.empire.id)
        at_peace = [id_ for id_ in self.draft.rivals if id_ not in enemies]
        for verb, ids in ((Verb.DECLARE_WAR, at_peace), (Verb.OFFER_PEACE, enemies)):
            variants = [
                Variant(self.speaker.name("empire", id_), [order(verb, id_)]) for id_ in ids
            ]
            yield from self._proposal(
                self.say(f"order_page.{verb.name.lower().replace('_', '-')}"),
                self._allowed(variants),
            )

    def _pacts(self) -> Iterator[Proposal]:
        for id_, verb in product(self.rules.pacts, (Verb.PROPOSE, Verb.LEAVE)):
            variants = [
                Variant(self.speaker.name("empire", other), [order(verb, id_, empire=other)])
                for other in uses.pact_partners(verb, id_, self.draft)
            ]
            for proposal in self._item(id_, "", variants):
                yield proposal | {"title": one_line(self.say(f"verb.{verb}", what=id_))}

    def _examples(self) -> Iterator[Proposal]:
        """An example of each kind of order that has no proposal of its own."""
        for entry in examples(self.draft):
            if verb_of(entry) not in _PROPOSED:
                (line,) = printed([entry], self.draft)
                yield from self._proposal(
                    line, [Variant("", [entry])], text=self.say("order_page.example")
                )


_PROPOSED = {"choice", "vote", Verb.BUILD, Verb.FOUND, Verb.ADOPT, Verb.RESEARCH, Verb.RECRUIT}
_PROPOSED |= {Verb.COMMAND, Verb.CAST, Verb.DECLARE_WAR, Verb.OFFER_PEACE}
