"""The strict account: whatever an order has not explained, and that may matter, is a question."""

from turnkeeper.inbox.forms import Dictionary
from turnkeeper.inbox.words import spelling
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.bits import FIGURES, SUBJECTS, Bit, Clause
from turnkeeper.mandate.words.frames import SQUADS
from turnkeeper.mandate.words.missions import is_definite
from turnkeeper.mandate.words.prose import is_particular, verbs_of
from turnkeeper.mandate.words.strangers import suspects
from turnkeeper.mandate.words.wording import OrderFrame, Realm

# A noun and a verb that make an order of their own when they meet.
_PAIRS = {"war": Verb.DECLARE_WAR, "peace": Verb.OFFER_PEACE, "access": "access"}


def unexplained(frame: OrderFrame, realm: Realm, dictionary: Dictionary) -> list[Bit]:
    found, verbs = list[Bit](), verbs_of(frame)
    for clause in (clause for clause in frame.clauses if not clause.aside):
        is_close = clause is frame.head or not clause.unknown
        found += [
            bit
            for bit in clause.bits
            if not bit.used and _matters(bit, frame, clause, realm, is_close, verbs)
        ]
        if not is_close and _hides_a_subject(clause, frame, dictionary):
            found += clause.unknown
    return list(dict.fromkeys([*found, *suspects(frame, dictionary)]))


def _matters(
    bit: Bit, frame: OrderFrame, clause: Clause, realm: Realm, is_close: bool, verbs: list[Bit]
) -> bool:
    if not bit.senses:  # «из Новгорода», where the empire has no such city
        is_a_place = bit.follows("from") or (bit.is_capital and bit.follows("on", "town"))
        is_placed = frame.topic in (*SQUADS, Verb.ADOPT, Verb.CAST) and not frame.has("city")
        return is_a_place and is_placed and is_close
    if bit.is_a("numeral"):
        return bit.number != 1 or bit.text.isdecimal()
    if bit.is_a("design") and not any(map(realm.is_own, bit.ids("design"))):
        return is_close
    if bit.is_a(*FIGURES, *SUBJECTS, "equipment"):
        return True
    if bit.is_a("event") and clause.has("hint"):
        return True
    if bit.is_a("founding"):
        return frame.topic != Verb.FOUND and (frame.topic != Verb.BUILD or clause.has("town"))
    if any(
        bit.is_a(noun) and frame.topic != verb and clause.says("verb", verb)
        for noun, verb in _PAIRS.items()
    ):
        return True
    if bit in verbs:
        return False
    if is_particular(bit) and frame.topic not in bit.ids("verb"):
        return not bit.must_be("past", "3per", "GRND") and frame.topic not in SQUADS[1:]
    if is_definite(bit) and frame.topic not in SQUADS:
        return is_close and not bit.follows("filler")  # «для атаки»
    if bit.is_a("empire", "god"):
        return (
            is_close
            and realm.empire.id not in (*bit.ids("empire"), *bit.ids("god"))
            and frame.topic != "choice"
        )
    if bit.is_a("city"):
        return is_close and not any(map(realm.is_own, bit.ids("city")))
    if bit.is_a("squad"):
        return is_close and frame.topic not in (*SQUADS, Verb.CAST)
    return is_close and bit.is_a("deposit", "force", "vague")


def _hides_a_subject(clause: Clause, frame: OrderFrame, dictionary: Dictionary) -> bool:
    """«Кузню на G6, казарму на G7» and «кузню на G6 и казарму» name a thing that is not known."""
    if (
        clause.has("hex")
        and not clause.has("mission", "label")
        and not clause.says("verb", frame.topic)
    ):
        return not (frame.topic in SQUADS and clause.has("toward", "near"))
    if (
        clause.has("amount")
        and not clause.has("price", "partly", "ledger")
        and not clause.says("verb", "pay")
    ):
        return True
    is_short = len(clause.bits) <= 2 and clause.joint == "and" and clause in frame.head.later
    forms = [form for bit in clause.unknown for form in dictionary.grammar(spelling(bit.text))[:1]]
    return is_short and not any(form & {"VERB", "ADVB", "INFN"} for form in forms)
