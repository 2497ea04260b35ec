"""Whether an order is meant, or is denied, planned, asked about or told of another."""

import re
from collections.abc import Iterable
from enum import StrEnum

from turnkeeper.inbox.forms import Dictionary
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.bits import FIGURES, SUBJECTS, Bit, Clause, onward
from turnkeeper.mandate.words.prose import (
    PLACED,
    governing,
    is_another_s,
    is_dense,
    is_prose,
    verbs_of,
)
from turnkeeper.mandate.words.wording import OrderFrame, Realm

_TURN = re.compile("ход|год|turn|round|year", re.IGNORECASE)


class Stance(StrEnum):
    """Each but the first five is a question, with its message in `ask.yaml`."""

    MEANT = "meant"
    PROSE = "prose"  # nothing in it looks like an order
    TALK = "talk"  # it looks like one, but says that it is not
    DENIED = "denied"  # talk, unless it takes back an earlier order
    CANCELLED = "cancelled"
    CONDITION = "condition"
    EITHER = "either"
    UNSURE = "unsure"
    NEGATION = "negation"
    TIME = "time"
    NO_VERB = "no-verb"


def stance(frame: OrderFrame, realm: Realm, dictionary: Dictionary) -> Stance:
    """Call it once the order has claimed its bits, for a miracle's condition is no doubt."""
    found = _apparent(frame, realm, dictionary)
    return Stance.UNSURE if found is Stance.TALK and _may_be_meant(frame, realm) else found


def _may_be_meant(frame: OrderFrame, realm: Realm) -> bool:
    """One soft word does not make talk of a whole order: «совет постановил…», «храм на будущее»."""
    head, verbs = frame.head, verbs_of(frame)
    if not frame.edicts or is_another_s(frame, verbs, realm) or frame.has("you", "negation"):
        return False
    if frame.topic == "choice" and not frame.has("option"):  # the story of the event is retold
        return False
    timed = [bit for run in (frame, frame.heading) for bit in run.all("later", "earlier")]
    if any(_TURN.search(bit.text) for bit in timed) or any(map(_is_past, verbs)):
        return False
    if head.sentence.asks:
        return any(bit.text.lower() in ("мне", "нам") for bit in head.bits)
    is_bidden = any(verb.may_be("INFN", "1per") for verb in verbs) and not head.has("later")
    return is_bidden or frame.has(*PLACED, "mission") or not (verbs or frame.unknown)


def _apparent(frame: OrderFrame, realm: Realm, dictionary: Dictionary) -> Stance:
    head, sentence, verbs = frame.head, frame.head.sentence, verbs_of(frame)
    is_placed = frame.has(*PLACED) or frame.has("code")
    if is_prose(frame, verbs, is_placed, realm, dictionary):
        is_marked = sentence.asks or sentence.has("later", "earlier", "hearsay", "unreal")
        return Stance.TALK if is_marked else Stance.PROSE
    if is_another_s(frame, verbs, realm):
        return Stance.TALK
    sentences = {clause.sentence for clause in frame.clauses}
    doubts = [c for s in sentences for c in s.clauses if not c.aside and _bears_on(c, frame)]
    is_present = any(_is_present(verb) for verb in verbs)
    is_about_rules = all(verb.must_be("3per") for verb in verbs) and not is_placed
    if sentence.asks and (
        head.has("earlier") or is_about_rules or (sentence.has("condition") and not is_present)
    ):
        return Stance.TALK
    if sentence.asks and not (
        is_present and not head.has("asking", "condition") and not governing(head, "asking")
    ):
        return Stance.TALK if sentence.has("asking") or not (verbs or is_placed) else Stance.UNSURE
    if frame.has("repeat") and not (frame.edicts and (is_placed or verbs)):
        return Stance.UNSURE if frame.wording else Stance.MEANT  # loose, and so a question
    if any(c.all("condition") and not c.has("unreal") for c in doubts) and head.has("unreal"):
        return Stance.CONDITION
    if head.all("unreal") or head.all("hearsay") or frame.heading.has("unreal", "hearsay"):
        return Stance.UNSURE if is_present else _talk_unless_more(frame)
    if any(bit.must_be("past") for bit in head.all("intent")) and not is_present:
        return _talk_unless_more(frame)
    if (
        head.earlier
        and head.bits
        and head.bits[0].text.lower() in ("что", "будто")
        and not head.earlier[-1].has("helper")
    ):
        return Stance.UNSURE if any(verb.may_be("1per", "INFN") for verb in verbs) else Stance.TALK
    is_promised = head.joint == "and" and any(verb.must_be("futr") for verb in verbs)
    if (
        is_promised
        and head.earlier[-1] in frame.clauses
        and head.earlier[-1].has("numeral", "you", "mission")
    ):
        return Stance.CONDITION  # «ещё один набег, и я объявлю войну»
    if any(bit.must_be("2per") and not bit.may_be("impr") for bit in head.bits):
        return Stance.CONDITION  # «нападёте — объявлю войну»
    if head.has("telling") and not verbs and frame.topic != "any-point":
        return (
            Stance.NO_VERB
            if sentence.listed or (head.has("hex") and head.has("amount"))
            else _talk_unless_more(frame)
        )
    if timing := _timing(frame, verbs):
        return timing
    if any(c.all("condition") for c in doubts) or frame.heading.has("condition"):
        return Stance.CONDITION
    if head.all("cancel") or frame.heading.has("cancel"):
        return Stance.NEGATION if head.all("negation") else Stance.CANCELLED
    if frame.heading.has("negation") and not head.all("negation"):
        return Stance.NEGATION
    if head.all("negation"):
        return _denial(frame, verbs)
    if any(c.all("or") for c in doubts):
        return Stance.EITHER
    if sentence.asks or frame.heading.has("hedge", "intent") or head.all("intent"):
        return Stance.UNSURE
    if any(c.all("hedge", "unreal", "hearsay") for c in doubts):
        return (
            Stance.UNSURE
            if is_placed or is_present or not sentence.has("hearsay", "unreal")
            else Stance.TALK
        )
    if any(_takes_back(clause, frame) for clause in frame.clauses) or (
        not verbs and _follows_a_denial(head)
    ):
        return Stance.NEGATION
    return _plainness(frame, verbs, is_placed)


def _bears_on(clause: Clause, frame: OrderFrame) -> bool:
    """A doubt spreads over its sentence, but not across «а» or a semicolon to another order."""
    if clause in frame.clauses or clause.sentence is not frame.head.sentence:
        return clause in frame.clauses
    ends = sorted(clause.sentence.clauses.index(one) for one in (clause, frame.head))
    between = clause.sentence.clauses[ends[0] + 1 : ends[1] + 1]
    is_ahead = clause in frame.head.earlier and clause.all("condition")
    return bool(is_ahead) or not any(other.joint in ("but", "break") for other in between)


def _is_present(verb: Bit) -> bool:
    return any({"1per", "pres"} <= form for form in verb.grammar)


def _is_past(verb: Bit) -> bool:
    is_future = verb.follows("helper") and not verb.may_be("VERB")  # «будет построен»
    return verb.must_be("past") and not is_future and not verb.must_be("PRTF")


def _timing(frame: OrderFrame, verbs: list[Bit]) -> Stance | None:
    head, is_present = frame.head, any(map(_is_present, verbs))
    if (
        frame.heading.has("later", "earlier")
        and not frame.heading.has("now")
        and not head.has("now")
    ):
        is_plain = frame.heading.has("sheet") and not frame.heading.has("intent", "earlier")
        return Stance.TIME if is_present or is_plain or frame.heading.has("dated") else Stance.TALK
    if head.has("earlier") and not is_present and not head.has("helper"):
        is_ordered = any(verb.must_be("INFN", "futr") for verb in verbs) or head.has("now")
        is_open = verbs and all(verb.text.isascii() and not _is_past(verb) for verb in verbs)
        return (
            Stance.TIME
            if is_ordered or (is_open and not head.bits[0].is_a("earlier"))
            else _talk_unless_more(frame)
        )
    if head.has("later") and not (head.has("rest") and head.has("amount")):
        is_mixed = (
            is_present
            or head.has("now", "partly", "or")
            or any(c.has("now") for c in frame.clauses)
        )
        return Stance.TIME if is_mixed else _talk_unless_more(frame)
    if any(bit.after and not bit.after.is_a("it", "verb") for bit in head.all("after")):
        return Stance.TIME  # «после войны»
    if any(map(_is_past, frame.heading.all("verb"))) and not (is_present or head.has("now")):
        return Stance.TIME
    if head.has("henceforth") and frame.topic not in (Verb.DECLARE_WAR, Verb.OFFER_PEACE, "access"):
        return Stance.TIME
    if (earlier := governing(head, "later", "earlier")) and not (is_present or head.has("now")):
        is_same_breath = head.joint == "and" or not (
            earlier[0].unknown or earlier[0].has("rest", "negation", *SUBJECTS)
        )
        if not earlier[0].has("rest") or earlier[0] in frame.clauses:
            return Stance.TALK if is_same_breath else Stance.TIME
    if verbs and all(map(_is_past, verbs)):
        is_firm = frame.has(*PLACED) or head.sentence.listed or len(head.unknown) < 2
        return Stance.TIME if is_firm and frame.wording else Stance.TALK
    if (
        head.bits
        and head.bits[0].is_a("then")
        and not is_present
        and not head.sentence.listed
        and not head.earlier
    ):
        return Stance.TIME if any(verb.must_be("futr") for verb in verbs) else None
    for clause in head.later[:1]:
        if not verbs and clause.has("later") and clause.joint == "and":
            return Stance.TIME
    return None


def _talk_unless_more(frame: OrderFrame, talk: Stance = Stance.TALK) -> Stance:
    """«Дружину в патруль не ставлю, пусть атакует K6» goes on to order something."""
    for clause in frame.clauses[frame.clauses.index(frame.head) + 1 :]:
        turns = clause.joint == "but" or clause.sentence is not frame.head.sentence
        acts = clause.has("mission") or (clause.has(*PLACED) and (turns or clause.has("verb")))
        acts = acts or (clause.has("city", "hex") and not clause.unknown)
        is_doubtful = frame.wording is None and is_dense(clause) and clause in frame.head.later
        if is_doubtful and frame.head.has("telling"):
            return Stance.UNSURE
        if (
            acts
            and (turns or talk is Stance.DENIED)
            and not (clause.aside or clause.has("negation"))
        ):
            return Stance.NEGATION if talk is Stance.DENIED else Stance.TIME
    return talk


def _denial(frame: OrderFrame, verbs: list[Bit]) -> Stance:
    if frame.topic == "choice":  # not to shelter may well be to refuse
        return Stance.NEGATION
    denials = frame.head.all("negation")
    for bit in denials:
        after = next(
            (b for b in onward(bit) if not b.is_a("filler", "now", "on") or b.is_a("verb")), None
        )
        is_flat = after is None or after.is_a(
            "verb", "helper", "intent", "mission", "war", "peace", "comma"
        )
        is_total = (
            bit.text.lower().startswith(("ни", "no"))
            and after is not None
            and after.is_a(*SUBJECTS)
        )
        is_double = sum(bit.text.lower() == "не" for bit in denials) > 1
        if (is_flat or is_total) and not is_double and sum(v.may_be("VERB") for v in verbs) < 2:
            return _talk_unless_more(frame, Stance.DENIED)
    is_firm = (
        verbs or frame.has(*PLACED) or _talk_unless_more(frame, Stance.DENIED) is not Stance.DENIED
    )
    return Stance.NEGATION if is_firm else Stance.TALK


def _follows_a_denial(head: Clause) -> bool:
    before = [clause for clause in governing(head, "negation", "cancel") if clause.has(*SUBJECTS)]
    after = [c for c in head.later[:1] if c.joint == "and" and c.all("negation", "cancel")]
    return bool(before or after)


def _takes_back(clause: Clause, frame: OrderFrame) -> bool:
    """«…, хотя нет», «…, но в следующем ходу». A remark in other words takes nothing back."""
    if clause is frame.head or clause.aside:
        return False
    is_after = frame.clauses.index(clause) > frame.clauses.index(frame.head)
    if clause.all("cancel"):
        return is_after
    if clause.all("later") and is_after:
        is_instalment = frame.has("amount") and any("pay" in d.order for d in frame.edicts)
        return not (
            is_instalment or clause.has("rest") or (clause.unknown and clause.joint != "but")
        )
    if any(bit.text.lower() != "ни" for bit in clause.all("negation")):
        has_content = clause.has("verb", "mission", "now", *FIGURES) and not clause.unknown
        return is_after and (has_content or len(clause.unknown) < 1 + (clause.joint == "but"))
    return False


def _plainness(frame: OrderFrame, verbs: list[Bit], is_placed: bool) -> Stance:
    """With no verb that it knows, the reader must know every word."""
    head = frame.head
    others = [bit for bit in head.all("verb", "hint", "revoke") if bit not in verbs]
    if any(
        bit.senses.keys() <= {"verb", "hint", "revoke"} and bit.may_be("VERB") for bit in others
    ):
        return Stance.NO_VERB  # «отказываюсь предлагать мир»
    if not verbs:
        if any(bit.must_be("past") for bit in head.all("ledger")) and not frame.has("amount"):
            return Stance.NO_VERB  # «кузня сгорела»
        near = (
            [head] if is_placed or head.sentence.listed or frame.has("mission") else frame.clauses
        )
        strange = [bit for clause in near if not clause.aside for bit in clause.unknown]
        before = frame.previous
        inherits = (
            before
            and before.topic == frame.topic
            and before.head.sentence is head.sentence
            and verbs_of(before)
        )
        is_seizure = frame.says("mission", "seize") and frame.has("hex")
        allowed = 2 if is_seizure else 1 if inherits and is_placed else 0
        return Stance.NO_VERB if len(_unbracketed(strange, head)) > allowed else Stance.MEANT
    first = verbs[0]
    ahead = [bit for bit in head.unknown if bit.start < first.start]
    is_governed = first.must_be("INFN") or (
        first.text.isascii() and first.before and first.before.text == "to"
    )
    is_led = head.has("helper") or any(
        bit.is_a("dash") for bit in head.bits if bit.start < first.start
    )
    is_judged = any(
        bit.before and bit.before.is_a("dash") for bit in head.unknown if bit.start > first.start
    )
    if (
        is_governed
        and is_judged
        and not (is_placed or head.sentence.listed or frame.topic == Verb.FOUND)
    ):
        return Stance.UNSURE  # «Изучить Логистику — плохая идея»
    if (is_governed and ahead and not is_led and first in head.bits) or len(head.unknown) > 5:
        return Stance.UNSURE
    is_loose = all(
        set(verb.ids("verb")) <= {"any", "pay", "send"}
        and not verb.is_a("mission", "option", "hint")
        for verb in verbs
    )
    return Stance.NO_VERB if is_loose and len(head.unknown) > 1 + is_placed else Stance.MEANT


def _unbracketed(bits: Iterable[Bit], clause: Clause) -> list[Bit]:
    text = clause.sentence.text
    return [bit for bit in bits if text.count("(", 0, bit.start) <= text.count(")", 0, bit.start)]
