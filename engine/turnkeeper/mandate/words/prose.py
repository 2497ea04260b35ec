"""Telling a story, or news of a rival, from an order."""

import re

from turnkeeper.inbox.forms import Dictionary
from turnkeeper.inbox.words import spelling
from turnkeeper.mandate.model.orders import DUTIES
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.bits import NAMES, SUBJECTS, Bit, Clause, Run
from turnkeeper.mandate.words.frames import SQUADS
from turnkeeper.mandate.words.missions import is_definite
from turnkeeper.mandate.words.wording import OrderFrame, Realm

_FIRST_PERSON = re.compile("(?:[аяуе]ю|[аяу]ем|им|[жчшщ]у|лю)$")  # of a verb that is in no list
PLACED = ("hex", "amount", "stray", "stat", "stake")
_TERMS = (
    "topic",
    "force",
    "points",
    "mission",
    "squad",
    "deposit",
    "equipment",
    "town",
    "war",
    "peace",
    "any",
    "access",
    "closed",
)
_HINTS = (
    "it",
    "rest",
    "vague",
    "every",
    "condition",
    "or",
    "city",
    "empire",
    "god",
    "repeat",
    "hedge",
    "land",
    "numeral",
    "compass",
    "near",
)
_STORY = frozenset(
    [
        "is",
        "are",
        "was",
        "were",
        "has",
        "have",
        "had",
        "been",
        "built",
        "sent",
        "came",
        "did",
        "his",
        "her",
        "their",
        "said",
        "stood",
        "fell",
        "grew",
    ]
)


def verbs_of(frame: OrderFrame) -> list[Bit]:
    """Those that suit its order. Beyond the head, one counts only in a clause that is all known."""
    suits = {frame.topic, "any", "pay", *(("send", Verb.RECRUIT) if frame.topic in SQUADS else ())}
    found = []
    for clause in (c for c in frame.clauses if c is frame.head or not (c.unknown or c.aside)):
        for bit in clause.bits:
            tasks = frame.topic in SQUADS and is_definite(bit)
            acts = tasks and (bit.text.isascii() or bit.may_be("VERB", "INFN") or clause.has("hex"))
            chooses = (
                frame.topic == "choice"
                and bit.is_a("option", "hint")
                and (
                    frame.has("event", "topic")
                    or (bit.may_be("1per", "INFN") and not clause.unknown)
                )
            )
            if (
                acts
                or chooses
                or suits & set(bit.ids("verb"))
                or (frame.wording is None and bit.is_a("verb", "mission"))
            ):
                found.append(bit)
    return found


def governing(head: Clause, *kinds: str) -> list[Clause]:
    """The earlier clauses with such a word that still govern this one."""
    found, clause = [], head
    for other in reversed(head.earlier):
        if clause.joint in ("but", "break"):
            break
        if other.all(*kinds) and not other.aside:
            found.append(other)
        clause = other
    return found


def is_another_s(frame: OrderFrame, verbs: list[Bit], realm: Realm) -> bool:
    """«Орда набирает Нукеров и атакует J6», «ты строишь»."""
    if verbs and all(verb.must_be("2per") and not verb.may_be("impr") for verb in verbs):
        return True
    if frame.topic == "access" or any(verb.may_be("1per", "INFN") for verb in verbs):
        return False
    clauses = [*governing(frame.head, "empire", "you", "foe"), frame.head]
    for clause in (c for c in clauses if not (c.bits and c.bits[0].is_a("condition"))):
        for bit in clause.bits:
            if bit.is_a("verb", "mission", "own", "on", "into", "from", "topic", *SUBJECTS):
                break
            is_rival = bit.is_a("you", "foe") or (
                bit.is_a("empire") and realm.empire.id not in bit.ids("empire")
            )
            is_subject = bit.text.isascii() or bit.may_be("nomn") or bit.is_a("you")
            if is_rival and is_subject and (verbs or clause.unknown) and _acts(bit, frame):
                return True
    return False


def _acts(rival: Bit, frame: OrderFrame) -> bool:
    """«Орда наступает, дружину в патруль» and «Horde: we offer peace» are one's own orders."""
    if rival not in frame.head.bits:
        return frame.wording is None or (
            frame.head.joint == "and" and not frame.has("design", "own")
        )
    rest = frame.head.bits[frame.head.bits.index(rival) + 1 :]
    return not any(
        bit.is_a("dash") or bit.text.lower() in ("i", "we", "я", "мы") for bit in rest[:2]
    )


def is_prose(
    frame: OrderFrame, verbs: list[Bit], is_placed: bool, realm: Realm, dictionary: Dictionary
) -> bool:
    """A story may name a temple or a retinue. It has no hex, no amount and no order's verb."""
    head, sentence = frame.head, frame.head.sentence
    if frame.wording is None:
        return _is_idle(frame, verbs, is_placed)
    if is_placed or (frame.says("topic", frame.topic) and frame.has("dash")):
        return False
    is_hanging = sentence.has("condition") and any(
        c.bits and c.bits[0].text.lower() in ("если", "if") for c in sentence.clauses
    )
    is_homed = any(bit.follows("from") for bit in head.bits if bit.is_a("city"))
    is_homed = is_homed and head.has("design") and len(head.unknown) < 2
    if frame.has("repeat") or is_homed or (is_hanging and head.has(*SUBJECTS, "squad")):
        return False
    strange = [bit for clause in sentence.clauses for bit in clause.unknown]
    subjects = [bit for bit in head.bits if bit.is_a(*SUBJECTS)]
    is_common = frame.topic in (
        Verb.RECRUIT,
        Verb.FOUND,
        Verb.DECLARE_WAR,
        Verb.OFFER_PEACE,
        "choice",
    )
    if is_common and not (
        subjects or verbs or frame.has("mission", "equipment", "event", "founding", "hint")
    ):
        is_news = frame.topic == Verb.DECLARE_WAR and any(
            realm.state.at_war(realm.empire.id, i) for b in frame.bits for i in b.ids("empire")
        )
        is_news = is_news and not sentence.has("or", "condition")
        if len(sentence.bits) == 1 and sentence.has("war"):
            return False
        if is_news or frame.topic == Verb.RECRUIT or not frame.has("empire"):
            return not sentence.listed and (is_news or not is_dense(sentence))
    if not strange:
        return False
    if (
        subjects
        and (
            sentence.has("vague", "hedge")
            or any(b.text.lower() in ("пусть", "let") for b in head.bits)
        )
        and len(strange) < 5
    ):
        return False
    grammars = [
        dictionary.grammar(spelling(bit.text)) or bit.grammar
        for bit in (*strange, *verbs, *(b for b in subjects if b.is_a("option")))
    ]
    is_own = any(
        g and all("1per" in f or "INFN" in f for f in g)
        for g in grammars[: len(strange)]
        if head.unknown
    )
    is_past = any(g and any({"VERB", "past"} <= form for form in g[:1]) for g in grammars)
    is_told = is_past or any(g and {"VERB", "3per"} <= g[0] for g in grammars)
    if any(bit.text.isascii() for bit in strange):
        is_past = any(bit.text.lower() in _STORY or bit.text.endswith("ed") for bit in strange)
        is_told = is_past or len(strange) > 2
    if verbs or frame.has("mission"):
        # A verb and a thing make a question, unless it is a tale in the third person.
        is_tale = is_told and not any(
            verb.may_be("1per", "INFN") or verb.text.isascii() for verb in verbs
        )
        return (
            is_tale
            and not frame.edicts
            and len(strange) > 2 - is_past
            and not sentence.listed
            and not any(b.is_capital for b in subjects)
        )
    is_term = any(bit.is_capital and not bit.is_a("design") for bit in subjects) or sentence.listed
    is_told = is_told or len(strange) > 4
    return (is_past or (is_told and not is_term)) and not (is_own and not is_past)


def _is_idle(frame: OrderFrame, verbs: list[Bit], is_placed: bool) -> bool:
    """Of words that are about no order that the reader knows."""
    if is_placed and not all(clause.aside or not clause.has(*PLACED) for clause in frame.clauses):
        return False
    if frame.all("cancel") or frame.old.bits or frame.has("repeat"):
        return len(frame.unknown) > 2
    if any(bit.may_be("1per", "INFN") for bit in frame.all("hint")) and len(frame.unknown) < 1:
        return False
    head = frame.head
    if all(clause.aside for clause in frame.clauses):
        return True
    if is_dense(frame):
        return False
    if (
        any(is_definite(bit) and bit.ids("mission")[0] in DUTIES for bit in frame.bits)
        and len(frame.unknown) < 3
    ):
        return False
    is_misnamed = any(bit.is_capital for bit in frame.unknown) and len(frame.unknown) < 4
    if is_misnamed and any(bit.may_be("1per") for bit in frame.all("verb")):
        return False
    leading = [*head.unknown[:1], *(bit for bit in head.bits[:1] if bit.is_a("filler"))]
    is_first_person = any(_FIRST_PERSON.search(bit.text) for bit in leading)
    own = [verb for verb in verbs if verb.may_be("1per") or _is_bidden(verb)]
    is_sent = any({"send", Verb.CAST} & set(verb.ids("verb")) for verb in own)
    if is_first_person and head.has("city", "land", "town", "compass") and len(frame.unknown) < 3:
        return False
    if is_sent and head.unknown and not head.has("sheet", "you") and len(frame.unknown) < 4:
        return False  # «кастую фаербол»
    if verbs and head.has("topic") and not head.unknown:
        return all(verb.must_be("past") for verb in verbs)
    acting = [
        v
        for v in verbs
        if v in head.bits and not v.must_be("past", "3per", "2per", "excl", "NOUN", "PRTF", "GRND")
    ]
    if head.has("topic", "any", "rest", "deposit", "equipment", "troops", "force"):
        is_aimed = head.has("rest", "vague", "city", "force", "every") and not head.unknown
        is_begun = acting or (head.has("topic") and head.has("city") and head.bits[0].is_a("topic"))
        if is_aimed or (is_begun and len(head.unknown) < 3):
            return False
    if any(v.is_a("mission") or v.may_be("1per") for v in acting) and head.has(
        "city", "empire", "god"
    ):
        return len(head.unknown) > 2
    direct = [verb for verb in acting if is_definite(verb) or is_particular(verb)]
    return not (direct and (_names_a_thing(head) or len(frame.unknown) < 3))


def is_dense(run: Run) -> bool:
    """More of the game's words than of others, and none in the past: «всё лишнее в науку»."""
    if any(bit.is_a("verb", "mission") and bit.must_be("past", "excl") for bit in run.bits):
        return False
    terms = [bit for bit in run.bits if bit.is_a(*_TERMS) and not bit.must_be("3per")]
    hints = [bit for bit in run.bits if bit.is_a(*_HINTS) and bit not in terms]
    acts = any(
        bit.is_a("verb", "mission") and (bit.may_be("1per") or _is_bidden(bit)) for bit in run.bits
    )
    is_open = acts and run.has("rest", "vague", "every", "hedge", "condition", "or")
    return bool(terms or is_open) and len(terms) + len(hints) + acts > max(len(run.unknown), 1)


def _is_bidden(verb: Bit) -> bool:
    """An English verb with no subject but oneself."""
    is_own = verb.before is None or verb.before.text.lower() in ("i", "we", "i'll", "we'll", "just")
    return verb.text.isascii() and is_own


def is_particular(verb: Bit) -> bool:
    return (
        (
            len(verb.ids("verb")) == 1
            and verb.ids("verb")[0] in (Verb.RESEARCH, Verb.RECRUIT, Verb.BUILD)
        )
        or verb.is_a("founding")
        or {Verb.BUILD, Verb.FOUND} <= set(verb.ids("verb"))
    )


def _names_a_thing(run: Run) -> bool:
    return run.has(*NAMES, "topic")
