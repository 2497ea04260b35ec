"""Lines that order nothing themselves, and yet may change the orders around them."""

from collections.abc import Sequence

from turnkeeper.mandate.words.bits import SUBJECTS, Bundle, Sentence

_QUALIFIERS = ("negation", "later", "hedge", "cancel", "condition", "repeat", "numeral", "times")


def retracts(sentences: Sequence[Sentence]) -> bool:
    """«Это черновик, не считайте», «последний пункт убираю»."""
    return any(
        sentence.hints("void")
        or (sentence.hints("entry") and sentence.has("cancel", "negation"))
        or (sentence.hints("entry") and sentence.hints("hold", "rather"))
        for sentence in sentences
        if not (sentence.asks or sentence.has("you", "earlier"))
    )


def qualifies(sentences: Sequence[Sentence], follows: bool, leads: bool) -> bool:
    """«Если хватит денег», «или», «хотя нет», on a line that `follows` or `leads` an order's."""
    line = Bundle(bit for sentence in sentences for bit in sentence.bits)
    if not (follows or leads) or not line.bits or any(sentence.asks for sentence in sentences):
        return False
    if line.has("condition") and sum(len(sentence.clauses) for sentence in sentences) == 1:
        return True  # it lacks the half that says what then
    if line.has("erratum"):  # «если где ошибся, поправьте»
        return False
    if sentences[-1].text.endswith(":") or line.has("ledger", "rest", "amount", *SUBJECTS):
        return False
    if line.unknown or line.has("verb", "mission", "war", "peace"):
        return False
    is_counted = line.has("numeral", "times")  # «два отряда» may head the lines under it
    return line.has("or") or (follows and line.has(*_QUALIFIERS) and not (leads and is_counted))
