"""Words that are in no list. One may stand in an order only where grammar shows it to be ornament.

A list of the words that undo an order is never complete: «строить глупо», «прекращает атаку».
"""

from turnkeeper.inbox.forms import Dictionary
from turnkeeper.inbox.words import spelling
from turnkeeper.mandate.words.bits import SUBJECTS, Bit, Clause, onward
from turnkeeper.mandate.words.wording import OrderFrame

# «во славу», «для красоты». Others set a time or terms: «при избытке», «через год», «без боя».
_ADORNING = frozenset(("в", "во", "на", "для", "ради", "у", "к", "ко", "из", "от", "над", "о"))
_CONTRARY = frozenset(("но", "хотя", "однако", "but", "though", "however"))
_ARTICLES = frozenset(("a", "an", "the", "my", "our"))


def suspects(frame: OrderFrame, dictionary: Dictionary) -> list[Bit]:
    """Call it once the order has claimed its bits."""
    found = list[Bit]()
    for clause in (clause for clause in frame.clauses if not clause.aside):
        found += [bit for bit in clause.bits if "void" in bit.hints]
        if clause is frame.head or _feeds_the_order(clause):
            found += [bit for bit in clause.unknown if not _is_ornament(bit, clause, dictionary)]
        elif _says_more(clause, frame, dictionary):
            found += clause.unknown
    return found


def _feeds_the_order(clause: Clause) -> bool:
    return any(bit.used and bit.is_a("mission", "hex", "amount") for bit in clause.bits)


def _form(bit: Bit, dictionary: Dictionary) -> frozenset[str]:
    """The likeliest."""
    return next(iter(dictionary.grammar(spelling(bit.text))), frozenset())


def _is_ornament(bit: Bit, clause: Clause, dictionary: Dictionary) -> bool:
    form, after = _form(bit, dictionary), bit.after if bit.after in clause.bits else None
    if bit.text.isascii():  # "a mighty Forge"
        is_led = bit.before is not None and bit.before.text.lower() in _ARTICLES
        return is_led and after is not None and after.is_a(*SUBJECTS, "squad", "town")
    if "ADJF" in form:
        return after is not None and not after.is_a("dash", "bracket", "on", "hex")
    if "NOUN" not in form:
        return False
    lead = bit.before
    while lead and _form(lead, dictionary) & {"ADJF", "PRTF"}:
        lead = lead.before
    if lead and lead.text.lower() in _ADORNING:
        return True
    if "anim" not in form or form & {"Name", "Surn"}:
        return False
    verbs = [other for other in clause.bits if other.is_a("verb", "helper")]
    is_agent = "nomn" in form and any(b.start > bit.start and b.may_be("3per") for b in clause.bits)
    is_agent = is_agent and not clause.has("mission")  # «всадники атакуют» are of some design
    return is_agent or (lead in verbs and not clause.has("design", "squad"))  # «шлём послов»


def _says_more(clause: Clause, frame: OrderFrame, dictionary: Dictionary) -> bool:
    """A remark beside an order may object to it, or be another order: «…, укрепляю стены»."""
    if not clause.unknown:
        return False
    first = clause.bits[0]
    is_after = frame.clauses.index(clause) > frame.clauses.index(frame.head)
    if is_after and first.before and first.before.text.lower() in _CONTRARY:
        return True
    if "suffice" in first.hints:  # «…, будут деньги»
        return True
    words = [spelling(bit.text) for bit in clause.unknown]
    if any(not (dictionary.grammar(word) or dictionary.may_be_a_typo(word)) for word in words):
        return True  # a page has no grammar to judge by
    if first.text.isascii():
        return is_after and (clause.joint == "and" or first.is_a("verb", "mission"))
    for bit in clause.bits:
        if _form(bit, dictionary) & {"1per", "INFN"} and not bit.is_a("filler", "it"):
            thing = next((b for b in onward(bit) if "ADJF" not in _form(b, dictionary)), None)
            if thing in clause.unknown and thing and "NOUN" in _form(thing, dictionary):
                return True
    return False
