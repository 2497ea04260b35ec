"""Settling what a word means where it stands: `F3` the hex or the technology, «Свет» which one."""

from collections.abc import Collection

from turnkeeper.mandate.words.bits import NAMES, SUBJECTS, Bit, Clause, Run, Sentence
from turnkeeper.mandate.words.registry import WORDINGS
from turnkeeper.mandate.words.wording import Realm

_ABOUT = {wording.topic: wording.about for wording in WORDINGS}
_OF_AN_EMPIRE = ("империя", "империи", "империю", "(", "против", "against")
_HEX = ("гекс", "хекс", "клетк", "тайл", "hex", "tile")
_PROPER = ("city", "design", "veteran", "empire", "god")
_SITED = ("building", "founding", "town", "mission", "design", "squad", "fight", "deposit")


def topics(run: Run) -> set[str]:
    return {id_ for bit in run.bits for id_ in (*bit.ids("verb"), *bit.ids("topic"))}


def settle_words(sentence: Sentence, realm: Realm) -> None:
    """What can be told before the sentence is cut."""
    for bit in sentence.bits:
        senses, word = bit.senses, bit.text.lower()
        if (
            bit.is_a("ordinal")
            and bit.before
            and bit.before.is_a("toward")
            and bit.before.follows("turn")
        ):
            senses = bit.senses = {"dated": bit.ids("ordinal")}  # «ходу к седьмому»
        if (bit.is_capital or bit.quoted) and bit.is_a(*_PROPER):  # a city may be called «Осада»
            senses = bit.senses = {
                kind: senses[kind] for kind in senses if kind in (*NAMES, "coined")
            }
        if label := _label_of(bit):  # «Голосование: Перемирие», «Отряд "Патруль"»
            if bit.is_a("option") and (label.is_a("ballot") or "choice" in label.ids("topic")):
                senses = bit.senses = {"option": bit.ids("option")}
            elif bit.quoted and label is bit.before and _is_no_own_thing(bit, label):
                senses = bit.senses = {"name": [bit.text]}
        if bit.is_a("force") and bit is sentence.bits[0] and bit.after and bit.after.text == ":":
            senses = bit.senses = {"filler": [""]}  # spending is listed by Force
        if bit.is_a("dated"):
            number, turn = int(bit.ids("dated")[0]), realm.state.turn
            senses["now" if number == turn else "later" if number > turn else "earlier"] = [""]
        if bit.is_a("then") and (bit.after is None or bit.after.is_a("stop", "comma", "but")):
            senses["later"] = [""]
        elif bit.is_a("then") and bit.before and bit.before.is_a("comma", "and", "but"):
            bit.senses = {"and": [""]}
        if word in ("против", "against") and bit.after and bit.after.is_a("peace", "war"):
            bit.senses = {}
        if bit.is_a("hex") and sentence.text[: bit.start].endswith("/") and bit.follows("hex"):
            bit.senses = {"stray": bit.ids("hex")} if sentence.has("building") else senses
        if bit.is_a("darkness") and not _is_in_an_event(bit):
            bit.senses = {"mission": ["brighten"]} if sentence.has("dispel", "mission") else {}
            for other in sentence.all("dispel", "mission") if bit.senses else ():
                if other.ids("mission") != ["brighten"] and abs(other.start - bit.start) < 20:
                    other.senses = {"dispel": [""], "verb": ["send"]}
        if bit.is_a("capital"):
            near = [b for b in (bit.before, bit.after) if b and b.is_a("empire")]
            owner = realm.state.empires[near[0].ids("empire")[0]] if near else realm.empire
            foreign = not near and any(b and b.is_a("foe") for b in (bit.before, bit.after))
            is_theirs = bit.before is not None and bit.before.text.lower() in ("их", "their", "его")
            if owner.capital and not (foreign or is_theirs):
                bit.senses = {"city": [owner.ref(owner.capital)]}
        if bit.is_a("by") and _is_a_count(bit):
            bit.senses = {"times": bit.ids("by")}
        if word in ("will", "might", "мастер") and bit.is_a(*SUBJECTS):
            _tell_apart(bit, sentence)
        if bit.is_a("city") and bit.is_a("empire"):  # a capital may bear its empire's name
            is_empire = bit.follows("troops") or (
                not bit.follows("town") and sentence.has("war", "peace", "access")
            )
            is_empire = is_empire or (
                bit.before is not None
                and bit.before.text.lower() in _OF_AN_EMPIRE
                and not sentence.has("doctrine")
            )
            if is_empire or bit.follows("town", "from"):
                del senses["city" if is_empire else "empire"]
        if bit.quoted and sentence.has("equipment"):
            bit.senses.pop("veteran", None)
            bit.senses = bit.senses or {"name": [bit.text]}
        if (
            bit.quoted
            and bit.is_a("design", "veteran")
            and not any(map(realm.is_own, [*bit.ids("design"), *bit.ids("veteran")]))
        ):
            bit.senses = {"name": [bit.text]}  # a rival's name for its squads is free to use
        if bit.is_a("design", "veteran", "city", "building") and not bit.is_a("coined"):
            senses.pop("hint", None)


def _label_of(bit: Bit) -> Bit | None:
    """The word before it, over a colon. After some, a name is a name whatever else it means."""
    before = bit.before
    return before.before if before and before.is_a("dash") else before


def _is_no_own_thing(bit: Bit, label: Bit) -> bool:
    return label.is_a("squad", "kind", "town") and not bit.is_a(*_PROPER, "coined", "equipment")


def _is_a_count(bit: Bit) -> bool:
    """«Дружина x2»."""
    kinds = ("design", "squad", "building", "bracket")
    is_beside = any(near and near.is_a(*kinds) for near in (bit.before, bit.after))
    return is_beside and not bit.follows("on", "mission", "toward", "near", "hex")


def _is_in_an_event(bit: Bit) -> bool:
    return (
        "event" in bit.parts
        and bit.before is not None
        and bit.before.text.lower() in ("из", "from")
    )


def _tell_apart(bit: Bit, sentence: Sentence) -> None:
    """The doctrines Will and Might and the technology «Мастера» are everyday words too."""
    after = bit.after
    leads = after is not None and (
        after.is_a("verb", "mission", "negation", "hedge") or not after.senses
    )
    is_name = bit.is_capital or (not leads and topics(sentence) & {"adopt", "will"})
    if bit.text.isascii() and (
        is_name or (bit.text[0].isupper() and not leads and not sentence.asks)
    ):
        bit.senses = {"doctrine": bit.ids("doctrine")}
    else:
        bit.senses = {"hedge" if bit.text.lower() == "might" else "helper": [""]}
        bit.parts = {}


def settle_names(clause: Clause, realm: Realm, around: Collection[str], wants_hexes: bool) -> None:
    """`around` are the topics that it stands under, and `wants_hexes` is of the order before it."""
    own = topics(clause) - {"any", "pay"}
    wanted = {kind for topic in own or around for kind in _ABOUT.get(topic, ())}
    wanted |= {"empire"} if clause.has("war", "peace", "access") else set()
    wanted |= {"miracle"} if clause.has("god") else set()
    wanted |= (
        {"equipment"} if clause.sentence.has("squad", "name", "equipment", "design") else set()
    )
    for bit in clause.bits:
        is_cast = "miracle" in bit.parts and "miracle" in wanted and "doctrine" not in wanted
        if is_cast and bit.is_a("doctrine") and not _is_held(bit, realm):
            bit.senses = {"miracle": bit.parts["miracle"]}
        _promote(bit, clause, realm, wanted)
    _promote_a_subject(clause, realm, wanted)
    is_sited = clause.has(*_SITED) and not clause.has("technology")
    for bit in clause.all("code"):
        if bit.is_a("hex") and bit.before and bit.before.text.lower().startswith(_HEX):
            continue
        directed = clause.has("amount", "miracle") and bit.follows("into", "arrow")
        studied = "research" in own or clause.has("technology")
        if clause.has("miracle"):
            miracles = (
                realm.rules.miracles[i] for b in clause.all("miracle") for i in b.ids("miracle")
            )
            studied = directed = all(miracle.target in ("self", "roll") for miracle in miracles)
        alone = not (wants_hexes or own or clause.has("doctrine") or bit.follows("on"))
        if (
            not bit.is_a("hex")
            or (not is_sited and (studied or directed or alone))
            or own == {"research"}
        ):
            bit.senses = {"technology": bit.ids("code"), "code": bit.ids("code")}
    if clause.has("technology") and "research" in own:
        for bit in clause.all("mission"):
            bit.senses = {kind: ids for kind, ids in bit.senses.items() if kind != "mission"}


def _is_held(bit: Bit, realm: Realm) -> bool:
    return any(
        set(city.doctrines) & set(bit.ids("doctrine")) for city in realm.empire.cities.values()
    )


def _promote(bit: Bit, clause: Clause, realm: Realm, wanted: set[str]) -> None:
    """A part of a name stands for it where such a name is expected, or by its capital."""
    if bit.senses and not (
        bit.is_a("name") or (bit.is_a("hint", "dispel") and len(bit.senses) == 1)
    ):
        return
    is_noun = not bit.text.isascii() and not bit.must_be("ADJF")
    for kind in ("city", "design", "empire", "god", "event", "deposit", "equipment"):
        if kind in bit.parts and not bit.quoted:
            expected = kind in wanted or kind == "event"
            is_proper = kind != "equipment" and (bit.text[0].isupper() or is_noun)
            if expected or " " in bit.text or (is_proper and (bit.is_capital or kind != "deposit")):
                bit.senses = {kind: bit.parts[kind]}
                return


def _promote_a_subject(clause: Clause, realm: Realm, wanted: set[str]) -> None:
    if clause.has(*SUBJECTS, "squad", "founding", "war", "peace") and not clause.has(
        "design", "squad"
    ):
        return
    for bit in clause.bits:
        kinds = [
            kind for kind in ("technology", "miracle", "building", "doctrine") if kind in bit.parts
        ]
        if not kinds or (
            bit.senses and not (bit.is_a("name") or (bit.is_capital and bit.is_a("filler")))
        ):
            continue
        plain = len(clause.unknown) <= 1 and (
            bit.text[0].isupper() or clause.has("amount", "city", "verb")
        )
        if clause.has("design", "squad") and not (bit.is_capital and "miracle" in kinds):
            continue
        kinds = [kind for kind in kinds if kind in wanted] or (kinds if plain else [])
        if len(kinds) > 1:
            offered = {castable.miracle for castable in realm.outlook.miracles}
            kinds = [
                k for k in kinds if set(bit.parts[k]) & {*offered, *realm.outlook.technologies}
            ] or kinds
        if kinds:
            ids = bit.parts[kinds[0]]
            bit.senses = {kinds[0]: ids} if len(kinds) == 1 else {"stray": ids}
            return
