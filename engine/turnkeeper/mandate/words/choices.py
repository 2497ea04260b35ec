"""What stands beside the orders: the event, "any" points, access, and a doctrine's own choice."""

from collections.abc import Callable
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.amounts import FORCES, only
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.words.bits import SUBJECTS, Bit, Bundle, Clause, Run, claimed
from turnkeeper.mandate.words.costs import total_of
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, one

# An option whose name has one of these words answers to the rest of them too.
SYNONYMS = (
    """приютить, принять, принимать, пустить, пускать, впустить, впускать, приют, укрыть, приючать,
    расселить, селить, shelter, accept, admit, welcome, let""",
    """прогнать, прогонять, гнать, выгнать, выгонять, изгнать, изгонять, отказать, отказывать,
    отказ, отказаться, отказываться, отвергнуть, отклонить, развернуть, разворачивать, выпроводить,
    прочь, refuse, reject, decline, deny, expel, away""",
    "помочь, помогать, помощь, поддержать, поддерживать, help, aid, support",
    "игнорировать, проигнорировать, пропустить, ignore",
)
_EVENT_WORDS = {
    "verb:choice": """голосовать, проголосовать, решать, решить, поступать, поступить, отвечать,
        давать, дать, vote""",
    "ballot": "голосовать, проголосовать, vote",
    "topic:choice": """событие, ивент, эвент, выбор, вариант, голос, голосование, решение, опция,
        пункт, имперское событие, глобальное событие, event, choice, option""",
}


def _spots_a_ballot(clause: Clause, realm: Realm) -> bool:
    if clause.has(*SUBJECTS[:-1], "peace", "war"):
        return False
    return clause.has("option", "event") or clause.says("topic", "choice") or clause.has("ballot")


def _read_ballot(frame: OrderFrame, realm: Realm) -> list[Edict]:
    if realm.event is None:
        raise Unclear("ask.no-event")
    key, options = "vote" if realm.event.kind == "global" else "choice", list(realm.event.options)
    bits = frame.all("option") or frame.all("hint")
    ids = {id_ for bit in bits for id_ in bit.ids("option") or bit.ids("hint")}
    # `take` is in "Take them in", but also in "we take their gold": it needs a second word.
    if all(_is_everyday(bit) for bit in bits):
        ids = ids if any(bit.text.lower() == "in" for bit in frame.bits) else set()
    for bit in frame.all("numeral", "ordinal") if frame.says("topic", "choice") else ():
        ids.add(options[bit.number - 1] if 0 < bit.number <= len(options) else "")
        bit.used = True
    if (
        len(ids) != 1
        or "" in ids
        or any(bit.text.lower() in ("против", "against") for bit in frame.bits)
    ):
        raise Unclear("ask.option", ([Edict(key, id_)] for id_ in options))
    claimed(
        bit for bit in frame.all("option", "hint") if ids & {*bit.ids("option"), *bit.ids("hint")}
    )
    frame.take("event")
    return [Edict(key, ids.pop())]


def _is_everyday(bit: Bit) -> bool:
    is_common = bit.is_a("turn") or not {"any", "pay", "send"}.isdisjoint(bit.ids("verb"))
    return is_common and bit.text.isascii() and not bit.is_a("option")


def _ballot_words(value: str, realm: Realm, speaker: Speaker) -> str:
    if realm.event is None or value not in realm.event.options:
        return ""
    name = realm.event.options[value].name.spoken(speaker.language) or value
    return speaker.say("line.vote" if realm.event.kind == "global" else "line.choice", name=name)


def _ballot_example(realm: Realm) -> Edict | None:
    if realm.event is None:
        return None
    return Edict(
        "vote" if realm.event.kind == "global" else "choice", next(iter(realm.event.options))
    )


def _spots_any(clause: Clause, realm: Realm) -> bool:
    return (
        clause.has("any")
        and clause.has("force", "amount")
        and not clause.has(*SUBJECTS, "founding")
    )


def _read_any(frame: OrderFrame, realm: Realm) -> list[Edict]:
    cities, counts = realm.take_cities(frame), frame.take("numeral")
    amount, forces = total_of(frame.take("amount")), frame.all("force")
    free = realm.outlook.side.purse.free_points
    has = sum(free.get(city, 0) for city in cities) or realm.outlook.any_points
    if not amount and len(forces) == 1:
        points = counts[0].number if counts else max(has, 1)
        amount = only(FORCES.index(claimed(forces)[0].ids("force")[0]), points)
    if not amount or len(cities) > 1 or any(bit.number != amount.total for bit in counts):
        raise Unclear("ask.whole", [[Edict("any", f"{max(has, 1)}F")]])
    shared = cities and has != realm.outlook.any_points
    return [Edict("any", {cities[0]: str(amount)} if shared else str(amount))]


def _any_words(value: Any, realm: Realm, speaker: Speaker) -> str:
    return speaker.say("line.any", amount=value) if isinstance(value, str) else ""


def _read_access(frame: OrderFrame, realm: Realm) -> list[Edict]:
    god = realm.empire.god
    claimed(bit for bit in frame.all("miracle") if set(bit.ids("miracle")) & set(god.closed))
    named = realm.take_rivals(frame) or (realm.rivals if frame.has("every") else [])
    if not named:
        raise Unclear("ask.whom", ([Edict("access", [id_])] for id_ in realm.rivals))
    # The key lists all who may cast, so those who may already must stay in it.
    held = next((d.value for d in reversed(realm.edicts) if d.key == "access"), god.access)
    if frame.take("revoke"):
        return [Edict("access", [id_ for id_ in held if id_ not in named])]
    held = () if frame.has("solely") else held
    return [Edict("access", list(dict.fromkeys([*held, *named])))]


def _spots_access(clause: Clause, realm: Realm) -> bool:
    closed = clause.says("miracle", *realm.empire.god.closed) or clause.has("closed")
    return clause.has("access") or (
        closed and clause.says("verb", "access") and clause.has("empire")
    )


def _holders(realm: Realm, power: EffectType) -> list[str]:
    cities = realm.empire.cities.values()
    return [city.id for city in cities if realm.outlook.side.effects.find(power, city)]


def _doctrines(run: Run, realm: Realm, power: EffectType) -> list[Bit]:
    table = realm.rules.doctrines
    return [b for b in run.all("doctrine") if any(table[i].has(power) for i in b.ids("doctrine"))]


def _power(
    key: str,
    power: EffectType,
    verbs: str,
    shows: Callable[[Clause], bool],
    value: Callable[[OrderFrame, Realm, list[str]], Any],
) -> Wording:
    """A doctrine's name is its choice, and no order to adopt it, beside the choice's own words."""

    def spots(clause: Clause, realm: Realm) -> bool:
        is_used = clause.says("verb", key) and not (
            clause.says("verb", Verb.ADOPT) and clause.has("topic")
        )
        if not _doctrines(clause, realm, power):
            return (
                key == "integration"
                and is_used
                and shows(clause)
                and not clause.has(*SUBJECTS, "any", "empire")
            )
        adopts = clause.says("verb", Verb.ADOPT) and not shows(clause)
        return (is_used or shows(clause)) and not adopts

    def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
        claimed(_doctrines(frame, realm, power)[:1])
        named, holders = realm.take_cities(frame), _holders(realm, power)
        if key == "purity":
            return [Edict(key, named or holders)] if named or len(holders) == 1 else _ask_city()
        is_given = len(named) > (key == "will")
        home = named.pop(0) if is_given else holders[0] if len(holders) == 1 else _ask_city()
        return [Edict(key, {home: value(frame, realm, named)})]

    def printed(chosen: Any, realm: Realm, speaker: Speaker) -> str:
        doctrine = next((id_ for id_, d in realm.rules.doctrines.items() if d.has(power)), "")
        lines = []
        for city in chosen if doctrine else ():
            own = chosen[city] if isinstance(chosen, dict) else ""
            facts = (
                own
                if isinstance(own, dict)
                else {"value": realm.empire.ref(own) if key == "will" else own}
            )
            lines.append(
                speaker.say(f"line.{key}", what=doctrine, city=realm.empire.ref(city), **facts)
            )
        return "; ".join(lines)

    def example(realm: Realm) -> Edict | None:
        for city in _holders(realm, power):
            if key == "purity":
                return Edict(key, [city])
            if sample := _sample(key, city, realm):
                return Edict(key, {city: sample})
        return None

    words = {f"verb:{key}": f"{verbs}, {_USING}"}
    return Wording(key, words, spots, read, printed, example=example)


def _sample(key: str, city: str, realm: Realm) -> Any:
    if key == "will":
        return next((other for other in realm.empire.cities if other != city), None)
    if key == "dispersion":
        at, distance = realm.empire.cities[city].at, realm.state.map.geometry.distance
        return [realm.name(h) for h in realm.outlook.idle_deposits() if distance(at, h) < 4][:1]
    cheapest = min(realm.rules.doctrines.values(), key=lambda doctrine: doctrine.price.total)
    return cheapest.id if key == "equilibrium" else {"from": "1P", "to": "1F"}


def _ask_city() -> Any:
    raise Unclear("ask.city")


def _turning_point(run: Run) -> int:
    """Where «2T в 2J» passes from what is given to what is gained, or 0."""
    for at, bit in enumerate(run.bits):
        sides = Bundle(run.bits[:at]), Bundle(run.bits[at + 1 : at + 3])
        if (
            bit.is_a("into", "arrow", "verb")
            and sides[0].has("amount")
            and sides[1].has("amount", "force")
        ):
            return at
    return 0


def _conversion(frame: OrderFrame, realm: Realm, cities: list[str]) -> Data:
    at = _turning_point(frame)
    before, after = Bundle(frame.bits[:at]), Bundle(frame.bits[at:])
    given, gained = total_of(before.take("amount")), total_of(after.take("amount"))
    if not gained and len(forces := after.take("force")) == 1:
        gained = only(FORCES.index(forces[0].ids("force")[0]), given.total)
    if cities or not given or given.total != gained.total or _turning_point(after):
        raise Unclear("ask.whole")
    return {"from": str(given), "to": str(gained)}


def _only(found: list[Any]) -> Any:
    if len(found) != 1:
        raise Unclear("ask.whole")
    return found[0]


def _deposits(frame: OrderFrame, realm: Realm, cities: list[str]) -> list[str]:
    frame.take("deposit")
    if cities or not frame.has("hex"):
        raise Unclear("ask.where")
    return [bit.ids("hex")[0] for bit in frame.take("hex")]


_USING = "использовать, применять, активировать, включать, включить, use, activate"
_SHARING = "распределять, направлять, пускать, идти, пойти, получать, become"
_CONVERTING = """конвертировать, сконвертировать, переводить, перевести, перегонять, перегнать,
    превращать, превратить, обращать, обратить, менять, обменять, обменивать, преобразовать,
    convert, turn, swap, exchange"""
ACCESS = Wording(
    "access",
    {
        "verb:access": """открывать, открыть, давать, дать, предоставлять, предоставить, разрешать,
            разрешить, выдавать, выдать, даровать, получать, делиться, =могут пользоваться,
            =может пользоваться, =могут использовать, =может использовать, =may use, =may cast,
            =can use, grant, give, open, allow, share""",
        "access": "доступ, допуск, access",
        "closed": "закрытое чудо, =closed miracle, =closed miracles",
        "revoke": "закрывать, закрыть, лишать, лишить, отзывать, отозвать, revoke, close, deny",
        "solely": "=только, =only",
        "filler": "пользоваться, список, =use, list",
    },
    _spots_access,
    _read_access,
    lambda ids, realm, speaker: speaker.say("line.access", empires=ids) if ids else "",
    about=("empire", "miracle"),
)
ANY = Wording(
    "any",
    {"verb:any-point": f"{_CONVERTING}, {_SHARING}"},
    _spots_any,
    _read_any,
    _any_words,
    example=lambda realm: Edict("any", f"{n}J") if (n := realm.outlook.any_points) else None,
)._replace(topic="any-point")
BALLOT = Wording(
    "choice",
    _EVENT_WORDS,
    _spots_a_ballot,
    _read_ballot,
    _ballot_words,
    about=("event",),
    example=_ballot_example,
    continues=lambda frame, clause, realm: (
        not (frame.has("option") and clause.has("option"))
        and _spots_a_ballot(clause, realm)
        and (
            clause.sentence is frame.head.sentence
            or not any(c.unknown for c in frame.head.sentence.clauses)
        )
    ),
)
NEW_MIRACLE = Wording(
    "new_miracle",
    {"gift": "новое чудо бога, четвертое чудо, =new miracle, =fourth miracle"},
    lambda clause, realm: clause.has("gift") and clause.has("miracle"),
    lambda frame, realm: [
        Edict("new_miracle", _only([one(bit, "miracle") for bit in frame.take("miracle")]))
    ],
    lambda id_, realm, speaker: speaker.say("line.new-miracle", what=id_),
)
POWERS = (
    _power(
        "integration",
        EffectType.CONVERT,
        _CONVERTING,
        lambda c: bool(_turning_point(c)),
        _conversion,
    ),
    _power(
        "equilibrium",
        EffectType.COPY_DOCTRINE,
        "копировать, скопировать, copy, mirror",
        lambda clause: False,
        lambda frame, realm, cities: _only([one(b, "doctrine") for b in frame.take("doctrine")]),
    ),
    _power(
        "will",
        EffectType.GROWTH_TRANSFER,
        "рост, прирост, передавать, передать, growth, transfer",
        lambda clause: False,
        lambda frame, realm, cities: _only(cities),
    ),
    _power("purity", EffectType.PURIFY, _CONVERTING, lambda clause: False, lambda *_: None),
    _power(
        "dispersion",
        EffectType.REMOTE_DEPOSITS,
        "обрабатывать, разрабатывать, добывать, work",
        lambda clause: clause.has("hex") and not clause.has("building"),
        _deposits,
    ),
)
BY_KEY = {
    "choice": BALLOT,
    "vote": BALLOT,
    "any": ANY,
    "access": ACCESS,
    "new_miracle": NEW_MIRACLE,
} | {power.topic: power for power in POWERS}
