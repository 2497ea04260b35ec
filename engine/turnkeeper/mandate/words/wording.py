"""What the module of each verb provides, and what it works with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import make_id
from turnkeeper.core.phones import without_phones
from turnkeeper.mandate.model.empires import City, Design
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.words.bits import Bit, Bundle, Clause, Run, claimed


class Edict(NamedTuple):
    """One entry of an orders file: an order, under the key `orders`, or another key's value."""

    key: str
    value: Any

    @property
    def order(self) -> Data:
        return self.value if self.key == "orders" else {}


def order(verb: str, what: str, **keys: Any) -> Edict:
    return Edict("orders", {str(verb): what} | {key: v for key, v in keys.items() if v})


class Unclear(Exception):
    """A question. `code` names its message, and each of the `options` is a reading that works."""

    def __init__(self, code: str, options: Iterable[Sequence[Edict]] = (), **facts: Any) -> None:
        super().__init__(code)
        self.code, self.options, self.facts = code, [list(one) for one in options][:6], facts


class Realm:
    """The sender's empire, with what its orders have brought into being so far."""

    def __init__(self, outlook: Outlook, language: str) -> None:
        self.outlook, self.empire, self.language = outlook, outlook.empire, language
        self.state, self.rules = outlook.turn.start.state, outlook.turn.rules
        self.event, self.name = outlook.turn.start.gm.event, outlook.turn.name
        self.edicts: list[Edict] = []
        self.running = NOTHING  # the price of the orders so far in this sentence

    def given(self, verb: str) -> list[Data]:
        return [edict.order for edict in self.edicts if verb in edict.order]

    @property
    def designs(self) -> dict[str, Design]:
        tables = (edict.value for edict in self.edicts if edict.key == "designs")
        new = {
            id_: Design(
                name_of(data, fallback=id_), "", data.get("weapon", ""), data.get("armour", "")
            )
            for table in tables
            for id_, data in table.items()
        }
        return new | dict(self.empire.designs)

    @property
    def squads(self) -> dict[str, Data]:
        return {o[verb]: o for verb in ("command", "recruit") for o in self.given(verb)}

    def hex(self, name: str) -> int:
        found = self.state.map.geometry.find(name)
        if found is None:
            raise Unclear("ask.unexplained", words=[name])
        return found

    def is_own(self, ref: str) -> bool:
        return ref.partition("/")[0] == self.empire.id

    def city(self, ref: str) -> City | None:
        """None for one that is not founded yet."""
        owner, _, id_ = ref.rpartition("/")
        return self.state.empires[owner or self.empire.id].cities.get(id_)

    def take_cities(self, run: Run) -> list[str]:
        """The sender's own that are named, as bare ids."""
        bits = [bit for bit in run.all("city") if any(map(self.is_own, bit.ids("city")))]
        refs = [one(bit, "city", filter(self.is_own, bit.ids("city"))) for bit in claimed(bits)]
        return list(dict.fromkeys(ref.partition("/")[2] for ref in refs))

    def take_rivals(self, run: Run) -> list[str]:
        """By their names or their gods'."""
        found = []
        for bit in run.all("empire", "god"):
            ids = bit.ids("empire") or bit.ids("god")
            if others := [id_ for id_ in ids if id_ != self.empire.id]:
                found.append(one(claimed([bit])[0], "empire", others))
        return list(dict.fromkeys(found))

    @property
    def rivals(self) -> list[str]:
        return [id_ for id_ in self.state.playing if id_ != self.empire.id]

    def new_squad(self, name: str, taken: Iterable[str]) -> str:
        projects = (project.what for project in self.empire.projects)
        used = [*self.squads, *self.empire.kept, *self.empire.fallen, *projects, *taken]
        stem = make_id(without_phones(name), fallback="squad")
        return next(id_ for n in range(1, len(used) + 2) if (id_ := f"{stem}-{n}") not in used)


def which(bit: Bit, kind: str, ids: list[str], options: Iterable[Sequence[Edict]] = ()) -> Unclear:
    """The receipt gives `names` their spoken form."""
    return Unclear("ask.which", options, words=[bit.text], kind=kind, ids=ids, names=ids)


def one(bit: Bit, kind: str, ids: Iterable[str] | None = None) -> str:
    found = list(bit.ids(kind) if ids is None else ids)
    if len(found) != 1:
        raise which(bit, kind, found)
    return found[0]


@dataclass(eq=False)
class OrderFrame(Run):
    """The clauses about one order. The `head` names its subject. No `wording` is for loose words.

    `heading` is what stands over it: a city, a topic or a mission. `there` is the last place named.
    """

    wording: "Wording | None"
    head: Clause
    clauses: list[Clause]
    heading: Bundle
    previous: "OrderFrame | None" = field(default=None, repr=False)
    there: Bundle = field(default_factory=lambda: Bundle(()))
    line: Bundle = field(default_factory=lambda: Bundle(()))  # all of its head's line
    bits: list[Bit] = field(default_factory=list)
    edicts: list[Edict] = field(default_factory=list)
    price: Amount = NOTHING
    running: Amount = NOTHING  # with the price of the orders before it in its sentence
    title: str = ""  # the line over a squad's card

    def add(self, clauses: Iterable[Clause]) -> None:
        for clause in clauses:
            self.clauses.append(clause)
            self.bits += [] if clause.aside else clause.bits

    def borrow(self, bits: Iterable[Bit]) -> None:
        """Words of a neighbour that hold for this order too."""
        copies = [copy(bit) for bit in bits]
        self.head.bits += copies
        self.bits += copies

    @property
    def rows(self) -> list[int]:
        return sorted({clause.sentence.row for clause in self.clauses})

    @property
    def old(self) -> Bundle:
        return Bundle(bit for clause in self.clauses for bit in clause.old)

    @property
    def topic(self) -> str:
        return self.wording.topic if self.wording else ""

    def cities(self, realm: Realm) -> list[str]:
        """Its own cities: those that it names, else the one that it points to or stands under."""
        if named := realm.take_cities(self):
            return named
        if self.has("town") and (self.has("every") or self.take("both")):
            return list(realm.empire.cities)
        pointed = self.there.bits if self.has("there") else self.heading.bits
        refs = [ref for bit in pointed for ref in bit.ids("city") if realm.is_own(ref)]
        return [ref.partition("/")[2] for ref in refs[-1:]]


class Wording(NamedTuple):
    """`topic` is the id of its verbs in `words`, and `about` the kinds of name that they call up.

    `spots` says that a clause is about such an order, and `continues` that it only adds to an
    earlier one. `read` claims a frame's bits, or raises `Unclear`. `prints` are the keys that
    `printed` can say, and `example` is an order that the empire could give.
    """

    topic: str
    words: Mapping[str, str]
    spots: Callable[[Clause, Realm], bool]
    read: Callable[[OrderFrame, Realm], list[Edict]]
    printed: Callable[[Any, Realm, Speaker], str]
    prints: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    example: Callable[[Realm], Edict | None] = lambda realm: None
    continues: Callable[[OrderFrame, Clause, Realm], bool] = lambda frame, clause, realm: False


def named(run: Run, after: tuple[str, ...]) -> str:
    """A new name: in quotes, or with capitals, or the one strange word `after` such a word."""
    if quoted := [bit for bit in run.bits if bit.quoted and not bit.used]:
        return claimed(quoted[:1])[0].text
    runs, last = list[list[Bit]](), None
    for bit in run.bits:
        strange = not bit.senses or bit.is_a("coined")
        joins = last is not None and bit.before is last and bit.start - last.end < 2
        is_word = not bit.used and not bit.is_a("hex", "amount", "code", "force", "equipment")
        if is_word and joins and (bit.text[0].isupper() or _is_hyphen(bit)):
            runs[-1].append(bit)
        elif is_word and (bit.is_capital or (strange and bit.text[0].isupper())):
            runs.append([bit])
        else:
            continue
        last = bit
    runs = [
        r for r in runs if any(not b.senses or b.is_a("coined") for b in r) or r[0].follows(*after)
    ]
    led = [r for r in runs if r[0].follows(*after)] or [r for r in runs if r[0].is_capital] or runs
    if len({run[0].text[:4] for run in led}) == 1:  # it may be named twice, in two forms
        claimed(bit for run in led[1:] for bit in run)
        parts = [
            b.text if b is led[0][0] or (b.before and b.before.end == b.start) else f" {b.text}"
            for b in led[0]
        ]
        claimed(led[0])
        return "".join(parts)
    lone = [bit for bit in run.bits if not bit.used and (not bit.senses or bit.is_a("coined"))]
    if not led and len(lone) == 1 and lone[0].follows(*after):
        return claimed(lone)[0].text.capitalize()
    return ""


def _is_hyphen(bit: Bit) -> bool:
    """As in «Ростов-на-Дону»."""
    tight = bit.before is not None and bit.before.end == bit.start
    return tight and (bit.text == "-" or (bit.before is not None and bit.before.text == "-"))
