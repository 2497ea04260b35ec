"""Lines that order nothing themselves, and yet may change the orders around them."""

from collections.abc import Sequence

from turnkeeper.mandate.words.bits import SUBJECTS, Bundle, Run, Sentence
from turnkeeper.mandate.words.wording import Realm

_QUALIFIERS = ("negation", "later", "hedge", "cancel", "condition", "repeat", "numeral", "times")


def corrects(line: Run) -> bool:
    """«Лучше…», «вместо…», or a line that opens with «нет,» or «вернее»."""
    first = next((bit for bit in line.bits if not bit.is_a("but", "and", "comma")), None)
    is_retort = first is not None and (
        (first.is_a("cancel") and not first.may_be("VERB", "INFN", "NOUN"))
        or (first.is_a("negation") and bool(first.after and first.after.is_a("comma", "stop")))
    )
    return is_retort or line.hints("rather") or line.has("instead")


def is_sequel(line: Run) -> bool:
    """A post's first line takes an earlier post for granted: «ещё храм», «поправка: …»."""
    opening = Bundle(line.bits[:2])
    is_joined = bool(line.bits) and line.bits[0].is_a("and")
    return is_joined or opening.has("amend") or line.hints("sequel") or corrects(line)


def is_curt(sentences: Sequence[Sentence], realm: Realm) -> bool:
    """A line wholly in the game's words may be an order cut short: «мир», «за второй вариант»."""
    line = Bundle(bit for sentence in sentences for bit in sentence.bits)
    if line.unknown or line.has("negation", "later", "you", "ledger", "hearsay", "unreal"):
        return False
    if any(bit.must_be("past") for bit in line.bits):
        return False
    asks = any(sentence.asks for sentence in sentences)
    if line.has("peace") and realm.state.enemies(realm.empire.id):
        return not (asks and line.has("asking"))
    is_numbered = line.has("ordinal", "numeral") and line.says("topic", "choice")
    return not asks and (
        (realm.event is not None and (is_numbered or line.has("hint", "option")))
        or (line.has("dash") and line.has("mission", "equipment") and not line.has("telling"))
        or (line.has("there") and line.has("ordinal", "numeral", "ditto"))
        or (line.has("earlier") and line.bits[0].text.lower() in ("как", "as"))
    )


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


def completes(sentences: Sequence[Sentence]) -> bool:
    """A scrap of an order: «из Ладоги», «два отряда», «ладно, без войны»."""
    line = Bundle(bit for sentence in sentences for bit in sentence.bits)
    if any(sentence.asks for sentence in sentences) or line.has("you", "earlier", "ledger"):
        return False
    is_ordinary = all(bit.text.lower() in ("без", "without") for bit in line.unknown)
    is_scrap = line.has("city", "squad", "war", "mission", "equipment", "there")
    is_paid = line.has("price") or line.says("verb", "pay")
    is_scrap = is_scrap or (is_paid and line.has("numeral", "vague", "partly"))
    return is_ordinary and (is_scrap or (line.has("ditto") and line.has("empire", "god")))


def sets_terms(sentences: Sequence[Sentence]) -> bool:
    """«Если Орда нападёт», «на следующий ход:», with the rest to come."""
    line = Bundle(bit for sentence in sentences for bit in sentence.bits)
    if len(sentences) != 1 or sentences[0].asks or len(sentences[0].clauses) != 1:
        return False
    is_open = sentences[0].text.endswith(":") or (not line.unknown and line.has("turn", "on"))
    return line.bits[0].is_a("condition") or (is_open and line.has("later", "earlier", "hedge"))


def is_about_the_post(sentence: Sentence, cue: str) -> bool:
    """«Видел обновлённую карту», «переделываю лагерь» and «ты пас?» replace no orders."""
    if cue == "anew":
        is_named = sentence.hints("entry") or sentence.has("sheet", "dated", "turn")
        is_of_one = any(bit.after and bit.after.is_a(*SUBJECTS) for bit in sentence.all("anew"))
        return is_named or not (sentence.unknown or sentence.has("it", "amend") or is_of_one)
    is_aside = sentence.asks or sentence.has("you", "condition", "later", "earlier")
    is_aside = is_aside or (sentence.has("it") and not sentence.has("turn", "now"))
    return cue != "pass" or not (sentence.unknown or is_aside)
